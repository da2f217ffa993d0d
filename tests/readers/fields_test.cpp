// Names, numberings and notes.
#include "readers/fields.hpp"

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "readers/position_list.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

const std::string bare = "9.../b.2./d.../....";
const std::string held = bare + ":f";
const std::string grid = "9 . . .\nb . 2 .\nd . . .\n. . . .\n";
const std::string board_from_0 = "[9,-1,-1,-1,11,-1,2,-1,13,-1,-1,-1,-1,-1,-1,-1]";
const std::string board_from_1 = "[10,0,0,0,12,0,3,0,14,0,0,0,0,0,0,0]";

/// The position, then each note.
std::string told(const StatedGame& stated, const Rules& rules = {}) {
    return to_string(stated.start.value()) + notes_text(stated.notes.under(rules));
}

std::string told(const std::string& text) {
    std::string answer;
    const std::string error = error_of([&] { answer = told(read_position(text)); });
    return answer.empty() ? error : answer;
}

StatedGame under_header(const std::string& header, const std::string& row) {
    RowFinder finder;
    std::vector<ListRow> rows;
    finder.add(header, rows);
    finder.add(row, rows);
    REQUIRE(rows.size() == 1);
    return read_row(rows.front());
}

/// The board with one more field: as a JSON member, as a column and as a label.
std::vector<std::string> told_with(const std::string& name, const std::string& value) {
    return {told(fmt::format(R"({{"board": {}, "{}": "{}"}})", board_from_0, name, value)),
            told(under_header("position," + name, bare + ',' + value)),
            told(grid + name + ": " + value)};
}

/// The position as JSON in someone's numbers, where `list` has our piece for each of them.
std::string in_numbers(const Position& position, std::string_view list, int first) {
    const auto number = [&](std::optional<Piece> piece) {
        return first + (piece ? static_cast<int>(list.find(to_string(*piece))) : -1);
    };
    std::vector<int> board;
    for (const Square square : SquareSet::all()) board.push_back(number(position.at(square)));
    return fmt::format(R"({{"board": [{}], "piece": {}}})", fmt::join(board, ","),
                       number(position.hand()));
}

}  // namespace

TEST_CASE("a name means the same in JSON, over a column and as a label") {
    for (const char* name : {"piece", "Piece", "selectedPiece", "SELECTED_PIECE", "current-piece",
                             "Piece in hand", "held", "next piece", "pieceToPlace"}) {
        CHECK_MESSAGE(told_with(name, "f") == std::vector(3, held), name);
    }
    CHECK(told_with("cursor", "f") == std::vector(3, bare + "; the field 'cursor' was not used"));
    for (const char* name : {"Comment", "player2", "outcome"}) {
        CHECK_MESSAGE(told_with(name, "f") == std::vector(3, bare), name);
    }
}

TEST_CASE("no field that could change the position is dropped in silence") {
    const auto with = [](const char* more) {
        return "{\"board\":" + board_from_0 + ',' + more + '}';
    };
    CHECK_CONTAINS(told(with(R"("piece":15,"selectedPiece":3)")), "'selectedPiece' was not used");
    CHECK_CONTAINS(told(with(R"("piece":15,"piece":3)")), "'piece' is given twice");
    CHECK_CONTAINS(told(with(R"("moves":"f b1")")), "'moves' was not used");
    CHECK_CONTAINS(told(with(R"("current":15)")), "'current' was not used");
    CHECK_CONTAINS(told(with(R"("lastMove":{"piece":2,"position":6})")), bare + "; the field");
    CHECK(told(with(R"("piece":null,"selectedPiece":15,"players":[],"current":0)")) == held);
    CHECK(told("{\"piece\":15,\"game\":{\"grid\":" + board_from_0 + "}}") == held);
    CHECK_CONTAINS(told(grid + "Last piece: 2"), bare + "; the field 'Last piece'");
    CHECK_CONTAINS(told("Turn 1:\n" + grid + "Turn 2:\n" + grid), "'Turn 2' was not used");
    CHECK_CONTAINS(told(under_header("position,", bare + ",f")), "'column 2' was not used");
    CHECK_CONTAINS(told(read_row({1, "f," + bare})), "'column 1' was not used");
    CHECK_CONTAINS(told(read_row({1, bare + ",Ann,squares"})), "'column 3' was not used");
    CHECK(told(read_row({1, "board: " + bare + ", piece: f"})) == held);
    CHECK(told(under_header("position,piece", held + ",f")) == held);
    CHECK_CONTAINS(error_of([] { under_header("position,piece", held + ",e"); }), "both f and e");
}

