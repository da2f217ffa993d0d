// The file of a game at the terminal. Saving loses nothing that a person wrote: a record keeps its
// names, comments and layout, and no file is replaced unless it holds this game as it was left.
#pragma once

#include <set>
#include <string>

#include "game/record_text.hpp"

namespace quarto::cli {

class GameFile {
public:
    /// An empty name stands for the last one used. `usual` gives the rules and the calls that the
    /// record does not.
    Game load(const std::string& name, const Game& usual);

    /// The same, but where that file may not be replaced, an empty name stands for a free one.
    void save(const std::string& name, const Game& game);

    /// The last one used.
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] const PlayerNames& players() const { return players_; }

private:
    [[nodiscard]] bool holds_this_game(std::string_view bytes) const;

    std::string path_ = "quarto-game.txt";
    std::string loaded_;  ///< the text of the record that the game came from
    std::string saved_;   ///< the text that was last written, and its moves
    std::vector<Move> saved_moves_;
    PlayerNames players_;
    std::set<std::string, std::less<>> own_;  ///< the bytes of the files that may be replaced
};

}  // namespace quarto::cli
