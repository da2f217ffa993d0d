// Names and numberings.
#include <fmt/ranges.h>

#include "base/text.hpp"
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

/// The position, or the error.
std::string told(const std::string& text, const InputOptions& options = {}) {
    return answer_or_refusal(
        [&] { return to_string(read_text(text, Subject::position, options).game.position()); });
}

/// The same of the one row in a file for `batch`.
std::string told_of_row(const std::string& file, const InputOptions& options = {}) {
    return answer_or_refusal([&] {
        const RowBundle rows = rows_in(file, options);
        REQUIRE(rows.size() == 1);
        return to_string(read_row(rows.at(0), options).position);
    });
}

/// The board with one more field: as a JSON member, as a column and as a label.
std::vector<std::string> told_with(const std::string& name, const std::string& value,
                                   const InputOptions& options = {}) {
    return {told(fmt::format(R"({{"board": {}, "{}": "{}"}})", board_from_0, name, value), options),
            told_of_row(fmt::format("position,{}\n{},{}", name, bare, value), options),
            told(grid + name + ": " + value, options)};
}

std::string with(const char* members) { return "{\"board\":" + board_from_0 + ',' + members + '}'; }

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
    for (const std::string& refusal : told_with("cursor", "f")) {
        CHECK_CONTAINS(refusal, "field=cursor=piece or field=cursor=ignore");
    }
    for (const auto& [meaning, position] :
         {std::pair{"Cursor=piece", held}, {"cursor=ignore", bare}}) {
        InputOptions options;
        options.meanings.add(meaning);
        CHECK(told_with("cursor", "f", options) == std::vector(3, position));
    }
    for (const char* name : {"Comment", "player2", "outcome"}) {
        CHECK_MESSAGE(told_with(name, "f") == std::vector(3, bare), name);
    }
}

TEST_CASE("no field that could change the position is dropped") {
    CHECK_CONTAINS(told(with(R"("piece":15,"selectedPiece":3)")), "both f and 3");
    CHECK_CONTAINS(told(with(R"("piece":15,"piece":3)")), "both f and 3");
    CHECK(told(with(R"("moves":"f b1")")) == "9f../b.2./d.../....");
    CHECK_CONTAINS(told(with(R"("current":15)")), "field=current=piece");
    CHECK_CONTAINS(told(with(R"("turn":{"chosen":15})")), "chosen=piece");
    CHECK_CONTAINS(told(with(R"("lastMove":{"piece":2,"square":"c2"})")), "lastMove.piece=ignore");
    CHECK_CONTAINS(told(with(R"("moves":4)")), "field=moves=ignore");  // a count, or a gift
    CHECK(told(with(R"("piece":null,"selectedPiece":15,"players":[],"current":0)")) == held);
    CHECK(told("{\"piece\":15,\"game\":{\"grid\":" + board_from_0 + "}}") == held);
    CHECK_CONTAINS(told(grid + "Last piece: 2"), "field=Last_piece=ignore");
    CHECK_CONTAINS(told("Turn 1:\n" + grid + "Turn 2:\n" + grid), "line 7: a second board");
    CHECK_CONTAINS(told_of_row("position,\n" + bare + ",f"), "field=column_2=piece");
    CHECK_CONTAINS(told_of_row("f," + bare), "field=column_1=piece");
    CHECK_CONTAINS(told_of_row(bare + ",Ann,squares"), "field=column_3=rules");
    CHECK(told_of_row("board: " + bare + ", piece: f") == held);
    CHECK(told_of_row("position,piece\n" + held + ",f") == held);
    CHECK_CONTAINS(told_of_row("position,piece\n" + held + ",e"), "both f and e");
}

TEST_CASE("what contradicts the position is refused") {
    CHECK(told(with(R"("piece":15,"phase":"place","remaining":[0,1,3,4,5,6,7,8,10,12,14])")) ==
          held);
    CHECK_CONTAINS(told(with(R"("remaining":[0,1,3,4,5,6,7,8,10,12,14])")), "lacks piece f");
    CHECK_CONTAINS(told(with(R"("phase":"place")")), "none is in hand");
}

TEST_CASE("parse_position has no options, so its remedy is a change of the text") {
    for (const char* more : {R"("cursor":15)", R"("variant":"advanced")"}) {
        CHECK_CONTAINS(error_of([&] { parse_position(with(more)); }), "the text without it");
    }
    CHECK_CONTAINS(error_of([&] { parse_position(with(R"("use2x2":true)")); }),
                   "the setting 'rules: squares'");
    CHECK(to_string(parse_position(with(R"("piece":15,"depth":3,"mood":"good")"))) == held);
    const std::string torus = with(R"("Rules":"torus")");
    CHECK(to_string(parse_position(torus, Rules(Layout::torus, {trait::top}))) == bare);
    CHECK(error_of([&] { parse_position(torus, Rules()); }) ==
          "the position names torus rules, not standard rules");
}

