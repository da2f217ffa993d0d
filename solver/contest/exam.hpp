// A bot's answers on fixed positions, in each of which some moves keep the outcome and some do not.
// Unlike a blunder rate, the share of right answers does not depend on how long the bot survives.
#pragma once

#include "contest/contestant.hpp"
#include "contest/grades.hpp"
#include "contest/interval.hpp"
#include "contest/mistakes.hpp"

namespace quarto {

/// By how many placements ahead one must look to be sure of a right move.
inline constexpr std::array<Band, 3> depths{{{"shallow", 1, 2}, {"medium", 3, 5}, {"deep", 6, 16}}};

struct ExamQuestion {
    Game game{};                     ///< from the empty board to the position
    std::vector<MoveValue> moves{};  ///< best first, all with values

    [[nodiscard]] Value value() const { return moves.front().value.value(); }
    [[nodiscard]] Value value_of(Move move) const;
    /// The distance of a win, or else that of the slowest loss among the wrong moves.
    [[nodiscard]] int depth() const;
};

/// The questions go round the topics, so the answers of one round are the group that is like any
/// other.
class ExamMarks {
public:
    void add(std::uint64_t round, bool is_right);

    [[nodiscard]] std::uint64_t asked() const { return asked_; }
    [[nodiscard]] std::uint64_t right() const { return right_; }
    /// Of the share that was right.
    [[nodiscard]] Evidence evidence() const;

private:
    std::uint64_t asked_ = 0, right_ = 0;
    Evidence earlier_rounds_;
    std::uint64_t round_ = 0;
    double asked_in_round_ = 0, right_in_round_ = 0;
};

/// A question that got no legal move.
struct ExamFault {
    Position position;
    BotFault fault;
};

struct ExamGrades {
    ExamMarks overall;
    std::array<ExamMarks, phases.size()> by_phase{};
    std::array<ExamMarks, depths.size()> by_depth{};
    ExamMarks placements, gifts;
    WorstMistakes worst;
    std::vector<ExamFault> faults;
};

class Exam {
public:
    static constexpr std::uint64_t most_questions = 100'000;
    static constexpr std::uint64_t questions_in_round = 12;

    /// The solver, the bot and the flag must outlive the exam. A longer one starts with the same
    /// questions.
    Exam(const Solver& solver, Contestant& bot, std::uint64_t seed,
         const std::atomic<bool>* cancel = nullptr)
        : solver_(solver), bot_(bot), seed_(seed), cancel_(cancel) {}

    /// False if it was cancelled first. Throws InputError if the rules leave no room for mistakes.
    bool ask_next();

    [[nodiscard]] const Rules& rules() const { return solver_.rules(); }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] std::string name() const { return bot_.name(); }
    [[nodiscard]] const ExamGrades& grades() const { return grades_; }

private:
    void mark(const ExamQuestion& question, bool is_right);

    const Solver& solver_;
    Contestant& bot_;
    std::uint64_t seed_;
    const std::atomic<bool>* cancel_;
    ExamGrades grades_;
};

/// The question with this index, whatever the solver's settings. Empty if the control stopped
/// first.
std::optional<ExamQuestion> exam_question(const Solver& solver, std::uint64_t seed,
                                          std::uint64_t index, Control& control);

}  // namespace quarto
