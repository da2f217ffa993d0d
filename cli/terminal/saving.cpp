#include "cli/terminal/saving.hpp"

#include <array>
#include <atomic>
#include <csignal>

namespace quarto::cli {
namespace {

std::atomic<int> postponed_signal = 0;

/// A handler, since any thread may get a signal, and a mask holds for one thread only.
class PostponedTermination {
public:
    PostponedTermination() {
        struct sigaction action {};
        action.sa_handler = [](int number) { postponed_signal = number; };
        action.sa_flags = SA_RESTART;
        for (std::size_t i = 0; i < signals.size(); ++i)
            sigaction(signals[i], &action, &before_[i]);
    }
    PostponedTermination(const PostponedTermination&) = delete;
    PostponedTermination& operator=(const PostponedTermination&) = delete;
    ~PostponedTermination() {
        for (std::size_t i = 0; i < signals.size(); ++i)
            sigaction(signals[i], &before_[i], nullptr);
        if (const int number = postponed_signal.exchange(0)) std::raise(number);
    }

private:
    static constexpr std::array signals{SIGTERM, SIGHUP};
    std::array<struct sigaction, signals.size()> before_{};
};

}  // namespace

void save_file(const std::string& path, std::string_view bytes, const FileKind& kind) {
    // A pipe needs no temporary file, and its write may never end.
    if (std::error_code unknown; std::filesystem::is_other(path, unknown))
        return write_atomically(path, bytes, kind);
    const PostponedTermination postponed;
    write_atomically(path, bytes, kind);
}

}  // namespace quarto::cli
