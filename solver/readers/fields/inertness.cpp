#include "readers/fields/inertness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "game/words.hpp"
#include "readers/fields/vocabulary.hpp"
#include "readers/fields/written_piece.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

constexpr unsigned of_layouts = of_standard | of_squares | of_torus;

unsigned topic_of(Layout layout) {
    return layout == Layout::standard  ? of_standard
           : layout == Layout::squares ? of_squares
           : layout == Layout::torus   ? of_torus
                                       : 0U;
}

/// Such as "no diagonals", which none of the three layouts can state.
bool names_own_lines(unsigned topics) {
    return (topics & (of_layouts | of_other_lines)) == of_other_lines;
}

/// "3" is none in "Puzzle 3", nor "a" in "Give a piece".
bool mentions_piece(const std::vector<std::string>& words) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool is_article = words[i] == "a" && i + 1 < words.size();
        const bool is_numbered = i > 0 && (topics_of(words[i - 1]) & of_label) != 0;
        if (is_piece(words[i]) && !is_article && !is_numbered) return true;
    }
    return false;
}

/// "Place the f", "You have 3" or "3 to place", but not "White to play and win in 3".
bool orders_piece(std::vector<std::string> words) {
    std::erase(words, "the");
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        const bool ends = i + 2 == words.size();
        const bool is_verb = is_one_of(words[i], "place play holding holds") ||
                             (ends && is_one_of(words[i], "have has"));
        if (is_verb && is_piece(words[i + 1]) && (words[i + 1] != "a" || ends)) return true;
        const bool is_numbered = i > 0 && (topics_of(words[i - 1]) & of_label) != 0;  // "Player 1"
        if (!ends && !is_numbered && is_piece(words[i]) && words[i + 1] == "to" &&
            words[i + 2] == "place")
            return true;
    }
    return false;
}

/// Of its words, and of phrases whose words mean nothing alone.
unsigned topics_said(std::string_view value, const std::vector<std::string>& words) {
    unsigned said = value.find("2 by 2") != value.npos ? of_squares : 0U;
    for (const std::string& word : words) said |= topics_of(word);
    const auto is_square_win = [](const std::string& word, const std::string& next) {
        return word == "square" && is_one_of(next, "win wins");
    };
    if (std::ranges::adjacent_find(words, is_square_win) != words.end()) said |= of_squares;
    const bool lists_lines =
        std::ranges::count(words, "rows") > 0 && std::ranges::count(words, "columns") > 0;
    return said | (lists_lines ? of_other_lines : 0U);
}

/// A setting of the kind that these topics suggest.
const char* example_for(unsigned topics) {
    if ((topics & of_calls) != 0) return "# calls: manual";
    if ((topics & of_lapse) != 0) return "# lapsed: yes";
    if ((topics & of_numbering) != 0) return "# numbering: bga";
    if ((topics & of_traits) != 0) return "# traits: color,top";
    if (names_own_lines(topics)) return "# lines: rows,columns";
    if ((topics & of_torus) != 0) return "# rules: torus";
    return (topics & of_standard) != 0 ? "# rules: standard" : "# rules: squares";
}

int traits_mentioned(const std::vector<std::string>& words) {
    TraitSet traits;
    for (const std::string& word : words) {
        const auto index =
            static_cast<unsigned>(std::ranges::find(adjectives, word) - adjectives.begin());
        if (index < adjectives.size()) traits = traits.with(Trait(index / 2 % Trait::count));
    }
    return traits.size();
}

/// A remark may speak of squares and lines in passing, so under a label only a plain statement of
/// the rules counts.
unsigned stated_in_remark(unsigned said, std::size_t words) {
    const bool is_statement = words == 1 || (said & of_rules) != 0;
    const unsigned names = said & (of_torus | (is_statement ? of_layouts | of_other_game : 0U));
    return names == 0 ? 0 : names | (said & of_rules);
}

