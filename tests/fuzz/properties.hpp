// What must hold for any bytes whatever. Each function throws std::logic_error if it does not.
// libFuzzer searches for such bytes (scripts/fuzz), and readers_test.cpp tries seeded ones.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "game/random.hpp"
#include "game/record_text.hpp"
#include "game/value_rows.hpp"
#include "game/words.hpp"
#include "quarto/notation.hpp"
#include "quarto/solver.hpp"
#include "table/table.hpp"
#include "tests/checker/checked.hpp"
#include "tests/support/reading.hpp"

namespace quarto::fuzz {

inline void require(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

/// Runs a reader. If it refuses, its message must be short and safe to show. False then.
template <class Error, class Read>
bool accepts(Read read) {
    try {
        read();
        return true;
    } catch (const Error& error) {
        const std::string message = error.what();
        require(!message.empty() && message.size() < 1000, "the message is empty or long");
        require(printable(message) == message, "the message has a control character");
        return false;
    }
}

inline bool position(std::string_view bytes) {
    Position read;
    if (!accepts<InputError>([&] { read = parse_position(bytes); })) return false;
    require(plain_position(to_string(read)) == read, "the position does not read back");
    return true;
}

inline bool record(std::string_view bytes) {
    Game game;
    if (!accepts<InputError>([&] { game = test::game_of(bytes); })) return false;
    const Game again = test::game_of(write_record(game));
    require(again.rules() == game.rules() && again.calls() == game.calls() &&
                again.states() == game.states() && again.result() == game.result(),
            "the record does not read back");
    return true;
}

/// A batch file.
inline bool list(std::string_view bytes) {
    RowBundle rows;
    if (!accepts<InputError>([&] { rows = test::rows_in(bytes); })) return false;
    bool any_read = false;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        require(i == 0 || rows.at(i - 1).line <= rows.at(i).line, "the rows are out of order");
        any_read = accepts<InputError>([&] { test::read_row(rows.at(i), {}); }) || any_read;
    }
    return any_read;
}

/// The checksum is set right first, so that the checks behind it are reached.
inline bool table(std::string_view bytes) {
    std::string sealed(bytes);
    table::seal(sealed);
    return accepts<ResourceError>([&] {
        const table::Table read("fuzz.qtb", sealed);
        const Rules& rules = read.file().header.rules;
        Random random(bytes.size());
        for (int pieces = 0; pieces <= read.pieces(); ++pieces) {
            const Position board =
                random_position(rules, pieces, pieces % 2 == 0 && pieces < read.pieces(), random);
            require(std::abs(read.score(board, rules.traits())) <= board.empty_squares().size(),
                    "the score is impossible");
        }
    });
}

/// What quarto-check accepts must be true.
inline bool proof(std::string_view bytes) {
    const auto [accepted, text] = test::check_proof(bytes);
    require(accepted || printable(text) == text, "the message has a control character");
    if (!accepted) return false;
    const std::vector<std::string_view> fields = split(text, "\t");
    const TraitSet traits = parse_traits(fields[4]);
    const bool custom = fields[3] == "custom";
    if (custom && split(fields[5], ",").size() > Rules::most_lines) return true;
    const Solver solver(
        custom ? parse_lines(fields[5], traits) : Rules(parse_layout(fields[3]), traits),
        {.threads = 1, .use_tables = false});
    const Position stated = parse_position(fields[0]);
    const Result result = solver.evaluate(fields.back() == "lapsed" ? stated.lapsed() : stated);
    require(text.starts_with(value_cells(stated, result.value) + '\t'),
            "a false claim was accepted");
    return true;
}

}  // namespace quarto::fuzz
