// Positions in each of their spellings.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

const std::string four_rows = ".b5./..../..e./.f8.";

/// The position in the plain form, or the error.
std::string read(const std::string& text, const InputOptions& options = {}) {
    return answer_or_refusal(
        [&] { return to_string(read_text(text, Subject::position, options).game.position()); });
}

/// The squares, each written by `spell`, with one separator within rows and one between them.
template <class Spell>
std::string written(const Position& position, Spell spell, const char* within,
                    const char* between) {
    std::string text;
    for (const Square square : SquareSet::all()) {
        if (square.index() > 0) text += square.index() % 4 == 0 ? between : within;
        text += spell(position.at(square));
    }
    return text;
}

using Cell = std::optional<Piece>;

std::string hex(Cell piece) { return piece ? to_string(*piece) : "."; }
std::string from_0(Cell piece) { return piece ? std::to_string(piece->index()) : "-1"; }
std::string from_1(Cell piece) { return std::to_string(piece ? piece->index() + 1 : 0); }

/// GamesCrafters count 1 large, 2 solid, 4 square and 8 white from A.
std::string letter(Cell piece) {
    if (!piece) return "-";
    return {static_cast<char>(
        'A' + (has(*piece, trait::height) ? 1 : 0) + (has(*piece, trait::top) ? 0 : 2) +
        (has(*piece, trait::shape) ? 4 : 0) + (has(*piece, trait::color) ? 0 : 8))};
}

std::string ecam(Cell piece) {
    if (!piece) return "null";
    return fmt::format("\"{}{}{}{}\"", has(*piece, trait::height) ? 'B' : 'S',
                       has(*piece, trait::color) ? 'D' : 'L', has(*piece, trait::top) ? 'E' : 'F',
                       has(*piece, trait::shape) ? 'P' : 'C');
}

std::string words(Cell piece) {
    if (!piece) return ".";
    return fmt::format("{}-{}-{}-{}", adjective(*piece, trait::top),
                       adjective(*piece, trait::color), adjective(*piece, trait::shape),
                       adjective(*piece, trait::height));
}

}  // namespace

TEST_CASE("the known spellings are read, and the known faults are refused with their cause") {
    for (const auto& row : read_cases("inputs.tsv")) {
        const std::string text = replaced(replaced(row.at("input"), "\\r", "\r"), "\\n", "\n");
        if (row.at("expected") == "error") {
            CHECK_CONTAINS(error_of([&] { parse_position(text); }), row.at("why"));
        } else {
            CHECK_MESSAGE(read(text) == row.at("expected"), row.at("why"));
        }
    }
}

TEST_CASE("any position comes back from any spelling") {
    Random random(1);
    for (int i = 0; i < 340; ++i) {
        const Position position = any_arrangement(i % 17, i % 2 == 0, random);
        const Cell hand = position.hand();
        std::vector<std::string> spellings{
            to_string(position),
            written(position, hex, "", "") + ':' + hex(hand),
            written(position, hex, "", " ") + (hand ? ' ' + hex(hand) : ""),
            written(position, hex, " ", "\r\n") + (hand ? '\n' + words(hand) : ""),
            "| " + written(position, hex, " | ", " |\n+---+---+\n| ") + " |\n:" + hex(hand),
            written(position, words, " ", "\n") + ':' + words(hand),
            "1_" + written(position, letter, "", "") + letter(hand),
            "{\"board\":[" + written(position, ecam, ",", ",") + "],\"piece\":" + ecam(hand) + '}'};
        if (position.placed() < 15) {  // later, the numbering may be open to doubt
            spellings.push_back("[[" + written(position, from_0, ", ", "], [") +
                                "]]:" + from_0(hand));
            spellings.push_back(written(position, from_0, ",", ",") + ' ' + from_0(hand));
        }
        spellings.push_back("# count-from: 1\n[[" + written(position, from_1, " ", "]\n [") +
                            "]] " + from_1(hand));
        for (const std::string& text : spellings)
            CHECK_MESSAGE(read(text) == to_string(position), text);
    }
}

