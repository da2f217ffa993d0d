#include "cli/terminal/prompt.hpp"

#include <histedit.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <new>

#include "base/text.hpp"
#include "cli/terminal/terminal.hpp"

namespace quarto::cli {

/// libedit, with a history that lasts as long as the program.
class Prompt::Editor {
public:
    Editor() {
        std::setlocale(LC_CTYPE, "");  // or it drops the letters of a file name that are not ASCII
        history_.reset(history_init());
        line_.reset(el_init("quarto-solver", stdin, stdout, stderr));
        if (!history_ || !line_) throw std::bad_alloc();
        history(history_.get(), &event_, H_SETSIZE, 200);
        el_set(line_.get(), EL_HIST, history, history_.get());
        el_set(line_.get(), EL_EDITOR, "emacs");
        el_set(line_.get(), EL_SIGNAL, 1);
        el_set(line_.get(), EL_CLIENTDATA, this);
        el_set(line_.get(), EL_PROMPT, question_of);
        el_source(line_.get(), nullptr);
    }

    std::optional<std::string> read(const std::string& question) {
        question_ = question;
        int length = 0;
        const char* line = el_gets(line_.get(), &length);
        if (line == nullptr || length <= 0) return std::nullopt;
        if (!trim(line).empty()) history(history_.get(), &event_, H_ENTER, line);
        return line;
    }

private:
    static char* question_of(EditLine* line) {
        void* editor = nullptr;
        el_get(line, EL_CLIENTDATA, &editor);
        return static_cast<Editor*>(editor)->question_.data();
    }

    std::unique_ptr<History, void (*)(History*)> history_{nullptr, history_end};
    std::unique_ptr<EditLine, void (*)(EditLine*)> line_{nullptr, el_end};
    HistEvent event_{};
    std::string question_;
};

Prompt::Prompt() {
    if (isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0)
        editor_ = std::make_unique<Editor>();
}

Prompt::~Prompt() = default;

std::optional<Reply> Prompt::ask(const std::string& question) {
    const auto typed = interrupted() ? std::nullopt : read_line(question + ' ');
    if (!typed || interrupted()) {
        print("\n");
        return std::nullopt;
    }
    const std::string_view line = trim(*typed);
    const std::size_t space = std::min(line.find_first_of(white_space), line.size());
    return Reply{std::string(line), lower_case(line.substr(0, space)),
                 std::string(trim(line.substr(space)))};
}

std::optional<std::string> Prompt::read_line(const std::string& question) {
    if (!editor_) print(question);
    flush_output();
    if (editor_) return editor_->read(question);
    std::optional<std::string> line(piped_.wait() ? piped_.take() : std::nullopt);
    // What a terminal would have echoed, so that the output reads as a dialogue.
    if (line) print(printable(shortened(*line, 60)) + '\n');
    return line;
}

}  // namespace quarto::cli
