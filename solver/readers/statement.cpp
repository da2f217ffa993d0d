#include "readers/statement.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/plain.hpp"
#include "readers/fields/board.hpp"
#include "readers/fields/log.hpp"
#include "readers/formats/literal.hpp"
#include "readers/formats/shapes.hpp"

namespace quarto {
namespace {

using Log = std::vector<Record>;

/// Whether a piece is to be placed. Empty unless the text is a word for either phase.
std::optional<bool> phase_in(std::string_view text) {
    const std::string key = key_of(text);
    if (is_one_of(key, "place placing placement placepiece")) return true;
    if (is_one_of(
            key,
            "give giving select selecting choose pick givepiece selectpiece choosepiece pickpiece"))
        return false;
    return std::nullopt;
}

/// The values of all the legal moves, as this program prints them.
bool is_analysis(const Node& moves) {
    if (moves.is_leaf()) {
        const auto parts = split(moves.text, ": ");
        return parts.size() >= 3 && is_one_of(parts[1], "win draw loss");
    }
    const auto has = [&](std::string_view name) {
        return !moves.items.empty() &&
               std::ranges::count(moves.items[0].items, name, &Node::name) > 0;
    };
    return has("move") && has("outcome") && !has("player");
}

std::vector<std::string> listed_pieces(const Node& written) {
    const Node list = opened(written);
    std::vector<std::string> texts = move_words(list.text);
    for (const Node& item : list.items) texts.push_back(piece_text(item));
    return texts;
}

/// A name such as "action" or "remaining" means what we take it to only with a value that fits.
void settle_meaning(Field& field, bool has_log) {
    const Node& node = field.node;
    const bool is_count = node.is_leaf() && whole_number(node.text);
    if (field.meaning == Meaning::phase && !phase_in(node.text)) field.meaning = Meaning::unknown;
    if (field.meaning == Meaning::left && node.is_leaf() && listed_pieces(node).size() < 2)
        field.meaning = Meaning::ignore;
    if (field.meaning == Meaning::moves && (is_analysis(node) || (is_count && has_log)))
        field.meaning = Meaning::ignore;
    if (field.meaning == Meaning::forfeit && is_one_of(lower_case(node.text), "0 no none false"))
        field.meaning = Meaning::ignore;
}

class Statement {
public:
    Statement(Document document, Subject subject, const InputOptions& options)
        : fields_(std::move(document.fields)),
          own_log_(std::move(document.log)),
          subject_(subject),
          options_(options) {
        stated_.is_log = !document.is_list_of_moves;
        stated_.is_record = subject == Subject::game;
    }

    StatedGame state(const Record& above) && {
        gather();
        add_settings_above(fields_, above);
        stated_.settings = read_settings(fields_, options_);
        const Node* board = only_field(fields_, {Meaning::board, Meaning::position});
        const Node* start = only_field(fields_, {Meaning::start});
        const BoardField last = board_in(board != nullptr ? board : start);
        const BoardField first = board != nullptr && start != nullptr ? board_in(start) : last;
        read_hands();
        read_turns(first, board != nullptr && start == nullptr);
        on_line(board != nullptr   ? board->line
                : start != nullptr ? start->line
                                   : line_of(fields_),
                [&] {
                    const Counting counting(last.board, other_pieces(last),
                                            stated_.settings.numbers);
                    settle_positions(counting, first, last, board != nullptr, start != nullptr);
                    require_rest_inert();
                    read_moves(counting);
                    read_claims(counting);
                });
        stated_.has_own_game = stated_.own_moves > 0 || subject_ == Subject::game;
        read_facts();
        check_subject(board != nullptr || start != nullptr);
        return std::move(stated_);
    }

private:
    /// Leaves the moves in the two logs, and all that holds for the whole game among the fields.
    void gather() {
        if (options_.moves) gather_further_moves();
        Node cells{Node::Kind::object, 0, "board"};
        Record more;
        for (Field& field : fields_) {
            settle_meaning(field, !own_log_.empty());
            if (field.meaning == Meaning::cell) cells.items.push_back(field.node);
            if (is_board(field.meaning) && field.node.is_leaf() && !plain_position(field.node.text))
                unpack_board(field, more);
        }
        if (!cells.items.empty()) more.push_back({Meaning::board, std::move(cells)});
        std::ranges::move(more, std::back_inserter(fields_));
        if (const Node* moves = only_field(fields_, {Meaning::moves})) {
            if (!own_log_.empty())
                refuse_on(moves->line, "the moves are stated twice; give ",
                          {field_remedy(moves->name, "ignore")});
            moves_name_ = moves->name;
            own_log_ = log_in(*moves);
        }
        for (Record& row : own_log_) {
            const auto holds_for_game = [](const Field& field) {
                return is_setting(field.meaning) || is_player(field.meaning);
            };
            std::ranges::copy_if(row, std::back_inserter(fields_), holds_for_game);
            std::erase_if(row, holds_for_game);
        }
    }

