// Whatever is skipped cannot change the answer, or is named.
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "readers/position_list.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

struct Setting {
    std::string name;
    std::string value;
    Rules rules;
};

const std::vector<Setting> other_settings{{"rules", "squares", Rules(Layout::squares)},
                                          {"Rules", "Torus", Rules(Layout::torus)},
                                          {"lines", "corners", parse_lines("corners")},
                                          {"traits", "top", Rules().with({trait::top})}};

/// With the position, the setting's name and its value in place of @, $ and %.
std::string stating(std::string_view pattern, const Position& position, const Setting& setting) {
    return replaced(replaced(replaced(pattern, "@", to_string(position)), "$", setting.name), "%",
                    setting.value);
}

/// Each row's game, or nothing for a bad row. Notes on the end of the file go with the last.
std::vector<std::optional<NotedGame>> listed(std::string_view file) {
    RowFinder finder;
    std::vector<ListRow> rows;
    while (!file.empty()) finder.add(std::string(take_line(file)), rows);
    const ReaderNotes on_the_end = finder.finish(rows);
    std::vector<std::optional<NotedGame>> games(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        error_of([&] {
            StatedGame stated = read_row(rows[i]);
            if (i + 1 == rows.size()) stated.notes.add(on_the_end);
            games[i] = assemble(stated, {});
        });
    }
    return games;
}

/// The rows of a log: game, turn, piece and square.
std::vector<std::string> log_rows(int number, int turns, Game& game, Random& random) {
    std::vector<std::string> rows;
    for (int turn = 1; turn <= turns; ++turn) {
        const Piece piece = random.pick(game.position().pool());
        const Square square = random.pick(game.position().empty_squares());
        game.play(Move::give(piece));
        game.play(Move::place(square));
        rows.push_back(
            fmt::format("{},{},{},{}", number, turn, to_string(piece), to_string(square)));
    }
    return rows;
}

std::string as_table(const std::vector<std::string>& rows) {
    return fmt::format("game,turn,piece,square\n{}\n", fmt::join(rows, "\n"));
}

std::string as_json_lines(const std::vector<std::string>& rows) {
    std::string text;
    for (const std::string& row : rows) {
        const auto cells = split(row, ",");
        text += fmt::format(R"({{"game": {}, "turn": {}, "piece": "{}", "square": "{}"}})",
                            cells[0], cells[1], cells[2], cells[3]) +
                '\n';
    }
    return text;
}

}  // namespace

TEST_CASE("a setting counts wherever it stands") {
    Random random(1);
    for (int i = 0; i < 40; ++i) {
        const Position position = any_arrangement(i % 15, i % 2 == 0, random);
        const Setting setting = random.pick(other_settings);
        const auto is_right = [&](const NotedGame& read) {
            return read.game.position() == position && read.game.rules() == setting.rules &&
                   read.notes.empty();
        };
        for (const char* pattern :
             {"# $: %\n@", "#$=%\n\n@", "// $: %\n@", "$: %\n@", "$,%\n@", "@  # $: %", "@ $=%",
              "# $: %\n{\"position\": \"@\"}", "{\"position\": \"@\"} /* $: % */"}) {
            const std::string text = stating(pattern, position, setting);
            CHECK_MESSAGE(is_right(assemble(read_pasted(text), {})), text);
            CHECK_MESSAGE(is_right(listed(text).at(0).value()), text);
        }
        for (const char* pattern : {"$: %\nposition\n@", "Friday\n\"$\";\"%\";\nid;position\n1;@",
                                    "id,position\n# $: %\n1,@", "Ann\t@\t$=%"}) {
            const std::string text = stating(pattern, position, setting);
            CHECK_MESSAGE(is_right(listed(text).at(0).value()), text);
        }
        for (const char* pattern : {"# position: @\n# $: %", "$,%\n@", "Board: @\n// $: %\n"}) {
            const std::string text = stating(pattern, position, setting);
            const std::string move = to_string(legal_moves({}, position.lapsed()).front());
            const NotedGame read = noted_record(fmt::format("{}\n{}", text, move));
            CHECK_MESSAGE((read.game.start() == position && read.game.rules() == setting.rules),
                          text);
        }
    }
}

