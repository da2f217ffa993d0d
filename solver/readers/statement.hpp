// What an input says of a game, and no more: no default is filled in. assembly.hpp makes the game.
#pragma once

#include "game/record_text.hpp"
#include "readers/fields/turns.hpp"
#include "readers/formats/document.hpp"
#include "readers/settings.hpp"

namespace quarto {

struct StatedGame {
    Position start{};  ///< with no line void
    StatedSettings settings{};
    /// The input's own, and then those of the options.
    std::vector<StatedMove> moves{};
    std::size_t own_moves = 0;
    bool has_own_game = false;  ///< it has moves, or is a record that has none yet
    RecordFacts facts{};

    /// A record's settings are part of its game, where a position can be solved under any.
    bool is_record = false;
    bool is_log = false;  ///< a table or JSON, and not a list of moves
    /// A log's last row may name a gift though its placement has won.
    bool last_row_places = false;

    // What must hold after the input's own moves, each with the name of its field.
    std::optional<std::pair<std::string, Position>> end{};
    std::optional<std::pair<std::string, PieceSet>> left{};
    std::optional<std::pair<std::string, bool>> is_to_place{};
};

/// Parses each field as its meaning says. `above` has the settings that stand over a row of a batch
/// file. Throws InputError.
StatedGame state_game(Document document, Subject subject, const InputOptions& options,
                      const Record& above = {});

}  // namespace quarto
