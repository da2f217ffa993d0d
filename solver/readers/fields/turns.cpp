#include "readers/fields/turns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/formats/literal.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

using Words = std::vector<std::string>;

/// Without such marks as "!?".
std::string bare_text(const Node* node) {
    if (node == nullptr) return "";
    const std::string_view text = trim(node->text);
    const auto none = written_piece(text);
    return none && none->is_none()
               ? ""
               : std::string(
                     text.substr(0, std::max<std::size_t>(text.find_last_not_of("!?") + 1, 1)));
}

/// An object of a row and a column, as the list of the two. Anything else stays as it is.
Node as_pair(Node square) {
    if (!square.is_object() || square.items.size() != 2) return square;
    const auto is = [&](std::size_t i, Meaning meaning) {
        return Meanings().of(square.items[i].name) == meaning;
    };
    if (is(0, Meaning::column)) std::swap(square.items[0], square.items[1]);
    if (is(0, Meaning::row) && is(1, Meaning::column)) square.kind = Node::Kind::list;
    return square;
}

/// The one placed comes before the one given.
std::vector<WrittenPiece> pieces_in(const Record& row) {
    std::vector<std::pair<int, WrittenPiece>> ranked;
    std::string traits;
    for (const auto& [meaning, node, origin] : row) {
        if (meaning == Meaning::trait) traits += ' ' + node.text;
        if (!is_turn_piece(meaning) || meaning == Meaning::trait) continue;
        const std::string key = key_of(node.name);
        const int rank =
            meaning == Meaning::placed                                                        ? 0
            : meaning == Meaning::gift || key.starts_with("next") || key.starts_with("given") ? 3
            : key == "piece"                                                                  ? 1
                                                                                              : 2;
        ranked.emplace_back(rank, require_piece(piece_text(node), "under " + quote(node.name)));
    }
    if (!traits.empty()) ranked.emplace_back(1, require_piece(trim(traits), "under the traits"));
    std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
    std::vector<WrittenPiece> pieces;
    for (const auto& [rank, piece] : ranked) {
        const bool is_again = !pieces.empty() && pieces.back().kind == piece.kind &&
                              pieces.back().value == piece.value;
        if (!piece.is_none() && !is_again) pieces.push_back(piece);
    }
    if (pieces.size() > 2) throw InputError("the row names more than two pieces");
    return pieces;
}

/// Numbers are never regrouped: a list within the list is a piece, or names its squares.
Words words_of(const Node& written) {
    const Node node = opened(written);
    if (node.is_leaf()) return move_words(node.text);
    Words words;
    for (const Node& item : node.items) {
        const std::string text = piece_text(item);
        if (!item.is_leaf() && is_piece(text)) {
            words.push_back(text);
        } else if (item.is_leaf() || names_square(text)) {
            std::ranges::move(move_words(text), std::back_inserter(words));
        } else {
            throw InputError(
                fmt::format("the numbers ({}) do not say which is the piece and which the square; "
                            "write a table with a header",
                            printable(shortened(text, 40))));
        }
    }
    return words;
}

/// Turns the words of one record into half-moves.
class MoveList {
public:
    MoveList(bool is_bare, bool holding, bool from_empty)
        : is_bare_(is_bare), holding_(holding), from_empty_(from_empty) {}

    void add(const Words& words, Line line, std::vector<WrittenTurn>& turns) {
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (const auto number = move_number_in(words[i])) {
                if (i + 1 == words.size() && i > 0 && !number_)
                    throw InputError(quote(words[i]) +
                                     " could be a move number or a piece; drop the full stop");
                count(*number);
            } else {
                turns.push_back(half_move(words[i], line));
            }
        }
    }

private:
    void count(int number) {
        if (number_ && number != *number_ + 1)
            throw InputError(fmt::format(
                "the move number goes from {} to {}, so a move is missing or out of order",
                *number_, number));
        if (!number_ && from_empty_ && number > 1)
            throw InputError(fmt::format(
                "the move numbers start at {}, so the first moves are missing", number));
        number_ = number;
    }

    WrittenTurn half_move(const std::string& word, Line line) {
        const auto plain = plain_move(word);
        if (plain == Move::call() || plain == Move::pass()) return {.line = line, .said = plain};
        if (square_named(word) || (is_bare_ && holding_ && whole_number(word))) {
            holding_ = false;
            last_square_ = word;
            return {.line = line, .square = word};
        }
        require_utf8(word);
        if (is_adjective(word.substr(0, word.find_first_of(" -"))))
            require_piece(word, "as a piece");
        if (!is_piece(word)) {
            throw InputError(fmt::format(
                "{}{} is not a piece (0 to f), a square (a1 to d4) or quarto; put '# ' before a "
                "remark",
                quote(word), last_square_.empty() ? "" : ", after " + last_square_ + ","));
        }
        holding_ = true;
        return {.line = line, .pieces = {written_piece(word).value()}};
    }

    bool is_bare_, holding_, from_empty_;
    std::optional<int> number_;
    std::string last_square_;
};

/// A row of a table or of bare numbers holds one turn, or it could be a game of its own.
void require_short(const Words& words, Origin origin, bool is_bare) {
    const auto moves = std::ranges::count_if(
        words, [](const std::string& word) { return !move_number_in(word) && word != "quarto"; });
    if (is_bare && moves > 2)
        throw InputError(
            "rows of bare numbers hold one piece and one square each, or need a header");
    if (origin == Origin::column && moves > 3)
        throw InputError(
            "this row could be a game of its own, but a file holds one game; give several to "
            "batch");
}