TEST_CASE("boards as programs print them") {
    for (const char* text : {
             "  a b c d\n1 . b 5 .\n2 . . . .\n3 . . e .\n4 . f 8 .\nIn hand: 1\n",
             "|   | b | 5 |   |\n|   |   |   |   |\n|   |   | e |   |\n|   | f | 8 |   |\n1",
             "\tb\t5\t\n\t\t\t\n\t\te\t\n\tf\t8\t\n:1",
             "array([[-1., 11., 5., -1.],\n[-1., -1., -1., -1.],\n[-1., -1., 14., -1.],\n[-1., "
             "15., 8., -1.]], dtype=float32): 1",
             "[-1, 1.100e+01, 5.000e+00, -1.000e+00, -1, -1, -1, -1, -1, -1, 1.4E+01, -1, -1, "
             "1.5e+01, 8E+00, -1]:1",
             "[None, 11, 5, None, None, None, None, None, None, None, 14, None, None, 15, 8, "
             "None]:1",
             "{'board': ['.b5.', '....', '..e.', '.f8.'], 'hand': 1, 'over': False}",
             "{\n  \"state\": {\"board\": \".b5./..../..e./.f8.\", \"piece\": \"SDFC\"}\n}",
             "\xef\xbb\xbf# from Friday\n.b5.\n....\n..e.\n.f8.:1\n",
             "\u201c.b5./\u2026./..e./.f8.:1\u201d",
             "Ren\xe9's game\n.b5./..../..e./.f8.:1",
         }) {
        CHECK_MESSAGE(read(text) == four_rows + ":1", text);
    }
    CHECK_CONTAINS(read("\x93.b5./\x85./..e./.f8.:1\x94"), "save the file as UTF-8");
    CHECK(read(".b5.......e..f8.1") == four_rows + ":1");
    CHECK(read("START:b") == "..../..../..../....:b");
    CHECK(read("a b c d\n. . . .\n. . . .\n. . . .") == "abcd/..../..../....");
}

TEST_CASE("a board may be a map from squares, or cells that state their own") {
    for (const char* text :
         {R"({"board": {"b1": 11, "c1": 5, "c3": 14, "b4": 15, "c4": 8}})",
          R"({"b1": "b", "c1": "5", "c3": "e", "b4": "f", "c4": "8"})",
          R"({"cells": [{"col": 1, "row": 0, "piece": 11}, {"col": 1, "row": 3, "piece": 15},
                 {"col": 2, "row": 0, "piece": 5}, {"col": 2, "row": 2, "piece": 14},
                 {"col": 2, "row": 3, "piece": 8}]})"}) {
        CHECK_MESSAGE(read(text) == four_rows, text);
    }
}

TEST_CASE("a Torino print-out shows the last selected piece, placed or not") {
    Random random(2);
    const Numbering torino = parse_numbering("torino");
    const auto number = [&](Cell piece) {
        return fmt::format(
            "{:2}", piece ? std::ranges::find(torino.pieces, *piece) - torino.pieces.begin() : -1);
    };
    for (int i = 0; i < 27; ++i) {
        const Position position = any_arrangement(1 + i / 2, i % 2 == 0, random);
        const Cell selected =
            position.hand() ? position.hand() : position.at(random.pick(position.occupied()));
        const std::string rule = "\n -------------------\n| ";
        const std::string text =
            fmt::format("{0}{1} | \n -------------------\n\nSelected piece: {2}\n", rule,
                        written(position, number, " | ", (" | " + rule).c_str()), number(selected));
        CHECK_MESSAGE(read(text, {.numbers = {torino}}) == to_string(position), text);
    }
}

