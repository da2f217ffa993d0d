#include "contest/tournament_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "base/text.hpp"
#include "platform/files.hpp"
#include "readers/assembly.hpp"

namespace quarto {
namespace {

constexpr int folder_format = 1;

/// What tournament.json holds. Its texts are printable, since JSON holds only UTF-8.
struct Roster {
    int format = folder_format;
    NamedTexts terms;
    std::vector<std::array<std::string, 2>> players;  // name and identity, in order of entry
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Roster, format, terms, players)

Roster roster_in(const std::string& text, const std::string& file) try {
    const auto json = nlohmann::json::parse(text);
    if (json.at("format") != folder_format)
        throw InputError(quote(file) + " was written by a later version of quarto-solver");
    return json.get<Roster>();
} catch (const nlohmann::json::exception&) {
    throw InputError(quote(file) + " is damaged, or is not of a tournament; choose another folder");
}

void require_terms(const Roster& roster, const NamedTexts& terms, const std::string& folder) {
    for (const auto& [name, value] : terms) {
        const auto kept = roster.terms.find(name);
        if (kept == roster.terms.end() || kept->second == value) continue;
        throw InputError(
            fmt::format("the games in {} were played with {} {}, not {}; keep to that, or choose "
                        "another folder",
                        quote(folder), name, printable(kept->second), value));
    }
}

void enter(Roster& roster, const std::string& name, const std::string& identity,
           const std::string& folder) {
    const auto known =
        std::ranges::find(roster.players, name, [](const auto& each) { return each[0]; });
    if (known == roster.players.end()) return roster.players.push_back({name, identity});
    if ((*known)[1] == identity) return;
    throw InputError(fmt::format("in {} the player {} is {}, not {}; give the new one another name",
                                 quote(folder), quote(name), quote((*known)[1]), quote(identity)));
}

/// As much of each name as suits any file system, even one that ignores case, and a number if an
/// earlier player has taken that.
NamedTexts labels_for(const Roster& roster) {
    constexpr std::size_t longest = 32;
    NamedTexts labels;
    std::set<std::string> taken;
    for (const auto& [name, identity] : roster.players) {
        std::string stem = name.substr(0, longest);
        std::ranges::replace_if(
            stem, [](char c) { return !is_letter(c) && !is_digit(c) && c != '-'; }, '_');
        std::string& label = labels[name] = stem;
        for (int number = 2; !taken.insert(lower_case(label)).second; ++number)
            label = fmt::format("{}-{}", stem, number);
    }
    return labels;
}

constexpr std::string_view seconds_start = "# seconds: ";

/// "first 0.000210 0.001300; second 0.000042"
std::string seconds_row(const PlayedGame& played) {
    const auto of = [&](Player player) {
        std::string text = to_string(player);
        for (const double time : played.times[played.side_of(player)])
            text += fmt::format(" {:.6f}", time);
        return text;
    };
    return fmt::format("{}{}; {}\n", seconds_start, of(Player::first), of(Player::second));
}

void read_seconds(std::string_view record, PlayedGame& played) {
    std::string_view row;
    while (!record.empty() && !row.starts_with(seconds_start)) row = take_line(record);
    if (!row.starts_with(seconds_start)) return;
    Player player = Player::first;
    for (const std::string_view word : split(row, " ;")) {
        if (word == to_string(Player::second)) player = Player::second;
        // As a whole number: not every standard library reads fractions free of the locale.
        if (const auto micro = number_from<std::uint64_t>(replaced(word, ".", "")))
            played.times[played.side_of(player)].push_back(static_cast<double>(*micro) / 1e6);
    }
}

}  // namespace

TournamentFolder::TournamentFolder(const std::string& path, const Rules& rules,
                                   const NamedTexts& terms, const NamedTexts& identities)
    : path_(path_named(path)), rules_(rules) {
    const std::string file = name_of(path_ / "tournament.json");
    remove_leftovers(file);
    const std::optional<std::string> text = start_of_file(file);
    if (!make_folder(path) && !text) {
        throw InputError(quote(path) +
                         " holds other files and no tournament; choose a new or empty folder");
    }
    Roster roster = text ? roster_in(*text, file) : Roster();
    require_terms(roster, terms, path);
    const std::size_t known = roster.players.size();
    roster.terms.insert(terms.begin(), terms.end());
    for (const auto& [name, identity] : identities)
        enter(roster, printable(name), printable(identity), path);
    labels_ = labels_for(roster);
    remove_all_leftovers(path);
    if (roster.players.size() == known) return;
    write_atomically(file, nlohmann::json(roster).dump(2) + '\n',
                     {"as this run found it", [&](std::string_view now) { return now == text; }});
}

std::string TournamentFolder::file_of(const GameName& name) const {
    return name_of(path_ / fmt::format("game-{:06}.{}.{}.txt", name.number + 1,
                                       labels_.at(printable(name.sides[0])),
                                       labels_.at(printable(name.sides[1]))));
}

std::optional<PlayedGame> TournamentFolder::find(const GameName& name) const {
    const std::string file = file_of(name), text = start_of_file(file).value_or("");
    if (text.empty()) return std::nullopt;
    try {
        Reading read = read_text(text, Subject::game);
        if (read.game.rules() != rules_) throw InputError("it has other rules than the tournament");
        if (!read.game.is_over() && !read.facts.forfeit) throw InputError("the game is unfinished");
        PlayedGame played{.game = std::move(read.game),
                          .first = first_side(name.number),
                          .forfeit = read.facts.forfeit};
        read_seconds(text, played);
        return played;
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}; delete the file to have that game played again",
                                     printable(file), error.what()));
    }
}

void TournamentFolder::keep(const GameName& name, const PlayedGame& played) const {
    const PlayerNames players{name.sides[played.first], name.sides[1 - played.first]};
    write_atomically(file_of(name),
                     write_record(played.game, {players, played.forfeit}) + seconds_row(played),
                     new_file());
}

}  // namespace quarto
