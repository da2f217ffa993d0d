#include <nlohmann/json.hpp>

#include "api/answers.hpp"
#include "api/svg.hpp"
#include "api/view.hpp"
#include "readers/piece_reader.hpp"
#include "readers/position_reader.hpp"
#include "readers/record.hpp"

namespace quarto::api::answers {

Response position_read(const Call& call) {
    const Choices choices = call.choices();
    const auto number = call.text("number");
    const FromProgram more{.piece = number.value_or(call.text("piece").value_or("")),
                           .piece_is_number = number.has_value(),
                           .full_from_0 = call.flag("full-from-0")};
    const NotedGame read =
        assemble(read_position(call.request.body, choices.numbering, more), choices);
    return call.noted(game_json(Game(read.game.rules(), read.game.position(), read.game.calls())),
                      read.notes);
}

Response record_read(const Call& call) {
    const Choices choices = call.choices();
    const NotedGame read = assemble(read_record(call.request.body, choices.numbering), choices);
    return call.noted(game_json(read.game), read.notes);
}

Response pasted(const Call& call) {
    const Choices choices = call.choices();
    const NotedGame read = assemble(read_pasted(call.request.body, choices.numbering), choices);
    return call.noted(view_json(read.game), read.notes);
}

Response view(const Call& call) {
    const NotedGame read = call.noted_game();
    return call.noted(call.flag("playing") ? players_view_json(read.game) : view_json(read.game),
                      read.notes);
}

Response drawing(const Call& call) {
    const Game game = call.game();
    return {200, svg_type, board_svg(game.rules(), game.position())};
}

Response record(const Call& call) {
    return {200, "text/plain; charset=utf-8", write_record(call.game())};
}

Response canonical_form(const Call& call) {
    const Game game = call.game();
    return json_response(to_string(canonical(game.rules(), game.position())));
}

Response numbering(const Call& call) {
    const Numbering chosen = call.choices().numbering;
    std::string pieces;
    for (unsigned rank = 0; rank < Piece::count; ++rank) pieces += to_string(chosen.piece(rank));
    return json_response({{"pieces", pieces}, {"first", chosen.usual_first()}});
}

Response piece(const Call& call) {
    return json_response(to_string(parse_piece(call.text("piece").value_or(""))));
}

Response move_named(const Call& call) {
    return json_response(to_string(parse_move(call.text("move").value_or(""))));
}

}  // namespace quarto::api::answers
