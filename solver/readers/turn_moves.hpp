// From a record's written turns to its moves. Whether those are legal is for the game to say.
#pragma once

#include "readers/record_entries.hpp"
#include "readers/stated_game.hpp"
#include "readers/turn_reader.hpp"

namespace quarto {

inline constexpr std::string_view forms_that_work =
    "write pieces and squares in turn, such as b b1 8 c4, or rows under the header piece,square";

class TurnMoves {
public:
    /// Appends to `moves`. Both must outlive this object.
    TurnMoves(const RecordCounting& counting, std::vector<StatedMove>& moves)
        : counting_(counting), moves_(moves) {}

    void start_with(std::optional<Piece> hand) { hand_ = hand; }
    /// The InputError has the number of the move, and quotes the entry.
    void add(const RecordEntry& entry);

private:
    void add_move(Move move);
    void add_text(std::string_view text);
    void add_halves(const WrittenTurn& turn);

    const RecordCounting& counting_;
    std::vector<StatedMove>& moves_;
    std::string place_;
    std::optional<Piece> hand_;
    std::optional<bool> piece_is_placed_;
};

}  // namespace quarto
