// The one rule, as seeded properties: what is not understood changes nothing, or is refused.
#include <fmt/ranges.h>

#include <algorithm>

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

using Members = std::vector<std::pair<std::string, std::string>>;

std::string each(const Members& members, const char* pattern, const char* between) {
    std::vector<std::string> parts;
    for (const auto& [name, value] : members)
        parts.push_back(fmt::format(fmt::runtime(pattern), name, value));
    return fmt::format("{}", fmt::join(parts, between));
}

/// The same fields in every format.
std::vector<std::string> in_every_format(const Members& members) {
    return {'{' + each(members, R"("{}": "{}")", ", ") + '}',
            R"({"data": {"state": {)" + each(members, R"("{}": "{}")", ",\n") + "}}}",
            '{' + each(members, "'{}': '{}'", ", ") + '}',
            "const state = {" + each(members, "{}: '{}'", ", ") + "};",
            each(members, "{0}", ",") + '\n' + each(members, R"("{1}")", ","),
            each(members, "{0}", ";") + "\r\n" + each(members, "{1}", ";") + "\r\n",
            each(members, "{0}", "\t") + '\n' + each(members, "{1}", "\t"),
            each(members, "{}: {}", "\n")};
}

/// All that a reading decides.
std::string summary(const Game& game) {
    return in_words(game.rules()) + ' ' + to_string(game.position());
}

/// Empty if the text is refused.
std::optional<std::string> reading_of(const std::string& text,
                                      const InputOptions& options = {}) try {
    const Reading read = read_text(text, Subject::either, options);
    CHECK(read.note.empty());
    return summary(read.game);
} catch (const InputError&) {
    return std::nullopt;
}

struct Case {
    Game game;
    Members members;
};

/// A board and other rules, with a piece in hand or with moves.
Case any_case(Random& random) {
    const Rules rules(random.pick(std::array{Layout::squares, Layout::torus}));
    const Position board =
        random_position(rules, static_cast<int>(1 + random.below(7)), false, random);
    Case made{Game(rules, board),
              {{"board", to_string(board)}, {"rules", to_string(rules.layout())}}};
    const std::uint64_t moves = random.below(2) == 0 ? 1 : 2 + random.below(4);
    while (made.game.moves().size() < moves && !made.game.is_over()) {
        made.game.play(random.pick(legal_moves(rules, made.game.position())));
    }
    made.members.emplace_back(moves == 1 ? "piece" : "moves", to_string(made.game.moves()));
    return made;
}

void insert_anywhere(Members& members, const Members::value_type& member, Random& random) {
    members.insert(members.begin() + static_cast<std::ptrdiff_t>(random.below(members.size() + 1)),
                   member);
}

/// With the position and a setting in place of @ and $.
std::string stating(std::string_view pattern, const Position& position, std::string_view name,
                    std::string_view value) {
    return replaced(replaced(replaced(pattern, "@", to_string(position)), "$", name), "%", value);
}

}  // namespace

TEST_CASE("a game in any format reads back, whatever harmless fields and comments it has") {
    const Members harmless{{"elo", "1850"},
                           {"event", "Spring open"},
                           {"date", "2026-03-14"},
                           {"site", "Ghent"},
                           {"ranked", "false"},
                           {"clock", "12.5"},
                           {"comment", "a fine game, won in 7"},
                           {"annotator", "Ann"}};
    constexpr std::array comments{"# played under torus rules\n", "// give 7 next\n",
                                  "# b b1 8 c4\n", "# event: Spring open\n", "\n\n"};
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        auto [game, members] = any_case(random);
        for (const auto& member : harmless) {
            if (i > 20 && random.below(3) == 0) insert_anywhere(members, member, random);
        }
        for (const std::string& text : in_every_format(members)) {
            const std::string commented = (i > 20 ? random.pick(comments) : "") + text;
            CHECK_MESSAGE(reading_of(commented).value_or("refused") == summary(game), commented);
        }
    }
}

TEST_CASE("a field under another name gives the same answer or a refusal, which --field mends") {
    constexpr std::array names{"token", "offered", "x",       "variant", "mode",
                               "log",   "seq",     "up_next", "value2",  "k"};
    Random random(2);
    for (int i = 0; i < 300; ++i) {
        auto [game, members] = any_case(random);
        std::string& name = members.at(1 + random.below(2)).first;
        const std::string other = random.pick(names);
        InputOptions told;
        told.meanings.add(fmt::format("{}={}", other, name));
        name = other;
        for (const std::string& text : in_every_format(members)) {
            CHECK_MESSAGE(reading_of(text).value_or(summary(game)) == summary(game), text);
            CHECK_MESSAGE(reading_of(text, told).value_or("refused") == summary(game), text);
        }
    }
}

