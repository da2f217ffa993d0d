#include "readers/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "readers/encoding.hpp"
#include "readers/limits.hpp"
#include "readers/log_order.hpp"
#include "readers/position_reader.hpp"
#include "readers/record_entries.hpp"
#include "readers/remarks.hpp"
#include "readers/turn_moves.hpp"

namespace quarto {
namespace {

void check_size(std::string_view record) {
    if (record.size() <= limits::record_bytes) return;
    throw InputError(fmt::format("the record is longer than {} bytes", limits::record_bytes));
}

/// A record's settings, which come before its first move. A column may repeat one in every row.
class RecordSettings {
public:
    explicit RecordSettings(const Numbering& numbering) : numbering_(numbering) {}

    void take(Fields& fields, StatedGame& stated) {
        bool news = false;
        for (Field& field : fields) {
            if (!is_setting(field.role) && field.role != Role::start) continue;
            field.used = true;
            const Field* old = find_field(settings_, {field.role});
            if (trim(field.text).empty() || (old != nullptr && old->text == field.text)) continue;
            if (!stated.moves.empty()) {
                throw InputError("settings must come before the first move; a file holds one game");
            }
            if (old != nullptr) {
                throw InputError(fmt::format("{} is given as {} and as {}", quote(field.name),
                                             quote(old->text), quote(field.text)));
            }
            settings_.push_back(field);
            news = true;
        }
        if (news && !waits_for_lines()) apply(stated);
    }

    /// Throws InputError if they are incomplete.
    void finish(StatedGame& stated) {
        if (waits_for_lines()) apply(stated);
    }

    [[nodiscard]] bool any() const { return !settings_.empty(); }

private:
    bool waits_for_lines() {
        return lower_case(take_field(settings_, {Role::rules})) == "custom" &&
               take_field(settings_, {Role::lines}).empty();
    }

    void apply(StatedGame& stated) {
        if (const std::string text = take_field(settings_, {Role::start}); !text.empty()) {
            const StatedGame start = read_position(Fields{Field("board", text)}, numbering_);
            stated.start = start.start;
            stated.rules = start.rules;
            stated.lapsed = start.lapsed;
            stated.notes.add(start.notes);
        }
        take_settings(settings_, stated);
    }

    Numbering numbering_;
    Fields settings_;
};

/// Takes the moves and the players' names out of the entries' fields.
void take_turns(std::vector<RecordEntry>& entries, StatedGame& stated) {
    for (RecordEntry& entry : entries) {
        if (entry.kind != RecordEntry::Kind::title) entry.turn = take_turn(entry.fields);
        auto& [first, second] = stated.players;
        if (first.empty()) first = take_field(entry.fields, {Role::first_player});
        if (second.empty()) second = take_field(entry.fields, {Role::second_player});
    }
}

bool states_start(const std::vector<RecordEntry>& entries) {
    return std::ranges::any_of(entries, [](const RecordEntry& entry) {
        return std::ranges::count(entry.fields, Role::start, &Field::role) > 0;
    });
}

void check_has_moves(const std::vector<RecordEntry>& entries, bool has_settings) {
    const auto title = std::ranges::find(entries, RecordEntry::Kind::title, &RecordEntry::kind);
    if (has_settings && title == entries.end()) return;
    std::string text = title != entries.end() ? title->text : "";
    for (const RecordEntry& entry : entries) {
        if (text.empty() && entry.kind == RecordEntry::Kind::object && !entry.fields.empty()) {
            text = entry.fields.front().name;
        }
    }
    throw InputError(fmt::format("the record holds no moves{}; {}",
                                 text.empty() ? "" : ", only text such as " + quote(text),
                                 forms_that_work));
}

/// Where the moves go on from, if not from the record's own start.
struct Continuation {
    bool goes_on = false;
    std::optional<Piece> hand{};
};

void read_entries(std::vector<RecordEntry>& entries, const Numbering& numbering,
                  const Continuation& from, StatedGame& stated) {
    take_turns(entries, stated);
    put_in_order(entries, !from.goes_on && !states_start(entries), stated.notes);
    pair_bare_numbers(entries, from.hand.has_value(), stated.notes);
    const RecordCounting counting(entries, numbering, stated.notes);
    RecordSettings settings(numbering);
    TurnMoves moves(counting, stated.moves);
    for (RecordEntry& entry : entries) {
        try {
            settings.take(entry.fields, stated);
            if (stated.moves.empty())
                moves.start_with(stated.start ? stated.start->hand() : from.hand);
            moves.add(entry);
        } catch (const InputError& error) {
            if (entry.place.empty()) throw;
            throw InputError(fmt::format("{}: {}", entry.place, error.what()));
        }
        note_the_rest(entry.fields, stated.notes);
    }
    settings.finish(stated);
    if (stated.moves.empty()) {
        const bool has_text =
            std::ranges::count(entries, RecordEntry::Kind::title, &RecordEntry::kind) > 0;
        if (!from.goes_on || has_text) check_has_moves(entries, settings.any());
        return;
    }
    const RecordEntry& last = entries.back();
    stated.may_give_after_win = last.kind == RecordEntry::Kind::object &&
                                !last.turn.pieces.empty() && last.turn.has_square();
}

StatedGame read_game(std::vector<RecordEntry> entries, const Numbering& numbering,
                     const Continuation& from) {
    StatedGame stated{.is_record = true};
    stated.is_log = std::ranges::any_of(entries, [](const RecordEntry& entry) {
        return entry.kind == RecordEntry::Kind::row || entry.kind == RecordEntry::Kind::object;
    });
    try {
        read_entries(entries, numbering, from, stated);
    } catch (const InputError& error) {
        for (const RecordEntry& entry : entries) {
            for (const Field* field : unused_fields(entry.fields)) {
                if (field->role == Role::unknown) stated.notes.add_unused(field->name);
            }
        }
        stated.notes.refuse(error.what());
    }
    return stated;
}

}  // namespace

StatedGame read_record(std::string_view bytes, const Numbering& numbering) {
    check_size(bytes);
    return read_game(split_record(decoded(bytes)), numbering, {});
}

StatedGame read_further_moves(std::string_view text, const Numbering& numbering,
                              std::optional<Piece> hand) {
    check_size(text);
    // One line of moves has no title, so a mistyped word in it is told as a bad move.
    const bool is_one_line = text.find_first_of("\r\n#{") == text.npos;
    if (!is_one_line) return read_game(split_record(decoded(text)), numbering, {true, hand});
    std::vector<RecordEntry> entries(1);
    entries[0].kind = RecordEntry::Kind::moves;
    entries[0].fields.emplace_back("moves", plain(text));
    return read_game(std::move(entries), numbering, {true, hand});
}

StatedGame read_pasted(std::string_view bytes, const Numbering& numbering) {
    try {
        return read_position(bytes, numbering);
    } catch (const Refusal&) {
        return read_record(bytes, numbering);  // it starts as a list of moves does
    } catch (const InputError& as_position) {
        try {
            return read_record(bytes, numbering);
        } catch (const InputError& as_record) {
            throw InputError(fmt::format("not a position: {}\nnot a game record: {}",
                                         as_position.what(), as_record.what()));
        }
    }
}

}  // namespace quarto
