#include "tests/support/program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

#include "tests/support/paths.hpp"

namespace quarto::test {
namespace {

void shut(int& descriptor) {
    if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

void drain(int& descriptor, std::string& text) {
    std::array<char, 65'536> chunk;
    const ssize_t count = read(descriptor, chunk.data(), chunk.size());
    if (count <= 0) return shut(descriptor);
    text.append(chunk.data(), static_cast<std::size_t>(count));
}

}  // namespace

Program::Program(const std::vector<std::string>& arguments) {
    std::vector<std::string> words = arguments;
    words.insert(words.begin(), program_path());
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

    std::array<std::array<int, 2>, 3> pipes{};
    for (auto& ends : pipes) {
        if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
        for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    std::signal(SIGPIPE, SIG_IGN);
    pid_ = fork();
    if (pid_ < 0) throw std::runtime_error("cannot start the program");
    if (pid_ == 0) {
        std::signal(SIGPIPE, SIG_DFL);
        std::signal(SIGINT, SIG_DFL);
        dup2(pipes[0][0], STDIN_FILENO);
        dup2(pipes[1][1], STDOUT_FILENO);
        dup2(pipes[2][1], STDERR_FILENO);
        execv(argv[0], argv.data());
        _exit(127);
    }
    for (const int childs_end : {pipes[0][0], pipes[1][1], pipes[2][1]}) close(childs_end);
    in_ = pipes[0][1];
    out_ = pipes[1][0];
    err_ = pipes[2][0];
    fcntl(in_, F_SETFL, O_NONBLOCK);
}

Program::~Program() {
    if (pid_ > 0) {
        kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
    for (int* descriptor : {&in_, &out_, &err_}) shut(*descriptor);
}

void Program::send(const std::string& text) {
    unsent_ = text;
    while (!unsent_.empty() && in_ >= 0) exchange();
}

std::string Program::read_line() {
    while (run_.out.find('\n') == std::string::npos) {
        if (out_ < 0) throw std::runtime_error("the program ended: " + run_.err);
        exchange();
    }
    std::string line = run_.out.substr(0, run_.out.find('\n'));
    run_.out.erase(0, line.size() + 1);
    return line;
}

void Program::signal(int number) const {
    if (pid_ > 0) kill(pid_, number);
}

Run Program::finish() {
    shut(in_);
    while (out_ >= 0 || err_ >= 0) exchange();
    int status = 0;
    waitpid(std::exchange(pid_, 0), &status, 0);
    run_.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return run_;
}

void Program::exchange() {
    std::array<pollfd, 3> ends{
        {{unsent_.empty() ? -1 : in_, POLLOUT, 0}, {out_, POLLIN, 0}, {err_, POLLIN, 0}}};
    if (poll(ends.data(), ends.size(), 120'000) == 0) throw std::runtime_error("the program hangs");
    if (ends[0].revents != 0) {
        const ssize_t count = write(in_, unsent_.data(), unsent_.size());
        if (count >= 0) unsent_.erase(0, static_cast<std::size_t>(count));
        if (count < 0 && errno != EAGAIN) shut(in_);
    }
    if (ends[1].revents != 0) drain(out_, run_.out);
    if (ends[2].revents != 0) drain(err_, run_.err);
}

Run run(const std::vector<std::string>& arguments, const std::string& input) {
    Program program(arguments);
    program.send(input);
    return program.finish();
}

}  // namespace quarto::test
