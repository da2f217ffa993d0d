#include "cli/engine/engine.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/settings.hpp"
#include "base/text.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/terminal.hpp"
#include "play/turn.hpp"
#include "quarto/notation.hpp"

namespace quarto::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t most_hash_mb = 1 << 20;
constexpr std::string_view no_lines = "<empty>";  // how the protocol spells an empty string

template <class Iterator>
std::string joined(Iterator first, Iterator last) {
    return fmt::format("{}", fmt::join(first, last, " "));
}

/// As in chess, "mate" counts the player's own turns.
std::string info_line(const Position& position, const std::optional<Value>& value,
                      const Control& control) {
    const std::string work =
        fmt::format("nodes {} time {:.0f}", control.nodes(), control.seconds() * 1000);
    if (!value) return "info " + work;
    const int turns = (value->distance.value_or(0) + 1) / 2 * static_cast<int>(value->outcome);
    return fmt::format("info depth {} score {} {} {} string {}", position.empty_squares().size(),
                       value->distance ? "mate" : "cp", turns, work, to_string(*value));
}

std::string_view result_word(GameResult result) {
    if (result == GameResult::unfinished) return "none";
    if (result == GameResult::draw) return "draw";
    return result == GameResult::first ? "p1win" : "p2win";
}

void change(EngineOptions& options, const std::string& name, const std::string& value) {
    if (name == "rules") {
        options.rules = Rules(parse_layout(value), options.rules.traits());
    } else if (name == "lines") {
        if (value != no_lines) options.rules = parse_lines(value, options.rules.traits());
    } else if (name == "traits") {
        options.rules = options.rules.with(parse_traits(value));
    } else if (name == "threads") {
        options.settings.threads =
            static_cast<unsigned>(parse_number(name, value, 1, most_threads));
    } else if (name == "hash") {
        options.settings.hash_mb = parse_number(name, value, 1, most_hash_mb);
    } else if (name == "strength") {
        options.strength = parse_strength(value);
    } else if (name == "seed") {
        options.seed = parse_number(name, value, 0, largest_ugi_seed);
    } else {
        throw InputError("unknown option " + quote(name));
    }
}

}  // namespace

Engine::Engine(const EngineOptions& options)
    : options_(options),
      solver_(options.rules, options.settings),
      random_(options.seed),
      game_(options.rules) {}

Engine::~Engine() {
    stop_ = true;
    stop_.notify_all();
}

bool Engine::obey(std::string_view line) {
    try {
        const std::vector<std::string_view> words = split(line, " \t\r");
        if (line.size() > LineReader::longest) {
            if (!words.empty() && words.front() == "position") refused_ = Standing{};
            throw InputError("the line is too long");
        }
        if (words.empty()) return true;
        if (words.front() == "quit") {
            stop_soon();
            return false;
        }
        dispatch(words.front(), Words(words).subspan(1));
    } catch (const std::runtime_error& error) {
        say("info string error: " + printable(error.what()));
    }
    return true;
}

void Engine::dispatch(std::string_view command, Words words) {
    if (command == "ugi") return identify();
    if (command == "isready") return say("readyok");
    if (command == "setoption") return set_option(words);
    if (command == "position") return set_position(words);
    if (command == "query") return answer_query(words);
    if (command == "go") return go(words);
    if (command == "stop") return stop();
    if (command != "uginewgame") throw InputError("unknown command " + quote(command));
    stop_soon();
    game_ = Game(options_.rules);
    refused_.reset();
}

void Engine::identify() {
    std::string strengths;
    for (const Strength strength : all_strengths) strengths += " var " + to_string(strength);
    const bool custom = options_.rules.layout() == Layout::custom;
    const std::size_t hash_mb = options_.settings.hash_mb;
    say(fmt::format(R"(id name quarto-solver {}
id author The quarto-solver authors
option name rules type combo default {} var standard var squares var torus
option name lines type string default {}
option name traits type string default {}
option name threads type spin default {} min 1 max {}
option name hash type spin default {} min 1 max {}
option name strength type combo default {}{}
option name seed type spin default {} min 0 max {}
ugiok)",
                    version(), to_string(custom ? Layout::standard : options_.rules.layout()),
                    custom ? lines_text(options_.rules) : std::string(no_lines),
                    to_string(options_.rules.traits()), solver_.threads(), most_threads,
                    hash_mb != 0 ? hash_mb : default_hash_mb, most_hash_mb,
                    to_string(options_.strength), strengths, options_.seed, largest_ugi_seed));
}

