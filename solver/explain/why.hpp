// Reasons as players think of them: which pieces are safe to give, and who runs out first.
#pragma once

#include <string>

#include "core/ask.hpp"
#include "explain/tactics.hpp"
#include "explain/voice.hpp"

namespace quarto {

/// A turn of the best variation.
struct LineTurn {
    bool yours = true;
    std::optional<Piece> piece;    ///< the one placed; none if the line starts with a gift
    std::optional<Square> square;  ///< likewise
    Position board;                ///< after the placement
    PieceSet safe;                 ///< the gifts on that board that do not lose at once
    std::optional<Piece> gift;     ///< none where the line ends
    std::string win;               ///< "row 1 holds four tall pieces", if the placement wins
};

/// Turns of the loser: any of the squares with any of the gifts. No squares if there is nothing
/// to place.
struct LosingReplies {
    SquareSet squares;
    PieceSet gifts;

    bool operator==(const LosingReplies&) const = default;
};

/// A turn of the winner, and what follows it. A reply that no branch lists hands over a piece that
/// wins at once. The root answers no reply, and has no turn either if the loser is to act.
struct Plan {
    std::vector<LosingReplies> answers;  ///< the replies that this turn answers
    std::optional<Square> square;
    std::optional<Piece> gift;
    std::vector<Plan> branches;

    bool operator==(const Plan&) const = default;
};

inline constexpr int longest_plan = 5;  // placements

struct Why {
    Position position;
    PieceSet safe;  ///< the safe gifts as the board stands
    std::vector<LineTurn> turns;
    std::optional<Plan> plan;  ///< the winner's, if the game ends within `longest_plan`
    Outcome outcome = Outcome::draw;
    std::optional<Tactic> tactic{};  ///< yours to play, or the one whose gift you hold
    std::string call{};  ///< "row 1 holds four tall pieces", if a line can be called now

    [[nodiscard]] bool you_win() const { return outcome == Outcome::win; }
    /// There the variation is one of very many, and explains nothing.
    [[nodiscard]] bool is_drawn_opening() const {
        return outcome == Outcome::draw && position.placed() < 8;
    }
};

/// The reasons for a result with its whole line. Empty if the control stopped first.
std::optional<Why> explain(const Solver& solver, const Position& position, const Result& result,
                           Control& control);

/// The tactic with its story; or for a draw, that there is none. Else empty.
std::string describe_tactic(const Rules& rules, const Why& why, const Voice& voice = {});
/// Who runs out of safe gifts, and when; or the line to call. Empty for a drawn full board.
std::string describe_line_end(const Why& why, const Voice& voice = {});
/// "After a1 or b2 giving 3: you place on c3 and give 5."
std::string describe_turn(const Plan& plan, bool yours, const Voice& voice = {});

}  // namespace quarto
