// The solver behind the Universal Game Interface. Commands are obeyed on the caller's thread, and
// the search has one of its own.
#pragma once

#include <atomic>
#include <future>
#include <mutex>
#include <span>
#include <string_view>

#include "cli/engine/limits.hpp"
#include "game/game.hpp"

namespace quarto::cli {

struct EngineOptions {
    Rules rules;
    Settings settings;
    Strength strength = Strength::perfect;
    std::uint64_t seed = 0;
};

class Engine {
public:
    explicit Engine(const EngineOptions& options);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// A line that makes no sense is reported. False after "quit".
    bool obey(std::string_view line);
    /// At the end of the input: waits for the move, unless only "stop" would bring it.
    void finish();

private:
    using Words = std::span<const std::string_view>;

    struct Standing {
        GameResult result = GameResult::draw;
        bool first_to_move = true;
    };

    void dispatch(std::string_view command, Words words);
    void identify();
    void set_option(Words words);
    void set_position(Words words);
    void answer_query(Words words);
    void go(Words words);

    /// These two run on the search's thread.
    void search(const Position& position, const Limits& limits);
    std::string think(const Position& position, const Limits& limits);

    /// Both return once the search, if there is one, has given its move.
    void stop();
    void stop_soon();

    void say(std::string_view line);

    EngineOptions options_;
    Solver solver_;
    Random random_;
    Game game_;
    /// Stands for the game after a "position" that was refused. Some referees check no moves and
    /// play on until they are told that the game is over; so it is, lost by whoever moved
    /// illegally.
    std::optional<Standing> refused_;

    std::mutex output_;
    std::atomic<bool> stop_ = false;
    bool infinite_ = false;
    std::future<void> search_;
};

}  // namespace quarto::cli