TEST_CASE("a setting counts wherever it stands") {
    struct Setting {
        const char* name;
        const char* value;
        Rules rules;
    };
    const std::vector<Setting> settings{{"rules", "squares", Rules(Layout::squares)},
                                        {"Rules", "Torus", Rules(Layout::torus)},
                                        {"lines", "corners", parse_lines("corners")},
                                        {"traits", "top", Rules().with({trait::top})}};
    Random random(1);
    for (int i = 0; i < 40; ++i) {
        const Position position = any_arrangement(i % 15, i % 2 == 0, random);
        const Setting setting = random.pick(settings);
        const std::string right = summary(Game(setting.rules, position));
        const auto as_row = [](const std::string& text) {
            return answer_or_refusal([&] {
                const RowReading read = read_row(rows_in(text).at(0), {});
                return summary(Game(read.rules, read.position));
            });
        };
        for (const char* pattern : {"# $: %\n@", "#$=%\n\n@", "// $: %\n@", "$: %\n@", "$,%\n@",
                                    "@ $=%", "# $: %\n{\"position\": \"@\"}"}) {
            const std::string text = stating(pattern, position, setting.name, setting.value);
            CHECK_MESSAGE(reading_of(text).value_or("refused") == right, text);
            CHECK_MESSAGE(as_row(text) == right, text);
        }
        for (const char* pattern : {"@  # $: %", R"({"position": "@"} /* $: % */)"}) {
            const std::string text = stating(pattern, position, setting.name, setting.value);
            CHECK_MESSAGE(!reading_of(text), text);
            CHECK_CONTAINS(as_row(text), "line 1: ");
        }
        for (const char* pattern : {"$: %\nposition\n@", "Friday\n\"$\";\"%\";\nid;position\n1;@",
                                    "id,position\n# $: %\n1,@", "Ann\t@\t$=%"}) {
            const std::string text = stating(pattern, position, setting.name, setting.value);
            CHECK_MESSAGE(as_row(text) == right, text);
        }
        for (const char* pattern : {"# position: @\n# $: %", "$,%\n@", "Board: @\n// $: %\n"}) {
            const std::string text = stating(pattern, position, setting.name, setting.value);
            const Game read = game_of(fmt::format(
                "{}\nmoves: 1. {}", text, to_string(legal_moves({}, position.lapsed()).front())));
            CHECK_MESSAGE(summary(Game(read.rules(), read.start())) == right, text);
        }
    }
}

TEST_CASE("a comment that is a field must be valid") {
    for (const char* comment : {"# rules: anti-quarto", "# rules: torus, I think",
                                "# traits: size?", "# lapsed: maybe", "# variant: torus"}) {
        CHECK_MESSAGE(!reading_of(fmt::format("{}\n.dcb/6e79/.03./.2f.", comment)), comment);
    }
}

TEST_CASE("no row of a list is lost to a # or to quotes") {
    Random random(3);
    for (int i = 0; i < 200; ++i) {
        const bool has_header = i % 4 != 0;
        std::string file = has_header ? "id,position,note\n" : "";
        std::vector<Position> positions;
        for (int row = 1; row <= 6; ++row) {
            positions.push_back(any_arrangement(row + 4, true, random));
            file += fmt::format("{}{},{},{}\n", random.pick(std::array{"", "#"}), 20 + row,
                                to_string(positions.back()),
                                random.pick(std::array{"x", i % 3 == 0 ? "\"open" : "shut\"",
                                                       "\"two\nrows\"", "\"so \"\"so\"\"\""}));
        }
        const auto rows = rows_in(file);
        REQUIRE_MESSAGE(rows.size() == positions.size(), file);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            CHECK_MESSAGE(read_row(rows.at(row), {}).position == positions[row], file);
        }
    }
}

TEST_CASE("a row in a batch is read as it would be alone, whatever the rows before it") {
    Random random(4);
    const std::string header = "position,rules,traits,lapsed,mode\n";
    std::vector<std::string> rows;
    std::string file = header;
    for (int i = 0; i < 400; ++i) {
        rows.push_back(
            fmt::format("{},{},{},{},{}\n", to_string(any_arrangement(i % 16, true, random)),
                        random.pick(std::array{"", "torus", "torus", "torus", "squares", "chess"}),
                        random.pick(std::array{"", "", "", "top"}),
                        random.pick(std::array{"", "", "no", "yes"}),
                        random.pick(std::array{"", "blitz", "torus", "standard"})));
        file += rows.back();
    }
    const auto told = [](const Rules& rules, const Position& position) {
        return fmt::format("{} {}", summary(Game(rules, position)), position.settled().bits());
    };
    const auto or_refused = [](auto read) -> std::string {
        try {
            return read();
        } catch (const InputError&) {
            return "refused";
        }
    };
    const InputOptions options;
    const RowBundle bundle = rows_in(file);
    BatchRowReader reader(options);
    REQUIRE(bundle.size() == rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::string in_batch = or_refused([&] {
            const RowReading read = reader.read(bundle.at(i));
            return told(read.rules, read.position);
        });
        const std::string alone = or_refused([&] {
            const Game game = read_text(header + rows[i], Subject::position).game;
            return told(game.rules(), game.position());
        });
        CHECK_MESSAGE(in_batch == alone, rows[i]);
    }
}

TEST_CASE("the first rows of a list are neither lost nor made up") {
    const std::string row = ".dcb/6e79/.03./.2f.:4\n";
    for (const char* top : {"id,start\n1,", "Winner,Start\nAnn,", "1 "}) {
        const RowBundle rows = rows_in(top + row);
        REQUIRE_MESSAGE(rows.size() == 1, top);
        CHECK(to_string(read_row(rows.at(0), {}).position) + '\n' == row);
    }
    for (const char* top : {"1,#N/A\n2,", "Ann,#N/A\nBo,", "N/A\n", "1. TBD\n2. "})
        CHECK_MESSAGE(rows_in(top + row).size() == 2, top);
}