void Engine::set_option(Words words) {
    if (words.size() < 4 || words[0] != "name" || words[2] != "value") {
        throw InputError("write setoption name NAME value VALUE");
    }
    const std::string name = lower_case(words[1]);
    EngineOptions options = options_;
    change(options, name, joined(words.begin() + 3, words.end()));

    stop_soon();
    if (options.rules != options_.rules || name == "threads" || name == "hash") {
        solver_ = Solver(options.rules, options.settings);
    }
    if (options.rules != options_.rules) game_ = Game(options.rules, game_.position());
    if (name == "seed") random_ = Random(options.seed);
    options_ = options;
}

void Engine::set_position(Words words) {
    const auto moves = std::ranges::find(words, "moves");
    const Words turns(moves == words.end() ? moves : moves + 1, words.end());
    const bool even = turns.size() % 2 == 0;
    refused_ = Standing{.first_to_move = even};
    Position start;
    if (!words.empty() && words[0] == "fen") {
        start = parse_position(joined(words.begin() + 1, moves), options_.rules);
    } else if (joined(words.begin(), moves) != "startpos") {
        throw InputError("write position startpos or position fen POSITION, then any moves");
    }
    Game game(options_.rules, start);
    for (std::size_t i = 0; i < turns.size(); ++i) {
        try {
            play_turn(game, turns[i]);
        } catch (const InputError& error) {
            const bool by_first = player_to_act(game.position()) == Player::first;
            const GameResult forfeit = by_first ? GameResult::second : GameResult::first;
            refused_ = {game.is_over() ? game.result() : forfeit,
                        even == (player_to_act(start) == Player::first)};
            throw InputError(fmt::format("move {}, {}: {}", i + 1, quote(turns[i]), error.what()));
        }
    }
    game_ = std::move(game);
    refused_.reset();
}

void Engine::answer_query(Words words) {
    // The last turn has no gift, but it passes the move to the other player like any other.
    const bool first = (player_to_act(game_.position()) == Player::first) != game_.is_over();
    const auto [result, first_to_move] = refused_.value_or(Standing{game_.result(), first});
    const std::string question = joined(words.begin(), words.end());
    if (question == "gameover")
        return say(fmt::format("response {}", result != GameResult::unfinished));
    if (question == "result") return say(fmt::format("response {}", result_word(result)));
    if (question != "p1turn") throw InputError("query takes p1turn, gameover or result");
    say(fmt::format("response {}", first_to_move));
}

void Engine::go(Words words) {
    stop_soon();
    const Limits limits = parse_limits(words, game_.position());
    if (!limits.ignored.empty()) {
        say("info string ignored " + quote(joined(limits.ignored.begin(), limits.ignored.end())));
    }
    if (refused_ || game_.is_over()) return say("bestmove none");
    stop_ = false;
    infinite_ = limits.infinite;
    search_ = std::async(std::launch::async, &Engine::search, this, game_.position(), limits);
}

void Engine::search(const Position& position, const Limits& limits) {
    std::string turn;
    try {
        turn = think(position, limits);
    } catch (const std::exception& error) {
        say("info string error: " + printable(error.what()));
        // A novice needs no search, and this solver no table.
        const Solver plain(solver_.rules(), {.threads = 1, .use_tables = false});
        Control control;
        turn = to_string(choose_turn(plain, position, Strength::novice, random_, control));
    }
    if (limits.infinite) stop_.wait(false);
    say("bestmove " + turn);
}

std::string Engine::think(const Position& position, const Limits& limits) {
    const Strength strength = std::min(options_.strength, limits.strength);
    // Nodes are counted only against a limit.
    Control control({.max_seconds = limits.seconds,
                     .max_nodes = limits.nodes.value_or(UINT64_MAX),
                     .cancel = &stop_});
    const ChosenTurn choice = choose_turn(solver_, position, strength, random_, control);
    say(info_line(position, choice.value, control));
    return to_string(choice);
}

void Engine::stop() {
    stop_ = true;
    stop_.notify_all();
    if (search_.valid()) search_.get();
}

/// Commands from a file or a pipe do not wait for the move. A moment's grace lets nearly every
/// search end by itself, so that its move is the best one.
void Engine::stop_soon() {
    if (search_.valid() && !infinite_) search_.wait_for(500ms);
    stop();
}

void Engine::finish() {
    while (search_.valid() && !infinite_ && !interrupted()) {
        if (search_.wait_for(100ms) == std::future_status::ready) break;
    }
    stop();
}

void Engine::say(std::string_view line) {
    const std::scoped_lock lock(output_);
    print(fmt::format("{}\n", line));
    flush_output();
}

}  // namespace quarto::cli
