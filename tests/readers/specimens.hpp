// Good inputs of every format, with what they mean.
#pragma once

#include <fmt/ranges.h>

#include "tests/support/games.hpp"
#include "tests/support/reading.hpp"

namespace quarto::test {

inline constexpr std::string_view refused = "refused: ";

struct Specimen {
    std::vector<std::string> rows;
    std::vector<Position> positions;  ///< one, or for a batch file one for each row
    std::size_t first = 0;            ///< of the rows that hold the game
    std::size_t count = 1;
    char separator = 0;  ///< of a table
    bool is_numbered = false;
    bool is_batch = false;
    Rules rules{};

    [[nodiscard]] std::string text() const { return fmt::format("{}\n", fmt::join(rows, "\n")); }

    [[nodiscard]] std::string meaning() const {
        std::string all;
        for (const Position& position : positions) all += told(rules, position);
        return all;
    }

    /// As `meaning`, or else `refused` and the cause.
    [[nodiscard]] std::string read() const try {
        if (!is_batch) {
            const Game game = read_text(text(), Subject::either).game;
            return told(game.rules(), game.position());
        }
        std::string all;
        const RowBundle bundle = rows_in(text());
        for (std::size_t i = 0; i < bundle.size(); ++i) {
            const RowReading reading = read_row(bundle.at(i), {});
            all += told(reading.rules, reading.position);
        }
        return all;
    } catch (const InputError& error) {
        return fmt::format("{}{}", refused, error.what());
    }

private:
    static std::string told(const Rules& under, const Position& position) {
        return fmt::format("{} ({})\n", to_string(position), in_words(under));
    }
};

/// The four cells of a row, as hex digits and dots or else as numbers and -1.
inline std::string board_row(const Position& position, unsigned row, std::string_view gap,
                             bool in_numbers) {
    std::vector<std::string> cells;
    for (unsigned column = 0; column < 4; ++column) {
        const auto piece = position.at(Square(4 * row + column));
        if (in_numbers) cells.push_back(piece ? std::to_string(piece->index()) : "-1");
        if (!in_numbers) cells.push_back(piece ? to_string(*piece) : ".");
    }
    return fmt::format("{}", fmt::join(cells, gap));
}

inline void add_boards(const Position& position, std::vector<Specimen>& all) {
    const auto add = [&](const char* head, const char* pattern, const char* gap, bool in_numbers) {
        Specimen made{{}, {position}, *head != 0 ? 1U : 0U, 4};
        if (*head != 0) made.rows.emplace_back(head);
        for (unsigned row = 0; row < 4; ++row)
            made.rows.push_back(fmt::format(fmt::runtime(pattern), row + 1,
                                            board_row(position, row, gap, in_numbers)));
        made.is_numbered = std::string_view(pattern).starts_with("{0}");
        all.push_back(made);
    };
    add("", "{1}", " ", false);
    add("", "{1}", "", false);
    add("Board:", "| {1} |", " | ", true);
    add("  a b c d", "{0} {1}", " ", false);
    add(",a,b,c,d", "{0},{1}", ",", true);
    const auto lists = [&] {
        std::vector<std::string> rows;
        for (unsigned row = 0; row < 4; ++row)
            rows.push_back('[' + board_row(position, row, ", ", true) + ']');
        return fmt::format("[{}]", fmt::join(rows, ", "));
    }();
    for (const std::string& row : {to_string(position), lists, R"({"board": )" + lists + '}',
                                   "Position: " + to_string(position)})
        all.push_back({{row}, {position}});
}

/// The patterns take the turn, from 1 and from 0, the piece and the square.
inline void add_records(const Game& game, std::vector<Specimen>& all) {
    const auto add = [&](const char* header, const char* pattern, char separator,
                         bool is_numbered) {
        Specimen made{{},        {game.position()}, *header != 0 ? 1U : 0U, game.moves().size() / 2,
                      separator, is_numbered};
        if (*header != 0) made.rows.emplace_back(header);
        for (std::size_t turn = 0; turn < made.count; ++turn) {
            made.rows.push_back(fmt::format(fmt::runtime(pattern), turn + 1, turn,
                                            to_string(game.moves()[2 * turn]),
                                            to_string(game.moves()[2 * turn + 1])));
        }
        all.push_back(made);
    };
    add("", "{2} {3}", 0, false);
    add("", "{0}. {2} {3}", 0, true);
    add("", "Move {0}: {2}-{3}", 0, true);
    add("", R"({{"ply": {0}, "piece": "{2}", "square": "{3}"}})", 0, true);
    add("piece,square", "{2},{3}", ',', false);
    add("No.,Piece,Square", "{0},{2},{3}", ',', true);
    add("Zug;piece;square", "{0};{2};{3}", ';', true);
    add("\tpiece\tsquare", "{1}\t{2}\t{3}", '\t', true);
    all.push_back({{to_string(game.moves())}, {game.position()}});
}

/// The patterns take the row's number and its position.
inline void add_batches(const std::vector<Position>& positions, std::vector<Specimen>& all) {
    const auto add = [&](const char* header, const char* pattern, char separator) {
        Specimen made{{},    positions, *header != 0 ? 1U : 0U, positions.size(), separator,
                      false, true};
        if (*header != 0) made.rows.emplace_back(header);
        for (std::size_t i = 0; i < positions.size(); ++i)
            made.rows.push_back(fmt::format(fmt::runtime(pattern), i + 1, to_string(positions[i])));
        all.push_back(made);
    };
    add("", "{1}", 0);
    add("", "{0}. {1}", 0);
    add("", R"({{"id": {0}, "position": "{1}"}})", 0);
    add("id,position", "#{0},{1}", ',');
    add("position;level", "{1};{0}", ';');
    add("Puzzle\tBoard", "{0}\t\"{1}\"", '\t');
}

/// None has a line under the standard rules or under squares.
inline std::vector<Specimen> specimens(Random& random) {
    const Rules squares(Layout::squares);
    Game game(squares);
    const std::uint64_t turns = 4 + random.below(4);
    while (game.moves().size() < 2 * turns) {
        game.play(random.pick(legal_moves(squares, game.position())));
        if (game.is_over()) game = Game(squares);
    }
    std::vector<Position> positions;
    for (int pieces = 3; pieces < 8; ++pieces)
        positions.push_back(random_position(squares, pieces, true, random));
    std::vector<Specimen> all;
    add_boards(game.position(), all);
    add_records(game, all);
    add_batches(positions, all);
    return all;
}

}  // namespace quarto::test
