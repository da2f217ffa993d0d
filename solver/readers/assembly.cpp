#include "readers/assembly.hpp"

#include <fmt/format.h>

#include "game/plain.hpp"
#include "game/words.hpp"
#include "quarto/notation.hpp"
#include "readers/formats/shapes.hpp"
#include "readers/formats/typography.hpp"

namespace quarto {
namespace {

[[noreturn]] void refuse_contradiction(const Remedy& recorded, const Remedy& chosen) {
    throw Refusal(fmt::format("the record says '{}: {}', which contradicts ", recorded.setting,
                              recorded.value),
                  {chosen}, "; drop one of them");
}

Rules settled_rules(const StatedGame& stated, const InputOptions& options, std::string& note) {
    if (!stated.settings.rules.lines && !stated.settings.rules.traits)
        return options.default_rules();
    const Rules settled = options.rules.over(stated.settings.rules.over(options.usual_rules));
    const Rules named = stated.settings.rules.over(settled);
    if (named == settled) return settled;
    if (options.rules_are_fixed) {
        throw InputError(
            fmt::format("the position names {}, not {}", in_words(named), in_words(settled)));
    }
    const auto as_setting = [&](const Rules& rules) -> Remedy {
        if (named.traits() != settled.traits()) return {"traits", to_string(rules.traits())};
        if (rules.layout() == Layout::custom) return {"lines", lines_text(rules)};
        return {"rules", to_string(rules.layout())};
    };
    if (stated.is_record) refuse_contradiction(as_setting(named), as_setting(settled));
    note = fmt::format("the input names {}, but was solved as asked, under {}", in_words(named),
                       in_words(settled));
    return settled;
}

Calls settled_calls(const StatedGame& stated, const InputOptions& options) {
    if (stated.is_record && stated.settings.calls && options.calls &&
        stated.settings.calls != options.calls) {
        refuse_contradiction({"calls", to_string(*stated.settings.calls)},
                             {"calls", to_string(*options.calls)});
    }
    return options.calls.value_or(stated.settings.calls.value_or(options.usual_calls));
}

/// Whether a whole game in one row of the text is followed by what looks like another.
bool starts_second_game(const Game& game, std::span<const StatedMove> moves) {
    const std::size_t played = game.moves().size();
    return played > 0 && played + 2 < moves.size() && moves[0].line == moves[played - 1].line &&
           moves[played].line > moves[0].line && moves[played].move.kind() == Move::Kind::give &&
           game.is_over();
}

void play_on(Game& game, std::span<const StatedMove> moves) {
    for (const StatedMove& each : moves) {
        if (starts_second_game(game, moves))
            refuse_on(each.line,
                      "the game is over, and a record holds one game; give each its own file");
        try {
            game.play(each.move);
        } catch (const InputError& error) {
            refuse_on(each.line,
                      fmt::format("move {}: {}", move_number(game.position()), error.what()));
        }
    }
}

void go_back(Game& game, std::optional<std::size_t> at) {
    if (at > game.moves().size())
        throw InputError(
            fmt::format("--at takes a number from 0 to {}, the game's half-moves, not {}",
                        game.moves().size(), *at));
    while (at && game.moves().size() > *at) game.undo();
}

void check_claims(const StatedGame& stated, Game& game) {
    const auto contradiction = [](const std::string& name, const std::string& fault) {
        return Refusal(fmt::format("{} {}; mend it, or give ", quote(name), fault),
                       {field_remedy(name, "ignore")});
    };
    if (stated.end) {
        const auto& [name, end] = *stated.end;
        if (end.hand() && !game.position().hand() && game.position().pool().contains(*end.hand()))
            game.play(Move::give(*end.hand()));
        if (game.position().cells() != end.cells() ||
            game.position().occupied() != end.occupied() ||
            (end.hand() && game.position() != end)) {
            throw contradiction(name, fmt::format("leads to {}, but the board is {}",
                                                  to_string(game.position()), to_string(end)));
        }
    }
    const Position& position = game.position();
    if (stated.left) {
        const auto& [name, left] = *stated.left;
        const PieceSet extra =
            left - position.pool() - (position.hand() ? PieceSet{*position.hand()} : PieceSet());
        if (!extra.empty())
            throw contradiction(name, fmt::format("lists piece {}, which is on the board",
                                                  to_string(extra.first())));
        if (const PieceSet lacking = position.pool() - left; !lacking.empty()) {
            throw contradiction(
                name, fmt::format("lacks piece {}, which is neither on the board nor in hand",
                                  to_string(lacking.first())));
        }
    }
    if (stated.is_to_place && stated.is_to_place->second != position.hand().has_value() &&
        !game.is_over()) {
        throw contradiction(stated.is_to_place->first,
                            position.hand()
                                ? "says that a piece is to be given, but one is in hand"
                                : "says that a piece is to be placed, but none is in hand");
    }
}

}  // namespace

Reading assemble(const StatedGame& stated, const InputOptions& options) {
    std::string note;
    const bool lapsed = options.lapsed || stated.settings.lapsed.value_or(false);
    Game game(settled_rules(stated, options, note), lapsed ? stated.start.lapsed() : stated.start,
              settled_calls(stated, options));
    play_on(game, std::span(stated.moves).first(stated.own_moves));
    check_claims(stated, game);
    if (stated.has_own_game) go_back(game, options.at);
    play_on(game, std::span(stated.moves).subspan(stated.own_moves));
    if (!stated.has_own_game) go_back(game, options.at);

    const bool gave_after_win = stated.last_row_places && !options.at &&
                                game.calls() == Calls::automatic && game.position().hand() &&
                                can_call(game.rules(), game.position()) && !game.state().called;
    if (gave_after_win) game.undo();
    // Moves that the user adds take the game up again.
    const auto forfeit =
        stated.moves.size() == stated.own_moves ? stated.facts.forfeit : std::nullopt;
    if (forfeit && game.is_over())
        throw InputError(
            "the record states a forfeit, but its moves end the game; drop one of them");
    return {std::move(game), std::move(note), {stated.facts.players, forfeit}};
}

StatedGame read_statement(std::string_view text, Subject subject, const InputOptions& options) {
    const std::size_t most =
        subject == Subject::position ? limits::position_bytes : limits::record_bytes;
    if (text.size() > most || (options.moves && options.moves->size() > limits::record_bytes)) {
        throw InputError(fmt::format("the text is longer than {} bytes",
                                     text.size() > most ? most : limits::record_bytes));
    }
    return state_game(read_document(text, subject, options.meanings), subject, options);
}

Reading read_text(std::string_view text, Subject subject, const InputOptions& options) {
    if (const auto position = subject != Subject::game ? plain_position(text) : std::nullopt)
        return read_plain(*position, options);
    return assemble(read_statement(text, subject, options), options);
}

Reading read_plain(const Position& position, const InputOptions& options) {
    if (!options.moves && options.piece.is_none()) return assemble({.start = position}, options);
    const Record fields{{Meaning::board, leaf("position", to_string(position))}};
    return assemble(state_game({fields, {}}, Subject::position, options), options);
}

Position parse_position(std::string_view text) {
    if (const auto position = plain_position(text)) return *position;
    return read_text(text, Subject::position).game.position();
}

Position parse_position(std::string_view text, const Rules& rules) {
    if (const auto position = plain_position(text)) return *position;
    return read_text(text, Subject::position, under_fixed_rules(rules)).game.position();
}

Move parse_move(std::string_view text) {
    const std::vector<std::string> words = move_words(without_typography(text));
    if (words.size() != 1) return parse_plain_move(text);
    if (is_adjective(words[0].substr(0, words[0].find(' ')))) require_piece(words[0], "as a piece");
    const auto piece = plain_piece(words[0]);
    return piece ? Move::give(*piece) : parse_plain_move(words[0]);
}

}  // namespace quarto
