#include "readers/statement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "game/words.hpp"
#include "readers/board.hpp"
#include "readers/formats.hpp"
#include "readers/log_order.hpp"
#include "readers/refusal.hpp"
#include "readers/shapes.hpp"
#include "readers/typography.hpp"
#include "readers/unknown_fields.hpp"

namespace quarto {
namespace {

bool has_field(const Fields& fields, auto holds) {
    return std::ranges::any_of(fields, holds, &Field::meaning);
}

/// Parses the field if it is there, and tells where it stands if it is wrong.
template <class Parse>
auto parsed(const Fields& fields, Meaning meaning, Parse parse)
    -> std::optional<decltype(parse(std::string()))> {
    const Node* node = only_field(fields, {meaning});
    if (node == nullptr || trim(node->text) == "-") return std::nullopt;
    try {
        return parse(std::string(trim(without_typography(node->flat_text()), "[]\"' ")));
    } catch (const InputError& error) {
        const std::string name = node->name.find('.') != std::string::npos ? quote(node->name) : "";
        refuse_at(name.empty() ? line_name(node->line) : name, error);
    }
}

class Statement {
public:
    Statement(Fields fields, Subject subject, const InputOptions& options)
        : fields_(std::move(fields)), subject_(subject), options_(options) {}

    StatedGame state() && {
        gather();
        read_numbers();
        const Node* board = only_field(fields_, {Meaning::board, Meaning::position});
        const Node* start = only_field(fields_, {Meaning::start});
        const Node* first = start != nullptr ? start : board;
        if (first != nullptr) written_ = read_board(*first, options_.meanings, numbers_.count_from);
        const BoardField last = start != nullptr && board != nullptr
                                    ? read_board(*board, options_.meanings, numbers_.count_from)
                                    : written_;

        gather_turns();
        const Counting counting(last.board, other_pieces(), numbers_);
        stated_.start = with_hand(counting.position(written_.board), counting.piece(written_.hand));
        const bool ends_on_board =
            board != nullptr && (start != nullptr || leads_to_board(counting));
        Position held = ends_on_board
                            ? with_hand(counting.position(last.board), counting.piece(last.hand))
                            : stated_.start;
        add_hands(counting, held);
        if (ends_on_board) stated_.end.emplace(own_moves_name_, held);
        if (!ends_on_board || start == nullptr) stated_.start = ends_on_board ? Position() : held;

        check_unknown(first == nullptr, counting);
        read_moves(counting);
        read_settings();
        read_claims(counting);
        check_subject(first != nullptr);
        return std::move(stated_);
    }

private:
    /// Takes the moves out of the fields, and adds the settings that stand among them.
    void gather() {
        if (const Node* moves = only_field(fields_, {Meaning::moves})) {
            own_moves_name_ = moves->name;
            own_ = written_turns(*moves, false, options_.meanings);
            own_node_ = *moves;
        }
        bool has_moved = false;
        std::set<Meaning> known;
        for (const Field& field : fields_) known.insert(field.meaning);
        for (const WrittenTurn& turn : own_) {
            for (const Field& field : turn.others) {
                if (!is_setting(field.meaning) && !is_player(field.meaning) &&
                    field.meaning != Meaning::start)
                    continue;
                if (has_moved && !known.contains(field.meaning) && !is_player(field.meaning)) {
                    refuse_at(
                        line_name(turn.line),
                        InputError(
                            "settings must come before the first move; a file holds one game"));
                }
                known.insert(field.meaning);
                add_fields(Node{Node::Kind::object, 0, "", "", {field.node}});
            }
            if (!has_moved) take_first_board(turn);
            has_moved = has_moved || turn.half_moves() > 0;
            stated_.is_log = stated_.is_log || turn.is_row;
        }
        if (!options_.moves) return;
        // One row of moves has no title, so a mistyped word in it is told as a bad move.
        const bool is_one_row = options_.moves->find_first_of("\r\n#{") == std::string::npos;
        Node more = is_one_row
                        ? Node{Node::Kind::object, 0, "", "", {leaf("moves", *options_.moves)}}
                        : parse_text(*options_.moves, Subject::game, options_.meanings);
        for (Field& field : game_fields(std::move(more), options_.meanings)) {
            stated_.is_record = stated_.is_record || is_setting(field.meaning);
            if (field.meaning == Meaning::start) field.meaning = Meaning::board;
            if (field.meaning == Meaning::moves) further_node_ = std::move(field.node);
            if (field.meaning != Meaning::moves) fields_.push_back(std::move(field));
        }
    }

