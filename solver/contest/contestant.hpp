// Whoever a referee asks for moves: another program, or a function in this one.
#pragma once

#include <stdexcept>
#include <string>

#include "game/forfeit.hpp"

namespace quarto {

/// Why a contestant forfeits a game, or an answer. The message continues "the bot ...".
class BotFault : public std::runtime_error {
public:
    BotFault(ForfeitCause cause, const std::string& message)
        : std::runtime_error(message), cause_(cause) {}
    [[nodiscard]] ForfeitCause cause() const { return cause_; }

private:
    ForfeitCause cause_;
};

/// `new_game` and `move` may throw BotFault, which loses the game. Any other exception passes
/// through the referee, and the game is not counted.
class Contestant {
public:
    /// What one call of `move` gives: "b3:7" (play/turn.hpp), or first "b3" and then "7".
    enum class Answers : std::uint8_t { turns, half_moves };

    explicit Contestant(Answers answers) : answers_(answers) {}
    Contestant(const Contestant&) = delete;
    Contestant& operator=(const Contestant&) = delete;
    virtual ~Contestant() = default;

    /// Plays what `move` gave. Throws BotFault if that is not legal.
    void play_answer(Game& game, const std::string& answer) const;

    [[nodiscard]] virtual std::string name() const = 0;
    /// What plays, such as a command. Kept games hold only for a contestant with the same one.
    [[nodiscard]] virtual std::string identity() const { return name(); }

    /// The seed is for any random choices of its own.
    virtual void new_game(const Rules& /*rules*/, std::uint64_t /*seed*/) {}
    /// Its answer to a game that is not over. The referee checks it.
    virtual std::string move(const Game& game) = 0;
    /// Called when it has forfeited.
    virtual void dismiss() {}

private:
    Answers answers_;
};

}  // namespace quarto
