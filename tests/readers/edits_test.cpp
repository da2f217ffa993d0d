// The readers' promise, as seeded properties: an edit that matters shows in the result or is
// refused, and one that does not changes nothing.
#include <fmt/ranges.h>

#include <algorithm>

#include "tests/readers/specimens.hpp"
#include "tests/support/check.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

constexpr int rounds = 30;

/// Runs the property on fresh specimens of every format, each read rightly as it stands.
void for_specimens(std::uint64_t seed, auto property) {
    Random random(seed);
    for (int round = 0; round < rounds; ++round) {
        for (const Specimen& specimen : specimens(random)) {
            INFO("before the edit:\n", specimen.text());
            REQUIRE(specimen.read() == specimen.meaning());
            property(specimen, random);
        }
    }
}

Specimen with_row(Specimen specimen, std::size_t index, std::string row) {
    specimen.rows.insert(specimen.rows.begin() + static_cast<std::ptrdiff_t>(index),
                         std::move(row));
    return specimen;
}

bool is_refusal(const std::string& reading) { return contains(reading, refused); }

}  // namespace

TEST_CASE("a row that states other rules is obeyed or refused, wherever it stands") {
    constexpr std::array statements{
        "Squares rules",        "rules: squares",     "# rules: squares",
        "Rules,squares",        "Variant: advanced",  "Played with the 2x2 squares",
        "advancedRules = true", "Mode: advanced",     "Advanced game",
        "RULES = SQUARES",      "# variant: squares", "2x2 blocks count too",
        "Rules;advanced;",      "With 2\u00d72",      "2 by 2 wins",
        "Square wins allowed"};
    for_specimens(1, [&](Specimen specimen, Random& random) {
        // In a batch file it speaks for the rows under it.
        const std::size_t last = specimen.is_batch ? specimen.first : specimen.rows.size();
        specimen = with_row(specimen, random.below(last + 1), random.pick(statements));
        specimen.rules = Rules(Layout::squares);
        const std::string reading = specimen.read();
        CHECK_MESSAGE((is_refusal(reading) || reading == specimen.meaning()), specimen.text(),
                      reading);
    });
}

TEST_CASE("a row that states the piece in hand is obeyed or refused") {
    constexpr std::array statements{"In hand: @",
                                    "piece = @",
                                    "Next piece: @",
                                    "# piece: @",
                                    "Bob holds @",
                                    "Hand,@",
                                    "Piece to place @",
                                    "Ann gives @",
                                    "token: @",
                                    "Ann to place @",
                                    "Place the @",
                                    "@ to place",
                                    "You have @",
                                    "Status: Ann must place @",
                                    "@"};
    for_specimens(2, [&](Specimen specimen, Random& random) {
        Position& position = specimen.positions.back();
        if (position.hand() || specimen.is_batch) return;
        const Piece piece = random.pick(position.pool());
        position = position.give(piece);
        specimen.rows.push_back(replaced(random.pick(statements), "@", to_string(piece)));
        const std::string reading = specimen.read();
        CHECK_MESSAGE((is_refusal(reading) || reading == specimen.meaning()), specimen.text(),
                      reading);
    });
}

TEST_CASE("numbered rows are refused if one is lost, or two change places") {
    for_specimens(3, [](const Specimen& specimen, Random& random) {
        if (!specimen.is_numbered) return;
        const auto at =
            static_cast<std::ptrdiff_t>(specimen.first + random.below(specimen.count - 1));
        Specimen dropped = specimen, swapped = specimen;
        // A count may start at 0 or at 1, so the loss of row 0 cannot show.
        dropped.rows.erase(dropped.rows.begin() + at);
        std::iter_swap(swapped.rows.begin() + at, swapped.rows.begin() + at + 1);
        if (!specimen.rows[static_cast<std::size_t>(at)].starts_with('0'))
            CHECK_MESSAGE(is_refusal(dropped.read()), dropped.text());
        CHECK_MESSAGE(is_refusal(swapped.read()), swapped.text());
    });
}

