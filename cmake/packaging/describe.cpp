// quarto-describe man|bash|zsh TEMPLATE OUTPUT: fills a template in with the program's commands.
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "base/text.hpp"
#include "cli/options/help.hpp"
#include "quarto/solver.hpp"

namespace quarto::cli {
namespace {

/// The words to offer for an option's value. FILE among them stands for the names of files.
std::string offers(const Option& option) {
    if (option.value == "FILE" || option.value == "DIR" || option.value == "COMMAND") return "FILE";
    return fmt::format("{}", fmt::join(option.words, " "));
}

/// The same for a command's operands.
std::string offers(const Command& command) {
    const auto takes = [&](std::string_view word) {
        return command.usage.substr(0, command.usage.find("--")).find(word) != std::string::npos;
    };
    std::vector<std::string_view> words = command.actions;
    if (takes("POSITION")) words.emplace_back("start");
    if (takes("FILE") || takes("COMMAND")) words.emplace_back("FILE");
    return fmt::format("{}", fmt::join(words, " "));
}

std::string roff(std::string_view text) {
    const std::string escaped = replaced(replaced(text, "\\", "\\e"), "-", "\\-");
    return "\\&" + replaced(replaced(escaped, "'", "\\(aq"), "\n", "\n\\&");
}

std::string man_section(const Command& command) {
    std::string text = fmt::format(".SS {}\n.nf\n\\fBquarto\\-solver {}\\fR {}\n.fi\n",
                                   command.name, command.name, roff(command.usage));
    const std::string paragraphs = replaced(command.description, "\n\n", "\f");
    for (const std::string_view paragraph : split(paragraphs, "\f")) {
        const bool is_table = paragraph.find("  ") != std::string_view::npos;
        text += is_table ? fmt::format(".PP\n.in 0\n.nf\n{}\n.fi\n.in\n", roff(paragraph))
                         : fmt::format(".PP\n{}\n", roff(paragraph));
    }
    for (const Option& option : command.options) {
        text += fmt::format(".TP\n\\fB\\-\\-{}\\fR \\fI{}\\fR\n{}\n", roff(option.name),
                            roff(option.value), roff(option_help(option)));
    }
    text += ".PP\n.EX\n";
    for (const std::string_view example : command.examples) {
        text += fmt::format("quarto\\-solver {}\n", roff(example));
    }
    return text + ".EE\n";
}

std::string bash_section(const Command& command) {
    const auto branch = [&](std::string_view after_name, std::string_view words) {
        return fmt::format("    '{}{}') echo '{}' ;;\n", command.name, after_name, words);
    };
    std::string names;
    std::string values;
    for (const Option& option : command.options) {
        names += fmt::format(" --{}", option.name);
        if (!option.value.empty())
            values += branch(fmt::format(" --{}", option.name), offers(option));
    }
    return branch("", offers(command)) + branch(" --", names) + values;
}

std::string zsh_section(const Command& command) {
    const auto quoted = [](std::string_view text) { return replaced(text, "'", "'\\''"); };
    const auto action = [](const std::string& words) -> std::string {
        if (words.empty()) return " ";
        if (!words.ends_with("FILE")) return fmt::format("({})", words);
        return fmt::format("{{compadd {}; _files}}", replaced(words, "FILE", ""));
    };
    std::string text = fmt::format("subcommands+=('{0}:{1}')\n_quarto-solver-{0}() {{\n",
                                   command.name, quoted(command.summary));
    text += "    _arguments '--help[describe the command]' \\\n";
    for (const Option& option : command.options) {
        const std::string help = quoted(replaced(option_help(option), "]", "\\]"));
        text += option.value.empty()
                    ? fmt::format("        '--{}[{}]' \\\n", option.name, help)
                    : fmt::format("        '--{}=[{}]:{}:{}' \\\n", option.name, help,
                                  replaced(option.value, ":", "\\:"), action(offers(option)));
    }
    const std::string operands = offers(command);
    if (!operands.empty()) text += fmt::format("        '*:argument:{}'", action(operands));
    return text + "\n}\n";
}

}  // namespace
}  // namespace quarto::cli

int main(int argc, char** argv) {
    using namespace quarto;
    using namespace quarto::cli;
    const std::map<std::string_view, std::string (*)(const Command&)> formats{
        {"man", man_section}, {"bash", bash_section}, {"zsh", zsh_section}};
    if (argc != 4 || !formats.contains(argv[1])) {
        fmt::print(stderr, "usage: quarto-describe man|bash|zsh TEMPLATE OUTPUT\n");
        return 2;
    }
    std::string commands;
    std::vector<std::string_view> names;
    for (const Command& command : all_commands()) {
        commands += formats.at(argv[1])(command);
        names.push_back(command.name);
    }
    std::ostringstream form;
    form << std::ifstream(argv[2]).rdbuf();
    std::ofstream output(argv[3]);
    std::string text = replaced(form.str(), "@VERSION@", version());
    text = replaced(text, "@NAMES@", fmt::format("{}", fmt::join(names, " ")));
    output << replaced(text, "@COMMANDS@\n", commands);
    return form && output.flush() ? 0 : 1;
}
