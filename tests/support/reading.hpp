// Text to games, as a front end with no options of its own reads it.
#pragma once

#include "game/words.hpp"
#include "readers/assembly.hpp"
#include "readers/position_reader.hpp"
#include "readers/record.hpp"

namespace quarto::test {

inline NotedGame noted_record(std::string_view bytes, const InputOptions& choices = {}) {
    return assemble(read_record(bytes, choices.numbering), choices);
}

/// `usual` gives the rules and the calls that the record does not.
inline Game game_of(std::string_view record, const Game& usual = Game()) {
    return noted_record(record, {.usual_rules = usual.rules(), .usual_calls = usual.calls()}).game;
}

inline void play_moves(Game& game, std::string_view moves) {
    for (const StatedMove& each : read_further_moves(moves, {}, game.position().hand()).moves) {
        game.play(each.move);
    }
}

/// Each note after "; ", in the words of a request's parameters.
inline std::string notes_text(const std::vector<Note>& notes) {
    std::string text;
    for (const Note& note : notes) text += "; " + worded(note, as_parameter);
    return text;
}

}  // namespace quarto::test
