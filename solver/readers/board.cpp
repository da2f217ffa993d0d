#include "readers/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "quarto/names.hpp"
#include "readers/grid.hpp"
#include "readers/turns.hpp"
#include "readers/typography.hpp"

namespace quarto {
namespace {

using Cells = std::vector<std::string>;

void put(Cells& cells, SquareSet& seen, Square square, const std::string& text) {
    if (seen.contains(square))
        throw InputError(fmt::format("the board has {} twice", to_string(square)));
    seen = seen.with(square);
    cells[square.index()] = text.empty() ? "." : text;
}

Cells mapped_cells(const Node& map) {
    Cells cells(Square::count, ".");
    SquareSet seen;
    for (const Node& item : map.items) {
        const auto square = square_named(item.name);
        if (!square)
            throw InputError(fmt::format("{} in {} is not a square (a1 to d4)", quote(item.name),
                                         quote(map.name)));
        put(cells, seen, *square, piece_text(item));
    }
    return cells;
}

/// Empty unless the objects state their squares.
std::optional<Cells> located_cells(const std::vector<Node>& objects, const Meanings& meanings,
                                   std::optional<int> count_from) {
    std::vector<WrittenTurn> turns;
    for (const Node& object : objects) {
        if (!object.is_object()) continue;
        // A piece's own `square` is its shape.
        Node cell = object;
        std::erase_if(cell.items, [](const Node& member) {
            return switch_in(member.text) || is_adjective(member.text);
        });
        for (WrittenTurn& turn :
             written_turns(Node{Node::Kind::list, 0, "", "", {cell}}, false, meanings)) {
            if (!turn.has_square()) continue;
            if (turn.pieces.empty() && written_piece(piece_text(object)))
                turn.pieces = {piece_text(object)};
            turns.push_back(std::move(turn));
        }
    }
    if (turns.empty()) return std::nullopt;
    if (std::ranges::all_of(turns, [](const WrittenTurn& turn) {
            return turn.pieces.empty() && !turn.others.empty();
        })) {
        throw InputError(
            fmt::format("the board's cells state no piece; call it piece, not such as {}",
                        quote(turns[0].others[0].node.name)));
    }
    Cells cells(Square::count, ".");
    SquareSet seen;
    const int first = first_square_number(turns, count_from);
    for (const WrittenTurn& turn : turns)
        put(cells, seen, square_of(turn, first), turn.pieces.empty() ? "" : turn.pieces[0]);
    return cells;
}

std::string cell_text(const Node& cell, const Meanings& meanings) {
    for (const Node& member : cell.items) {
        if (cell.is_object() && meanings.of(member.name) == Meaning::piece &&
            !written_piece(piece_text(cell)))
            return piece_text(member);
    }
    return cell.is_leaf() || !cell.items.empty() ? without_typography(piece_text(cell)) : ".";
}

Grid listed_grid(const Node& list, const Meanings& meanings, std::optional<int> count_from) {
    const bool has_rows =
        list.items.size() <= 5 && std::ranges::none_of(list.items, [](const Node& item) {
            return item.is_object() || (item.is_leaf() && item.text.size() < 3);
        });
    std::vector<Node> items;
    std::vector<GridRow> rows(has_rows ? 0 : 1);
    for (const Node& item : list.items) {
        if (has_rows) rows.push_back(cells_in_row(without_typography(item.text)));
        for (const Node& cell : has_rows ? std::span(item.items) : std::span(&item, 1)) {
            rows.back().push_back(cell_text(cell, meanings));
            items.push_back(cell);
        }
    }
    if (const auto cells = located_cells(items, meanings, count_from)) return {*cells};
    return grid_of(std::move(rows));
}

/// Where a board has no known mark for an empty square, a sign that stands on three is its own.
void mark_empty_squares(Cells& cells) {
    const auto is_mark = [](const std::string& cell) {
        return written_piece(cell) && written_piece(cell)->is_none();
    };
    const auto marks = std::ranges::count_if(cells, is_mark);
    const auto blank = std::ranges::find(cells, "");
    if (blank != cells.end() && std::ranges::count(cells, "") < marks) {
        throw InputError(
            fmt::format("the entry for {} is missing",
                        to_string(Square(static_cast<unsigned>(blank - cells.begin())))));
    }
    const auto odd =
        std::ranges::find_if(cells, [](const std::string& cell) { return !written_piece(cell); });
    if (marks == 0 && odd != cells.end() && odd->size() <= 3 &&
        std::ranges::count(cells, *odd) >= 3) {
        std::ranges::replace(cells, std::string(*odd), std::string("."));
    }
}

}  // namespace

BoardField read_board(const Node& node, const Meanings& meanings, std::optional<int> count_from) {
    BoardField read;
    if (node.is_leaf()) {
        const auto position = plain_position(node.text);
        if (!position)
            throw InputError(fmt::format("{} is {}, which is no plain position", quote(node.name),
                                         quote(node.text)));
        for (const Square square : position->occupied())
            read.board.cells[square.index()] = WrittenPiece::of(position->at(square));
        read.hand = WrittenPiece::of(position->hand());
        return read;
    }
    Grid grid =
        node.is_object() ? Grid{mapped_cells(node)} : listed_grid(node, meanings, count_from);
    if (!grid.has_runs) mark_empty_squares(grid.cells);
    for (const Square square : SquareSet::all()) {
        const std::string& text = grid.cells[square.index()];
        const WrittenPiece cell = require_piece(text, "on " + to_string(square));
        read.board.cells[square.index()] =
            grid.has_runs ? WrittenPiece::of(plain_piece(text)) : cell;
    }
    read.board.in_four_lists = node.items.size() == 4;
    return read;
}

}  // namespace quarto
