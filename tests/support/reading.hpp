// Text to games, as a front end reads it.
#pragma once

#include "base/text.hpp"
#include "game/words.hpp"
#include "quarto/notation.hpp"
#include "readers/assembly.hpp"
#include "readers/batch_rows.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto::test {

/// `usual` gives the rules and the calls that the record does not.
inline Game game_of(std::string_view record, const Game& usual = Game()) {
    return read_text(record, Subject::game,
                     {.usual_rules = usual.rules(), .usual_calls = usual.calls()})
        .game;
}

inline void play_moves(Game& game, std::string_view moves) {
    for (const std::string& move : move_words(moves)) game.play(parse_move(move));
}

/// Of a file for `batch`. Throws what ends its run.
inline RowBundle rows_in(std::string_view file, const InputOptions& options = {}) {
    RowFinder finder(options);
    RowBundle rows;
    while (!file.empty()) finder.add(take_line(file), rows);
    finder.finish(rows);
    if (finder.refusal()) throw Refusal(*finder.refusal());
    return rows;
}

inline RowReading read_row(const BatchRow& row, const InputOptions& options) {
    return BatchRowReader(options).read(row);
}

/// What `work` returns, or else its refusal, with remedies as SETTING=VALUE.
std::string answer_or_refusal(auto work) try { return work(); } catch (const InputError& error) {
    return worded(error, [](const Remedy& remedy) { return remedy.setting + '=' + remedy.value; });
}

}  // namespace quarto::test