TEST_CASE("a text with two readings is refused") {
    const std::string all = "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,";
    CHECK_CONTAINS(read(all + "15"), "count-from=0 or count-from=1");
    CHECK_CONTAINS(read(all + "16"), "count-from=1 or numbering=bga");
    CHECK(read(all + "15", {.numbers = {.count_from = 0}}) == "0123/4567/89ab/cdef");
    CHECK(read(all + "15:16", {.numbers = {.count_from = 1}}) == ".012/3456/789a/bcde:f");
    CHECK(read(all + "16", {.numbers = {.count_from = 1}}) == ".012/3456/789a/bcdf");
    CHECK_CONTAINS(read(". b 5 . . . . . . . e . . f 8 . 1"),
                   "17 squares, not 16; if the last is in hand");
    CHECK_CONTAINS(read(". 12 5\n. . . .\n. . . .\n. . . ."), "row 1 has 3 squares");
    CHECK_CONTAINS(read("-1,,5,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1"),
                   "the entry for b1 is missing");
    CHECK_CONTAINS(read("0011 10 . .\n. . . .\n. . . .\n. . . ."), "write 0010, not 10");
}

TEST_CASE("errors say where") {
    CHECK_CONTAINS(read(four_rows + "/...."), "5 rows");
    CHECK_CONTAINS(read(four_rows + ":x"), "x in hand is not a piece");
    CHECK_CONTAINS(read(four_rows + ":10"), "'10' in hand is not a piece");
    CHECK_CONTAINS(read(four_rows + " 1:2"), "'1:2' after the position is not a piece");
    CHECK_CONTAINS(read("[[-1,17,5,-1],[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1]]"), "'17' on b1");
    CHECK_CONTAINS(read("[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1"), "brackets");
    CHECK_CONTAINS(read("2_-LZ-------O--PI-B"), "Z on c1");
    CHECK_CONTAINS(read(".b5./.\u00e9../..e./.f8."), "on b2 is not a piece");
    CHECK_CONTAINS(read(".b5./.\x1b../..e./.f8."), "'\\x1b' on b2");
    CHECK_CONTAINS(read("{\"board\": [1, 2,"), "before its brackets or quotes are closed");
    CHECK_CONTAINS(read("{\"tiles\": 30}"), "\"position\" or \"board\" is missing");
}

TEST_CASE("JSON may name its rules and void lines") {
    const auto stated = read_statement(
        R"({"position":"0123/..../..../....","rules":"torus","traits":["shape","top"],"lapsed":true})",
        Subject::position, {});
    CHECK(stated.settings.rules.lines == Rules(Layout::torus));
    CHECK(stated.settings.rules.traits == TraitSet{trait::shape, trait::top});
    CHECK(stated.settings.lapsed == true);
}

TEST_CASE("in ECAM's state of 2018 the piece to play is an index") {
    const auto object = [](Cell piece) -> std::string {
        if (!piece) return "null";
        return fmt::format(
            R"({{"color":"{}","height":"{}","shape":"{}","filling":"{}"}})",
            adjective(*piece, trait::color), has(*piece, trait::height) ? "high" : "low",
            adjective(*piece, trait::shape), has(*piece, trait::top) ? "empty" : "full");
    };
    Random random(1);
    for (int i = 0; i < 160; ++i) {
        const Position board = any_arrangement(i % 16, false, random);
        const std::vector<Piece> left(board.pool().begin(), board.pool().end());
        std::string list;
        for (const Piece piece : left) list += object(piece) + ',';
        const auto state = [&](std::size_t index) {
            return fmt::format(
                R"({{"visible":{{"board":[{}],"remainingPieces":[{}],"pieceToPlay":{}}}}})",
                written(board, object, ",", ","), list, index);
        };
        const std::size_t index = random.below(left.size());
        CHECK(read(state(index)) == to_string(board.give(left[index])));
        CHECK_CONTAINS(read(state(left.size())), "remainingPieces has only");
    }
}

TEST_CASE("the limits on length and nesting") {
    CHECK(read(four_rows + std::string(limits::position_bytes - four_rows.size(), ' ')) ==
          four_rows);
    CHECK_CONTAINS(read(four_rows + std::string(limits::position_bytes, ' ')), "longer than 65536");
    const auto nested = [](std::size_t depth) {
        return "{\"board\":\"start\",\"x\":" + std::string(depth - 1, '[') +
               std::string(depth - 1, ']') + '}';
    };
    CHECK(read(nested(32)) == "..../..../..../....");
    CHECK_CONTAINS(read(nested(33)), "nested more than 32 deep");
    CHECK_CONTAINS(read(std::string(60'000, '[')), "nested more than 32 deep");
}