    void add_fields(Node object) {
        std::ranges::move(game_fields(std::move(object), options_.meanings),
                          std::back_inserter(fields_));
    }

    /// A log may show the board in each row. The first is the start, unless it only shows that
    /// row's piece.
    void take_first_board(const WrittenTurn& turn) {
        const auto board = std::ranges::find(turn.others, Meaning::board, &Field::meaning);
        if (board == turn.others.end() || !is_board_shaped(board->node)) return;
        const auto has_board = [](const WrittenTurn& each) {
            return has_field(each.others, is_board);
        };
        if (std::ranges::count_if(own_, has_board) > 1 &&
            (subject_ != Subject::game || std::ranges::none_of(own_, &WrittenTurn::has_square))) {
            throw InputError("the text holds several positions; give it to batch");
        }
        Node start = board->node;
        start.name = "start";
        Fields parsed =
            game_fields(Node{Node::Kind::object, 0, "", "", {start}}, options_.meanings);
        const auto cells =
            read_board(*only_field(parsed, {Meaning::start}), options_.meanings, 0).board.cells;
        const auto pieces =
            std::ranges::count_if(cells, [](WrittenPiece cell) { return !cell.is_none(); });
        if (pieces > (turn.has_square() ? 1 : 0))
            std::ranges::move(parsed, std::back_inserter(fields_));
    }

    void read_numbers() {
        numbers_ = options_.numbers;
        const auto numbering = parsed(fields_, Meaning::numbering, parse_numbering);
        const auto count_from = parsed(fields_, Meaning::count_from, parse_count_from);
        if (numbering && numbers_.numbering.value_or(*numbering) != numbering) {
            throw InputError(
                "the text's own numbering contradicts the one that was asked for; drop one of "
                "them");
        }
        if (count_from && numbers_.count_from.value_or(*count_from) != count_from) {
            throw Refusal(
                fmt::format("the text says 'count-from: {}', which contradicts ", *count_from),
                {{"count-from", std::to_string(*numbers_.count_from)}}, "; drop one of them");
        }
        if (numbering) numbers_.numbering = numbering;
        if (count_from) numbers_.count_from = count_from;
    }

    void gather_turns() {
        for (const auto& [meaning, node] : fields_) {
            if (meaning != Meaning::piece && meaning != Meaning::selected) continue;
            hands_.emplace_back(meaning,
                                require_piece(without_typography(piece_text(node)), "in hand"));
        }
        hands_.emplace_back(Meaning::piece, options_.piece);
        const bool holding =
            !written_.hand.is_none() ||
            std::ranges::any_of(hands_, [](const auto& hand) { return !hand.second.is_none(); });
        const bool is_empty = std::ranges::all_of(written_.board.cells, &WrittenPiece::is_none);
        if (holding && !own_.empty()) own_ = written_turns(own_node_, true, options_.meanings);
        put_in_order(own_, is_empty && !holding);
        further_ = written_turns(std::move(further_node_),
                                 options_.at && !own_.empty() ? holding != (*options_.at % 2 == 1)
                                                              : holds_after(own_, holding),
                                 options_.meanings);
        put_in_order(further_, false);
    }

    [[nodiscard]] std::vector<WrittenPiece> other_pieces() const {
        std::vector<WrittenPiece> pieces;
        pieces.reserve(hands_.size());
        for (const auto& [meaning, piece] : hands_) pieces.push_back(piece);
        for (const auto* turns : {&own_, &further_}) {
            for (const WrittenTurn& turn : *turns) {
                for (const std::string& text : turn.pieces)
                    pieces.push_back(written_piece(text).value_or(WrittenPiece()));
            }
        }
        return pieces;
    }