bool could_be_moves(std::string_view value) {
    const std::vector<std::string> words = words_in(value);
    const auto is_move = [](const std::string& word) { return is_piece(word) || plain_move(word); };
    return (names_square(value) && looks_like_moves(value)) ||
           (std::ranges::all_of(words, is_move) &&
            (words.size() > 1 || (words.size() == 1 && !is_piece(words[0]))));
}

/// Its leaves, with blanks between them.
std::string prose_of(const Node& node) {
    std::string text = node.text;
    for (const Node& item : node.items) text.append(text.empty() ? "" : " ").append(prose_of(item));
    return text;
}

}  // namespace

bool spells_piece(std::string_view text) {
    return is_piece(text) || is_piece(trim(text.substr(0, text.find('('))));
}

UnknownName::UnknownName(std::string name) : name_(std::move(name)), topics_(topics_in(name_)) {
    is_label_ = is_label(name_.substr(name_.find_last_of('.', name_.size() - 2) + 1));
    if ((topics_ & of_player) != 0) topics_ &= ~of_traits;  // a player's colour
    if ((topics_ & of_clock) != 0) topics_ &= ~(of_hand | of_giving);
}

std::optional<UnknownName::Doubt> UnknownName::doubt_in(std::string_view value, Origin origin,
                                                        const Gaps& gaps) const {
    constexpr unsigned of_settings = of_rules | of_layouts | of_other_lines | of_other_game |
                                     of_traits | of_lapse | of_numbering | of_calls;
    const bool is_number = value.size() < 12 && std::ranges::all_of(value, is_digit);
    const bool is_plain_column =
        origin == Origin::column && (topics_ & (of_settings | of_hand | of_giving)) == 0;
    if (value.empty() || (is_number && is_plain_column)) return std::nullopt;

    const bool is_title = name_.empty();
    const bool is_bit = (topics_ & of_settings & ~of_rules) != 0 && (value == "0" || value == "1");
    const bool is_switch = !is_title && (is_bit || switch_in(value));
    const bool is_on = is_switch && switch_in(value).value_or(value == "1");
    // Off is how the standard game is played, but for what that game has.
    if (is_switch && !is_on)
        return (topics_ & (of_standard | of_other_lines)) != 0 && gaps.lines
                   ? std::optional(Doubt::lines)
                   : std::nullopt;
    if (const auto none = written_piece(value); none && none->is_none()) return std::nullopt;

    const std::vector<std::string> words = words_in(value);
    const unsigned said = topics_said(value, words);
    const bool is_comment = origin == Origin::comment;
    const bool is_sentence = is_comment && std::ranges::count(name_, ' ') > 1;
    const unsigned topics = (is_sentence ? stated_in_remark(topics_, 2) : topics_) |
                            (is_label_ || is_comment ? stated_in_remark(said, words.size()) : said);
    const auto is_open = [&](unsigned topic, bool gap) { return gap && (topics & topic) != 0; };
    if (is_open(of_other_game, true)) return Doubt::other_game;
    if (is_open(of_traits, gaps.traits) || is_open(of_lapse, gaps.lapse) ||
        is_open(of_numbering, gaps.numbering) || is_open(of_calls, gaps.calls))
        return Doubt::setting;
    const bool names_standard =
        (topics & of_standard) != 0 && (words.size() == 1 || (topics & of_rules) != 0);
    const bool agrees = (topics & (of_layouts | of_other_lines)) == topic_of(gaps.layout) &&
                        gaps.layout != Layout::custom;
    const bool speaks_of_lines =
        names_standard || (topics & (of_rules | of_squares | of_torus | of_other_lines)) != 0;
    if (gaps.lines && !agrees && (speaks_of_lines || (is_on && !is_label_))) return Doubt::lines;
    if (is_switch) return std::nullopt;
    if (!is_label_ && value.size() > 4 && holds_board(value)) return Doubt::board;
    if (!is_label_ && !is_title && gaps.moves && !is_piece(value) && could_be_moves(value))
        return Doubt::moves;
    return could_be_hand(value, said, origin, gaps) ? std::optional(Doubt::hand) : std::nullopt;
}

