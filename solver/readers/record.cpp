#include "readers/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "readers/columns.hpp"
#include "readers/encoding.hpp"
#include "readers/limits.hpp"
#include "readers/move_reader.hpp"
#include "readers/position_reader.hpp"
#include "readers/record_entries.hpp"
#include "readers/turn_reader.hpp"

namespace quarto {
namespace {

constexpr std::string_view forms_that_work =
    "write pieces and squares in turn, such as b b1 8 c4, or rows under the header piece,square";

void check_size(std::string_view record) {
    if (record.size() <= limits::record_bytes) return;
    throw InputError(fmt::format("the record is longer than {} bytes", limits::record_bytes));
}

/// The game before its first move, as the settings so far have it.
class RecordSettings {
public:
    RecordSettings(const Game& blank, const Numbering& numbering)
        : blank_(blank.rules(), blank.start(), blank.calls()), numbering_(numbering) {}

    /// Takes the settings among the fields. False if they say nothing new.
    bool take(Fields& fields) {
        bool news = false;
        for (const Role role :
             {Role::rules, Role::lines, Role::traits, Role::calls, Role::start, Role::lapsed}) {
            const Field* field = find_field(fields, {role});
            if (field != nullptr && field->text != take_field(settings_, {role})) {
                std::erase_if(settings_, [&](const Field& old) { return old.role == role; });
                settings_.push_back(*field);
                news = true;
            }
            take_field(fields, {role});
        }
        return news;
    }

    [[nodiscard]] bool any() const { return !settings_.empty(); }

    /// Whether "rules: custom" still waits for its lines.
    [[nodiscard]] bool incomplete() {
        return lower_case(take_field(settings_, {Role::rules})) == "custom" &&
               take_field(settings_, {Role::lines}).empty();
    }

    Game game(ReaderNotes& notes) {
        const std::string text = take_field(settings_, {Role::start});
        const StatedPosition start =
            text.empty() ? StatedPosition{blank_.start()} : read_stated_position(text, numbering_);
        notes.add(start.notes);
        const std::string lapsed = take_field(settings_, {Role::lapsed});
        const std::string calls = take_field(settings_, {Role::calls});
        return Game(take_rules(settings_).over(start.rules.over(blank_.rules())),
                    !lapsed.empty() && parse_yes("lapsed", lapsed) ? start.position.lapsed()
                                                                   : start.position,
                    calls.empty() ? blank_.calls() : parse_calls(calls));
    }

private:
    Game blank_;
    Numbering numbering_;
    Fields settings_;
};

/// Plays the turns of one record on a game.
class TurnPlayer {
public:
    TurnPlayer(Game& game, const RecordCounting& counting)
        : game_(game), counting_(counting), before_(game.moves().size()) {}

    /// The InputError has the number of the move. It quotes `line` if that cannot be read.
    void play(const WrittenTurn& turn, std::string_view line) {
        legible_ = false;
        try {
            play_text(turn.moves);
            play_halves(turn);
            play_text(turn.call);
        } catch (const InputError& error) {
            const std::string where = line.empty() ? "" : ", in " + quote(line.substr(0, 60));
            throw InputError(
                fmt::format("move {}: {}{}", game_.moves().size() - before_ + 1, error.what(),
                            legible_ ? "" : fmt::format("{}; {}", where, forms_that_work)));
        }
    }

private:
    void play_move(Move move) {
        // A piece straight after a piece is rather a number that stands for something else.
        legible_ = move.kind() != Move::Kind::give || !game_.position().hand();
        game_.play(move);
        legible_ = false;
    }

    void play_text(std::string_view text) {
        read_moves(
            text, [&](Move move) { play_move(move); }, counting_.pieces());
    }

    /// The piece beside a square is the one placed there, unless another is in hand: then it is
    /// the next gift. A record must keep to one of the two, or a blank cell would go unnoticed.
    void play_halves(const WrittenTurn& turn) {
        std::vector<Move> gifts;
        for (const std::string& text : turn.pieces) {
            if (is_piece_or_empty(text)) {
                if (const auto piece = counting_.pieces().read(text)) {
                    gifts.push_back(Move::give(*piece));
                }
            } else {
                read_moves(text, [&](Move move) { gifts.push_back(move); });
            }
        }
        const auto square = counting_.numbered_square(turn);
        auto gift = gifts.begin();
        if ((square || !turn.square.empty()) && gift != gifts.end()) {
            const auto hand = game_.position().hand();
            const bool placed = !hand || *gift == Move::give(*hand);
            if (piece_is_placed_.value_or(placed) != placed) {
                throw InputError(placed ? "the row before this one gives no piece"
                                        : "the piece of the row before this one has no square");
            }
            piece_is_placed_ = placed;
            if (!hand) play_move(*gift);
            if (placed) ++gift;
        }
        if (square) {
            play_move(Move::place(*square));
        } else {
            play_text(turn.square);
        }
        std::for_each(gift, gifts.end(), [&](Move move) { play_move(move); });
    }

