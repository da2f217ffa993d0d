#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/answers.hpp"
#include "api/svg.hpp"
#include "api/view.hpp"
#include "game/record_text.hpp"

namespace quarto::api::answers {

Response pasted(const RequestContext& asked) {
    const Reading read = read_text(asked.request.body, Subject::either, asked.options());
    Json json = view_json(read.game);
    json.update(names_json(read.facts.players));
    if (const auto& forfeit = read.facts.forfeit) {
        const std::string& name = read.facts.players.at(static_cast<std::size_t>(forfeit->loser));
        json["notes"].push_back(fmt::format(
            "{} lost this game by forfeit ({}). Here it is unfinished, and can be played on.",
            name.empty() ? fmt::format("The {} player", to_string(forfeit->loser)) : name,
            to_string(forfeit->cause)));
    }
    return noted_response(std::move(json), read);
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
    return {200, "text/plain; charset=utf-8", write_record(asked.game(), {asked.players()})};
}

}  // namespace quarto::api::answers