TEST_CASE("what only speaks of rules, or stands where it cannot count, is named") {
    Random random(2);
    for (int i = 0; i < 20; ++i) {
        const Position position = any_arrangement(i % 15, i % 2 == 0, random);
        const Setting& setting = other_settings.at(random.below(2));
        for (const char* pattern :
             {"# played under % rules\n@", "Puzzles for the % variant\n@", "@\n# $: %",
              "# $: %, I think\n@", "position,comment\n@,%", "position,id\n@,1,%",
              "position,lines\n@,rows,blocks", "@ win 5 (% rules)", "Ann,@,%",
              "{\"position\": \"@\", \"note\": \"% rules\"}"}) {
            const std::string text = stating(pattern, position, setting);
            const auto games = listed(text);
            REQUIRE(games.size() == 1);
            const bool spills = pattern == std::string("position,lines\n@,rows,blocks");
            REQUIRE_MESSAGE(games[0].has_value() != spills, text);
            if (!spills) CHECK_MESSAGE(!games[0]->notes.empty(), text);
        }
    }
    const std::string late = ".dcb/6e79/.03./.2f.";
    CHECK(listed("# five empty squares, standard rules\n" + late).at(0)->notes.empty());
    CHECK(listed("# rules: torus\n# on the torus\n" + late).at(0)->notes.empty());
    CHECK_CONTAINS(error_of([&] { parse_position("# on the torus\n" + late); }),
                   "speaks of other rules");
}

TEST_CASE("no row of a list is lost to a # or to stray quotes") {
    Random random(3);
    for (int i = 0; i < 200; ++i) {
        const bool has_header = i % 4 != 0;
        std::string file = has_header ? "id,position,note\n" : "";
        std::vector<Position> positions;
        for (int row = 1; row <= 6; ++row) {
            positions.push_back(any_arrangement(row + 4, true, random));
            file += fmt::format("{}{},{},{}\n", random.pick(std::array{"", "#"}), 20 + row,
                                to_string(positions.back()),
                                random.pick(std::array{"x", "\"open", "shut\"", "y"}));
        }
        const auto games = listed(file);
        REQUIRE_MESSAGE(games.size() == positions.size(), file);
        for (std::size_t row = 0; row < games.size(); ++row) {
            CHECK_MESSAGE(games[row].value().game.position() == positions[row], file);
        }
    }
}

TEST_CASE("a log is played as its game and turn say, or refused") {
    Random random(4);
    for (int i = 0; i < 60; ++i) {
        const auto written = i % 2 == 0 ? as_table : as_json_lines;
        const auto fault = [&](const auto& rows) {
            return error_of([&] { noted_record(written(rows)); });
        };
        Game game;
        std::vector<std::string> rows = log_rows(1, 4 + i % 6, game, random);
        CHECK(noted_record(written(rows)).game.moves() == game.moves());

        const NotedGame turned = noted_record(written({rows.rbegin(), rows.rend()}));
        CHECK(turned.game.moves() == game.moves());
        CHECK_CONTAINS(notes_text(turned.notes), "'turn' runs backwards");

        auto damaged = rows;
        const auto at = static_cast<std::ptrdiff_t>(random.below(rows.size() - 1));
        std::swap(damaged.begin()[at], damaged.begin()[at + 1]);
        CHECK_CONTAINS(fault(damaged), "'turn'");
        damaged.erase(damaged.begin() + at + 1);
        CHECK_CONTAINS(fault(damaged), "'turn'");

        rows.push_back(log_rows(2, 1, game, random).front());
        CHECK_CONTAINS(fault(rows), "'game' is '2'");
    }
    CHECK(to_string(game_of("id,piece,square\n#1,b,b1\n# 2,0,a1\n#2,8,c4").moves()) == "b b1 8 c4");
    CHECK(to_string(game_of("piece,square,note\nb,b1,\"a\n8,c4,b\nf,b4,c\"").moves()) ==
          "b b1 8 c4 f b4");
}