    /// A text may hold rules after its board, or be a whole object.
    void unpack_board(Field& field, Record& more) const {
        on_line(field.node.line, [&] {
            field.node.text = std::string(without_rules(field.node.text, field.node.line, more));
            if (!field.node.text.starts_with('{') ||
                !wraps_game(opened(field.node), options_.meanings))
                return;
            std::ranges::move(record_of(opened(field.node), options_.meanings),
                              std::back_inserter(more));
            field.meaning = Meaning::ignore;
        });
    }

    [[nodiscard]] Log log_in(const Node& written) const {
        if (written.is_leaf() && whole_number(written.text))
            refuse_on(written.line,
                      fmt::format("{} could be a count or a piece; give ", quote(written.name)),
                      {field_remedy(written.name, "ignore"), field_remedy(written.name, "piece")});
        Node moves = opened(written);
        const auto is_row = [](const Node& item) {
            return item.is_object() && !is_piece(piece_text(item));
        };
        if (!moves.is_list() || !std::ranges::all_of(moves.items, is_row))
            return {{{Meaning::move, std::move(moves)}}};
        Log log;
        for (Node& item : moves.items) log.push_back(record_of(std::move(item), options_.meanings));
        return log;
    }

    /// One row of moves has no title, so a mistyped word in it is told as a bad move.
    void gather_further_moves() {
        if (options_.moves->find_first_of("\r\n#{") == std::string::npos) {
            further_log_ = {{{Meaning::move, leaf("moves", *options_.moves)}}};
            return;
        }
        Document record = read_document(*options_.moves, Subject::game, options_.meanings);
        further_log_ = std::move(record.log);
        for (Field& field : record.fields) {
            stated_.is_record = stated_.is_record || is_setting(field.meaning);
            if (field.meaning == Meaning::start) field.meaning = Meaning::board;
            if (field.meaning == Meaning::moves) further_log_ = log_in(field.node);
            if (field.meaning != Meaning::moves) fields_.push_back(std::move(field));
        }
    }

    [[nodiscard]] BoardField board_in(const Node* node) const {
        if (node == nullptr) return {};
        return on_line(node->line, [&] {
            return read_board(*node, options_.meanings, stated_.settings.numbers.count_from);
        });
    }

    void read_hands() {
        const Node* left = only_field(fields_, {Meaning::left});
        Record traits;
        for (Field& field : fields_) {
            const Node& node = field.node;
            if (field.meaning == Meaning::trait) traits.push_back(field);
            if (!is_hand(field.meaning)) continue;
            std::string text = piece_text(node);
            // In ECAM's framework of 2018.
            if (left != nullptr && key_of(node.name) == "piecetoplay" &&
                key_of(left->name) == "remainingpieces" && whole_number(text)) {
                const auto index = static_cast<std::size_t>(whole_number(text).value());
                if (index >= left->items.size())
                    refuse_on(node.line,
                              fmt::format("pieceToPlay is {}, but remainingPieces has only {}",
                                          text, left->items.size()));
                text = piece_text(left->items[index]);
            }
            const WrittenPiece piece =
                on_line(node.line, [&] { return require_piece(text, "in hand"); });
            if (!piece.is_none()) hands_.emplace_back(field.meaning, piece);
        }
        if (traits.size() == Trait::count) {
            for (const WrittenPiece piece : turn_in(traits).pieces)
                hands_.emplace_back(Meaning::piece, piece);
            for (Field& field : fields_)
                field.meaning = field.meaning == Meaning::trait ? Meaning::ignore : field.meaning;
        }
        if (!options_.piece.is_none()) hands_.emplace_back(Meaning::piece, options_.piece);
    }

    /// Otherwise the wrong name would win.
    void check_first_placer() const {
        const auto row = std::ranges::find_if(
            own_log_, [](const Record& each) { return placer_in(each) != nullptr; });
        const Node* first = only_field(fields_, {Meaning::first_player});
        if (row == own_log_.end() || first == nullptr || placer_in(*row)->text != first->text)
            return;
        refuse_on(line_of(*row), fmt::format("{} places first, but the first player is the one who "
                                             "gives first; swap 'first' and 'second'",
                                             quote(first->text)));
    }

