#include "readers/formats/moves.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/fields/vocabulary.hpp"
#include "readers/formats/asides.hpp"
#include "readers/formats/cells.hpp"
#include "readers/formats/format.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

/// "Move" of "Move 12".
std::string_view without_number(std::string_view name) {
    return name.substr(0, name.find_last_not_of("0123456789 ") + 1);
}

}  // namespace

bool MoveRows::claims(const Row& row) const {
    if (row.is_comment || is_blank_row(row) || is_footer(row)) return false;
    if (is_move_row(row, meanings_)) return true;
    if (const auto field = field_in(row, meanings_)) {
        const Node& node = field->node;
        const bool is_mover = std::ranges::count(movers_, without_number(node.name)) > 0;
        const bool is_second_mover = movers_.size() == 1 && !movers_[0].empty() &&
                                     !is_of_game(field->meaning) && !is_label(node.name) &&
                                     is_fragment(node.text);
        return is_mover || is_second_mover;
    }
    const std::string_view text = without_comment(row.text);
    const std::vector<std::string> words = move_words(text);
    if (names_game(text) && !names_square(text)) return false;
    return words.size() == 1 || std::ranges::any_of(text, is_digit) ||
           std::ranges::any_of(
               words, [](const std::string& word) { return word.size() > 1 && plain_move(word); });
}

Record MoveRows::read(const Row& row) {
    const auto field = field_in(row, meanings_);
    const std::string name = field ? field->node.name : "", mover(without_number(name));
    if (std::ranges::count(movers_, mover) == 0) movers_.push_back(mover);
    if (movers_.size() > 2 || (movers_.size() == 2 && std::ranges::count(movers_, "") > 0))
        throw InputError(
            "either every row of moves starts with one of two names and a colon, or none does");
    Record record{{Meaning::move,
                   leaf("moves", field ? field->node.text : without_comment(row.text), row.line)}};
    // "Move 2" counts the rows, and "Game 2" may not change.
    if (field) record.push_back({Meaning::title, leaf("", mover, row.line)});
    if (mover != name && is_label(mover))
        record.push_back(
            {Meaning::unknown, leaf(mover, trim(name.substr(mover.size())), row.line)});
    return record;
}

}  // namespace quarto
