#include "research/earliest_loss.hpp"

#include <fmt/format.h>

#include <set>

#include "base/settings.hpp"
#include "core/ask.hpp"
#include "game/symmetry.hpp"
#include "quarto/names.hpp"

namespace quarto {
namespace {

/// A position, and one way to reach it.
struct Opening {
    Position position;
    std::vector<Move> moves;

    [[nodiscard]] Opening after(Move move) const {
        Opening next{position.after(move), moves};
        next.moves.push_back(move);
        return next;
    }
};

bool loses_at_once(const Rules& rules, const Position& position, Move move) {
    return move.kind() == Move::Kind::give &&
           !winning_squares(rules, position, move.piece()).empty();
}

/// One opening for each class that is a half-move later. No piece that wins at once is given.
std::vector<Opening> extend(const Rules& rules, const std::vector<Opening>& openings) {
    const Symmetries symmetries(rules);
    std::set<std::string> seen;
    std::vector<Opening> longer;
    for (const Opening& opening : openings) {
        for (const Move move : legal_moves(rules, opening.position)) {
            if (loses_at_once(rules, opening.position, move)) continue;
            const Position form = symmetries.canonical(opening.position.after(move));
            if (seen.insert(to_string(form)).second) longer.push_back(opening.after(move));
        }
    }
    return longer;
}

EarliestLosses losses_in(const Solver& solver, const Opening& opening, Control& control) {
    const Result result = ask(solver, opening.position, {.moves = true}, control);
    if (result.stopped || result.value->outcome == Outcome::loss) return {};
    EarliestLosses losses;
    for (const auto& [move, value] : result.moves) {
        if (value->outcome != Outcome::loss) continue;
        const LosingMove loss{opening.after(move).moves, *result.value, *value};
        if (!losses.any) losses.any = loss;
        if (!losses.delayed && !loses_at_once(solver.rules(), opening.position, move)) {
            losses.delayed = loss;
        }
    }
    return losses;
}

}  // namespace

std::optional<EarliestLosses> find_earliest_losses(const Rules& rules, const Settings& settings,
                                                   Control& control) {
    const Solver solver(rules, on_one_thread(settings));
    const Workers workers(settings.threads);
    EarliestLosses earliest;
    for (std::vector<Opening> openings(1); !openings.empty(); openings = extend(rules, openings)) {
        // The first opening with a loss is the example, whichever thread finds one first.
        std::vector<EarliestLosses> losses(openings.size());
        std::atomic<std::size_t> needed = openings.size();
        const auto examine = [&](std::size_t i) {
            if (i >= needed) return;
            losses[i] = losses_in(solver, openings[i], control);
            if (losses[i].delayed) needed = i;
        };
        const auto stage = fmt::format("Half-move {}", openings.front().moves.size() + 1);
        if (!workers.run_stage(control, stage, openings.size(), examine)) return std::nullopt;
        for (const EarliestLosses& found : losses) {
            if (!earliest.any) earliest.any = found.any;
            if (found.delayed) return EarliestLosses{earliest.any, found.delayed};
        }
    }
    return earliest;
}

}  // namespace quarto
