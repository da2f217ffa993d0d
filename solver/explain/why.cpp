#include "explain/why.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "explain/story.hpp"
#include "game/words.hpp"

namespace quarto {
namespace {

/// A variation's moves as turns. The first is `yours`.
std::vector<LineTurn> turns_of(const Rules& rules, Position position, std::span<const Move> line) {
    std::vector<LineTurn> turns;
    for (const Move move : line) {
        if (move == Move::call()) break;
        const Position next = position.after(move);
        const bool places = move.kind() == Move::Kind::place;
        if (places || turns.empty()) {
            LineTurn& turn = turns.emplace_back();
            turn.yours = turns.size() % 2 == 1;
            turn.piece = position.hand();
            if (places) turn.square = move.square();
            turn.board = places ? next : position;
            turn.safe = safe_gifts(rules, turn.board);
            for (const SquareSet won : callable_lines(rules, turn.board)) {
                turn.win = describe_line(next, won, shared_traits(rules, next, won));
                turn.safe = {};
            }
        }
        if (!places) turns.back().gift = move.piece();
        position = next;
    }
    return turns;
}

std::optional<Tactic> tactic_in(const Rules& rules, const Position& position, Outcome outcome) {
    if (outcome == Outcome::win) return fastest_tactic(rules, position);
    if (outcome == Outcome::draw || !position.hand()) return std::nullopt;
    Position board;
    for (const Square square : position.occupied())
        board = board.with(square, *position.at(square));
    return tactic_of_gift(rules, board.lapsed(), *position.hand());
}

class Planner {
public:
    Planner(const Solver& solver, Control& control)
        : solver_(solver), rules_(solver.rules()), control_(control) {}

    /// The plan that starts as the winner's best variation does.
    Plan following(Position position, std::span<const Move> line) {
        Plan plan;
        for (const Move move : line) {
            position = position.after(move);
            if (move.kind() == Move::Kind::place) {
                plan.square = move.square();
            } else {
                plan.gift = move.piece();
                plan.branches = against(position);
                break;
            }
        }
        return plan;
    }

    /// Few branches that between them answer every reply of the loser: again and again, the plan
    /// that answers the most replies not yet answered.
    std::vector<Plan> against(const Position& position) {
        std::vector<Reply> open;
        const auto add_gifts = [&](const Position& board, SquareSet square) {
            for (const Piece gift : safe_gifts(rules_, board)) {
                open.push_back({{square, {gift}}, fastest(board.give(gift))});
            }
        };
        if (!position.hand()) add_gifts(position, {});
        for (const Square square : position.hand() ? position.empty_squares() : SquareSet()) {
            add_gifts(position.place(square), {square});
        }
        std::vector<Plan> branches;
        while (!open.empty()) {
            const Plan plan = most_useful(open);
            std::vector<LosingReplies> answered;
            for (const Reply& reply : open) {
                if (reply.is_met_by(plan)) answered.push_back(reply.turn);
            }
            std::erase_if(open, [&](const Reply& reply) { return reply.is_met_by(plan); });
            branches.emplace_back(plan).answers = merged(answered);
        }
        return branches;
    }

private:
    struct Reply {
        LosingReplies turn;
        std::vector<Plan> plans;  ///< at least one

        [[nodiscard]] bool is_met_by(const Plan& plan) const {
            return std::ranges::find(plans, plan) != plans.end();
        }
    };

    /// Every turn that leaves the loser no safe gift, or else the solver's choice.
    std::vector<Plan> fastest(const Position& position) {
        std::vector<Plan> plans;
        for (const Square square : position.empty_squares()) {
            const Position board = position.place(square);
            for (const Piece gift : safe_gifts(rules_, board)) {
                if (is_cornered(rules_, board.give(gift))) plans.push_back({{}, square, gift, {}});
            }
        }
        if (!plans.empty()) return plans;
        return {following(position, ask(solver_, position, {.line = true}, control_).line)};
    }

    static Plan most_useful(const std::vector<Reply>& replies) {
        std::pair<std::ptrdiff_t, const Plan*> best;
        for (const Reply& reply : replies) {
            for (const Plan& plan : reply.plans) {
                const auto uses = std::ranges::count_if(
                    replies, [&](const Reply& other) { return other.is_met_by(plan); });
                if (uses > best.first) best = {uses, &plan};
            }
        }
        return *best.second;
    }

