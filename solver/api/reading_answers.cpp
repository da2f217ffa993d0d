#include <nlohmann/json.hpp>

#include "api/answers.hpp"
#include "api/svg.hpp"
#include "api/view.hpp"
#include "game/record_text.hpp"

namespace quarto::api::answers {

Response pasted(const RequestContext& asked) {
    const Reading read = read_text(asked.request.body, Subject::either, asked.options());
    return noted_response(view_json(read.game), read);
}

Response view(const RequestContext& asked) {
    const Reading read = asked.reading();
    return noted_response(
        asked.flag("playing") ? players_view_json(read.game) : view_json(read.game), read);
}

Response drawing(const RequestContext& asked) {
    const Game game = asked.game();
    return {200, svg_type, board_svg(game.rules(), game.position())};
}

Response record(const RequestContext& asked) {
    return {200, "text/plain; charset=utf-8", write_record(asked.game())};
}

}  // namespace quarto::api::answers