TEST_CASE("lines are read wherever rules are") {
    const Rules rules = parse_lines("rows,a1b2c3d4", {trait::top});
    const StatedGame json = read_statement(
        R"({"position":"start","rules":"custom","lines":["rows","a1b2c3d4"],"traits":["top"]})",
        Subject::position, {});
    CHECK(assemble(json, {}).game.rules() == rules);
    CHECK(read_row(rows_in("Position;Lines;Traits\n" + bare + ";rows,a1b2c3d4;top").at(0), {})
              .rules == rules);
    const Reading overruled = assemble(json, {.rules = {Rules()}});
    CHECK(overruled.game.rules() == Rules().with({trait::top}));
    CHECK_CONTAINS(overruled.note, "but was solved as asked, under standard rules");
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
            CHECK_MESSAGE(
                told(text, {.numbers = {parse_numbering(name), i % 2}}) == to_string(position),
                text);
        }
    }
    CHECK_CONTAINS(error_of([] { parse_numbering("roman"); }), "choose binary, torino or bga");
    CHECK_CONTAINS(error_of([] { parse_numbering("0123456789abcde0"); }), "piece 0 twice");
}

TEST_CASE("Torino's numbers are 8 high, 4 coloured, 2 solid and 1 square") {
    for (unsigned number = 0; number < Piece::count; ++number) {
        const Piece piece = parse_numbering("torino").pieces.at(number);
        CHECK(number == 8U * has(piece, trait::height) + 4U * has(piece, trait::color) +
                            2U * !has(piece, trait::top) + has(piece, trait::shape));
    }
}

TEST_CASE("a board from 1 is refused until an option or a setting says so") {
    CHECK(told(board_from_0) == bare);
    CHECK_CONTAINS(told(board_from_1), "count-from=1 or numbering=bga");
    CHECK(told(board_from_1, {.numbers = {.count_from = 1}}) == bare);
    CHECK(told(board_from_1, {.numbers = {parse_numbering("binary")}}) == bare);
    CHECK(told("# count-from: 1\n" + board_from_1) == bare);
    CHECK(told(bare, {.numbers = {parse_numbering("torino")}}) == bare);
    // Board, piece and moves then count alike.
    const std::string state = R"({"count_from": 1, "piece": 16, "board": )" + board_from_1 + '}';
    CHECK(told(state) == held);
    CHECK(told(state, {.moves = "b1 1"}) == "9f../b.2./d.../....:0");
    CHECK_CONTAINS(told(state, {.numbers = {.count_from = 0}}), "contradicts");
}

TEST_CASE("print-outs with captions, labels, coordinates and frames") {
    for (const std::string& text : std::vector<std::string>{
             "Current board:\n" + grid + "Piece to place: f\nTurn: 5",
             "=== Board ===\n" + grid + "Selected piece = 15",
             "Plateau :\n" + grid + "Next piece:\n(1, 1, 1, 1)\n",
             "0 1 2 3\n" + grid + "dark tall square hollow",
             "4 . . . .\n3 d . . .\n2 b . 2 .\n1 9 . . .\n  a b c d\nf",
             "0: 9 . . .\n1: b . 2 .\n2: d . . .\n3: . . . .\nhand = f",
             "Row 1: 9 . . .\nRow 2: b . 2 .\nRow 3: d . . .\nRow 4: . . . .\nHeld: f",
             ",0,1,2,3\n0,9,,,\n1,11,,2,\n2,13,,,\n3,,,,\n15",
             "┌─┬─┬─┬─┐\n│9│ │ │ │\n│b│ │2│ │\n│d│ │ │ │\n│ │ │ │ │\n└─┴─┴─┴─┘\nf",
             "[ 9][ ][ ][ ]\n[11][ ][ 2][ ]\n[13][ ][ ][ ]\n[ ][ ][ ][ ]\nin hand: 15",
             "1001 - - -\n1011 - 0010 -\n1101 - - -\n---- ---- ---- ----\npiece: 1111",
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
    CHECK(told("Ann v Bo\n" + grid) == bare);
    CHECK(told(replaced(grid, ".", "x")) == bare);
}

TEST_CASE("what cannot be placed is quoted, with a form that works") {
    CHECK_CONTAINS(told(R"({"board": [1, 2], "tiles": 3})"), "2 squares");
    CHECK_CONTAINS(told(R"({"board": [1, 2] "piece": 3})"), "a comma or } should stand");
    CHECK_CONTAINS(told(R"({"board": "start", "piece": 1 2})"), "a comma or } should stand");
    for (const char* text : {" 938A2BDF5C01E467", R"({"board": " 938A2BDF5C01E467"})"}) {
        CHECK_CONTAINS(told(text), "could be square a1");
        CHECK_CONTAINS(told_of_row(text), "could be square a1");
    }
}
