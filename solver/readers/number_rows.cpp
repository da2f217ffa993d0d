#include "readers/number_rows.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "readers/position_reader.hpp"

namespace quarto {
namespace {

constexpr signed char no_number = -1;

struct NumberRow {
    std::span<signed char> board;
    signed char& hand;

    [[nodiscard]] NumberSigns signs() const {
        NumberSigns signs{.has_16 = hand == 16};
        for (const signed char number : board) {
            signs.has_empty_mark |= number == no_number;
            signs.zeros += number == 0 ? 1 : 0;
            signs.has_16 |= number == 16;
            signs.has_positive |= number > 0;
        }
        return signs;
    }

    /// False, with nothing changed, unless the numbers are different pieces counted from `first`.
    bool renumber(int first, const Numbering& numbering) const {
        std::array<signed char, Square::count + 1> ours{};
        unsigned seen = 0;
        for (std::size_t i = 0; i < ours.size(); ++i) {
            const signed char number = i < board.size() ? board[i] : hand;
            const auto rank = static_cast<unsigned>(number - first);
            ours[i] = no_number;
            if (number == no_number || number == first - 1) continue;
            if (rank >= Piece::count || (seen >> rank & 1) != 0) return false;
            seen |= 1U << rank;
            ours[i] = static_cast<signed char>(numbering.piece(rank).index());
        }
        std::copy_n(ours.begin(), board.size(), board.begin());
        hand = ours.back();
        return true;
    }

    /// The way of any other board, which has the last word and the messages.
    void read_as_text(const Numbering& numbering, ReaderNotes& notes) const {
        const std::vector<int> numbers(board.begin(), board.end());
        const FromProgram more{hand == no_number ? "" : std::to_string(hand), hand != no_number};
        const StatedGame stated =
            read_position(fmt::format("[{}]", fmt::join(numbers, ",")), numbering, more);
        notes.add(stated.notes);
        const auto number_of = [](std::optional<Piece> piece) {
            return piece ? static_cast<signed char>(piece->index()) : no_number;
        };
        for (const Square square : SquareSet::all()) {
            board[square.index()] = number_of(stated.start->at(square));
        }
        hand = number_of(stated.start->hand());
    }
};

}  // namespace

ReaderNotes read_number_rows(std::span<signed char> boards, std::span<signed char> pieces,
                             const Numbering& numbering, bool full_from_0) {
    const auto row_at = [&](std::size_t row) {
        return NumberRow{boards.subspan(row * Square::count, Square::count), pieces[row]};
    };
    std::vector<std::optional<int>> firsts(pieces.size());
    for (std::size_t row = 0; row < pieces.size(); ++row) firsts[row] = row_at(row).signs().first();

    ReaderNotes notes;
    std::optional<int> noted;
    const bool any_from_0 = std::ranges::count(firsts, 0) > 0;
    const bool any_from_1 = std::ranges::count(firsts, 1) > 0;
    const bool full_is_from_0 = full_from_0 || (any_from_0 && !any_from_1);
    for (std::size_t row = 0; row < pieces.size(); ++row) {
        const auto first = !firsts[row] && full_is_from_0 ? 0 : firsts[row];
        if (first && row_at(row).renumber(*first, numbering)) {
            if (std::exchange(noted, first) != first) notes.add_numbers(numbering, *first);
            continue;
        }
        try {
            row_at(row).read_as_text(numbering, notes);
        } catch (const InputError& error) {
            throw InputError(fmt::format("row {}: {}", row, error.what()));
        }
    }
    return notes;
}

}  // namespace quarto
