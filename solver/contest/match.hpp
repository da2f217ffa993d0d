// A bot against one opponent, with every decision graded.
#pragma once

#include "contest/grades.hpp"
#include "contest/interval.hpp"
#include "contest/mistakes.hpp"
#include "contest/scores.hpp"

namespace quarto {

/// The bot under test is side 0.
inline constexpr std::array<std::string_view, 2> side_names{"bot", "opponent"};

/// What the games of a match say about one side.
struct SideReport {
    Performance performance{};
    Evidence points{};
    Grades grades{};
    ByPhase<Evidence> blunders{};
    WorstMistakes worst{};

    /// In points, like the score. Requires a game.
    [[nodiscard]] Interval score_interval() const;
};

class Match {
public:
    /// All that is passed must outlive the match. The solver grades the moves.
    Match(const Solver& solver, const MatchTerms& terms, const Sides& sides,
          const std::atomic<bool>* cancel = nullptr)
        : solver_(solver), terms_(terms), sides_(sides), cancel_(cancel) {}

    /// Adds a game, unless it is cancelled first; then false.
    bool play_game();

    [[nodiscard]] const Rules& rules() const { return solver_.rules(); }
    [[nodiscard]] std::uint64_t seed() const { return terms_.seed; }
    /// A program tells its name only once it is asked to play.
    [[nodiscard]] std::string name(Side side) const { return sides_.at(side).get().name(); }
    [[nodiscard]] bool is_solver(Side side) const;
    [[nodiscard]] const std::vector<PlayedGame>& games() const { return games_; }
    [[nodiscard]] SideReport report(Side side) const;

private:
    /// Adds one game's decisions to the report, and to the grades of its pair.
    void grade(std::size_t index, Side side, SideReport& report, Grades& of_pair) const;

    const Solver& solver_;
    MatchTerms terms_;
    Sides sides_;
    const std::atomic<bool>* cancel_;
    std::vector<PlayedGame> games_;
    std::vector<std::vector<ReviewedMove>> decisions_;  // each game's moves after the opening
};

}  // namespace quarto