    Game& game_;
    const RecordCounting& counting_;
    std::size_t before_;
    bool legible_ = false;
    std::optional<bool> piece_is_placed_;
};

/// A program's log has no calls, and its last entry may name a gift though it has just won.
void drop_gift_after_win(Game& game, ReaderNotes& notes) {
    if (game.calls() == Calls::manual || game.moves().empty() ||
        game.moves().back().kind() != Move::Kind::give ||
        !can_call(game.rules(), game.position())) {
        return;
    }
    game.undo();
    notes.add("the last entry wins, so the piece that it gives was not used");
}

void check_has_moves(const std::vector<RecordEntry>& entries, bool has_settings) {
    const auto title = std::ranges::find(entries, RecordEntry::Kind::title, &RecordEntry::kind);
    if (has_settings && title == entries.end()) return;
    std::string text = title != entries.end() ? title->text : "";
    for (const RecordEntry& entry : entries) {
        if (text.empty() && !entry.fields.empty()) text = entry.fields.front().name;
    }
    throw InputError(fmt::format("the record holds no moves{}; {}",
                                 text.empty() ? "" : ", only text such as " + quote(text),
                                 forms_that_work));
}

}  // namespace

ReaderNotes play_moves(Game& game, std::string_view moves, const Numbering& numbering) {
    check_size(moves);
    ReaderNotes notes;
    // Settings among the moves would pass for comments, so they had better change nothing.
    RecordSettings settings(game, numbering);
    for (const std::string_view line : split(moves, "\r\n")) {
        if (const auto setting = setting_in(line)) {
            Fields fields{*setting};
            settings.take(fields);
        }
    }
    if (settings.any()) {
        const Game stated = settings.game(notes);
        if (stated.rules() != game.rules() || stated.start() != game.start()) {
            throw InputError("the moves come with other rules or another start than those given");
        }
    }
    WrittenTurn turn;
    turn.moves = plain(moves);
    const RecordCounting counting(std::span(&turn, 1), numbering, notes);
    TurnPlayer(game, counting).play(turn, "");
    return notes;
}

NotedGame read_noted_record(std::string_view bytes, const Game& blank, const Numbering& numbering) {
    check_size(bytes);
    std::vector<RecordEntry> entries = split_record(decoded(bytes));
    std::vector<WrittenTurn> turns;
    for (RecordEntry& entry : entries) {
        const bool is_title = entry.kind == RecordEntry::Kind::title;
        turns.push_back(is_title ? WrittenTurn() : take_turn(entry.fields));
    }
    ReaderNotes notes;
    const RecordCounting counting(turns, numbering, notes);
    RecordSettings settings(blank, numbering);
    Game game = settings.game(notes);
    TurnPlayer player(game, counting);
    std::array<std::string, 2> names;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        auto& [kind, place, text, fields] = entries[i];
        try {
            // A column may repeat a setting in every row.
            if (settings.take(fields) || kind == RecordEntry::Kind::setting) {
                if (!game.moves().empty()) {
                    throw InputError(
                        "settings must come before the first move; a file holds one game");
                }
                if (!settings.incomplete()) game = settings.game(notes);
            }
            player.play(turns[i], text);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", place, error.what()));
        }
        if (names[0].empty()) names[0] = take_field(fields, {Role::first_player});
        if (names[1].empty()) names[1] = take_field(fields, {Role::second_player});
        for (const Field* field : unused_fields(fields)) notes.add_unused(field->name);
    }
    if (settings.incomplete()) settings.game(notes);  // throws
    if (game.moves().empty()) {
        check_has_moves(entries, settings.any());
    } else if (entries.back().kind == RecordEntry::Kind::object && !turns.back().pieces.empty() &&
               !(turns.back().square + turns.back().row).empty()) {
        drop_gift_after_win(game, notes);
    }
    return {game, notes.under(game.rules()), names};
}

Game read_record(std::string_view bytes, const Game& blank) {
    return read_noted_record(bytes, blank).game;
}

NotedGame read_pasted(std::string_view bytes, const Game& blank, const Numbering& numbering) {
    try {
        const StatedPosition stated = read_stated_position(bytes, numbering);
        const Rules rules = stated.rules.over(blank.rules());
        return {Game(rules, stated.position, blank.calls()), stated.notes.under(rules)};
    } catch (const InputError& as_position) {
        try {
            return read_noted_record(bytes, blank, numbering);
        } catch (const InputError& as_record) {
            throw InputError(fmt::format("not a position: {}\nnot a game record: {}",
                                         as_position.what(), as_record.what()));
        }
    }
}

}  // namespace quarto
