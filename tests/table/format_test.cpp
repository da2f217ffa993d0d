#include "table/table.hpp"
#include "table/verify.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"

using namespace quarto;
using namespace quarto::table;
using namespace quarto::test;

namespace {

/// Torus rules through 3 pieces, as the first release wrote it. Never replace this file.
std::string version_1() { return read_file(source_path("tests/table/version-1.qtb")); }

std::string refusal(const std::string& bytes) {
    return error_of<ResourceError>([&] { Table("t.qtb", bytes); });
}

/// With a checksum that hides the change.
std::string forged(std::size_t offset, const std::string& replacement) {
    std::string bytes = version_1().replace(offset, replacement.size(), replacement);
    seal(bytes);
    return bytes;
}

template <class Change>
std::string with_frames(Change change) {
    const std::string bytes = version_1();
    const File file = parse("t.qtb", bytes);
    std::vector<std::string> frames(file.frames.begin(), file.frames.end());
    change(frames);
    return serialise(file.header, frames);
}

std::string verdict(const std::string& bytes) {
    const Query query;
    Control control(query);
    return error_of<ResourceError>(
        [&] { verify(Table("t.qtb", bytes), 0, 1, {.threads = 2}, control); });
}

}  // namespace

TEST_CASE("a file of format version 1 is still read, and written the same") {
    const std::string bytes = version_1();
    const Table table("t.qtb", bytes);
    CHECK(table.file().header == Header{Rules(Layout::torus), 3});
    CHECK(to_string(to_value(table.score({}, TraitSet::all()), 16)) == "loss 13");
    CHECK(verdict(bytes) == "no error");
    CHECK(with_frames([](auto&) {}) == bytes);
}

TEST_CASE("every truncation and every changed byte is refused") {
    const std::string bytes = version_1();
    for (std::size_t i = 1; i < bytes.size(); ++i) {
        CHECK_CONTAINS(refusal(bytes.substr(0, i)), "'t.qtb' is truncated");
        std::string changed = bytes;
        changed[i] = static_cast<char>(changed[i] ^ 1 << i % 8);
        CHECK_CONTAINS(refusal(changed), i < 36 ? "'t.qtb' " : "its checksum is wrong");
    }
    CHECK_CONTAINS(refusal(bytes + 'x'), "its length");
    CHECK_CONTAINS(refusal(""), "is empty");
    CHECK_CONTAINS(refusal("position\toutcome"), "is not a table file");
}

TEST_CASE("a header is not believed just because the checksum is right") {
    CHECK_CONTAINS(refusal(forged(8, "\x03")), "has format version 3");
    CHECK_CONTAINS(refusal(forged(8, "\x02")), "impossible value");
    CHECK_CONTAINS(refusal(forged(12, "\x03")), "impossible value");
    for (std::size_t field = 12; field < 24; ++field) {
        CHECK_CONTAINS(refusal(forged(field, "\x09")), "impossible value");
    }
    CHECK_CONTAINS(refusal(forged(14, "\x08")), "too few blocks");
    CHECK_CONTAINS(refusal(forged(14, "\x02")), "too many blocks");
    CHECK_CONTAINS(refusal(forged(15, "\x01")), "table merge");
    CHECK_CONTAINS(refusal(forged(15, "\x02")), "unfinished");
    CHECK_CONTAINS(refusal(forged(24, std::string(8, '\xff'))), "is truncated");
    CHECK_CONTAINS(refusal(forged(32, std::string(4, '\xff'))), "past its end");
    CHECK_CONTAINS(refusal(forged(36, std::string(4, '\xff'))), "past its end");
    CHECK_CONTAINS(refusal(forged(36, "\x01")), "belong to no block");
}

TEST_CASE("a block that holds no values is never read as values") {
    const auto last_is = [](const std::string& frame) {
        return verdict(with_frames([&](auto& frames) { frames.back() = frame; }));
    };
    const BoardSpace space{Rules(Layout::torus)};
    const std::size_t slots = LayerIndex(space, 3).slots(0);
    Block impossible(slots, 3);
    impossible.set(0, 14);
    for (const std::string& frame : {std::string(), std::string("junk"), Block(1, 3).compress(),
                                     Block(1'000'000, 3).compress(), impossible.compress()}) {
        CHECK_CONTAINS(last_is(frame), "of layer 3 does not hold values");
    }
}

TEST_CASE("verify names a board whose value does not follow from the next layer") {
    CHECK_CONTAINS(verdict(with_frames([](auto& frames) { frames[0] = Block(1, 0).compress(); })),
                   "it has draw for ..../..../..../...., but the next layer gives loss 13");
}

TEST_CASE("loading stops early at a file that is no table, or is longer than it says") {
    const Scratch scratch;
    const std::string junk(1'000'000, 'x');
    CHECK_CONTAINS(error_of<ResourceError>([&] { load(scratch.write("a", junk)); }), "not a table");
    CHECK(load(scratch.write("b", version_1() + junk)).size() < junk.size() / 10);
    CHECK_CONTAINS(error_of<ResourceError>([&] { load(scratch.path("c")); }), "No such file");
    CHECK_CONTAINS(error_of<ResourceError>([&] { load(scratch.path("")); }), "Is a directory");
}
