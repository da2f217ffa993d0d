#include "platform/files.hpp"

#include <cstdio>
#include <filesystem>

#include "tests/platform/any_file.hpp"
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
    write_atomically(scratch.path("link"), "new", any_file);
    CHECK(read_file(path) == "new");
    CHECK(fs::is_symlink(scratch.path("link")));
    CHECK(fs::status(path).permissions() == private_file);
}

TEST_CASE("a link to a file that is not there yet stays a link") {
    const Scratch scratch;
    fs::create_symlink("game", scratch.path("link"));
    write_atomically(scratch.path("link"), "new", any_file);
    CHECK(read_file(scratch.path("game")) == "new");
}

TEST_CASE("an open descriptor is written to, not replaced") {
    const Scratch scratch;
    const std::string path = scratch.write("log", "old ");
    std::FILE* log = std::fopen(path.c_str(), "a");
    std::fputs("before ", log);
    write_atomically("/dev/fd/" + std::to_string(fileno(log)), "new", any_file);
    std::fclose(log);
    CHECK(read_file(path) == "old before new");

    const std::string command = "'" + program_path() + "' start --svg /dev/stdout >>" + path;
    REQUIRE(std::system(command.c_str()) == 0);
    CHECK(read_file(path).starts_with("old before new<"));
    CHECK(contains(read_file(path), "</svg>\n..../..../..../...."));
}

TEST_CASE("no backup replaces another, and none is made of the same bytes") {
    const Scratch scratch;
    const std::string path = scratch.path("table");
    CHECK(!write_with_backup(path, "one", any_file));
    CHECK(!write_with_backup(path, "one", any_file));
    CHECK(write_with_backup(path, "two", any_file) == path + ".bak");
    CHECK(write_with_backup(path, "two more", any_file) == path + ".bak2");
    CHECK(read_file(path + ".bak") == "one");
    CHECK(read_file(path + ".bak2") == "two");
    CHECK(read_file(path) == "two more");
}

TEST_CASE("a failed write leaves the old file and nothing else") {
    const Scratch scratch;
    const std::string path = scratch.write("game", "old");
    const std::string error = error_of<ResourceError>([&] {
        const SmallDisk disk(10);
        write_atomically(path, std::string(100, 'x'), any_file);
    });
    CHECK_CONTAINS(error, "cannot write '" + path);
    CHECK(read_file(path) == "old");
    CHECK(std::distance(fs::directory_iterator(scratch.path("")), {}) == 1);
}

TEST_CASE("a path that cannot be written is refused with the reason") {
    const Scratch scratch;
    const auto error = [](const std::string& path) {
        return error_of<ResourceError>([&] { write_atomically(path, "new", any_file); });
    };
    CHECK_CONTAINS(error(scratch.path("absent/game")), "No such file");
    CHECK_CONTAINS(error(scratch.path("")), "Is a directory");
    CHECK_CONTAINS(error(""), "No such file");
}
