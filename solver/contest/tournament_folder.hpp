// The folder in which a tournament keeps its games, so that it can go on from them.
//
//     tournament.json           the format, the terms, and each player's name and identity
//     game-000001.ann.bob.txt   a game record, with the seconds of each turn
//
// A player is listed before its first game is written, and every file is written in one step. So a
// kill at any moment leaves a folder that can be opened.
#pragma once

#include <filesystem>
#include <map>

#include "contest/referee.hpp"
#include "game/record_text.hpp"

namespace quarto {

using NamedTexts = std::map<std::string, std::string>;

struct GameName {
    std::array<std::string, 2> sides;  ///< the entrants' names
    std::uint64_t number;              ///< from 0
};

class TournamentFolder {
public:
    /// Makes it, or adds the players that are new to it. Throws InputError if it holds other files
    /// and no tournament, has other terms, or knows a name under another identity.
    TournamentFolder(const std::string& path, const Rules& rules, const NamedTexts& terms,
                     const NamedTexts& identities);

    /// Throws InputError if its file is damaged.
    [[nodiscard]] std::optional<PlayedGame> find(const GameName& name) const;
    void keep(const GameName& name, const PlayedGame& played) const;

private:
    [[nodiscard]] std::string file_of(const GameName& name) const;

    std::filesystem::path path_;
    Rules rules_;
    NamedTexts labels_;  // what each player is called in the names of files
};

}  // namespace quarto
