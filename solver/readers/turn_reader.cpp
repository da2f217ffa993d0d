#include "readers/turn_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "readers/move_reader.hpp"

namespace quarto {
namespace {

using Texts = std::vector<std::string>;

/// 0 if a 0 is among the texts, and 1 if `count` is.
std::optional<int> told_first(const Texts& texts, int count) {
    const auto has = [&](int number) {
        return std::ranges::any_of(texts, [&](auto& text) { return number_in(text) == number; });
    };
    if (has(0)) return 0;
    return has(count) ? std::optional(1) : std::nullopt;
}

bool has_number(const Texts& texts) {
    return std::ranges::any_of(texts, [](auto& text) { return number_in(text).has_value(); });
}

Texts piece_texts(std::span<const RecordEntry> entries) {
    Texts texts;
    for (const RecordEntry& entry : entries) {
        const WrittenTurn& turn = entry.turn;
        for (const std::string& piece : turn.pieces) {
            texts.push_back(tuple_as_word(piece).value_or(piece));
        }
        for (const std::string_view word : move_words(turn.moves)) {
            if (!word.ends_with('.')) texts.emplace_back(word);  // else the number of a move
        }
    }
    return texts;
}

/// `foreign` says that the record is not in the plain notation, whatever its pieces look like.
int first_piece(const Texts& texts, const Numbering& numbering, bool foreign, ReaderNotes& notes) {
    const auto any = [&](auto holds) { return std::ranges::any_of(texts, holds); };
    if (any([](auto& text) { return bits_in(text).has_value(); })) {
        notes.add_numbers(numbering, 0);
        return 0;
    }
    if (any(is_hex_letter) || !has_number(texts)) return 0;
    const auto told = told_first(texts, Piece::count);
    const int first = told.value_or(numbering.usual_first());
    if (foreign || !numbering.is_binary() || any([](auto& text) { return number_in(text) > 9; })) {
        notes.add_numbers(numbering, first);
        if (!told && first == 0) {
            notes.add_assumption("no piece is 0 or 16, so their numbers were taken to run from 0");
        }
    }
    return first;
}

/// A number from `first` on, or a letter from a, as one of `count` from 0.
unsigned index_in(std::string_view what, std::string_view text, int first, int count) {
    const bool lettered = text.size() == 1 && is_letter(text.front());
    const int index = lettered ? (text.front() | 0x20) - 'a' : number_in(text).value_or(-1) - first;
    if (index >= 0 && index < count) return static_cast<unsigned>(index);
    throw InputError(
        fmt::format("{} is not a {} ({} to {})", quote(text), what, first, first + count - 1));
}

}  // namespace

WrittenTurn take_turn(Fields& fields) {
    WrittenTurn turn;
    const bool halves = has_half_moves(fields);
    if (halves) {
        for (Field& field : fields) {
            if (field.role == Role::move) field.role = Role::remark;  // its number
        }
    } else {
        turn.moves = take_field(fields, {Role::move, Role::moves});
        if (!turn.moves.empty()) return turn;
    }
    const auto take = [&](Role role) {
        std::string text = take_field(fields, {role});
        return means_empty(text) ? "" : text;
    };
    std::vector<Field*> pieces;
    for (Field& field : fields) {
        if (field.role != Role::placed && field.role != Role::piece && field.role != Role::gift) {
            continue;
        }
        field.used = true;
        if (!means_empty(field.text)) pieces.push_back(&field);
    }
    std::ranges::sort(pieces, {}, &Field::rank);
    for (const Field* piece : pieces) turn.pieces.push_back(piece->text);

    const auto has = [&](Role role) { return std::ranges::count(fields, role, &Field::role) > 0; };
    if (has(Role::square) || !has(Role::column)) {
        turn.square = take(has(Role::square) ? Role::square : Role::position);
    } else {
        turn.row = take(Role::row);
        turn.column = take(Role::column);
    }
    const auto pair = split(turn.square, " ,()[]");
    if (pair.size() == 2 && number_in(pair[0]) && number_in(pair[1])) {
        turn.row = pair[0];
        turn.column = pair[1];
        turn.square.clear();
    }
    turn.call = take(Role::call);
    return turn;
}

void pair_bare_numbers(std::vector<RecordEntry>& entries, bool piece_in_hand, ReaderNotes& notes) {
    constexpr std::size_t fewest = 4;  // fewer are rather a mistake in the plain notation
    std::size_t lists = 0;
    std::size_t numbers = 0;
    for (const RecordEntry& entry : entries) {
        if (entry.turn.empty()) continue;
        const auto words = move_words(entry.turn.moves);
        const auto is_number = [](std::string_view word) {
            return number_from<unsigned>(word).has_value();
        };
        if (words.empty() || !std::ranges::all_of(words, is_number)) return;
        ++lists;
        numbers += words.size();
    }
    // Rows of two numbers could have the square first.
    if (numbers < fewest || (lists != 1 && lists != numbers)) return;

    notes.add_assumption("the numbers were taken for pieces and squares in turn");
    std::vector<RecordEntry> paired;
    bool is_square = piece_in_hand;
    for (RecordEntry& entry : entries) {
        const std::string text = std::exchange(entry.turn.moves, "");
        paired.push_back(entry);
        for (const std::string_view word : move_words(text)) {
            WrittenTurn& turn =
                paired.emplace_back(RecordEntry{RecordEntry::Kind::moves, entry.place}).turn;
            if (std::exchange(is_square, !is_square)) {
                turn.square = word;
            } else {
                turn.pieces.emplace_back(word);
            }
        }
    }
    entries = std::move(paired);
}

RecordCounting::RecordCounting(std::span<const RecordEntry> entries, const Numbering& numbering,
                               ReaderNotes& notes) {
    Texts squares;
    Texts coordinates;
    for (const RecordEntry& entry : entries) {
        const WrittenTurn& turn = entry.turn;
        squares.push_back(turn.square);
        coordinates.insert(coordinates.end(), {turn.row, turn.column});
    }
    const bool foreign = has_number(squares) || has_number(coordinates);
    pieces_ = {numbering, first_piece(piece_texts(entries), numbering, foreign, notes)};

    if (has_number(squares) &&
        std::ranges::any_of(squares, [](auto& text) { return square_named(text).has_value(); })) {
        throw InputError("some squares have names, such as a1, and others are numbers");
    }
    const auto first_square = told_first(squares, Square::count);
    first_square_ = first_square.value_or(0);
    if (!first_square && has_number(squares)) {
        notes.add_assumption(
            "no square is 0 or 16, so their numbers were taken to run from 0, row by row");
    }
    // Beside letters, numbers run from 1, as in a1.
    const auto first_row = told_first(coordinates, 4);
    first_row_ = first_row.value_or(1);
    if (!first_row && has_number(coordinates) && std::ranges::none_of(coordinates, is_hex_letter)) {
        throw InputError(
            "no row or column is 0 or 4, so they could run from 0 or from 1; name the squares a1 "
            "to d4 in a column called square");
    }
}

std::optional<Square> RecordCounting::numbered_square(const WrittenTurn& turn) const {
    if (number_in(turn.square)) {
        return Square(index_in("square", turn.square, first_square_, Square::count));
    }
    if (turn.row.empty() && turn.column.empty()) return std::nullopt;
    const unsigned row = index_in("row", turn.row, first_row_, 4);
    return Square(4 * row + index_in("column", turn.column, first_row_, 4));
}

}  // namespace quarto
