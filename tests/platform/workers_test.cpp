#include "platform/workers.hpp"

#include <sys/wait.h>

#include <thread>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// Whether all of its threads can be at work at the same moment.
bool all_meet(const Workers& workers) {
    Control control({.max_seconds = 20});
    std::atomic<unsigned> present = 0;
    return workers.for_each(control, workers.count(), [&](std::size_t) {
        ++present;
        while (present < workers.count() && !control.poll()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    });
}

}  // namespace

TEST_CASE("one set of workers does not cap another's threads") {
    const unsigned cores = std::thread::hardware_concurrency();
    const Workers fewer(cores + 1);
    const Workers more(cores + 4);
    CHECK(all_meet(fewer));
    CHECK(all_meet(more));
}

// The sanitizers cannot start within a limit on address space.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_CASE("threads that cannot be started end the program with status 1 and the cause") {
    const Scratch scratch;
    const std::string command = "ulimit -v 300000; '" + program_path() +
                                "' start --no-table --threads 500 2>" + scratch.path("errors");
    const int status = std::system(command.c_str());
    CHECK(WEXITSTATUS(status) == 1);
    CHECK(read_file(scratch.path("errors")).starts_with("quarto-solver: "));
}
#endif