    /// Moves whose first piece stands on the board are its history.
    [[nodiscard]] bool leads_to_board(const Counting& counting) const {
        if (own_.empty() || own_[0].pieces.empty()) return false;
        const auto written = written_piece(own_[0].pieces[0]);
        const auto piece = written ? counting.piece(*written) : std::nullopt;
        return piece && piece != stated_.start.hand() && !stated_.start.pool().contains(*piece);
    }

    void add_hands(const Counting& counting, Position& position) const {
        for (const auto& [meaning, written] : hands_) {
            const auto piece = counting.piece(written);
            const bool was_placed =
                piece && piece != position.hand() && !position.pool().contains(*piece);
            if (meaning != Meaning::selected || !was_placed) position = with_hand(position, piece);
        }
    }

    void check_unknown(bool lacks_board, const Counting& counting) const {
        const auto is_unknown = [](Meaning meaning) { return meaning >= Meaning::move; };
        const Position& start = stated_.start;
        const Gaps gaps{.board = lacks_board,
                        .piece = own_.empty() && !start.hand(),
                        .moves = own_.empty(),
                        .start = start,
                        .counting = &counting};
        for (const Field& field : fields_) {
            if (is_unknown(field.meaning)) check_unknown_field(field, gaps, options_.meanings);
        }
        for (const auto* turns : {&own_, &further_}) {
            const bool has_pieces = std::ranges::any_of(
                *turns, [](const WrittenTurn& turn) { return !turn.pieces.empty(); });
            const bool has_squares = std::ranges::any_of(*turns, &WrittenTurn::has_square);
            std::map<std::string, std::size_t> matches = next_pieces_by_column(*turns);
            for (const WrittenTurn& turn : *turns) {
                for (const Field& field : turn.others) {
                    const Gaps in_row{
                        .piece = !has_pieces || matches[field.node.name] + 1 >= turns->size(),
                        .moves = turn.half_moves() == 0,
                        .squares = has_pieces && !has_squares,
                        .counting = &counting};
                    if (is_unknown(field.meaning))
                        check_unknown_field(field, in_row, options_.meanings);
                }
            }
        }
    }

    /// How often each column has the piece of the next row. One that always does holds the gifts,
    /// and in the last row the piece in hand.
    static std::map<std::string, std::size_t> next_pieces_by_column(
        const std::vector<WrittenTurn>& turns) {
        std::map<std::string, std::size_t> matches;
        for (std::size_t i = 1; i < turns.size(); ++i) {
            for (const auto& [meaning, node] : turns[i - 1].others) {
                if (!turns[i].pieces.empty() && piece_text(node) == turns[i].pieces[0])
                    ++matches[node.name];
            }
        }
        return matches;
    }

    void read_moves(const Counting& counting) {
        std::vector<WrittenTurn> all = own_;
        all.insert(all.end(), further_.begin(), further_.end());
        const int first_square = first_square_number(all, numbers_.count_from);
        add_moves(own_, stated_.start.hand(), counting, first_square, stated_.moves);
        stated_.own_moves = stated_.moves.size();
        std::optional<Piece> hand = stated_.end ? stated_.end->second.hand() : stated_.start.hand();
        if (!stated_.end && !stated_.moves.empty()) {
            const Move last = stated_.moves.back().move;
            hand = last.kind() == Move::Kind::give ? std::optional(last.piece()) : std::nullopt;
        }
        if (options_.at && *options_.at < stated_.own_moves) {
            const Move next = stated_.moves[*options_.at].move;
            hand = *options_.at == 0 ? stated_.start.hand() : std::nullopt;
            if (*options_.at > 0 && next.kind() == Move::Kind::place)
                hand = stated_.moves[*options_.at - 1].move.piece();
        }
        add_moves(further_, hand, counting, first_square, stated_.moves);
        stated_.last_row_places = !all.empty() && all.back().is_row && all.back().has_square();
    }

