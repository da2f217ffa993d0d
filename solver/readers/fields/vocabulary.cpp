#include "readers/fields/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "base/text.hpp"

namespace quarto {
namespace {

constexpr auto vocabulary = std::to_array<std::pair<unsigned, std::string_view>>({
    {of_rules, "rule rules ruleset variant variante"},
    {of_standard, "standard classic"},
    {of_squares, "squares advanced 2x2 blocks"},
    {of_torus, "torus toroidal wrap wraparound"},
    {of_other_lines, "lines diagonals corners diamonds tilted"},
    {of_other_game, "misere mis\u00e8re anti antiquarto"},
    {of_traits, "beginner traits color colour height shape"},
    {of_lapse, "lapsed void"},
    {of_numbering, "numbering bga torino"},
    {of_calls, "manual"},
    {of_hand, "piece pi\u00e8ce hand gift"},
    {of_giving, "hold holds holding held give gives given selected chosen next"},
    {of_label | of_clock, "date time timestamp seconds minutes ms elapsed duration clock"},
    {of_label | of_count, "id no nr number index unnamed turn ply step move halfmove round"},
    {of_label | of_game, "game match episode"},
    {of_label | of_player, "player players currentplayer"},
    {of_label,
     "puzzle name title event note notes comment comments remark remarks description label tag "
     "tags source author status winner total totals best solution answer expected over gameover "
     "message request response lives"},
});

bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

bool starts_camel_word(std::string_view text, std::size_t at) {
    const bool after_lower = at > 0 && is_letter(text[at - 1]) && !is_upper(text[at - 1]);
    return after_lower && (is_upper(text[at]) || text.substr(at).starts_with("2x2"));
}

bool joins_digits(std::string_view text, std::size_t at) {
    return at > 0 && at + 1 < text.size() && is_digit(text[at - 1]) && is_digit(text[at + 1]) &&
           std::string_view("-:./,").find(text[at]) != text.npos;
}

}  // namespace

std::vector<std::string> words_in(std::string_view text) {
    std::vector<std::string> words;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const bool is_inside =
            at < text.size() && (is_word_character(text[at]) || joins_digits(text, at));
        if (is_inside && !starts_camel_word(text, at)) continue;
        if (at > start) words.push_back(lower_case(text.substr(start, at - start)));
        start = is_inside ? at : at + 1;
    }
    return words;
}

unsigned topics_of(std::string_view word) {
    static const auto by_word = [] {
        std::unordered_map<std::string_view, unsigned> all;
        for (const auto& [topics, words] : vocabulary) {
            for (const std::string_view each : split(words, " ")) all[each] |= topics;
        }
        return all;
    }();
    // "player2" is a player.
    const auto found = by_word.find(
        word == "2x2" ? word : word.substr(0, word.find_last_not_of("0123456789") + 1));
    return found == by_word.end() ? 0 : found->second;
}

unsigned topics_in(std::string_view text) {
    unsigned topics = 0;
    for (const std::string& word : words_in(text)) topics |= topics_of(word);
    return topics;
}

bool is_label(std::string_view name) {
    const std::vector<std::string> words = words_in(name);
    const auto fits = [&](const std::string& word) {
        const bool is_filler = is_one_of(word, "current to is") && words.size() > 1;
        return is_digit(word[0]) || is_filler || (topics_of(word) & of_label) != 0;
    };
    const unsigned topics = topics_in(name);
    return trim(name) == "#" || (topics & of_clock) != 0 ||
           ((topics & of_label) != 0 && std::ranges::all_of(words, fits));
}

bool names_game(std::string_view text) {
    const std::vector<std::string> words = words_in(text);
    const auto is_number = [](const std::string& word) {
        return is_digit(word[0]) || is_one_of(word, "id no nr number");
    };
    return !words.empty() && (topics_of(words[0]) & of_game) != 0 &&
           (words.size() == 1 || is_number(words[1]));
}

}  // namespace quarto
