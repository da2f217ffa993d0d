#include "readers/fields.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <tuple>
#include <utility>

#include "base/text.hpp"

namespace quarto {
namespace {

/// In order of preference. The pieces of a move are played in this order too.
constexpr auto field_names = std::to_array<std::pair<Role, std::string_view>>({
    {Role::start, "start startposition initialposition initialboard"},
    {Role::position, "position positions pos"},
    {Role::board,
     "board fen input gameboard currentboard boardstate boardstatus currentposition grid cells "
     "state gamestate"},
    {Role::placed, "placedpiece pieceplaced playedpiece"},
    {Role::piece,
     "piece hand inhand pieceinhand handpiece selectedpiece currentpiece nextpiece heldpiece held "
     "chosenpiece givenpiece pickedpiece activepiece pendingpiece stagedpiece offeredpiece "
     "piecetoplace piecetoplay toplace pieceid selectedpieceid currentpieceid"},
    {Role::gift, "give gift given piecegiven piecetogive"},
    {Role::rules, "rules ruleset"},
    {Role::lines, "lines"},
    {Role::traits, "traits"},
    {Role::lapsed, "lapsed"},
    {Role::calls, "calls"},
    {Role::first_player, "first firstplayer"},
    {Role::second_player, "second secondplayer"},
    {Role::moves, "moves history movehistory"},
    {Role::move, "move"},
    {Role::square, "square place placement cell"},
    {Role::row, "row y"},
    {Role::column, "column col x"},
    {Role::call, "call"},
    {Role::distance, "distance"},
    {Role::remark,  // this program's output
     "action outcome best pv stopped bounds nodes seconds stats result traps solutions why verdict "
     "bestvalue turningpoint summary halfmoves sequences file"},
    {Role::remark,
     "note notes comment comments remark remarks description title name label tag tags source "
     "author event date time timestamp id no index unnamed game gameid round ply turn "
     "movenumber player players currentplayer playertomove phase status winner over gameover "
     "message errors request response lives"},
});

/// Names that are remarks only beside another: the values of the moves, and whose turn it is.
constexpr auto remarks_beside = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"moves", "outcome"}, {"moves", "result"}, {"current", "players"}});

constexpr auto counter_names = std::to_array<std::pair<Counter, std::string_view>>({
    {Counter::games, "game gameid gameno gamenumber match matchid episode"},
    {Counter::turns, "turn turnno turnnumber"},
    {Counter::half_moves, "ply halfmove step move moveno movenumber"},
    {Counter::entries, "id no index round time timestamp"},
});

/// In lower case and without joiners.
std::string key_of(std::string_view name) {
    std::string key = lower_case(name);
    std::erase_if(key, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
    return key;
}

bool has_role(const Field& field, std::initializer_list<Role> roles) {
    return std::ranges::count(roles, field.role) > 0;
}

}  // namespace

Field::Field(std::string_view field_name, std::string value)
    : name(field_name), text(std::move(value)) {
    static const auto known = [] {
        std::map<std::string_view, std::pair<Role, std::size_t>> all;
        for (const auto& [each, names] : field_names) {
            for (const std::string_view key : split(names, " ")) {
                all.emplace(key, std::pair(each, all.size()));
            }
        }
        return all;
    }();
    const std::string key = key_of(name);
    if (const auto found = known.find(key); found != known.end()) {
        std::tie(role, rank) = found->second;
        return;
    }
    // "Player 2" is a remark as "player" is, and so is the "#" over a column of numbers.
    const auto stem = known.find(trim(key, "0123456789"));
    if (key.empty() || (stem != known.end() && stem->second.first == Role::remark)) {
        role = Role::remark;
    }
}

Counter Field::counter() const {
    const std::string key = name == "#" ? "no" : key_of(name);
    for (const auto& [counter, names] : counter_names) {
        if (std::ranges::count(split(names, " "), key) > 0) return counter;
    }
    return Counter::nothing;
}

bool Field::says_phase() const {
    const std::string key = key_of(name);
    return key == "phase" || key == "action" || key == key_of(turn_line);
}

Field* find_field(Fields& fields, std::initializer_list<Role> roles) {
    Field* best = nullptr;
    for (Field& field : fields) {
        if (!has_role(field, roles) || trim(field.text).empty()) continue;
        if (best == nullptr || field.rank < best->rank) best = &field;
    }
    return best;
}

std::string take_field(Fields& fields, std::initializer_list<Role> roles) {
    const Field* best = find_field(fields, roles);
    std::string text = best != nullptr ? best->text : "";
    for (Field& field : fields) {
        if (has_role(field, roles) && (field.text == text || trim(field.text).empty())) {
            field.used = true;
        }
    }
    return text;
}

std::vector<const Field*> unused_fields(const Fields& fields) {
    const auto is_there = [&](std::string_view key) {
        return std::ranges::any_of(fields, [&](auto& field) { return key_of(field.name) == key; });
    };
    std::vector<const Field*> unused;
    for (const Field& field : fields) {
        if (field.used || has_role(field, {Role::remark, Role::distance, Role::first_player,
                                           Role::second_player}))
            continue;
        const std::string key = key_of(field.name);
        const bool is_remark = std::ranges::any_of(remarks_beside, [&](const auto& pair) {
            return pair.first == key && is_there(pair.second);
        });
        if (!is_remark) unused.push_back(&field);
    }
    return unused;
}

}  // namespace quarto
