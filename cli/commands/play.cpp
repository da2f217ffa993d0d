// play: the options of a game at the terminal. The game itself is in cli/play/.
#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/options/options.hpp"
#include "cli/options/position_input.hpp"
#include "cli/play/common.hpp"
#include "cli/play/session.hpp"
#include "cli/terminal/render.hpp"
#include "cli/terminal/terminal.hpp"
#include "game/words.hpp"

namespace quarto::cli {
namespace {

std::optional<Strength> read_opponent(const Arguments& arguments) {
    if (arguments.choice("opponent", {"solver", "human"}).value_or(0) == 0) {
        return parse_strength(arguments.text("strength").value_or("perfect"));
    }
    if (arguments.has("strength")) throw InputError("--strength is for a game against the solver");
    return std::nullopt;
}

/// Whether "you", or player 1, makes the next move. Empty if the die is to decide.
std::optional<bool> read_first(const Arguments& arguments, bool against_solver) {
    const auto choice = against_solver ? arguments.choice("first", {"solver", "me"})
                                       : arguments.choice("first", {"1", "2"});
    return choice ? std::optional((*choice > 0) == against_solver) : std::nullopt;
}

Status play(const Arguments& arguments) {
    if (arguments.operands() == std::vector<std::string>{"-"}) {
        throw InputError("standard input is for the moves; give the position as an argument");
    }
    const Game game = read_arguments(arguments).game;
    const Rules& rules = game.rules();
    const auto strength = read_opponent(arguments);
    const std::uint64_t seed = read_or_draw_seed(arguments);
    const auto chosen = read_first(arguments, strength.has_value());
    const std::uint64_t die = 1 + Random(seed).below(6);
    const bool host_starts = chosen.value_or(die > 3);
    const Player starter = game.player();
    Session session(game, {strength, host_starts ? starter : opponent(starter), seed,
                           read_settings(arguments), read_query(arguments)});

    print(wrapped(fmt::format(
        "Quarto under {}, {}. {}Type help for the commands; --seed {} repeats this game.",
        in_words(rules),
        strength ? fmt::format("against the solver ({})", to_string(*strength)) : "for two people",
        game.calls() == Calls::manual ? "Say quarto to claim a line. " : "", seed)));
    const auto names = strength ? std::pair("you start", "the solver starts")
                                : std::pair("player 1 starts", "player 2 starts");
    print(fmt::format("{}: {}.\n", chosen ? "As chosen" : fmt::format("The die shows {}", die),
                      host_starts ? names.first : names.second));
    session.run();
    return status_after(interrupted());
}

const Registration play_command("play", [] {
    return Command{
        .topic = Topic::play,
        .summary = "play against the solver or another person",
        .usage = "[POSITION] [OPTION...]",
        .description =
            "Plays a game in the terminal. Type a square to place and a piece to give, or\n"
            "hint, why, undo, save, load, help or quit. A die decides who starts.",
        .options =
            std::vector<Option>{
                {"opponent", "WHO", "{}", {"solver", "human"}, "solver"},
                strength_option(),
                {"first", "WHO", "{}; between two people, 1 or 2", {"me", "solver"}},
                {"seed", "N", "repeat the die and the solver's choices"},
                calls_option(),
                {"time-limit", "SECONDS", "the longest that the solver thinks about a move"}} +
            rules_options() + position_options() + solver_options(),
        .examples = {"play --strength casual", "play --opponent human --calls manual",
                     "play .b5./..../..e./.f8.:1 --first me --rules squares"},
        .run = play};
});

}  // namespace
}  // namespace quarto::cli
