#include "cli/match/bot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "play/turn.hpp"
#include "quarto/notation.hpp"

namespace quarto::cli {
namespace {

constexpr double grace_seconds = 0.5;                // beyond the time for a move, and to quit
constexpr std::size_t most_bytes_a_reply = 1 << 20;  // with all the lines before it

/// Requires a process whose output has ended.
std::string cause_of_death(Process& process) {
    const auto deadline = deadline_in(2);
    const int status = process.finish(deadline);
    if (Process::Clock::now() >= deadline) return "closed its output";
    const std::string last_words = process.last_error();
    return fmt::format("ended with {} {}{}", status < 0 ? "signal" : "status", std::abs(status),
                       last_words.empty() ? "" : " after " + quote(last_words));
}

}  // namespace

Bot::Bot(std::string label, std::string command, const BotTerms& terms)
    : Contestant(Answers::turns),
      label_(std::move(label)),
      command_(std::move(command)),
      terms_(terms),
      name_(printable(command_)) {
    start();
}

Bot::~Bot() {
    if (!process_) return;
    process_->send("quit\n");
    process_->finish(deadline_in(grace_seconds));
}

void Bot::start() {
    introduced_ = false;
    process_ = std::make_unique<Process>(
        command_, terms_.trace ? Process::Errors::shown : Process::Errors::kept);
}

void Bot::new_game(const Rules& rules, std::uint64_t seed) {
    try {
        if (!process_) start();
    } catch (const InputError& error) {
        throw BotFault(ForfeitCause::crash,
                       fmt::format("could not be started again: {}", error.what()));
    }
    if (!introduced_) introduce(rules);
    if (options_.contains("seed")) send(fmt::format("setoption name seed value {}", seed));
    send("uginewgame");
    send("isready");
    await("readyok", terms_.start_seconds);
}

void Bot::introduce(const Rules& rules) {
    send("ugi");
    await("ugiok", terms_.start_seconds);
    // A bot that knows only the standard game need not know setoption.
    if (rules.layout() == Layout::custom) {
        send("setoption name lines value " + lines_text(rules));
    } else if (options_.contains("rules") || rules.layout() != Layout::standard) {
        send("setoption name rules value " + to_string(rules.layout()));
    }
    if (options_.contains("traits") || rules.traits() != TraitSet::all()) {
        send("setoption name traits value " + to_string(rules.traits()));
    }
    send("isready");
    await("readyok", terms_.start_seconds);
    introduced_ = true;
}

std::string Bot::move(const Game& game) {
    // Whole turns cannot lead to a gift alone, which an exam may ask for.
    const bool mid_turn = !game.moves().empty() && !game.position().hand();
    send(mid_turn ? "position fen " + to_string(game.position())
                  : fmt::format("position startpos{}{}", game.moves().empty() ? "" : " moves ",
                                turns_text(game)));
    send(fmt::format("go movetime {:.0f}", std::clamp(terms_.move_seconds * 1000, 1.0, 1e9)));
    const std::vector<std::string> words = await("bestmove", terms_.move_seconds + grace_seconds);
    return words.empty() ? "" : words.front();
}

void Bot::send(const std::string& line) {
    if (terms_.trace) fmt::print(stderr, "{} < {}\n", label_, line);
    process_->send(line + '\n');
}

std::vector<std::string> Bot::await(std::string_view reply, double seconds) {
    const auto deadline = deadline_in(seconds);
    for (std::size_t bytes = 0; bytes <= most_bytes_a_reply;) {
        const std::string line = next_line(reply, deadline, seconds);
        bytes += line.size() + 1;
        if (terms_.trace) fmt::print(stderr, "{} > {}\n", label_, printable(line));
        const auto words = split(line, " \t");
        if (!words.empty() && words[0] == reply) return {words.begin() + 1, words.end()};
        if (reply != "ugiok" || words.size() < 3 || words[1] != "name") continue;
        if (words[0] == "option") options_.insert(lower_case(words[2]));
        if (words[0] == "id") name_ = printable(shortened(line.substr(line.find("name") + 5), 60));
    }
    throw BotFault(ForfeitCause::flood,
                   fmt::format("wrote over a megabyte without saying {}", reply));
}

std::string Bot::next_line(std::string_view reply, Process::Clock::time_point deadline,
                           double seconds) {
    try {
        if (auto line = process_->read_line(deadline)) return std::move(*line);
    } catch (const ProcessError& error) {
        if (error.kind() == ProcessError::Kind::interrupted) {
            dismiss();
            throw;
        }
        if (error.kind() == ProcessError::Kind::flood)
            throw BotFault(ForfeitCause::flood, error.what());
        throw BotFault(ForfeitCause::timeout,
                       fmt::format("did not say {} within {:g} s", reply, seconds));
    }
    throw BotFault(ForfeitCause::crash, cause_of_death(*process_));
}

}  // namespace quarto::cli
