#include "cli/engine/engine.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/turn.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"
#include "cli/terminal/line_reader.hpp"
#include "cli/terminal/terminal.hpp"
#include "quarto/notation.hpp"

namespace quarto::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t most_hash_mb = 1 << 20;

template <class Iterator>
std::string joined(Iterator first, Iterator last) {
    return fmt::format("{}", fmt::join(first, last, " "));
}

/// As in chess, "mate" counts the player's own turns.
std::string info_line(const Position& position, const Result& result) {
    const Value& value = *result.value;
    const int turns = (value.distance.value_or(0) + 1) / 2 * static_cast<int>(value.outcome);
    return fmt::format("info depth {} score {} {} nodes {} time {:.0f} string {}",
                       position.empty_squares().size(), value.distance ? "mate" : "cp", turns,
                       result.statistics.nodes(), result.seconds * 1000, to_string(value));
}

std::string_view result_word(GameResult result) {
    if (result == GameResult::unfinished) return "none";
    if (result == GameResult::draw) return "draw";
    return result == GameResult::first ? "p1win" : "p2win";
}

void change(EngineOptions& options, const std::string& name, const std::string& value) {
    if (name == "rules") {
        options.rules = Rules(parse_layout(value), options.rules.traits());
    } else if (name == "traits") {
        options.rules = Rules(options.rules.layout(), parse_traits(value));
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
        if (line.size() > LineReader::longest) throw InputError("the line is too long");
        const std::vector<std::string_view> words = split(line, " \t\r");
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
}

void Engine::identify() {
    std::string strengths;
    for (const Strength strength : all_strengths) strengths += " var " + to_string(strength);
    const std::size_t hash_mb = options_.settings.hash_mb;
    say(fmt::format(R"(id name quarto-solver {}
id author The quarto-solver authors
option name rules type combo default {} var standard var squares var torus
option name traits type string default {}
option name threads type spin default {} min 1 max {}
option name hash type spin default {} min 1 max {}
option name strength type combo default {}{}
option name seed type spin default {} min 0 max {}
ugiok)",
                    version(), to_string(options_.rules.layout()),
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
    Position start;
    if (!words.empty() && words[0] == "fen") {
        start = parse_position(joined(words.begin() + 1, moves));
    } else if (joined(words.begin(), moves) != "startpos") {
        throw InputError("write position startpos or position fen POSITION, then any moves");
    }
    Game game(options_.rules, start);
    for (auto turn = moves; turn != words.end() && ++turn != words.end();) {
        try {
            play_turn(game, *turn);
        } catch (const InputError& error) {
            throw InputError(
                fmt::format("move {}, {}: {}", turn - moves, quote(*turn), error.what()));
        }
    }
    game_ = std::move(game);
}

void Engine::answer_query(Words words) {
    const std::string question = joined(words.begin(), words.end());
    if (question == "gameover") return say(fmt::format("response {}", game_.is_over()));
    if (question == "result") return say(fmt::format("response {}", result_word(game_.result())));
    if (question != "p1turn") throw InputError("query takes p1turn, gameover or result");
    // The last turn has no gift, but it passes the move to the other player like any other.
    const bool first = player_to_act(game_.position()) == Player::first;
    say(fmt::format("response {}", first != game_.is_over()));
}

void Engine::go(Words words) {
    stop_soon();
    const Limits limits = parse_limits(words, game_.position());
    if (!limits.ignored.empty()) {
        say("info string ignored " + quote(joined(limits.ignored.begin(), limits.ignored.end())));
    }
    if (game_.is_over()) return say("bestmove none");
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
        turn = choose_turn(solver_, position, Strength::novice, random_);  // needs no search
    }
    if (limits.infinite) stop_.wait(false);
    say("bestmove " + turn);
}

std::string Engine::think(const Position& position, const Limits& limits) {
    const Strength strength = std::min(options_.strength, limits.strength);
    Query query{.max_seconds = limits.seconds, .max_nodes = limits.nodes, .cancel = &stop_};
    if (strength == Strength::perfect) {
        Query share = query;
        if (share.max_seconds) *share.max_seconds /= 4;
        if (share.max_nodes) *share.max_nodes /= 4;
        const Result result = solver_.evaluate(position, share);
        if (result.value) say(info_line(position, result));
        if (query.max_seconds) *query.max_seconds -= result.seconds;
        if (query.max_nodes) *query.max_nodes -= *share.max_nodes;
    }
    return choose_turn(solver_, position, strength, random_, query);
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
