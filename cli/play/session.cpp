#include "cli/play/session.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "base/text.hpp"
#include "cli/play/common.hpp"
#include "cli/terminal/explain.hpp"
#include "cli/terminal/review.hpp"
#include "cli/terminal/waiting.hpp"
#include "explain/coach.hpp"
#include "explain/findings.hpp"

namespace quarto::cli {
namespace {

constexpr std::string_view game_help =
    R"(Place the piece that you are handed, then give one to your opponent. Whoever
completes a line of four pieces that share a trait wins.

  b3           place the piece in hand on b3 (a1 is top left)
  7            give piece 7; words do too: dark tall square solid
  b3 7         both at once
  quarto       call a line; needed only with --calls manual
  pass         with --calls manual, call nothing on the full board
  hint         the value of the position, the best moves and the threats
  why          the safe gifts along the best variation, and a short win in full
  undo         take back your last move
  board        draw the board again
  save [FILE]  write the game to a file
  load [FILE]  go on with a saved game, as the side to move
  quit         stop; so does Ctrl-D
)";

/// The file that a save or load names, with no shell to take off quotes and expand "~".
std::string file_named(const std::string& typed) {
    const std::string path(trim(typed, "\"'"));
    const char* home = std::getenv("HOME");
    if (path.starts_with("~/") && home != nullptr) return home + path.substr(1);
    return path == "-" ? "./-" : path;
}

bool is_yes(const Reply& reply) { return reply.word == "y" || reply.word == "yes"; }

}  // namespace

Session::Session(Game game, SessionSetup setup)
    : game_(std::move(game)), setup_(std::move(setup)), solver_(game_.rules(), setup_.settings) {}

void Session::run() {
    while (!interrupted()) {
        const Position& position = game_.position();
        if (!game_.is_over() && is_solver(game_.player())) {
            solver_moves();
        } else if (!game_.is_over() && game_.calls() == Calls::automatic &&
                   can_call(game_.rules(), position)) {
            game_.play(Move::call());
        } else {
            if (changed_) show();
            const auto reply = prompt_.ask(question());
            if (wants_to_quit(reply) || !obey(*reply)) break;
        }
    }
    if (!game_.moves().empty()) print(labelled("Moves", to_string(game_.moves())));
}

bool Session::is_solver(Player player) const { return setup_.strength && player != setup_.host; }

std::string Session::name(Player player) const {
    if (setup_.strength) return is_solver(player) ? "The solver" : "You";
    const Cast named = by_name(file_.players());
    if (named != by_order()) return as_subject(voice_of(named, player).actor);
    return player == setup_.host ? "Player 1" : "Player 2";
}

std::string Session::question() const {
    if (game_.is_over()) return "Review the game? (yes, no, save, undo)";
    const Position& position = game_.position();
    return fmt::format("{}: {}>", setup_.strength ? "Your move" : name(game_.player()),
                       say_action(position));
}

std::string Session::announcement() const {
    if (game_.result() == GameResult::draw) return say_ending(game_);
    return fmt::format("Quarto! {} won{}: {}.", name(game_.player()),
                       game_.state().call_was_missed() ? " by calling a missed line" : "",
                       say_lines(game_.rules(), game_.position()));
}

void Session::solver_moves() {
    const Position position = game_.position();
    // A stream for each move, so that hints and undoing do not change the rest of a seeded game.
    Random random(setup_.seed, game_.moves().size() + 1);
    const Waiting waiting("Thinking", setup_.query);
    Control control(waiting.query());
    // The whole turn at once: with a limit, a second search might not find the gift again.
    const ChosenTurn turn = choose_turn(solver_, position, *setup_.strength, random, control);
    if (interrupted()) return;
    game_.play(turn.first);
    changed_ = true;
    if (turn.first.kind() == Move::Kind::place) {
        news_ += fmt::format("The solver places {} on {}.\n", to_string(*position.hand()),
                             to_string(turn.first));
    }
    if (turn.gift) game_.play(Move::give(*turn.gift));
    if (const Move last = game_.moves().back(); last.kind() == Move::Kind::give) {
        news_ += fmt::format("The solver gives you {}.\n", to_string(last));
    }
}

void Session::show() {
    const Position& position = game_.position();
    print('\n' + draw_named_board(position) + (game_.is_over() ? "" : list_pieces(position)) +
          std::exchange(news_, ""));
    if (game_.is_over()) print(wrapped(announcement()));
    changed_ = false;
}

