// What platform/ does alike on every system. scripts/checks/windows runs this file under Wine too.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <random>
#include <span>

#include "platform/files.hpp"
#include "platform/machine.hpp"
#include "platform/pages.hpp"
#include "quarto/error.hpp"
#include "tests/platform/any_file.hpp"

namespace quarto::test {
namespace {

/// A temporary folder whose name is in no single code page.
class ForeignFolder {
public:
    ForeignFolder() { REQUIRE(std::filesystem::create_directory(path_)); }
    ForeignFolder(const ForeignFolder&) = delete;
    ForeignFolder& operator=(const ForeignFolder&) = delete;
    ~ForeignFolder() { remove_all(path_); }

    [[nodiscard]] std::string file(std::string_view name) const {
        return name_of(path_ / path_named(name));
    }
    [[nodiscard]] auto size() const {
        return std::distance(std::filesystem::directory_iterator(path_), {});
    }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  path_named("Zoë 対局 " + std::to_string(std::random_device()()));
};

std::string bytes_in(const std::string& path) {
    std::FILE* file = open_to_read(path);
    REQUIRE(file != nullptr);
    std::array<char, 100> bytes{};
    const std::size_t size = std::fread(bytes.data(), 1, bytes.size(), file);
    std::fclose(file);
    return {bytes.data(), size};
}

TEST_CASE("files with names that are not ASCII are written, replaced, kept and read") {
    const ForeignFolder folder;
    const std::string path = folder.file("таблица");
    write_atomically(path, "first", any_file);
    write_atomically(path, "a\r\nb\n\x1a.", any_file);
    CHECK(bytes_in(path) == "a\r\nb\n\x1a.");
    CHECK(!write_with_backup(path, bytes_in(path), any_file));
    CHECK(write_with_backup(path, "new", any_file).value() == path + ".bak");
    CHECK(bytes_in(path + ".bak") == "a\r\nb\n\x1a.");
    CHECK(bytes_in(path) == "new");
    CHECK(exists(path_named(folder.file("")) / u8"таблица"));

    write_atomically(path + ".quarto-solver-12-0.tmp", "half", any_file);
    remove_leftovers(path);
    CHECK(folder.size() == 2);
}

TEST_CASE("what cannot be written or read is refused") {
    const ForeignFolder folder;
    CHECK_THROWS_AS(write_atomically(folder.file("absent/game"), "new", any_file), ResourceError);
    CHECK_THROWS_AS(write_atomically(folder.file(""), "new", any_file), ResourceError);
    CHECK(open_to_read(folder.file("absent")) == nullptr);
    CHECK(folder.size() == 0);
}

TEST_CASE("pages are zeroed, and too many are refused") {
    constexpr std::size_t size = 1 << 20;
    const auto pages = map_pages(size);
    CHECK(std::ranges::count(std::span(static_cast<const char*>(pages.get()), size), 0) == size);
    CHECK(!map_pages(SIZE_MAX / 2));
}

TEST_CASE("the machine is described, and a program knows its own file") {
    CHECK(usable_memory() > 1 << 20);
    CHECK(!processor_name().empty());
    CHECK(is_regular_file(path_named(own_path())));
    CHECK(name_of(path_named(own_path()).stem()).ends_with("tests"));
}

}  // namespace
}  // namespace quarto::test
