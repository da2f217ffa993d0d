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
    [[nodiscard]] std::string identity() const override {
        return contest_.players[index_].identity;
    }

    std::string move(const Game& game) override {
        const quarto_game asked = packed(game);
        quarto_answer answer{};
        contest_.ask(index_, &asked, &answer);
        switch (answer.status) {
            case QUARTO_MOVED:
                return to_string(move_numbered(answer.move));
            case QUARTO_CRASHED:
                throw BotFault(ForfeitCause::crash, answer.reason);
            case QUARTO_ILLEGAL:
                throw BotFault(ForfeitCause::illegal, answer.reason);
            case QUARTO_LATE:
                throw BotFault(ForfeitCause::timeout, answer.reason);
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

/// Takes the steps that are not yet done, and then reports on the record that they have made.
int hold(const quarto_contest& contest, std::uint64_t done, std::uint64_t planned, const auto& step,
         const auto& record, quarto_bytes& json, quarto_bytes& text) {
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
        const auto bot = player_of(*solver, *contest, 0),
                   opponent = player_of(*solver, *contest, 1);
        Match match(*solver->shared, terms_of(*contest), {*bot, *opponent}, &solver->cancelled);
        return hold(
            *contest, 0, contest->rounds, [&] { return match.play_game(); }, match, *json, *text);
    });
}

int quarto_exam(const quarto_solver* solver, const quarto_contest* contest, quarto_bytes* json,
                quarto_bytes* text) {
    return for_python([&] {
        const auto bot = player_of(*solver, *contest, 0);
        Exam exam(*solver->shared, *bot, contest->seed, &solver->cancelled);
        return hold(
            *contest, 0, contest->rounds, [&] { return exam.ask_next(); }, exam, *json, *text);
    });
}

int quarto_tournament(const quarto_solver* solver, const quarto_contest* contest,
                      quarto_bytes* json, quarto_bytes* text) {
    return for_python([&] {
        std::vector<Entrant> entrants;
        entrants.reserve(contest->player_count);
        for (std::size_t i = 0; i < contest->player_count; ++i)
            entrants.push_back({contest->players[i].name, player_of(*solver, *contest, i)});
        TournamentTerms terms{solver->shared->rules(), terms_of(*contest), contest->rounds};
        if (contest->records != nullptr) terms.folder = contest->records;
        terms.others = {{"move time", contest->move_time}};
        Tournament tournament(std::move(entrants), terms, &solver->cancelled);
        return hold(
            *contest, tournament.played(), tournament.planned(),
            [&] { return tournament.play_game(); }, tournament, *json, *text);
    });
}
