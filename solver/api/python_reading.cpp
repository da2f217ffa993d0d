#include "api/python_reading.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "base/text.hpp"
#include "readers/limits.hpp"
#include "readers/piece_reader.hpp"
#include "readers/record.hpp"

namespace quarto::api {
namespace {

Json stated_json(const Rules& rules, const Position& position,
                 const std::vector<std::string>& notes) {
    return {{"position", to_string(position)},
            {"lapsed", counts_as_lapsed(rules, position)},
            {"rules", Json::array({lines_text(rules), to_string(rules.traits())})},
            {"notes", notes}};
}

StatedRules keyword_rules(const Parameters& given) {
    return parse_stated_rules(given.text("rules"), given.text("lines"), given.text("traits"));
}

StatedPosition read_with_piece(std::string_view board, const std::string& piece,
                               const Numbering& numbering) {
    if (piece.empty() || board.size() > limits::position_bytes) {
        return read_stated_position(board, numbering);
    }
    return read_stated_position({Field("board", std::string(board)), Field("piece", piece)},
                                numbering);
}

/// Whether the board's pieces are numbers, which a numbering changes, and not digits or words.
bool is_numbered(std::string_view board) try {
    const std::string piece = read_stated_position(board).position == Position() ? "1" : "";
    return read_with_piece(board, piece, {}).position !=
           read_with_piece(board, piece, parse_numbering("123456789abcdef0")).position;
} catch (const InputError&) {
    return true;  // the piece may settle it; if not, it will be refused again
}

/// A number is counted as the board is. Beside any other board it stands alone.
StatedPosition read_with_number(std::string_view board, const std::string& number,
                                const Numbering& numbering) {
    if (is_numbered(board)) return read_with_piece(board, number, numbering);
    const int first = numbering.usual_first();
    const int rank = number_from<int>(number).value_or(-1) - first;
    if (rank < 0 || rank > 15) {
        throw InputError(
            fmt::format("{} in hand is not a piece ({} to {})", number, first, first + 15));
    }
    return read_with_piece(board, in_words(numbering.piece(static_cast<unsigned>(rank))), {});
}

}  // namespace

bool counts_as_lapsed(const Rules& rules, const Position& position) {
    return has_void_line(rules, position) && !can_call(rules, position);  // a call ends it anyway
}

std::string position_read(const Parameters& given, std::string_view text) {
    const Numbering numbering = given.numbering();
    const auto number = given.text("number");
    StatedPosition stated =
        number ? read_with_number(text, *number, numbering)
               : read_with_piece(text, given.text("piece").value_or(""), numbering);
    const Rules rules = stated.settle_rules(keyword_rules(given));
    if (given.text("lapsed") == "1") stated.position = stated.position.lapsed();
    return json_line(stated_json(rules, stated.position, stated.notes.under(rules)));
}

std::string record_read(const Parameters& given, std::string_view text) {
    const Calls calls = parse_calls(given.text("calls").value_or("auto"));
    const NotedGame noted =
        read_noted_record(text, Game(given.rules(), {}, calls), given.numbering());
    const Game& game = noted.game;
    if (keyword_rules(given).over(game.rules()) != game.rules() ||
        (given.text("calls") && calls != game.calls())) {
        throw InputError(
            fmt::format("the keywords contradict the record, which has {} and {} calls",
                        in_words(game.rules()), to_string(game.calls())));
    }
    Json json = stated_json(game.rules(), game.start(), noted.notes);
    json["calls"] = to_string(game.calls());
    json["moves"] = names(game.moves());
    return json_line(json);
}

std::string numbering_read(const Parameters& given, std::string_view /*text*/) {
    const Numbering numbering = given.numbering();
    std::string pieces;
    for (unsigned rank = 0; rank < Piece::count; ++rank) pieces += to_string(numbering.piece(rank));
    return json_line({{"pieces", pieces}, {"first", numbering.usual_first()}});
}

std::string piece_read(const Parameters& given, std::string_view /*text*/) {
    return json_line(Json(to_string(parse_piece(given.text("piece").value_or("")))));
}

}  // namespace quarto::api