TEST_CASE("parse_position, which has no notes, refuses what it would have to warn of") {
    const auto with = [](const char* more) {
        return "{\"board\":" + board_from_0 + ',' + more + '}';
    };
    for (const char* more : {R"("cursor":15)", R"("use2x2":true)", R"("variant":"advanced")"}) {
        CHECK_CONTAINS(error_of([&] { parse_position(with(more)); }), "is not known");
    }
    CHECK(to_string(parse_position(with(R"("piece":15,"depth":3,"mood":"good")"))) == held);
    const std::string torus = with(R"("Rules":"torus")");
    CHECK(to_string(parse_position(torus, Rules(Layout::torus, {trait::top}))) == bare);
    CHECK(error_of([&] { parse_position(torus, Rules()); }) ==
          "the position names torus rules, not standard rules");
}

TEST_CASE("lines are read wherever rules are") {
    const Rules rules = parse_lines("rows,a1b2c3d4", {trait::top});
    const StatedGame json = read_position(
        R"({"position":"start","rules":"custom","lines":["rows","a1b2c3d4"],"traits":["top"]})");
    CHECK(assemble(json, {}).game.rules() == rules);
    CHECK(assemble(under_header("Position;Lines;Traits", bare + ";rows,a1b2c3d4;top"), {})
              .game.rules() == rules);
    const NotedGame overruled = assemble(json, {.rules = {Rules()}});
    CHECK(overruled.game.rules() == Rules().with({trait::top}));
    CHECK_CONTAINS(notes_text(overruled.notes), "but was solved as asked, under standard rules");
    CHECK_CONTAINS(told(R"({"position":"start","rules":"torus","lines":"rows"})"), "contradict");
}

TEST_CASE("any position comes back from any numbering, counted from 0 or from 1") {
    Random random(1);
    for (const auto& [name, list] : {std::pair{"binary", "0123456789abcdef"},
                                     {"Torino", "8c049d15ae26bf37"},
                                     {"bga", "680a2c4e791b3d5f"},
                                     {"F1e2d3c4b5a69780", "f1e2d3c4b5a69780"}}) {
        for (int i = 0; i < 60; ++i) {
            const Position position = any_arrangement(i % 15, i % 4 < 2, random);
            const std::string text = in_numbers(position, list, i % 2);
            CHECK_MESSAGE(read_position(text, parse_numbering(name)).start == position, text);
        }
    }
    CHECK_CONTAINS(error_of([] { parse_numbering("roman"); }), "choose binary, torino or bga");
    CHECK_CONTAINS(error_of([] { parse_numbering("0123456789abcde0"); }), "piece 0 twice");
}

TEST_CASE("Torino's numbers are 8 high, 4 coloured, 2 solid and 1 square") {
    for (unsigned number = 0; number < Piece::count; ++number) {
        const Piece piece = parse_numbering("torino").piece(number);
        CHECK(number == 8U * has(piece, trait::height) + 4U * has(piece, trait::color) +
                            2U * !has(piece, trait::top) + has(piece, trait::shape));
    }
}

