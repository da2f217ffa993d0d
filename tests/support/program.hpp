// The real program, run as a child process.
#pragma once

#include <chrono>
#include <string>
#include <thread>
#include <vector>

namespace quarto::test {

struct Run {
    int status = 0;  ///< or minus the number of the signal that ended it
    std::string out;
    std::string err;
};

/// quarto-solver, to be talked to while it runs. Waiting on it throws after two minutes.
class Program {
public:
    explicit Program(const std::vector<std::string>& arguments);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    [[nodiscard]] int pid() const { return pid_; }
    void send(const std::string& text);
    /// The next line of standard output, without its end.
    std::string read_line();
    void signal(int number) const;
    /// Closes its input and waits for it. The output is what `read_line` has not returned.
    Run finish();

private:
    /// Waits until some input can be written or some output read, and does that.
    void exchange();

    int pid_ = 0;
    int in_ = -1;
    int out_ = -1;
    int err_ = -1;
    std::string unsent_;
    Run run_;
};

template <class Condition>
bool eventually(Condition condition) {
    for (int tries = 0; tries < 3000 && !condition(); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return condition();
}

Run run(const std::vector<std::string>& arguments, const std::string& input = "");

}  // namespace quarto::test
