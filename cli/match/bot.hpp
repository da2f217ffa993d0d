// A UGI program as the referee sees it.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "cli/process/process.hpp"
#include "contest/contestant.hpp"

namespace quarto::cli {

struct BotTerms {
    double move_seconds = 1;
    double start_seconds = 10;
    bool trace = false;  ///< show the conversation, and the bot's standard error
};

/// A bot that misbehaves forfeits and is killed; the next game starts it again.
/// After Ctrl-C, ProcessError is thrown.
class Bot : public Contestant {
public:
    /// Starts the program. Throws InputError if there is none to run.
    Bot(std::string label, std::string command, const BotTerms& terms);
    ~Bot() override;

    /// What it calls itself, or else its command.
    [[nodiscard]] std::string name() const override { return name_; }
    [[nodiscard]] std::string identity() const override { return command_; }

    void new_game(const Rules& rules, std::uint64_t seed) override;
    std::string move(const Game& game) override;
    /// Ends the program, which the next game starts again.
    void dismiss() override { process_.reset(); }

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
