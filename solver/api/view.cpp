#include "api/view.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "explain/threats.hpp"
#include "game/words.hpp"

namespace quarto::api {
namespace {

Json piece_or_null(std::optional<Piece> piece) { return piece ? Json(to_string(*piece)) : Json(); }

/// Whether the latest placement is the one that made the line void.
bool has_just_lapsed(const Game& game, SquareSet line) {
    for (std::size_t i = game.moves().size(); i-- > 0;) {
        if (game.moves()[i].kind() != Move::Kind::place) continue;
        return !game.position_at(i).settled().contains(line);
    }
    return false;
}

/// The lines to call or else those that a piece still in play would complete; then the void ones.
Json marked_lines(const Game& game) {
    const Rules& rules = game.rules();
    const Position& position = game.position();
    Json marks = Json::array();
    const auto add = [&](SquareSet line, TraitSet traits, std::string_view kind) {
        marks.push_back({{"squares", names(line)},
                         {"text", describe_line(position, line, traits)},
                         {"kind", kind}});
    };
    for (const SquareSet line : callable_lines(rules, position)) {
        add(line, shared_traits(rules, position, line), "complete");
    }
    if (marks.empty()) {
        for (const Threat& threat : threats(rules, position)) {
            add(threat.line, threat.traits, "threat");
        }
    }
    for (const SquareSet line : rules.lines()) {
        if (!is_void(rules, position, line)) continue;
        add(line, shared_traits(rules, position, line), "void");
        marks.back()["fresh"] = has_just_lapsed(game, line);
    }
    return marks;
}

/// The legal moves and, since a person may overlook a line, those that miss its call.
std::vector<Move> open_moves(const Game& game) {
    if (game.is_over()) return {};
    std::vector<Move> moves = legal_moves(game.rules(), game.position().lapsed());
    if (can_call(game.rules(), game.position())) moves.push_back(Move::call());
    if (game.state().may_pass(game.calls())) moves.push_back(Move::pass());
    return moves;
}

/// After how many moves there was first a line to call; null if never.
Json first_line(const Game& game) {
    const auto has_line = [&](const GameState& state) {
        return can_call(game.rules(), state.position);
    };
    const auto found = std::ranges::find_if(game.states(), has_line);
    return found == game.states().end() ? Json() : Json(found - game.states().begin());
}

/// Reads back as the position under its rules, in a shell too. Null if one line is void and
/// another is not, which no position's text can say.
Json text_to_copy(const Rules& rules, const Position& position) {
    const auto voided = [&](SquareSet line) { return is_void(rules, position, line); };
    if (can_call(rules, position) && std::ranges::any_of(rules.lines(), voided)) return nullptr;
    std::string text = to_string(position);
    text += rules.layout() == Layout::custom ? " lines=" + lines_text(rules)
                                             : " rules=" + to_string(rules.layout());
    if (rules.traits() != TraitSet::all()) text += " traits=" + to_string(rules.traits());
    return is_lapsed(rules, position) ? text + " lapsed=yes" : text;
}

}  // namespace

Json pieces_json(const Position& position) {
    Json json{{"hand", piece_or_null(position.hand())}, {"pool", names(position.pool())}};
    for (const Square square : SquareSet::all()) {
        json["board"][to_string(square)] = piece_or_null(position.at(square));
    }
    return json;
}

Json view_json(const Game& game) {
    const Rules& rules = game.rules();
    const Position& position = game.position();

    Json json = position_json(rules, position);
    json["text"] = text_to_copy(rules, position);
    json.update(game_json(game));
    json["result"] = to_string(game.result());
    json["legal"] = names(open_moves(game));
    json["first_line"] = first_line(game);
    json["marks"] = marked_lines(game);
    json.update(pieces_json(position));
    for (const GameState& each : game.states()) json["players"].push_back(to_string(each.player()));
    for (const Piece piece : PieceSet::all()) json["words"][to_string(piece)] = in_words(piece);
    return json;
}

Json players_view_json(const Game& game) {
    Json json = view_json(game);
    if (game.is_over() && game.state().may_pass(game.calls())) {
        json["result"] = to_string(GameResult::unfinished);
        json["legal"] = names(std::array{Move::pass()});
    }
    return json;
}

}  // namespace quarto::api
