#include "readers/assembly.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/words.hpp"
#include "quarto/notation.hpp"
#include "readers/columns.hpp"
#include "readers/position_reader.hpp"
#include "readers/record.hpp"

namespace quarto {
namespace {

/// Adds the user's moves to the input's. Settings among them may not contradict the input.
void play_on(StatedGame& stated, const InputOptions& choices) {
    std::optional<Piece> hand = stated.start ? stated.start->hand() : std::nullopt;
    for (const StatedMove& each : stated.moves) {
        hand =
            each.move.kind() == Move::Kind::give ? std::optional(each.move.piece()) : std::nullopt;
    }
    const StatedGame more = read_further_moves(*choices.moves, choices.numbering, hand);
    const Rules usual = choices.usual_rules;
    const bool other_start = more.start && stated.start && more.start != stated.start;
    if (other_start ||
        more.rules.over(stated.rules).over(usual) != stated.rules.over(more.rules).over(usual)) {
        throw InputError("the moves come with other rules or another start than the position");
    }
    stated.rules = stated.rules.over(more.rules);
    if (more.start) stated.start = more.start;
    if (more.lapsed) stated.lapsed = more.lapsed;
    if (more.calls) stated.calls = more.calls;
    stated.moves.insert(stated.moves.end(), more.moves.begin(), more.moves.end());
    stated.is_record |= more.rules.lines || more.rules.traits || more.calls;
    stated.may_give_after_win = more.may_give_after_win;
    if (stated.players[0].empty() && stated.players[1].empty()) stated.players = more.players;
    stated.notes.add(more.notes);
}

[[noreturn]] void refuse_contradiction(const Rules& recorded, const Rules& chosen) {
    constexpr auto kind = Note::Kind::contradicted;
    if (recorded.traits() != chosen.traits()) {
        throw Refusal({kind, "traits", "traits: " + to_string(recorded.traits()),
                       to_string(chosen.traits())});
    }
    const auto setting_of = [](const Rules& rules) {
        return rules.layout() == Layout::custom ? "lines: " + lines_text(rules)
                                                : "rules: " + to_string(rules.layout());
    };
    if (chosen.layout() == Layout::custom) {
        throw Refusal({kind, "lines", setting_of(recorded), lines_text(chosen)});
    }
    throw Refusal({kind, "rules", setting_of(recorded), to_string(chosen.layout())});
}

Rules settled_rules(StatedGame& stated, const InputOptions& choices) {
    if (!stated.rules.lines && !stated.rules.traits) return choices.default_rules();
    const Rules settled = choices.rules.over(stated.rules.over(choices.usual_rules));
    const Rules named = stated.rules.over(settled);
    if (named == settled) return settled;
    if (choices.rules_are_fixed) {
        throw Refusal({Note::Kind::other_rules, "", in_words(named), in_words(settled)});
    }
    if (stated.is_record) refuse_contradiction(named, settled);
    stated.notes.add({Note::Kind::overruled, "", in_words(named), in_words(settled)});
    return settled;
}

Calls settled_calls(const StatedGame& stated, const InputOptions& choices) {
    if (stated.calls && choices.calls && stated.calls != choices.calls) {
        throw Refusal({Note::Kind::contradicted, "calls", "calls: " + to_string(*stated.calls),
                       to_string(*choices.calls)});
    }
    return choices.calls.value_or(stated.calls.value_or(choices.usual_calls));
}

void play_all(Game& game, const StatedGame& stated) {
    for (const auto& [move, place] : stated.moves) {
        try {
            game.play(move);
        } catch (const InputError& error) {
            stated.notes.refuse(fmt::format("{}{}move {}: {}", place, place.empty() ? "" : ": ",
                                            game.moves().size() + 1, error.what()));
        }
    }
}

void drop_gift_after_win(Game& game, ReaderNotes& notes) {
    if (game.calls() == Calls::manual || game.moves().empty() ||
        game.moves().back().kind() != Move::Kind::give ||
        !can_call(game.rules(), game.position())) {
        return;
    }
    game.undo();
    notes.add_assumption("the last entry wins, so the piece that it gives was not used");
}

}  // namespace

InputOptions read_input_options(
    const std::function<std::optional<std::string>(const std::string&)>& given) {
    InputOptions choices{
        .rules = parse_stated_rules(given("rules"), given("lines"), given("traits")),
        .moves = given("moves")};
    if (const auto lapsed = given("lapsed")) choices.lapsed = parse_yes("lapsed", *lapsed);
    if (const auto calls = given("calls")) choices.calls = parse_calls(*calls);
    if (const auto name = given("numbering")) choices.numbering = parse_numbering(*name);
    return choices;
}

InputOptions under_fixed_rules(const Rules& rules) {
    return {.rules = {rules, rules.traits()}, .rules_are_fixed = true};
}

NotedGame assemble(StatedGame stated, const InputOptions& choices) {
    if (choices.moves) play_on(stated, choices);
    const Position start = stated.start ? *stated.start : Position();
    const bool lapsed = choices.lapsed || stated.lapsed.value_or(false);
    Game game(settled_rules(stated, choices), lapsed ? start.lapsed() : start,
              settled_calls(stated, choices));
    play_all(game, stated);
    if (stated.may_give_after_win) drop_gift_after_win(game, stated.notes);
    std::vector<Note> notes = stated.notes.under(game.rules());
    return {std::move(game), std::move(notes), std::move(stated.players)};
}

Game undoubted(NotedGame noted) {
    for (const Note& note : noted.notes) {
        if (note.kind == Note::Kind::doubtful_field) {
            throw InputError(fmt::format(
                "the field {} is not known, but could be the piece in hand or a rule; call it "
                "piece or rules, or leave it out",
                quote(note.subject)));
        }
        if (note.kind == Note::Kind::speaks_of_rules && !note.stated.empty()) {
            throw InputError(
                fmt::format("{} speaks of other rules; write rules: {}, or leave it out",
                            quote(note.subject), note.stated));
        }
    }
    return std::move(noted.game);
}

Position parse_position(std::string_view text) {
    if (const auto position = plain_position(text)) return *position;
    return undoubted(assemble(read_position(text), {})).position();
}

Position parse_position(std::string_view text, const Rules& rules) {
    if (const auto position = plain_position(text)) return *position;
    return undoubted(assemble(read_position(text), under_fixed_rules(rules))).position();
}

}  // namespace quarto