bool UnknownName::could_be_hand(std::string_view value, unsigned said, Origin origin,
                                const Gaps& gaps) const {
    const bool is_named_so = (topics_ & (of_hand | of_giving)) != 0;
    // A column is judged as a whole, at its header.
    if (origin == Origin::column) return gaps.hand && is_named_so && spells_piece(value);
    const std::vector<std::string> words = words_in(value);
    const bool speaks_of_giving = (said & (of_hand | of_giving)) != 0;
    const bool has_piece = mentions_piece(words), describes_piece = traits_mentioned(words) > 1;
    if (name_.empty()) {
        return describes_piece || orders_piece(words) ||
               (speaks_of_giving && (has_piece || traits_mentioned(words) > 0)) ||
               (gaps.hand && (said & of_hand) != 0);
    }
    if (is_label_)
        return gaps.hand && (is_named_so || (origin != Origin::comment && orders_piece(words)) ||
                             ((said & of_hand) != 0 && (has_piece || describes_piece)));
    return gaps.hand && (is_named_so || has_piece || describes_piece || (said & of_hand) != 0);
}

std::vector<Remedy> UnknownName::remedies_for(Doubt doubt, std::string_view value,
                                              const Gaps& gaps) const {
    const Remedy ignore = field_remedy(name_, "ignore");
    switch (doubt) {
        case Doubt::hand:
            if (!is_piece(value)) return {ignore};
            return {field_remedy(name_, "piece"), ignore};
        case Doubt::board:
            return {field_remedy(name_, "board"), ignore};
        case Doubt::moves:
            return {field_remedy(name_, gaps.squares ? "square" : "moves"), ignore};
        case Doubt::lines:
            break;
        default:
            return {ignore};
    }
    // To ignore what plainly names other rules would give a wrong value.
    if (is_one_of(lower_case(value), "standard squares advanced torus"))
        return {field_remedy(name_, "rules"), ignore};
    const bool is_on = switch_in(value) == true || value == "1";
    if (names_own_lines(topics_ | topics_said(value, words_in(value)))) return {ignore};
    if (is_on && (topics_ & of_torus) != 0) return {{"rules", "torus"}};
    if (is_on && (topics_ & of_squares) != 0) return {{"rules", "squares"}};
    return {{"rules", "standard"}, {"rules", "squares"}, ignore};
}

void UnknownName::require_inert(const Node& node, Origin origin, const Gaps& gaps) const {
    const std::string value = prose_of(node);
    const auto doubt = !node.is_leaf() && !is_label_ && holds_board(node)
                           ? Doubt::board
                           : doubt_in(value, origin, gaps);
    if (!doubt) return;
    constexpr std::array could_be{"a game that this program does not solve",
                                  "a setting, such as the traits that count",
                                  "other rules",
                                  "the piece in hand",
                                  "a position",
                                  "moves"};
    const char* const what = could_be.at(static_cast<std::size_t>(*doubt));
    if (!name_.empty()) {
        const bool needs_rewriting =
            *doubt == Doubt::setting || (*doubt == Doubt::hand && !is_piece(value)) ||
            (*doubt == Doubt::lines &&
             names_own_lines(topics_ | topics_said(value, words_in(value))));
        refuse_on(node.line,
                  fmt::format("the field {} is not known, and {} could be {}; {}give ",
                              quote(name_), quote(value), what,
                              needs_rewriting ? "state that in a field of its own if it is, and "
                              : origin == Origin::column && switch_in(value)
                                  ? "if that holds for every row, "
                                  : ""),
                  remedies_for(*doubt, value, gaps));
    }
    const unsigned topics = topics_said(value, words_in(value));
    const char* const setting = *doubt == Doubt::hand ? "piece: f" : example_for(topics);
    const bool can_be_stated =
        *doubt == Doubt::hand || *doubt == Doubt::setting || *doubt == Doubt::lines;
    const std::string form =
        can_be_stated ? fmt::format("write such as '{}' if it is, or ", setting) : "";
    refuse_on(node.line,
              fmt::format("{} is not understood, and could be {}; {}put '# ' before a remark",
                          quote(value), what, form));
}

}  // namespace quarto