TEST_CASE("a mistyped character is refused, or is one that never mattered") {
    for_specimens(4, [](const Specimen& specimen, Random& random) {
        for (int slip = 0; slip < 10; ++slip) {
            Specimen edited = specimen;
            std::string& row = edited.rows[specimen.first + random.below(specimen.count)];
            // None of these is a piece, a square or a mark for none, so no other game is meant.
            const std::size_t at = random.below(row.size());
            if (!is_word_character(row[at]) && row[at] != '.') continue;
            row[at] = random.pick(std::array{'g', 'o', 'q', 'z', 'w', '$', '%'});
            const std::string reading = edited.read();
            CHECK_MESSAGE((is_refusal(reading) || reading == specimen.meaning()), edited.text(),
                          reading);
        }
    });
}

TEST_CASE("a harmless title, comment, column, total or padding changes nothing") {
    constexpr std::array titles{"Win in 3",
                                "A friendly game",
                                "Room B2",
                                "For next week",
                                "Quarto",
                                "Puzzle 12",
                                "Ann v Bo, 14 March 2026",
                                "Date: 2026-03-14",
                                "# any squares 7 a1",
                                "Event: Spring open",
                                "Ren\xe9's evening",
                                "mode: standard",
                                "=== Friday ===",
                                "White to play and win in 3",
                                "# Ann missed the diagonals: pity",
                                "# TODO: check lines",
                                "[White \"Ann\"]"};
    const std::vector<std::vector<std::string>> columns{{"player", "Ann", "Bo"},
                                                        {"elo", "1850", "1720"},
                                                        {"note", "\"good, very\"", "\"two\nrows\""},
                                                        {"eval", "0.25", "-1.5"},
                                                        {"ranked", "false", "false"},
                                                        {"comment", "", "\"a \"\"slip\"\"\""}};
    for_specimens(5, [&](const Specimen& specimen, Random& random) {
        std::vector<Specimen> edits(2, specimen);
        for (std::string& row : edits[0].rows) row += '\r';
        edits[1].rows.insert(edits[1].rows.end(), {"", "  "});
        edits.push_back(with_row(specimen, 0, random.pick(titles)));
        edits.push_back(with_row(specimen, random.below(specimen.rows.size()), ""));
        if (const char gap = specimen.separator) {
            Specimen wider = specimen, padded = specimen;
            const auto& column = random.pick(columns);
            for (std::size_t i = 0; i < specimen.rows.size(); ++i) {
                wider.rows[i] += gap + column[i == 0 ? 0 : 1 + i % 2];
                padded.rows[i] += std::string(2, gap);
            }
            edits.push_back(with_row(specimen, specimen.rows.size(),
                                     fmt::format("Total{}{}", gap, specimen.count)));
            edits.push_back(with_row(padded, 0, fmt::format("Friday{0}{0}{0}", gap)));
            edits.push_back(with_row(wider, specimen.rows.size(), std::string(3, gap)));
        }
        for (const Specimen& edited : edits)
            CHECK_MESSAGE(edited.read() == specimen.meaning(), edited.text());
    });
}

TEST_CASE("every remedy that a refusal offers ends that refusal") {
    constexpr std::array members{R"("advancedRules": true)",
                                 R"("variant": "squares")",
                                 R"("token": 15)",
                                 R"("use2x2": 1)",
                                 R"("mode": "torus")",
                                 R"("log": "f b1")",
                                 R"("options": {"diagonals": false})",
                                 R"("extra": true)",
                                 R"("phase": "place")",
                                 R"("moves": 15)",
                                 R"("offered": "dark tall square hollow")"};
    for (const char* member : members) {
        const std::string text = fmt::format(R"({{"board": "9.../b.2./d.../....", {}}})", member);
        INFO(text);
        std::vector<Remedy> offers;
        try {
            read_text(text, Subject::position);
        } catch (const Refusal& refusal) {
            offers = refusal.offers();
        }
        CHECK(!offers.empty());
        for (const Remedy& remedy : offers) {
            const auto given = [&](const std::string& name) {
                return name == remedy.setting ? std::optional(remedy.value) : std::nullopt;
            };
            const InputOptions options =
                read_input_options(given, remedy.setting == "field" ? std::vector{remedy.value}
                                                                    : std::vector<std::string>());
            CHECK_NOTHROW_MESSAGE(read_text(text, Subject::position, options), remedy.value);
        }
    }
}