TEST_CASE("what is assumed of the numbers is said, unless the user has said it") {
    const Rules colours = Rules().with({trait::color});
    const Numbering binary = parse_numbering("binary");
    CHECK(told(board_from_0) == bare);
    CHECK_CONTAINS(told(board_from_1), "numbering=bga");
    CHECK_CONTAINS(told(read_position(board_from_0), colours), "only some traits count");
    CHECK(told(read_position(board_from_1, binary), colours) == bare);
    CHECK(told(read_position(bare), colours) == bare);
    CHECK_CONTAINS(told(read_position(board_from_0, parse_numbering("bga"))), "read as 0 to 15");
    CHECK_CONTAINS(told(read_position(bare, parse_numbering("torino"))),
                   bare + "; numbering= does not apply");
    // The piece in hand is counted as the board is.
    CHECK(told(read_position(Fields{Field("board", board_from_1), Field("piece", "16")}, binary)) ==
          held);
}

TEST_CASE("print-outs with captions, labels, coordinates and frames") {
    for (const std::string& text : std::vector<std::string>{
             "Current board:\n" + grid + "Piece to place: f\nTurn: 5",
             "=== Board ===\n" + grid + "Selected piece 15",
             "Plateau :\n" + grid + "Next piece:\n(1, 1, 1, 1)\n",
             "0 1 2 3\n" + grid + "dark tall square hollow",
             "4 . . . .\n3 d . . .\n2 b . 2 .\n1 9 . . .\n  a b c d\nf",
             "0: 9 . . .\n1: b . 2 .\n2: d . . .\n3: . . . .\nhand = f",
             "Row 1: 9 . . .\nRow 2: b . 2 .\nRow 3: d . . .\nRow 4: . . . .\nHeld: f",
             ",0,1,2,3\n0,9,,,\n1,11,,2,\n2,13,,,\n3,,,,\n15",
             "┌─┬─┬─┬─┐\n│9│ │ │ │\n│b│ │2│ │\n│d│ │ │ │\n│ │ │ │ │\n└─┴─┴─┴─┘\nf",
             "[ 9][ ][ ][ ]\n[11][ ][ 2][ ]\n[13][ ][ ][ ]\n[ ][ ][ ][ ]\nin hand: 15",
             "1001 - - -\n1011 - 0010 -\n1101 - - -\n---- ---- ---- ----\n1111",
             "[[9,-1,-1,-1],[11,-1,2,-1],[13,-1,-1,-1],[-1,-1,-1,-1]] dark tall square hollow",
             "self.cells = np.array(" + board_from_0 + ", dtype=np.int8), piece=15",
             "```json\n// saved\n{\"board\": " + board_from_0 + ", \"piece\": 15}\n```",
             "const state = { board: " + board_from_0 + ", /* next */ hand: 15, };",
             "{'board': " + board_from_0 + ", 'piece': np.int64(15), 'note': 'it\\'s \"f\"'}",
             "{\"board\":" + board_from_0 +
                 R"(,"piece":{"id":1,"color":"dark","isTall":true,"round":false,"top":"hollow"}})",
         }) {
        CHECK_MESSAGE(told(text) == held, text);
    }
    CHECK(told("Selected piece:\n" + grid) == bare);
    CHECK(told("Ann to move\n" + grid) == bare);
    CHECK_CONTAINS(told("Ann to place\n" + grid), bare + "; 'Ann to place' was skipped, though no");
    CHECK(told(replaced(grid, ".", "x")) == bare + "; 'x' was taken for an empty square");
}

TEST_CASE("what cannot be placed is quoted, with a form that works") {
    CHECK_CONTAINS(told("Ann v Bo\n" + grid), "no place for 'Ann v Bo'; write four rows");
    CHECK_CONTAINS(told(R"({"board": [1, 2], "tiles": 3})"), "(not used: 'tiles')");
    CHECK_CONTAINS(told(R"({"board": [1, 2] "piece": 3})"), R"([1,2]"piece"'; write such as)");
    CHECK_CONTAINS(told(R"({"board": "start", "piece": 1 2})"), "malformed");
    for (const char* text : {" 938A2BDF5C01E467", R"({"board": " 938A2BDF5C01E467"})"}) {
        CHECK_CONTAINS(told(text), "could be square a1");
        CHECK_CONTAINS(error_of([&] { read_row({1, text}); }), "could be square a1");
    }
}
