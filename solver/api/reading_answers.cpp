#include <nlohmann/json.hpp>

#include "api/answers.hpp"
#include "api/svg.hpp"
#include "api/view.hpp"
#include "game/record_text.hpp"
#include "readers/piece_reader.hpp"
#include "readers/position_reader.hpp"
#include "readers/record.hpp"

namespace quarto::api::answers {

Response position_read(const RequestContext& asked) {
    const InputOptions choices = asked.choices();
    const auto number = asked.text("number");
    const FromProgram more{.piece = number.value_or(asked.text("piece").value_or("")),
                           .piece_is_number = number.has_value(),
                           .full_from_0 = asked.flag("full-from-0")};
    const NotedGame read =
        assemble(read_position(asked.request.body, choices.numbering, more), choices);
    return asked.noted(game_json(Game(read.game.rules(), read.game.position(), read.game.calls())),
                       read.notes);
}

Response record_read(const RequestContext& asked) {
    const InputOptions choices = asked.choices();
    const NotedGame read = assemble(read_record(asked.request.body, choices.numbering), choices);
    return asked.noted(game_json(read.game), read.notes);
}

Response pasted(const RequestContext& asked) {
    const InputOptions choices = asked.choices();
    const NotedGame read = assemble(read_pasted(asked.request.body, choices.numbering), choices);
    return asked.noted(view_json(read.game), read.notes);
}

Response view(const RequestContext& asked) {
    const NotedGame read = asked.noted_game();
    return asked.noted(asked.flag("playing") ? players_view_json(read.game) : view_json(read.game),
                       read.notes);
}

Response drawing(const RequestContext& asked) {
    const Game game = asked.game();
    return {200, svg_type, board_svg(game.rules(), game.position())};
}

Response record(const RequestContext& asked) {
    return {200, "text/plain; charset=utf-8", write_record(asked.game())};
}

Response canonical_form(const RequestContext& asked) {
    const Game game = asked.game();
    return json_response(to_string(canonical(game.rules(), game.position())));
}

Response numbering(const RequestContext& asked) {
    const Numbering chosen = asked.choices().numbering;
    std::string pieces;
    for (unsigned rank = 0; rank < Piece::count; ++rank) pieces += to_string(chosen.piece(rank));
    return json_response({{"pieces", pieces}, {"first", chosen.usual_first()}});
}

Response piece(const RequestContext& asked) {
    return json_response(to_string(parse_piece(asked.text("piece").value_or(""))));
}

Response move_named(const RequestContext& asked) {
    return json_response(to_string(parse_move(asked.text("move").value_or(""))));
}

}  // namespace quarto::api::answers
