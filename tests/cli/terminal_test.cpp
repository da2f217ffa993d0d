#include "cli/terminal/terminal.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <forward_list>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"

TEST_CASE("digits are grouped in threes") {
    CHECK(quarto::cli::with_commas(999) == "999");
    CHECK(quarto::cli::with_commas(1000) == "1,000");
    CHECK(quarto::cli::with_commas(123456789) == "123,456,789");
}

// The sanitizers cannot run within a limit on address space, and only Linux enforces one.
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
namespace {

/// Forbids the process more memory, and takes the free blocks of every small size.
std::forward_list<std::string> use_up_the_heap() {
    const rlimit none{0, 0};
    setrlimit(RLIMIT_AS, &none);
    std::forward_list<std::string> blocks;
    for (std::size_t size = 1024; size > 0;) {
        try {
            blocks.emplace_front(size, ' ');
        } catch (const std::bad_alloc&) {
            size -= 8;
        }
    }
    return blocks;
}

/// Ends the process. An exception aborts it, as it would in the program's last handler.
[[noreturn]] void report_without_memory(const std::string& path, const char* message) noexcept {
    dup2(creat(path.c_str(), S_IRUSR | S_IWUSR), STDERR_FILENO);
    const auto heap = use_up_the_heap();
    quarto::cli::print_error(message);
    std::_Exit(0);
}

}  // namespace

TEST_CASE("an error is printed when no memory is left") {
    const quarto::test::Scratch scratch;
    const std::string path = scratch.path("errors");
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) report_without_memory(path, "a thread could not be started");
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    CHECK(status == 0);
    CHECK(quarto::test::read_file(path) == "quarto-solver: a thread could not be started\n");
}
#endif
