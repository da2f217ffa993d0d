// Python's functions as the referee's contestants.
#include "analysis/referee.hpp"
#include "api/match_report.hpp"
#include "c/package.hpp"
#include "quarto/notation.hpp"

namespace quarto {
namespace {

class LentBot : public Contestant {
public:
    LentBot(quarto_ask_bot* ask, std::size_t index, std::string name)
        : Contestant(Answers::half_moves), ask_(ask), index_(index), name_(std::move(name)) {}

    [[nodiscard]] std::string name() const override { return name_; }

    std::string move(const Game& game) override {
        const quarto_game asked = packed(game);
        quarto_answer answer{};
        ask_(index_, &asked, &answer);
        if (answer.status == QUARTO_ABANDONED) throw ResourceError("the match was abandoned");
        if (answer.status == QUARTO_MOVED) return to_string(move_numbered(answer.move));
        throw Forfeit(answer.status == QUARTO_CRASHED ? "crash" : "illegal", answer.reason);
    }

private:
    quarto_ask_bot* ask_;
    std::size_t index_;
    std::string name_;
};

}  // namespace
}  // namespace quarto

using namespace quarto;

int quarto_grade(const quarto_solver* solver, const quarto_match* match, quarto_ask_bot* ask,
                 quarto_bytes* json, quarto_bytes* text) {
    return for_python([&] {
        if (match->opening > MatchTerms::longest_opening) {
            throw InputError("opening is at most " + std::to_string(MatchTerms::longest_opening));
        }
        const MatchTerms terms{.strength = parse_strength(match->strength),
                               .opening = match->opening,
                               .seed = match->seed};
        const bool has_opponent = match->opponent != nullptr;
        LentBot bot(ask, 0, match->name);
        LentBot opponent(ask, 1, has_opponent ? match->opponent : "");
        Referee referee(*solver->shared, terms, {&bot, has_opponent ? &opponent : nullptr},
                        &solver->cancelled);
        while (referee.match().games.size() < match->games) {
            if (!referee.play_game()) return QUARTO_STOPPED;
        }
        hand_over(report_json(referee.match()), *json);
        hand_over(report_text(referee.match()), *text);
        return QUARTO_OK;
    });
}