    /// The gifts of each square together, and then the squares that have the same gifts.
    static std::vector<LosingReplies> merged(const std::vector<LosingReplies>& replies) {
        const auto joined = [](const std::vector<LosingReplies>& parts, auto key) {
            std::vector<LosingReplies> groups;
            for (const LosingReplies& part : parts) {
                auto group = std::ranges::find(groups, part.*key, key);
                if (group == groups.end()) group = groups.insert(group, part);
                *group = {group->squares | part.squares, group->gifts | part.gifts};
            }
            return groups;
        };
        return joined(joined(replies, &LosingReplies::squares), &LosingReplies::gifts);
    }

    const Solver& solver_;
    const Rules& rules_;
    Control& control_;
};

}  // namespace

std::optional<Why> explain(const Solver& solver, const Position& position, const Result& result,
                           Control& control) {
    const Rules& rules = solver.rules();
    Why why{
        position, safe_gifts(rules, position), turns_of(rules, position, result.line),
        {},       result.value->outcome,       tactic_in(rules, position, result.value->outcome)};
    for (const SquareSet line : callable_lines(rules, position)) {
        why.call = describe_line(position, line, shared_traits(rules, position, line));
    }
    if (const auto distance = result.value->distance; distance > 0 && distance <= longest_plan) {
        Planner planner(solver, control);
        why.plan = why.you_win() ? planner.following(position, result.line)
                                 : Plan{{}, {}, {}, planner.against(position)};
    }
    return control.stopped() ? std::nullopt : std::optional(why);
}

std::string describe_tactic(const Rules& rules, const Why& why, const Voice& voice) {
    if (why.outcome == Outcome::draw) return "No tactic wins here: with best play it is a draw.";
    if (!why.tactic) return "";
    const Voice winner = why.you_win() ? voice : voice.reversed();
    return fmt::format("{} by {}. {}", with_verb(as_subject(winner.actor), "win"),
                       with_article(why.tactic->pattern),
                       text_of(tell(rules, *why.tactic, winner,
                                    why.you_win() ? Telling::possible : Telling::played)));
}

std::string describe_line_end(const Why& why, const Voice& voice) {
    if (!why.call.empty())
        return fmt::format("{} by calling Quarto: {}.", with_verb(as_subject(voice.actor), "win"),
                           why.call);
    if (why.turns.empty()) return "";
    if (why.turns.back().win.empty()) {
        return "In this variation nobody runs out of safe gifts before the board is full.";
    }
    if (why.turns.size() == 1) return "The piece in hand wins at once.";
    const LineTurn& last = why.turns[why.turns.size() - 2];
    const int left = last.board.pool().size();
    return fmt::format("In this variation {} out of safe gifts, with {} piece{} left.",
                       with_verb(voice.name(last.yours), "run"), left, left == 1 ? "" : "s");
}

std::string describe_turn(const Plan& plan, bool yours, const Voice& voice) {
    std::vector<std::string> replies, moves;
    replies.reserve(plan.answers.size());
    for (const auto& [squares, gifts] : plan.answers) {
        replies.push_back(fmt::format(
            "{} {}", squares.empty() ? "giving" : one_of(squares) + " giving", one_of(gifts)));
    }
    const std::string& winner = voice.name(yours);
    const std::string s = verb_for(winner, "");
    if (plan.square) moves.push_back(fmt::format("place{} on {}", s, to_string(*plan.square)));
    if (plan.gift) moves.push_back(fmt::format("give{} {}", s, to_string(*plan.gift)));
    if (moves.empty()) {
        return plan.branches.empty()
                   ? "There is no safe gift."
                   : fmt::format("{} every move.", with_verb(as_subject(winner), "answer"));
    }
    if (!plan.gift) moves.push_back(fmt::format("win{}", s));
    if (replies.empty())
        return fmt::format("{} {}.", as_subject(winner), fmt::join(moves, " and "));
    return fmt::format("After {}: {} {}.", fmt::join(replies, "; "), winner,
                       fmt::join(moves, " and "));
}

}  // namespace quarto
