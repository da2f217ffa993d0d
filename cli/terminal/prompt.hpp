// Questions and answers: with line editing on a terminal, and plainly from a pipe.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/terminal/line_reader.hpp"

namespace quarto::cli {

/// A typed line, split at its first space.
struct Reply {
    std::string line;
    std::string word;  ///< in lower case
    std::string rest;
};

class Prompt {
public:
    Prompt();
    ~Prompt();

    [[nodiscard]] bool on_terminal() const { return editor_ != nullptr; }

    /// Empty at the end of the input, or after Ctrl-C.
    std::optional<Reply> ask(const std::string& question);

private:
    class Editor;

    std::optional<std::string> read_line(const std::string& question);

    std::unique_ptr<Editor> editor_;
    LineReader piped_{"-"};
};

}  // namespace quarto::cli
