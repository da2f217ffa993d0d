// One game at the terminal, against the solver or between two people.
#pragma once

#include <string>

#include "cli/play/game_file.hpp"
#include "cli/terminal/prompt.hpp"
#include "game/game.hpp"
#include "play/opponent.hpp"

namespace quarto::cli {

struct SessionSetup {
    std::optional<Strength> strength;  ///< empty if two people play
    Player host = Player::first;       ///< the side of "you", or of player 1
    std::uint64_t seed = 0;
    Settings settings;
    Query query;  ///< its limits hold for each move, hint and reviewed move
};

class Session {
public:
    Session(Game game, SessionSetup setup);

    /// Until the game is over, the player quits or the input ends.
    void run();

private:
    [[nodiscard]] bool is_solver(Player player) const;
    [[nodiscard]] std::string name(Player player) const;
    [[nodiscard]] std::string question() const;
    [[nodiscard]] std::string announcement() const;

    void solver_moves();
    void show();
    /// False if the session is to end.
    bool obey(const Reply& reply);
    void play_typed(const Reply& reply);
    void hint(bool with_reasons) const;
    void undo();
    void save(const std::string& typed);
    void load(const std::string& typed);
    void review() const;

    Game game_;
    SessionSetup setup_;
    Solver solver_;
    Prompt prompt_;
    std::string news_;  ///< told under the board, where it does not scroll away
    bool changed_ = true;
    GameFile file_;
};

}  // namespace quarto::cli
