#include "readers/fields/meanings.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "quarto/error.hpp"

namespace quarto {
namespace {

// A new program's name for something needs no entry here: see inertness.hpp.
constexpr auto known_names = std::to_array<std::pair<Meaning, std::string_view>>({
    {Meaning::board,
     "board fen input gameboard currentboard boardstate boardstatus currentposition grid cells "
     "state gamestate"},
    {Meaning::position, "position positions pos"},
    {Meaning::start, "start startposition initialposition initialboard"},
    {Meaning::piece,
     "piece hand inhand pieceinhand handpiece currentpiece nextpiece heldpiece held chosenpiece "
     "givenpiece pickedpiece activepiece pendingpiece stagedpiece offeredpiece piecetoplace "
     "piecetoplay toplace pieceid currentpieceid"},
    {Meaning::selected, "selectedpiece selectedpieceid"},
    {Meaning::moves, "moves history movehistory"},
    {Meaning::left, "piecesleft available availablepieces remaining remainingpieces pool"},
    {Meaning::phase, "phase action"},
    {Meaning::first_player, "first firstplayer"},
    {Meaning::second_player, "second secondplayer"},
    {Meaning::forfeit, "forfeit"},
    {Meaning::rules, "rules ruleset"},
    {Meaning::lines, "lines"},
    {Meaning::traits, "traits"},
    {Meaning::lapsed, "lapsed"},
    {Meaning::calls, "calls"},
    {Meaning::numbering, "numbering"},
    {Meaning::count_from, "countfrom"},
    {Meaning::move, "move"},
    {Meaning::placed, "placedpiece pieceplaced playedpiece"},
    {Meaning::gift, "give gift given piecegiven piecetogive"},
    {Meaning::trait, "color colour height shape top"},
    {Meaning::square, "square place placement cell"},
    {Meaning::row, "row y"},
    {Meaning::column, "column col x"},
    {Meaning::call, "call quarto"},
    {Meaning::game_number, "game gameid gameno gamenumber match matchid episode"},
    {Meaning::turn_number, "turn turnno turnnumber ply halfmove step moveno movenumber"},
    {Meaning::ignore,  // this program's output, and the earlier faults that ECAM's runner lists
     "ignore outcome distance best pv stopped bounds nodes seconds stats result traps solutions "
     "why verdict bestvalue turningpoint summary overview explanation halfmoves sequences file "
     "lesson pattern errors"},
});

Meaning known_meaning(std::string_view key) {
    static const auto by_key = [] {
        std::unordered_map<std::string_view, Meaning> all;
        for (const auto& [meaning, keys] : known_names) {
            for (const std::string_view each : split(keys, " ")) all.emplace(each, meaning);
        }
        return all;
    }();
    const auto found = by_key.find(key);
    return found == by_key.end() ? Meaning::unknown : found->second;
}

}  // namespace

std::string key_of(std::string_view name) {
    std::string key = lower_case(name);
    std::erase_if(key, [](char c) { return !is_word_character(c); });
    return key;
}

void Meanings::add(std::string_view assignment) {
    const std::size_t sign = assignment.rfind('=');
    const std::string name = key_of(assignment.substr(0, sign));
    if (sign == std::string_view::npos || name.empty()) {
        throw InputError("a field's meaning is given as NAME=MEANING, such as token=piece, not " +
                         quote(assignment));
    }
    const Meaning meaning = known_meaning(key_of(assignment.substr(sign + 1)));
    if (meaning == Meaning::unknown) {
        throw InputError(quote(assignment.substr(sign + 1)) +
                         " is no meaning of a field; choose one such as board, piece, moves, "
                         "square, row, column, rules, lines, traits, lapsed, calls or ignore");
    }
    if (given_.emplace(name, meaning).first->second != meaning) {
        throw InputError("the field " + quote(name) + " is given two meanings");
    }
}

std::optional<Meaning> Meanings::given(std::string_view name) const {
    const auto found = given_.empty() ? given_.end() : given_.find(key_of(name));
    return found == given_.end() ? std::nullopt : std::optional(found->second);
}

Meaning Meanings::of(std::string_view name) const {
    if (const auto meaning = given(name)) return *meaning;
    return square_named(name) ? Meaning::cell : known_meaning(key_of(name));
}

}  // namespace quarto