unsigned coordinate(const std::string& text, int first, int count, std::string_view what) {
    const int number = whole_number(text).value_or(-1) - first;
    if (number < 0 || number >= count)
        throw InputError(fmt::format("{} is not a {}", quote(text), what));
    return static_cast<unsigned>(number);
}

Piece gift_in(WrittenPiece written, const Counting& counting) {
    if (const auto piece = counting.piece(written)) return *piece;
    throw InputError("0 is not a piece, since they count from 1");
}

}  // namespace

WrittenTurn turn_in(const Record& row) {
    return on_line(line_of(row), [&] {
        WrittenTurn turn{.line = line_of(row), .pieces = pieces_in(row), .is_row = true};
        turn.row = bare_text(only_field(row, {Meaning::row}));
        turn.column = bare_text(only_field(row, {Meaning::column}));
        if (const Node* written = only_field(row, {Meaning::square, Meaning::position})) {
            const Node square = as_pair(opened(*written));
            if (!turn.row.empty() ||
                (!square.is_leaf() && (!square.is_list() || square.items.size() != 2)))
                throw InputError(
                    "a square is stated once: by itself, as a pair (row, column), or by a row and "
                    "a column");
            turn.square = bare_text(&square);
            if (square.is_list())
                std::tie(turn.row, turn.column) =
                    std::pair(bare_text(&square.items[0]), bare_text(&square.items[1]));
        }
        if (turn.row.empty() != turn.column.empty())
            throw InputError("a square needs both a row and a column");
        const std::string call = lower_case(bare_text(only_field(row, {Meaning::call})));
        if (call == "quarto" || call == "1" || switch_in(call) == true) turn.said = Move::call();
        if (call == "pass") turn.said = Move::pass();
        if (!turn.said && !call.empty() && call != "0" && !switch_in(call))
            throw InputError(quote(call) + " is no call; write quarto or pass");
        return turn;
    });
}

std::vector<WrittenTurn> written_turns(const std::vector<Record>& log, bool holding,
                                       bool from_empty) {
    std::vector<Words> rows;
    Words all;
    for (const Record& row : log) {
        const Node* moves = only_field(row, {Meaning::move});
        rows.push_back(moves == nullptr ? Words()
                                        : on_line(moves->line, [&] { return words_of(*moves); }));
        if (&row == &log.back() && !rows.back().empty() &&
            is_one_of(rows.back().back(), "1-0 0-1 1/2-1/2"))
            rows.back().pop_back();
        all.insert(all.end(), rows.back().begin(), rows.back().end());
    }
    const bool is_bare = all.size() > 1 && std::ranges::none_of(all, is_square);
    MoveList list(is_bare, holding, from_empty);
    std::vector<WrittenTurn> turns;
    for (std::size_t i = 0; i < log.size(); ++i) {
        WrittenTurn turn = turn_in(log[i]);
        on_line(turn.line, [&] {
            if (!rows[i].empty() && (!turn.pieces.empty() || turn.has_square()))
                throw InputError("beside a piece or a square, 'move' is the number of the move");
            if (log.size() > 1) require_short(rows[i], log[i].front().origin, is_bare);
            list.add(rows[i], turn.line, turns);
        });
        if (!turn.is_idle()) turns.push_back(std::move(turn));
    }
    return turns;
}

int first_square_number(std::span<const WrittenTurn> turns, std::optional<int> count_from) {
    const auto named = std::ranges::find_if(turns, is_square, &WrittenTurn::square);
    const auto numbered = std::ranges::find_if(
        turns, [](const WrittenTurn& turn) { return whole_number(turn.square).has_value(); });
    if (named != turns.end() && numbered != turns.end() && numbered->is_row)
        refuse_on(std::max(named->line, numbered->line),
                  "some squares of the log have names, and others are numbers");
    if (count_from) return *count_from;
    std::optional<Line> first_number;
    for (const WrittenTurn& turn : turns) {
        if (square_named(turn.column + turn.row)) continue;
        for (const auto& [text, highest] :
             {std::pair(turn.square, 16), {turn.row, 4}, {turn.column, 4}}) {
            const auto number = whole_number(text);
            if (number == 0 || number == highest) return number == 0 ? 0 : 1;
            if (number && !first_number) first_number = turn.line;
        }
    }
    if (!first_number) return 0;
    refuse_on(*first_number,
              "the numbers of the squares could run from 0 or from 1, and the pieces are then "
              "counted from there too; give ",
              {{"count-from", "0"}, {"count-from", "1"}});
}

Square square_of(const WrittenTurn& turn, int first) {
    if (const auto named = square_named(turn.square.empty() ? turn.column + turn.row : turn.square))
        return *named;
    if (turn.row.empty()) return Square(coordinate(turn.square, first, 16, "square"));
    return Square(4 * coordinate(turn.row, first, 4, "row") +
                  coordinate(turn.column, first, 4, "column"));
}

void add_moves(std::span<const WrittenTurn> turns, std::optional<Piece> hand,
               const Counting& counting, int first_square, std::vector<StatedMove>& moves) {
    // A log must keep to one of the two uses of a piece, or a blank cell would go unnoticed.
    std::optional<bool> pieces_are_placed;
    PieceSet held = hand ? PieceSet{*hand} : PieceSet();
    for (const WrittenTurn& turn : turns) {
        const auto add = [&](Move move) {
            if (move.kind() == Move::Kind::give) held = {move.piece()};
            if (move.kind() == Move::Kind::place) held = {};
            moves.push_back({move, turn.line});
        };
        on_line(turn.line, [&] {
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
        });
    }
}

}  // namespace quarto