    void read_turns(const BoardField& first, bool hands_are_at_start) {
        bool holding = !first.hand.is_none() || (hands_are_at_start && !hands_.empty());
        if (!own_log_.empty()) {
            const bool from_empty =
                !holding && std::ranges::all_of(first.board.cells, &WrittenPiece::is_none);
            if (from_empty && !stated_.is_log) check_first_placer();
            own_ =
                written_turns(rows_in_order(own_log_, from_empty, stated_.settings.gaps(options_)),
                              holding, from_empty);
        }
        if (further_log_.empty()) return;
        if (options_.at && !own_.empty()) {
            holding = holding != (*options_.at % 2 == 1);
        } else if (!own_.empty()) {
            holding = !own_.back().has_square();
        }
        further_ = written_turns(
            rows_in_order(further_log_, false, stated_.settings.gaps(options_)), holding, false);
    }

    [[nodiscard]] std::vector<WrittenPiece> other_pieces(const BoardField& board) const {
        std::vector<WrittenPiece> pieces{board.hand};
        for (const auto& [meaning, piece] : hands_) pieces.push_back(piece);
        for (const auto* turns : {&own_, &further_}) {
            for (const WrittenTurn& turn : *turns)
                pieces.insert(pieces.end(), turn.pieces.begin(), turn.pieces.end());
        }
        return pieces;
    }

    /// Moves follow the board, unless there is also a start or they cannot: then they lead to it.
    /// A piece belongs to the board. With no board, it is in hand where the moves leave room for
    /// it.
    void settle_positions(const Counting& counting, const BoardField& first, const BoardField& last,
                          bool has_board, bool has_start) {
        const auto position_of = [&](const BoardField& field) {
            return with_hand(counting.position(field.board), counting.piece(field.hand));
        };
        stated_.start = position_of(first);
        if (has_board && (has_start || is_history(counting, with_hands(counting, stated_.start)))) {
            stated_.end.emplace(moves_name_, with_hands(counting, position_of(last)));
            if (!has_start) stated_.start = Position();
        } else if (has_board || own_.empty() || own_[0].pieces.empty()) {
            stated_.start = with_hands(counting, stated_.start);
        } else {
            hands_follow_moves_ = true;
        }
    }

    [[nodiscard]] bool is_history(const Counting& counting, const Position& board) const {
        if (own_.empty() || own_[0].pieces.empty()) return false;
        const auto piece =
            counting.fits(own_[0].pieces[0]) ? counting.piece(own_[0].pieces[0]) : std::nullopt;
        if (!piece || board.pool().contains(*piece)) return false;
        return piece != board.hand() ||
               (board.placed() == 0 && own_.size() == 1 && !own_[0].has_square());
    }

    [[nodiscard]] Position with_hands(const Counting& counting, Position position) const {
        for (const auto& [meaning, written] : hands_) {
            const auto piece = counting.piece(written);
            const bool was_placed =
                piece && piece != position.hand() && !position.pool().contains(*piece);
            if (meaning != Meaning::selected || !was_placed) position = with_hand(position, piece);
        }
        return position;
    }

    void require_rest_inert() const {
        std::optional<Gaps> gaps;
        const bool has_players = std::ranges::any_of(
            fields_, [](const Field& field) { return field.node.name == "players"; });
        for (const Field& field : fields_) {
            if (is_of_game(field.meaning) || field.meaning == Meaning::ignore) continue;
            const Node& node = field.node;
            // ECAM's "current" is one of the players, and a "move" may be a number.
            if ((has_players && node.name == "current") ||
                (field.meaning == Meaning::move && whole_number(node.text)))
                continue;
            if (!gaps) gaps = stated_.settings.gaps(options_);
            // Above the moves of a record, no piece is the one in hand. Nor is a comment's square a
            // move.
            const bool is_beside_moves =
                !own_.empty() && (field.origin == Origin::comment || node.line < own_[0].line);
            gaps->hand = own_.empty()
                             ? !stated_.start.hand()
                             : !is_beside_moves && !(stated_.end && stated_.end->second.hand());
            gaps->moves = own_.empty() || field.origin != Origin::comment;
            if (is_turn_part(field.meaning) && !node.is_blank() && node.text != "-")
                refuse_stray(field, *gaps);
            require_inert(field, *gaps);
        }
    }

