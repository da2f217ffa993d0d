// Python's functions as contestants in a match, an exam or a tournament.
#include "c/package.hpp"
#include "contest/exam_report.hpp"
#include "contest/match_report.hpp"
#include "contest/solver_player.hpp"
#include "contest/tournament_report.hpp"
#include "quarto/notation.hpp"

namespace quarto {
namespace {

/// The thread on which the bots run has stopped waiting.
struct Abandoned : std::exception {};

class LentBot : public Contestant {
public:
    LentBot(const quarto_contest& contest, std::size_t index)
        : Contestant(Answers::half_moves), contest_(contest), index_(index) {}

    [[nodiscard]] std::string name() const override { return contest_.players[index_].name; }

    std::string move(const Game& game) override {
        const quarto_game asked = packed(game);
        quarto_answer answer{};
        contest_.ask(index_, &asked, &answer);
        switch (answer.status) {
            case QUARTO_MOVED:
                return to_string(move_numbered(answer.move));
            case QUARTO_CRASHED:
                throw Forfeit("crash", answer.reason);
            case QUARTO_ILLEGAL:
                throw Forfeit("illegal", answer.reason);
            case QUARTO_LATE:
                throw Forfeit("timeout", answer.reason);
            default:
                throw Abandoned();
        }
    }

private:
    const quarto_contest& contest_;
    std::size_t index_;
};

std::unique_ptr<Contestant> player_of(const quarto_solver& solver, const quarto_contest& contest,
                                      std::size_t index) {
    const char* const strength = contest.players[index].strength;
    if (strength == nullptr) return std::make_unique<LentBot>(contest, index);
    return std::make_unique<SolverPlayer>(*solver.shared, parse_strength(strength),
                                          &solver.cancelled);
}

MatchTerms terms_of(const quarto_contest& contest) {
    if (contest.opening > MatchTerms::longest_opening)
        throw InputError("opening is at most " + std::to_string(MatchTerms::longest_opening));
    return {.opening = contest.opening, .seed = contest.seed};
}

/// Takes the steps, and then reports on the record that they have made.
int hold(const quarto_contest& contest, std::uint64_t planned, const auto& step, const auto& record,
         quarto_bytes& json, quarto_bytes& text) {
    std::uint64_t done = 0;
    const auto goes_on = [&] {
        try {
            return step();
        } catch (const Abandoned&) {
            return false;
        }
    };
    while (done < planned && goes_on()) contest.progress(++done, planned);
    hand_over(report_json(record), json);
    hand_over(report_text(record), text);
    return done < planned ? QUARTO_STOPPED : QUARTO_OK;
}

}  // namespace
}  // namespace quarto

using namespace quarto;

int quarto_match(const quarto_solver* solver, const quarto_contest* contest, quarto_bytes* json,
                 quarto_bytes* text) {
    return for_python([&] {
        MatchTerms terms = terms_of(*contest);
        const char* const strength = contest->players[1].strength;
        if (strength != nullptr) terms.strength = parse_strength(strength);
        LentBot bot(*contest, 0), opponent(*contest, 1);
        Referee referee(*solver->shared, terms, {&bot, strength == nullptr ? &opponent : nullptr},
                        &solver->cancelled);
        return hold(
            *contest, contest->rounds, [&] { return referee.play_game(); }, referee.match(), *json,
            *text);
    });
}

int quarto_exam(const quarto_solver* solver, const quarto_contest* contest, quarto_bytes* json,
                quarto_bytes* text) {
    return for_python([&] {
        const auto bot = player_of(*solver, *contest, 0);
        Exam exam(*solver->shared, *bot, contest->seed, &solver->cancelled);
        return hold(
            *contest, contest->rounds, [&] { return exam.ask_next(); }, exam, *json, *text);
    });
}

int quarto_tournament(const quarto_solver* solver, const quarto_contest* contest,
                      quarto_bytes* json, quarto_bytes* text) {
    return for_python([&] {
        std::vector<Entrant> entrants;
        entrants.reserve(contest->player_count);
        for (std::size_t i = 0; i < contest->player_count; ++i)
            entrants.push_back({contest->players[i].name, player_of(*solver, *contest, i)});
        Tournament tournament(*solver->shared, std::move(entrants), contest->rounds,
                              terms_of(*contest), &solver->cancelled);
        return hold(
            *contest, tournament.planned(), [&] { return tournament.play_game(); }, tournament,
            *json, *text);
    });
}
