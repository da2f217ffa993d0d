// The fuzzers' properties on seeded mutations of good input, and on very short texts.
#include "tests/fuzz/properties.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

constexpr std::string_view telling = "0169abdq.-/:,;|#\"'[]{} \t\r\n\x1b\xff";

std::string mutated(std::string text, Random& random) {
    for (auto edits = 1 + random.below(3); edits > 0 && !text.empty(); --edits) {
        const std::size_t at = random.below(text.size());
        const auto kind = random.below(4);
        if (kind == 0) text.erase(at, 1 + random.below(4));
        if (kind == 1) text.insert(at, 1, random.pick(telling));
        if (kind == 2) text[at] = static_cast<char>(random.next());
        if (kind == 3) text.insert(at, text.substr(random.below(text.size()), 6));
    }
    return text;
}

void check_mutations(bool (*property)(std::string_view), const std::vector<std::string>& seeds,
                     int count) {
    Random random(1);
    int accepted = 0;
    for (int i = 0; i < count; ++i) {
        const std::string text = mutated(random.pick(seeds), random);
        INFO(printable(text));
        CHECK_NOTHROW(accepted += property(text) ? 1 : 0);
    }
    CHECK(accepted > 0);
    CHECK(accepted < count);
}

std::string seed(const std::string& name) {
    return read_file(source_path("tests/fuzz/seeds/" + name));
}

}  // namespace

TEST_CASE("a damaged position is read or refused") {
    std::vector<std::string> seeds;
    for (const auto& row : read_cases("inputs.tsv")) seeds.push_back(row.at("input"));
    check_mutations(fuzz::position, seeds, 5000);
}

TEST_CASE("a damaged record is read or refused") {
    check_mutations(fuzz::record,
                    {seed("record-saved.txt"), seed("record-typed.txt"), seed("record-sheet.csv")},
                    2000);
}

TEST_CASE("a damaged batch file is read or refused") {
    check_mutations(fuzz::list, {seed("list-sheet.csv"), seed("list-plain.txt"), "start\n"}, 1000);
}

TEST_CASE("every text of up to three telling characters is read or refused") {
    std::vector<std::string> texts{""};
    for (std::size_t i = 0; texts[i].size() < 3; ++i) {
        for (const char next : telling) texts.push_back(texts[i] + next);
    }
    for (const std::string& text : texts) {
        INFO(printable(text));
        for (const auto property : {fuzz::position, fuzz::record, fuzz::list}) {
            CHECK_NOTHROW(property(text));
        }
    }
}

TEST_CASE("a damaged table is read or refused") {
    check_mutations(fuzz::table, {read_file(source_path("data/tables/torus-1.qtb"))}, 200);
}

TEST_CASE("a damaged proof is refused, or true") {
    check_mutations(fuzz::proof, {read_file(source_path("tests/checker/version-1.proof"))}, 300);
}