    /// "move" and "square" are labels or unknown here, but a square under them could be meant.
    static void refuse_stray(const Field& field, const Gaps& gaps) {
        if (!gaps.moves || !names_square(field.node.flat_text())) return;
        const std::string& name = field.node.name;
        refuse_on(field.node.line,
                  fmt::format("{} could be a move to play, or a remark; give ", quote(name)),
                  {field_remedy(name, "moves"), field_remedy(name, "ignore")});
    }

    void read_moves(const Counting& counting) {
        if (own_.empty() && further_.empty()) return;
        std::vector<WrittenTurn> all = own_;
        all.insert(all.end(), further_.begin(), further_.end());
        const int first_square = first_square_number(all, stated_.settings.numbers.count_from);
        std::vector<StatedMove>& moves = stated_.moves;
        add_moves(own_, stated_.start.hand(), counting, first_square, moves);
        const auto hand_after = [&](std::size_t count) {
            if (count == 0) return stated_.start.hand();
            const Move last = moves[count - 1].move;
            return last.kind() == Move::Kind::give ? std::optional(last.piece()) : std::nullopt;
        };
        for (const auto& [meaning, written] : hands_follow_moves_ ? hands_ : decltype(hands_)()) {
            const auto piece = counting.piece(written);
            const bool was_given =
                piece && std::ranges::count(moves, Move::give(*piece), &StatedMove::move) > 0;
            if (piece && piece != hand_after(moves.size()) &&
                (meaning != Meaning::selected || !was_given))
                moves.push_back({Move::give(*piece), own_.back().line});
        }
        stated_.own_moves = moves.size();
        const bool goes_back = options_.at && *options_.at < moves.size();
        add_moves(further_,
                  stated_.end && !goes_back ? stated_.end->second.hand()
                                            : hand_after(goes_back ? *options_.at : moves.size()),
                  counting, first_square, moves);
        stated_.last_row_places = all.back().is_row && all.back().has_square();
    }

    /// What the text says beside the position, which must agree with it.
    void read_claims(const Counting& counting) {
        if (const Node* phase = only_field(fields_, {Meaning::phase}))
            stated_.is_to_place.emplace(phase->name, phase_in(phase->text).value());
        const Node* left = only_field(fields_, {Meaning::left});
        if (left == nullptr) return;
        const std::vector<std::string> texts = listed_pieces(*left);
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

    void read_facts() {
        for (const auto& [meaning, node, origin] : fields_) {
            if (!is_player(meaning) || node.is_blank()) continue;
            std::string& player =
                stated_.facts.players.at(meaning == Meaning::first_player ? 0 : 1);
            if (player.empty()) player = node.flat_text();
        }
        if (const Node* forfeit = only_field(fields_, {Meaning::forfeit}))
            stated_.facts.forfeit =
                on_line(forfeit->line, [&] { return parse_forfeit(forfeit->text); });
    }

    void check_subject(bool has_board) const {
        const bool has_placement = std::ranges::any_of(own_, &WrittenTurn::has_square);
        const bool has_settings = std::ranges::any_of(fields_, [](const Field& field) {
            return is_setting(field.meaning) || field.meaning == Meaning::start;
        });
        const bool is_game = !stated_.moves.empty() || has_settings;
        if (subject_ == Subject::game
                ? is_game
                : has_board || has_placement || options_.moves ||
                      (subject_ == Subject::either && is_game && hands_.empty()))
            return;
        if (has_board) throw InputError("this is a position, and the record holds no moves");
        const std::string lack =
            subject_ == Subject::game ? "the record holds no moves" : "no position";
        const auto title = std::ranges::find_if(fields_, [](const Field& field) {
            return field.meaning == Meaning::title && !field.node.text.empty();
        });
        if (title != fields_.end()) {
            on_line(title->node.line, [&] { require_utf8(title->node.text); });
            throw InputError(
                fmt::format("{}, only text such as {}", lack, quote(title->node.text)));
        }
        throw InputError(subject_ == Subject::game || fields_.empty()
                             ? lack
                             : lack + R"(: "position" or "board" is missing or empty)");
    }

    Record fields_;
    Log own_log_, further_log_;
    const Subject subject_;
    const InputOptions& options_;
    std::string moves_name_ = "start";
    std::vector<std::pair<Meaning, WrittenPiece>> hands_;
    bool hands_follow_moves_ = false;
    std::vector<WrittenTurn> own_, further_;
    StatedGame stated_;
};

}  // namespace

StatedGame state_game(Document document, Subject subject, const InputOptions& options,
                      const Record& above) {
    return Statement(std::move(document), subject, options).state(above);
}

}  // namespace quarto
