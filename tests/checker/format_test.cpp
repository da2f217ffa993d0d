// The checker reads the head of a proof exactly as docs/proofs.md specifies it.
#include <vector>

#include "tests/checker/checked.hpp"
#include "tests/support/check.hpp"

using namespace quarto::test;

namespace {

/// A line stands, so it needs no strategies.
std::string plain_proof() {
    return "0123/..../..../....\twin\t0\tstandard\ttop\n"
           "quarto-proof 1\nhorizon 7\nsquares\npieces\n.\n";
}

Checked check_with(const std::string& part, const std::string& replacement) {
    std::string proof = plain_proof();
    return check_proof(proof.replace(proof.find(part), part.size(), replacement));
}

std::string repeated(const std::string& text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i) result += text;
    return result;
}

}  // namespace

TEST_CASE("each malformed part of a proof's head is refused for its own reason") {
    REQUIRE(check_proof(plain_proof()).accepted);
    struct Fault {
        std::string part;
        std::vector<std::string> replacements;
        std::string reason;
    };
    for (const Fault& fault : std::vector<Fault>{
             {"\ttop", {"", "\tlapsed", "\ttop\t", "\ttop\ta1b1c1d1"}, "start with its claim"},
             {"\ttop", {"\ttop\ttraits=top", "\ttop\tlapsed\tlapsed"}, "start with its claim"},
             {"standard\ttop", {"custom\ttop", "custom\ttop\tlapsed"}, "start with its claim"},
             {"0123/", {"", "012/", "01234/", "0123//", "0123."}, "that is no position"},
             {"\twin", {":\twin", ":45\twin", ":4:5\twin"}, "that is no position"},
             {"0123", {"012A", "012g", "012 "}, "a hex digit should be here"},
             {"0123", {"0120"}, "a piece appears twice"},
             {"\twin", {":3\twin"}, "a piece appears twice"},
             {"win\t0", {"win\t-", "win\t00", "win\t13", "draw\t0", "Win\t0"}, "no possible value"},
             {"standard", {"", "Standard"}, "the rules are unknown"},
             {"top", {"", "top,", "colour"}, "a trait is unknown"},
             {"proof 1", {"proof 2", "proof 1 0"}, "not a proof of format version 1"},
             {"horizon 7", {"horizon 8", "horizon 07", "horizon "}, "a horizon of 0 to 7"},
             {"squares", {"pieces"}, "a list of symmetries should be here"},
             {"squares", {"squares,"}, "the list of symmetries should end here"}}) {
        for (const std::string& replacement : fault.replacements) {
            INFO(replacement);
            CHECK_CONTAINS(check_with(fault.part, replacement).text, fault.reason);
        }
    }
}

TEST_CASE("a listed line is four different squares of the board, in any order") {
    CHECK(check_with("standard\ttop", "custom\ttop\td1a1c1b1,a4b4c4d4").accepted);
    for (const std::string lines :
         {"", "a1b1c1", "a1b1c1d1a2", "a1b1c1c1", "a1b1c1h1", "a1b1c1d5", "a1b1c1d1,"}) {
        CHECK_CONTAINS(check_with("standard\ttop", "custom\ttop\t" + lines).text,
                       "a line must be four squares");
    }
}

TEST_CASE("a claim may have 999 bytes, and a list 4,096 maps") {
    const Checked longest = check_with("top", "top" + repeated(",top", 237) + ",height,color");
    CHECK(longest.accepted);
    CHECK(longest.text.size() == 999);
    CHECK(check_with("top", "top" + repeated(",top", 237) + ",height,height").text ==
          "at byte 1000: the line is too long");

    const std::string map = " 0123456789abcdef";
    CHECK(check_with("pieces", "pieces" + repeated(map, 4096)).accepted);
    CHECK_CONTAINS(check_with("pieces", "pieces" + repeated(map, 4097)).text, "should end here");
}

TEST_CASE("blanks are skipped at the end of any line, and nowhere else") {
    for (const std::string end : {"top", "proof 1", "horizon 7", "squares", "pieces", "\n."}) {
        for (const char* blanks : {"\r", " ", "  \r"}) {
            CHECK(check_with(end, end + blanks).text == check_proof(plain_proof()).text);
        }
    }
    CHECK(!check_with("horizon 7", "horizon  7").accepted);
    CHECK_CONTAINS(check_with("top", "t\rop").text, "a trait is unknown");
}
