#include "readers/unknown_fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/families.hpp"
#include "game/plain.hpp"
#include "readers/formats.hpp"
#include "readers/refusal.hpp"
#include "readers/shapes.hpp"

namespace quarto {
namespace {

class Checker {
public:
    Checker(std::string_view top_name, const Gaps& gaps, const Meanings& meanings)
        : top_name_(top_name), gaps_(gaps), meanings_(meanings) {}

    void check(const Node& node, const std::string& path, bool is_remark) const {
        if (!is_remark) check_value(node, path);
        if (node.is_list() && gaps_.counting != nullptr && is_pool(node)) return;
        for (const Node& item : node.items) {
            const Meaning meaning = node.is_object() ? meanings_.of(item.name) : Meaning::unknown;
            if (meaning == Meaning::ignore ||
                (node.is_object() && meanings_.given(path + item.name) == Meaning::ignore))
                continue;
            check(item, node.is_object() ? path + '.' + item.name : path,
                  node.is_object() ? meaning >= Meaning::game_number && meaning <= Meaning::remark
                                   : is_remark);
        }
    }

private:
    void check_value(const Node& node, const std::string& path) const {
        if (gaps_.board && is_board_shaped(node) && !could_be_moves(node))
            refuse(node, path, "the board", "board");
        if (gaps_.squares && node.is_leaf() &&
            (square_named(node.text) || whole_number(node.text) >= 0) &&
            whole_number(node.text) <= 16) {
            refuse(node, path, "the square", "square");
        }
        if (const auto piece = gaps_.piece ? piece_in(node) : std::nullopt;
            piece && gaps_.start.pool().contains(*piece)) {
            refuse(node, path, "the piece in hand", "piece");
        }
        if (gaps_.moves && could_be_moves(node)) refuse(node, path, "moves", "moves");
        if (!node.is_leaf()) return;
        if (const auto setting = setting_named_by(node.text); !setting.empty())
            refuse(node, path, "a rule", setting);
        if (switch_in(node.text) == true) refuse(node, path, "a rule that is switched on", "");
    }

    [[nodiscard]] std::optional<Piece> piece_in(const Node& node) const {
        const auto written = written_piece(piece_text(node));
        if (!written) return std::nullopt;
        return gaps_.counting->fits(*written) ? gaps_.counting->piece(*written) : Piece(15);
    }

    /// All the pieces that are left, which says nothing new.
    [[nodiscard]] bool is_pool(const Node& list) const {
        PieceSet pieces;
        for (const Node& item : list.items) {
            if (const auto piece = piece_in(item)) pieces = pieces.with(*piece);
        }
        return std::ssize(list.items) > 1 && pieces.contains(gaps_.start.pool()) &&
               list.items.size() <= Piece::count;
    }

    [[nodiscard]] bool could_be_moves(const Node& node) const {
        if (node.is_object() || (node.is_list() && is_pool(node)) || lists_move_values(node))
            return false;
        const std::string text = node.flat_text();
        if (std::ranges::any_of(node.items, &Node::is_object)) {
            return std::ranges::any_of(node.items[0].items, [&](const Node& member) {
                const Meaning meaning = meanings_.of(member.name);
                return meaning == Meaning::position ||
                       (meaning >= Meaning::move && meaning <= Meaning::call) ||
                       meaning == Meaning::piece || square_named(member.text);
            });
        }
        const auto words = move_words(text);
        const auto is_move = [](const std::string& word) {
            return plain_move(word) || move_number(word) ||
                   !written_piece(word).value_or(WrittenPiece()).is_none();
        };
        if (words.empty() || !std::ranges::all_of(words, is_move)) return false;
        if (const auto square = square_named(words[0]))
            return gaps_.start.hand() && !gaps_.start.at(*square);
        // Two bare numbers in a text are rather a time, a score or a decimal fraction.
        return names_square(text) || (node.is_list() ? words.size() > 1 : words.size() > 3);
    }

    [[noreturn]] void refuse(const Node& node, const std::string& path, std::string_view what,
                             std::string_view meaning) const {
        std::vector<Remedy> remedies{field_remedy(top_name_, "ignore")};
        if (!meaning.empty()) remedies.insert(remedies.begin(), field_remedy(path, meaning));
        refuse_at(line_name(node.line),
                  Refusal(fmt::format("the field {} is not known, and {} could be {}; give ",
                                      quote(path), quote(shortened(node.flat_text(), 40)), what),
                          remedies));
    }

    std::string_view top_name_;
    const Gaps& gaps_;
    const Meanings& meanings_;
};

bool is_line(std::string_view word) {
    return std::ranges::count(families, word, &Family::name) > 0 ||
           (word.size() == 8 && square_named(word.substr(0, 2)) &&
            square_named(word.substr(2, 2)) && square_named(word.substr(4, 2)) &&
            square_named(word.substr(6)));
}

}  // namespace

void check_unknown_field(const Field& field, const Gaps& gaps, const Meanings& meanings) {
    const bool is_remark =
        field.meaning >= Meaning::game_number && field.meaning <= Meaning::remark;
    if (field.meaning == Meaning::ignore || (is_remark && field.node.is_leaf())) return;
    Checker(field.node.name, gaps, meanings).check(field.node, field.node.name, is_remark);
}

std::string_view setting_named_by(std::string_view value) {
    const std::string lower = lower_case(value);
    const auto words = split(lower, " \t,");
    const auto all = [&](auto holds) {
        return !words.empty() && std::ranges::all_of(words, holds);
    };
    const auto is_layout = [](std::string_view word) {
        return is_one_of(word, "standard squares advanced torus custom misere misère anti-quarto");
    };
    if (words.size() == 1 && is_layout(words[0])) return "rules";
    if (words.size() == 1 && is_one_of(words[0], "bga torino")) return "numbering";
    if (words.size() == 1 && words[0] == "manual") return "calls";
    if (all([&](std::string_view word) { return is_layout(word) || is_line(word); }))
        return "lines";
    return all([](std::string_view word) {
        return is_one_of(word, "color colour height shape top");
    })
               ? "traits"
               : "";
}

bool lists_move_values(const Node& node) {
    if (node.items.empty()) return lists_move_values(node.text);
    const auto has = [&](std::string_view name) {
        return std::ranges::count(node.items[0].items, name, &Node::name) > 0;
    };
    return has("move") && has("outcome") && has("distance") && !has("player");
}

bool lists_move_values(std::string_view text) {
    const auto parts = split(text.substr(0, text.find(' ')), ":");
    return parts.size() == 3 && plain_move(parts[0]) && is_outcome(parts[1]);
}

}  // namespace quarto