bool Session::obey(const Reply& reply) {
    const std::string& word = reply.word;
    try {
        if (word == "help" || word == "?") {
            print(game_help);
        } else if (word == "board") {
            changed_ = true;
        } else if (word == "undo") {
            undo();
        } else if (word == "save") {
            save(reply.rest);
        } else if (word == "load") {
            load(reply.rest);
        } else if (game_.is_over()) {
            const bool wanted = is_yes(reply) || word.empty() || word == "review";
            if (wanted) review();
            if (wanted || word == "n" || word == "no") return false;
            print("The game is over.\n");
        } else if (word == "hint" || word == "why") {
            hint(word == "why");
        } else if (!word.empty()) {
            play_typed(reply);
        }
    } catch (const std::runtime_error& error) {
        print(wrapped(fmt::format("Not done: {}.", error.what())));
    }
    return true;
}

/// All of the line's moves, or none.
void Session::play_typed(const Reply& reply) {
    const Player player = game_.player();
    Game next = game_;
    try {
        for (const Move move : typed_moves(reply)) {
            if (next.is_over()) break;
            if (next.player() != player) {
                throw InputError(fmt::format("a turn ends with the {}, and more follows it",
                                             next.position().is_full() ? "pass" : "gift"));
            }
            next.play(move);
        }
    } catch (const InputError& error) {
        return print(say_mistake(error.what(), game_.position()));
    }
    game_ = next;
    changed_ = true;
}

void Session::hint(bool with_reasons) const {
    const Position& position = game_.position();
    if (can_call(game_.rules(), position)) {
        return print(wrapped("Say quarto: " + say_lines(game_.rules(), position) + '.'));
    }
    const auto [result, why, traps] =
        examine(solver_, position, {.moves = true, .why = with_reasons},
                Waiting("Thinking", setup_.query).query());
    if (result.stopped) return print("There was no time to find a hint.\n");
    const std::vector<Move> best = best_moves(result.moves);
    print(wrapped(advise(game_.rules(), position, result)) +
          labelled("Best", best.size() == result.moves.size() ? "any move" : one_of(best)) +
          (why ? '\n' + say_why(game_.rules(), *why) : ""));
}

void Session::undo() {
    Game earlier = game_;
    const auto has_choice = [&] {
        const Position& position = earlier.position();
        const bool called_for_them =
            earlier.calls() == Calls::automatic && can_call(earlier.rules(), position);
        return !is_solver(earlier.player()) && !called_for_them;
    };
    do {
        if (earlier.moves().empty()) throw InputError("there is no move of yours to take back");
        earlier.undo();
    } while (!has_choice());
    const auto kept = static_cast<std::ptrdiff_t>(earlier.moves().size());
    news_ = fmt::format("Taken back: {}.\n",
                        to_string(std::vector(game_.moves().begin() + kept, game_.moves().end())));
    game_ = earlier;
    changed_ = true;
}

void Session::save(const std::string& typed) {
    file_.save(file_named(typed), game_);
    print(wrapped(fmt::format("Saved in {}.", quote(file_.path()))));
}

void Session::load(const std::string& typed) {
    Game loaded = file_.load(file_named(typed), game_);
    if (loaded.rules() != game_.rules()) solver_ = Solver(loaded.rules(), setup_.settings);
    const Game left = std::exchange(game_, std::move(loaded));
    if (setup_.strength && !game_.is_over()) setup_.host = game_.player();
    news_ = wrapped(fmt::format("Loaded {}: {}{}.", quote(file_.path()), in_words(game_.rules()),
                                game_.calls() == Calls::manual ? ", manual calls" : ""));
    if (!left.moves().empty() && left.moves() != game_.moves())
        news_ += wrapped(fmt::format("The game that you left was: {}.", to_string(left.moves())));
    changed_ = true;
}

void Session::review() const {
    Review found = review_game(solver_, game_, Waiting("Reviewing", setup_.query).query());
    Cast cast = you_and_the_solver(setup_.host);
    if (!setup_.strength) {
        cast = {name(Player::first), name(Player::second)};
        found.record.players = file_.players();
    }
    print(fmt::format("\n{} played first, and {} second.\n{}", as_subject(cast[0]), cast[1],
                      say_review(game_, found, cast)));
}

}  // namespace quarto::cli
