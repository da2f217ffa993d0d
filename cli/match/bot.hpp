// A UGI program as the referee sees it.
#pragma once

#include <memory>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "cli/match/process.hpp"
#include "quarto/rules.hpp"

namespace quarto::cli {

/// Why a bot loses a game by default. The message continues "the bot ...".
class Forfeit : public std::runtime_error {
public:
    /// The cause is one of "crash", "timeout", "flood" and "illegal".
    Forfeit(std::string_view cause, const std::string& message)
        : std::runtime_error(message), cause_(cause) {}
    [[nodiscard]] std::string_view cause() const { return cause_; }

private:
    std::string_view cause_;
};

struct BotTerms {
    double move_seconds = 1;
    double start_seconds = 10;
    bool trace = false;  ///< show the conversation, and the bot's standard error
};

/// A bot that misbehaves is killed, and Forfeit is thrown; the next game starts it again.
/// After Ctrl-C, ProcessError is thrown.
class Bot {
public:
    /// Starts the program. Throws InputError if there is none to run.
    Bot(std::string label, std::string command, const BotTerms& terms);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    ~Bot();

    /// What it calls itself, or else its command.
    [[nodiscard]] const std::string& name() const { return name_; }

    void new_game(const Rules& rules, std::uint64_t seed);
    /// Its answer to the game so far, unchecked.
    std::string move(const std::vector<std::string>& turns);
    /// Ends the program, which the next game starts again.
    void dismiss() { process_.reset(); }

private:
    void start();
    void introduce(const Rules& rules);
    void send(const std::string& line);
    /// The words after the first of the next line that begins with `reply`.
    std::vector<std::string> await(std::string_view reply, double seconds);
    std::string next_line(std::string_view reply, Process::Clock::time_point deadline,
                          double seconds);

    std::string label_;
    std::string command_;
    BotTerms terms_;
    std::string name_;
    std::set<std::string> options_;  // those that it offers, in lower case
    bool introduced_ = false;
    std::unique_ptr<Process> process_;
};

}  // namespace quarto::cli
