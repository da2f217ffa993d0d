#include "readers/turns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/refusal.hpp"
#include "readers/shapes.hpp"
#include "readers/typography.hpp"

namespace quarto {
namespace {

/// Far more than any game has, so a longer list is refused at its first impossible move.
constexpr std::size_t most_turns = 300;

void add_words(std::string_view text, int line, std::vector<WrittenTurn>& turns) {
    Fields number;
    const std::vector<std::string> words = move_words(without_typography(text));
    for (const std::string& word : words) {
        if (const auto count = move_number(word)) {
            number = {{Meaning::ply_number, leaf("the move number", std::to_string(*count), line)}};
            if (&word != &words.back() || words.size() == 1 || move_number(words.front())) continue;
            refuse_at(
                line_name(line),
                InputError(quote(word) + " could be a move number or a piece; drop the full stop"));
        }
        WrittenTurn& turn =
            turns.emplace_back(WrittenTurn{.line = line, .others = std::exchange(number, {})});
        const auto move = plain_move(word);
        if (move && move->kind() == Move::Kind::place) {
            turn.square = word;
        } else if (move && move->kind() != Move::Kind::give) {
            turn.said = move;
        } else {
            turn.pieces = {word};
        }
    }
}

void refuse_several_games(int line) {
    refuse_at(
        line_name(line),
        InputError("each row holds a game or a position of its own, but a record holds one game; "
                   "give each game its own file, or give them all to batch"));
}

std::string cell_of(const Fields& fields, std::initializer_list<Meaning> meanings) {
    const Node* node = only_field(fields, meanings);
    const std::string text =
        node != nullptr ? std::string(trim(without_comment(piece_text(*node)), " \"'!?")) : "";
    return written_piece(text).value_or(WrittenPiece::of(Piece())).is_none() ? "" : text;
}

void add_row(Node row, const Meanings& meanings, std::vector<WrittenTurn>& turns) {
    WrittenTurn turn{.line = row.line, .is_row = true};
    Fields fields = turn_fields(std::move(row), meanings);
    for (const Meaning meaning :
         {Meaning::placed, Meaning::piece, Meaning::selected, Meaning::gift}) {
        for (const Field& field : fields) {
            const std::string text = field.meaning == meaning ? cell_of({field}, {meaning}) : "";
            if (!text.empty()) turn.pieces.push_back(text);
        }
    }
    turn.square = cell_of(fields, {Meaning::square});
    turn.row = cell_of(fields, {Meaning::row});
    turn.column = cell_of(fields, {Meaning::column});
    if (const auto pair = split(turn.square, " ,()[]"); pair.size() == 2 && whole_number(pair[0])) {
        std::tie(turn.row, turn.column) = std::pair<std::string, std::string>(pair[0], pair[1]);
        turn.square.clear();
    }
    if (const std::string call = cell_of(fields, {Meaning::call});
        !call.empty() && switch_in(call) != false) {
        turn.said = switch_in(call) ? Move::call() : parse_plain_move(call);
    }

    const std::size_t start = turns.size();
    const bool has_parts = turn.half_moves() > (turn.said ? 1 : 0);
    for (Field& field : fields) {
        const std::string text = field.node.flat_text();
        if (field.meaning == Meaning::move && has_parts && whole_number(text))
            field.meaning = Meaning::ply_number;
        const std::size_t words = move_words(text).size();
        if (field.meaning == Meaning::moves && fields.size() == 1 && words <= 2)
            field.meaning = Meaning::move;
        if (field.meaning == Meaning::moves || (field.meaning == Meaning::move && words > 3))
            refuse_several_games(turn.line);
        if (field.meaning == Meaning::move && !has_parts) add_words(text, turn.line, turns);
        const bool is_used = field.meaning == Meaning::piece ||
                             field.meaning == Meaning::selected ||
                             (field.meaning >= Meaning::move && field.meaning <= Meaning::call);
        if (!is_used) turn.others.push_back(std::move(field));
    }
    // A row of words keeps its number and its other fields with the first of them.
    if (turns.size() > start) turns[start].others = std::exchange(turn.others, {});
    if (turns.size() == start || turn.said) turns.push_back(std::move(turn));
}

void add_turns(Node node, const Meanings& meanings, std::vector<WrittenTurn>& turns) {
    if (turns.size() > most_turns) return;
    if (node.is_leaf()) return add_words(node.text, node.line, turns);
    if (node.is_object() && written_piece(piece_text(node)))
        return add_words(piece_text(node), node.line, turns);
    if (node.is_object()) return add_row(std::move(node), meanings, turns);
    for (Node& item : node.items) {
        if (item.is_list() && item.items.size() > 4 && node.items.size() > 1)
            refuse_several_games(item.line);
        add_turns(std::move(item), meanings, turns);
    }
}

/// A list of nothing but numbers is pieces and squares in turn.
void alternate_numbers(std::vector<WrittenTurn>& turns, bool holding) {
    const auto is_number = [](const WrittenTurn& turn) {
        return turn.said || (!turn.is_row && turn.pieces.size() == 1 &&
                             whole_number(turn.pieces[0]) && turn.pieces[0].size() < 4);
    };
    if (!std::ranges::all_of(turns, is_number) || (holding && turns.size() == 1)) return;
    for (WrittenTurn& turn : turns) {
        if (turn.said || !std::exchange(holding, !holding)) continue;
        turn.square = turn.pieces[0];
        turn.pieces.clear();
    }
}

unsigned coordinate(const std::string& text, int first, int count, std::string_view what) {
    const int index = whole_number(text).value_or(-2) - first;
    if (index >= 0 && index < count) return static_cast<unsigned>(index);
    throw InputError(fmt::format("{} is not a {} ({}{} to {})", quote(text), what,
                                 count == 16 ? "a1 to d4, or " : "", first, first + count - 1));
}

Piece gift_in(const std::string& text, const Counting& counting) {
    const auto written = written_piece(text);
    if (!written && is_adjective(text.substr(0, text.find(' ')))) require_piece(text, "as a piece");
    if (const auto piece = written ? counting.piece(*written) : std::nullopt) return *piece;
    throw InputError(written && written->is(0)
                         ? "'0' is not a piece, since they count from 1"
                         : quote(text) + " is not a piece (0 to f), a square (a1 to d4) or quarto");
}

}  // namespace

std::vector<WrittenTurn> written_turns(Node moves, bool holding, const Meanings& meanings) {
    std::vector<WrittenTurn> turns;
    add_turns(std::move(moves), meanings, turns);
    alternate_numbers(turns, holding);
    return turns;
}

bool holds_after(std::span<const WrittenTurn> turns, bool holding) {
    for (const WrittenTurn& turn : turns) {
        if (turn.pieces.size() != (turn.has_square() ? 1 : 0)) holding = !turn.pieces.empty();
    }
    return holding;
}

int first_square_number(std::span<const WrittenTurn> turns, std::optional<int> count_from) {
    const auto any_square = [&](auto is) {
        return std::ranges::any_of(
            turns, [&](const WrittenTurn& turn) { return turn.is_row && is(turn.square); });
    };
    if (any_square(square_named) && any_square(whole_number)) {
        throw InputError("some squares of the log have names, and others are numbers");
    }
    if (count_from) return *count_from;
    bool has_numbers = false;
    for (const WrittenTurn& turn : turns) {
        if (square_named(turn.column + turn.row)) continue;
        for (const auto& [text, highest] :
             {std::pair(turn.square, 16), {turn.row, 4}, {turn.column, 4}}) {
            const auto number = whole_number(text);
            if (number == 0 || number == highest) return number == 0 ? 0 : 1;
            has_numbers = has_numbers || number.has_value();
        }
    }
    if (!has_numbers) return 0;
    throw Refusal(
        "the numbers of the squares could run from 0 or from 1, and the pieces are then counted "
        "from there too; give ",
        {{"count-from", "0"}, {"count-from", "1"}});
}

Square square_of(const WrittenTurn& turn, int first) {
    if (const auto named = square_named(turn.square.empty() ? turn.column + turn.row : turn.square))
        return *named;
    if (!turn.square.empty()) return Square(coordinate(turn.square, first, 16, "square"));
    return Square(4 * coordinate(turn.row, first, 4, "row") +
                  coordinate(turn.column, first, 4, "column"));
}

void add_moves(std::span<const WrittenTurn> turns, std::optional<Piece> hand,
               const Counting& counting, int first_square, std::vector<StatedMove>& moves) {
    // A log must keep to one of the two uses of a piece, or a blank cell would go unnoticed.
    std::optional<bool> pieces_are_placed;
    PieceSet held = hand ? PieceSet{*hand} : PieceSet();
    for (const WrittenTurn& turn : turns) try {
            const auto add = [&](Move move) {
                if (move.kind() == Move::Kind::give) held = {move.piece()};
                if (move.kind() == Move::Kind::place) held = {};
                moves.push_back({move, turn.line});
            };
            auto piece = turn.pieces.begin();
            if (turn.has_square() && piece != turn.pieces.end()) {
                const Piece first = gift_in(*piece, counting);
                const bool is_placed = held.empty() || held.contains(first);
                if (std::exchange(pieces_are_placed, is_placed) == !is_placed) {
                    throw InputError(is_placed
                                         ? "the row before this one gives no piece"
                                         : "the piece of the row before this one has no square");
                }
                if (held.empty()) add(Move::give(first));
                if (is_placed) ++piece;
            }
            if (turn.has_square()) add(Move::place(square_of(turn, first_square)));
            for (; piece != turn.pieces.end(); ++piece) add(Move::give(gift_in(*piece, counting)));
            if (turn.said) add(*turn.said);
        } catch (const InputError& error) {
            refuse_at(line_name(turn.line), error);
        }
}

}  // namespace quarto
