// exam: a bot's share of right answers on fixed positions.
#include "cli/match/contest.hpp"
#include "cli/terminal/terminal.hpp"
#include "contest/exam_report.hpp"

namespace quarto::cli {
namespace {

Status examine_bot(const Arguments& arguments) {
    if (arguments.operands().size() != 1) {
        throw InputError("name one bot, with its command and any arguments in one pair of quotes");
    }
    const BotTerms terms = read_bot_terms(arguments);
    const std::uint64_t count = arguments.number("count", 1, Exam::most_questions).value_or(1000);
    const std::uint64_t seed = arguments.number("seed", 0, UINT64_MAX).value_or(0);
    const Solver solver(read_rules(arguments), read_settings(arguments));
    const auto bot = contestant_for("bot", arguments.operands().front(), solver, terms);
    Exam exam(solver, *bot, seed, &catch_interrupts());
    const bool finished = take_steps("Position", 0, count, terms, [&] { return exam.ask_next(); });
    print(arguments.has("json") ? report_json(exam) : report_text(exam));
    return status_after(!finished);
}

const Registration exam_command("exam", [] {
    return Command{
        .topic = Topic::bots,
        .summary = "a UGI bot's share of right answers on fixed positions",
        .usage = "COMMAND [OPTION...]",
        .description =
            "Runs COMMAND, without a shell, on positions in which some moves keep the outcome\n"
            "and some do not. Reports the share of right answers by phase and by depth, and\n"
            "the worst misses. A crash, a hang or an illegal move is a wrong answer. A\n"
            "strength in place of COMMAND has the solver sit the exam.",
        .options = std::vector<Option>{{"count", "N", "of positions (default 1000)"},
                                       {"seed", "N", "decides the positions (default 0)"}} +
                   bot_options() + rules_options() + solver_options() + json_option(),
        .examples = {"exam \"python3 bot.py\"", "exam casual --count 200 --seed 1"},
        .run = examine_bot};
});

}  // namespace
}  // namespace quarto::cli
