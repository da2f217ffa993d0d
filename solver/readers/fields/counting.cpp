#include "readers/fields/counting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "quarto/names.hpp"
#include "readers/refusal.hpp"

namespace quarto {
namespace {

constexpr std::string_view torino_pieces =
    "8c049d15ae26bf37";  // 8 high, 4 coloured, 2 solid, 1 square
constexpr std::string_view bga_pieces = "680a2c4e791b3d5f";  // Board Game Arena's 1 to 16

/// How many of each thing that tells where the numbers start.
struct Census {
    int marks = 0, zeros = 0, sixteens = 0, positives = 0, letters = 0, bits = 0;

    explicit Census(std::span<const WrittenPiece> pieces) {
        using Kind = WrittenPiece::Kind;
        for (const WrittenPiece piece : pieces) {
            marks += piece.is_none() ? 1 : 0;
            zeros += piece.is(0) ? 1 : 0;
            sixteens += piece.is(16) ? 1 : 0;
            positives += piece.kind == Kind::number && piece.value > 0 ? 1 : 0;
            letters += piece.kind == Kind::letter ? 1 : 0;
            bits += piece.kind == Kind::bits ? 1 : 0;
        }
    }
};

int first_number(const WrittenBoard& board, const Census& on, const Census& beside,
                 const NumberOptions& options) {
    if (on.letters + beside.letters > 0 && on.sixteens == 0 && on.zeros <= 1) return 0;
    if (options.count_from) return *options.count_from;
    if (on.marks > 0 && on.sixteens > 0) {
        throw Refusal(
            "the board has both -1 and 16: neither numbering fits; if the pieces run "
            "from 1, give ",
            {{"count-from", "1"}});
    }
    if (on.marks > 0 && on.zeros > 0) return 0;
    if (on.zeros > 1 || on.sixteens + beside.sixteens > 0) {
        // Board Game Arena's numbers run from 1 too, in another order, but it has no rows.
        const bool is_array = board.in_four_lists && on.zeros > 1 && on.sixteens > 0;
        if (options.numbering || is_array || on.positives + beside.positives == 0) return 1;
        throw Refusal(
            "the pieces seem to run from 1 to 16, and programs differ on which is which; give ",
            {{"count-from", "1"}, {"numbering", "bga"}});
    }
    if (options.numbering && options.numbering->first) return *options.numbering->first;
    if (on.zeros == 1 && on.positives == 15 && !board.full_is_from_0) {
        throw Refusal("the one 0 could be a piece (0 to 15) or an empty square (1 to 16); give ",
                      {{"count-from", "0"}, {"count-from", "1"}});
    }
    return 0;
}

}  // namespace

Numbering parse_numbering(std::string_view text) {
    std::string list = lower_case(trim(text));
    if (list == "binary") list = "0123456789abcdef";
    if (list == "torino") list = torino_pieces;
    if (list == "bga") list = bga_pieces;
    if (list.size() != Piece::count || !trim(list, "0123456789abcdef").empty()) {
        throw InputError(fmt::format(
            "unknown numbering {}; choose binary, torino or bga, or list our piece for each of "
            "your numbers as sixteen hex digits",
            quote(text)));
    }
    Numbering numbering;
    for (std::size_t rank = 0; rank < list.size(); ++rank) {
        if (list.find(list[rank]) != rank) {
            throw InputError(
                fmt::format("the numbering {} lists piece {} twice", quote(text), list[rank]));
        }
        numbering.pieces[rank] = *hex_piece(list[rank]);
    }
    if (lower_case(trim(text)) == "torino") numbering.first = 0;
    if (list == bga_pieces) numbering.first = 1;
    return numbering;
}

int parse_count_from(std::string_view text) {
    if (text != "0" && text != "1")
        throw InputError("numbers count from 0 or 1, not " + quote(text));
    return text[0] - '0';
}

Counting::Counting(const WrittenBoard& board, std::span<const WrittenPiece> others,
                   const NumberOptions& options)
    : numbering_(options.numbering) {
    const Census on(board.cells);
    if (on.bits > 0 && on.positives > 0) {
        throw InputError("the board has both four-digit and shorter numbers; write 0010, not 10");
    }
    if (on.sixteens > 1 && on.zeros <= 1 && on.marks == 0 && options.count_from != 1) {
        none_ = 16;
        return;
    }
    first_ = first_number(board, on, Census(others), options);
    none_ = first_ - 1;
    if (first_ == 1 && on.zeros > 0 && on.marks > 0) {
        throw Refusal(
            "the board has both 0 and another mark for an empty square; if 0 is a piece, give ",
            {{"count-from", "0"}});
    }
}

bool Counting::fits(WrittenPiece written) const { return !written.is(16) || none_ != -1; }

std::optional<Piece> Counting::piece(WrittenPiece written) const {
    if (!fits(written)) throw InputError("'16' is not a piece (0 to 15)");
    if (written.is_none() || written.is(none_)) return std::nullopt;
    const bool is_number = written.kind == WrittenPiece::Kind::number;
    const auto rank = static_cast<unsigned>(written.value - (is_number ? first_ : 0));
    const bool as_written = !numbering_ || written.kind == WrittenPiece::Kind::named;
    return as_written ? Piece(rank) : numbering_->pieces.at(rank);
}

Position Counting::position(const WrittenBoard& board) const {
    Position position;
    std::array<Square, Piece::count> squares;
    for (const Square square : SquareSet::all()) {
        const WrittenPiece written = board.cells[square.index()];
        const auto here = piece(written);
        if (!here) continue;
        if (!position.pool().contains(*here)) {
            const bool is_number = written.kind == WrittenPiece::Kind::number;
            throw InputError(
                fmt::format("piece {} stands on {} and on {}",
                            is_number ? std::to_string(written.value) : to_string(*here),
                            to_string(squares[here->index()]), to_string(square)));
        }
        position = position.with(square, *here);
        squares[here->index()] = square;
    }
    return position;
}

Position with_hand(const Position& position, std::optional<Piece> piece) {
    if (!piece || piece == position.hand()) return position;
    if (position.hand()) {
        throw InputError(fmt::format("both {} and {} are said to be in hand",
                                     to_string(*position.hand()), to_string(*piece)));
    }
    for (const Square square :
         position.pool().contains(*piece) ? SquareSet() : position.occupied()) {
        if (position.at(square) == piece) {
            throw InputError("the piece in hand is already on " + to_string(square));
        }
    }
    return position.give(*piece);
}

}  // namespace quarto
