#include "platform/files.hpp"

#include <filesystem>

#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/table/small_disk.hpp"

using namespace quarto;
using namespace quarto::test;
namespace fs = std::filesystem;

TEST_CASE("a file is replaced through a link and keeps its permissions") {
    const Scratch scratch;
    const std::string path = scratch.write("game", "old");
    const auto private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(path, private_file);
    fs::create_symlink(path, scratch.path("link"));
    write_atomically(scratch.path("link"), "new");
    CHECK(read_file(path) == "new");
    CHECK(fs::is_symlink(scratch.path("link")));
    CHECK(fs::status(path).permissions() == private_file);
}

TEST_CASE("a failed write leaves the old file and nothing else") {
    const Scratch scratch;
    const std::string path = scratch.write("game", "old");
    const std::string error = error_of<ResourceError>([&] {
        const SmallDisk disk(10);
        write_atomically(path, std::string(100, 'x'));
    });
    CHECK_CONTAINS(error, "cannot write '" + path);
    CHECK(read_file(path) == "old");
    CHECK(std::distance(fs::directory_iterator(scratch.path("")), {}) == 1);
}

TEST_CASE("a path that cannot be written is refused with the reason") {
    const Scratch scratch;
    const auto error = [](const std::string& path) {
        return error_of<ResourceError>([&] { write_atomically(path, "new"); });
    };
    CHECK_CONTAINS(error(scratch.path("absent/game")), "No such file");
    CHECK_CONTAINS(error(scratch.path("")), "Is a directory");
    CHECK_CONTAINS(error(""), "No such file");
}