    void read_settings() {
        const auto text = [](const std::string& value) { return value; };
        const auto name = parsed(fields_, Meaning::rules, text);
        stated_.rules.lines = parsed(fields_, Meaning::lines, [&](const std::string& list) {
            return parse_rules(name, list);
        });
        if (!stated_.rules.lines) {
            stated_.rules.lines = parsed(fields_, Meaning::rules, [](const std::string& value) {
                return parse_rules(value, {});
            });
        }
        stated_.rules.traits = parsed(fields_, Meaning::traits, parse_traits);
        stated_.calls = parsed(fields_, Meaning::calls, parse_calls);
        stated_.lapsed = parsed(fields_, Meaning::lapsed, [](const std::string& value) {
            return parse_yes("lapsed", value);
        });
        const Node* forfeit = only_field(fields_, {Meaning::forfeit});
        if (forfeit != nullptr && !is_one_of(lower_case(forfeit->text), "- 0 no none null false"))
            stated_.forfeit = parse_forfeit(forfeit->text);
        stated_.is_record = stated_.is_record || subject_ == Subject::game;
        for (const auto& [meaning, node] : fields_) {
            if (!is_player(meaning)) continue;
            std::string& player = stated_.players.at(meaning == Meaning::first_player ? 0 : 1);
            if (player.empty()) player = node.flat_text();
        }
    }

    /// What the text says beside the position, which must agree with it.
    void read_claims(const Counting& counting) {
        for (const auto& [meaning, node] : fields_) {
            const std::string key = meaning == Meaning::phase ? key_of(node.text) : "";
            if (is_one_of(key, "place placing placement placepiece"))
                stated_.is_to_place.emplace(node.name, true);
            if (is_one_of(key,
                          "give giving select selecting choose pick givepiece selectpiece "
                          "choosepiece pickpiece")) {
                stated_.is_to_place.emplace(node.name, false);
            }
        }
        const Node* left = only_field(fields_, {Meaning::left});
        // One number is their count, or a time.
        if (left == nullptr || (left->is_leaf() && move_words(left->text).size() < 2)) return;
        std::vector<std::string> texts = move_words(left->text);
        for (const Node& item : left->items) texts.push_back(piece_text(item));
        const bool is_mask =
            texts.size() == Piece::count && std::ranges::all_of(texts, [](const std::string& text) {
                return text == "0" || text == "1" || switch_in(text);
            });
        PieceSet pieces;
        for (int rank = 0; const std::string& text : texts) {
            const WrittenPiece written = !is_mask ? require_piece(text, "in " + quote(left->name))
                                         : parse_yes("", text)
                                             ? WrittenPiece{WrittenPiece::Kind::bits, rank}
                                             : WrittenPiece();
            if (const auto piece = counting.piece(written)) pieces = pieces.with(*piece);
            ++rank;
        }
        stated_.left.emplace(left->name, pieces);
    }

    void check_subject(bool has_board) const {
        const bool has_placement = std::ranges::any_of(own_, &WrittenTurn::has_square);
        const bool has_settings = has_field(fields_, [](Meaning meaning) {
            return is_setting(meaning) || meaning == Meaning::start;
        });
        if (subject_ == Subject::game
                ? !stated_.moves.empty() || has_settings
                : has_board || has_placement || options_.moves ||
                      (subject_ == Subject::either && (has_settings || !own_.empty()) &&
                       hands_.size() == 1)) {
            return;
        }
        if (subject_ != Subject::game)
            throw InputError(fields_.empty()
                                 ? "no position"
                                 : "no position: \"position\" or \"board\" is missing or empty");
        throw InputError(has_board ? "this is a position, and the record holds no moves"
                                   : "the record holds no moves");
    }

    Fields fields_;
    const Subject subject_;
    const InputOptions& options_;
    NumberOptions numbers_;
    BoardField written_;
    std::vector<std::pair<Meaning, WrittenPiece>> hands_;
    std::string own_moves_name_ = "start";
    Node own_node_, further_node_;
    std::vector<WrittenTurn> own_, further_;
    StatedGame stated_;
};

}  // namespace

StatedGame state_game(Fields fields, Subject subject, const InputOptions& options) {
    return Statement(std::move(fields), subject, options).state();
}

}  // namespace quarto
