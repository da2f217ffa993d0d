#include "readers/notes.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "quarto/names.hpp"

namespace quarto {

using NoteKind = Note::Kind;

std::string as_parameter(std::string_view setting, std::string_view value) {
    return fmt::format("{}={}", setting, value);
}

std::string worded(const Note& note, Wording wording) {
    const auto& [kind, subject, stated, chosen] = note;
    switch (kind) {
        case NoteKind::unused_field:
        case NoteKind::doubtful_field:
            return fmt::format("the field {} was not used", quote(subject));
        case NoteKind::speaks_of_rules:
            return fmt::format("{} speaks of rules, but was skipped; {} chooses them",
                               quote(subject), wording("rules", stated));
        case NoteKind::assumption:
            return subject;
        case NoteKind::numbers_from_1:
            return fmt::format(
                "pieces 1 to 16 were taken for 0 to f in that order (1 dark, 2 tall, 4 square, 8 "
                "hollow); Board Game Arena's need {}, and {} confirms these",
                wording("numbering", "bga"), wording("numbering", "binary"));
        case NoteKind::order_of_bits:
            return fmt::format(
                "piece numbers were taken for sums of 1 dark, 2 tall, 4 square and 8 hollow, which "
                "matters when only some traits count; {} says otherwise, or confirms it",
                wording("numbering", ""));
        case NoteKind::idle_numbering:
            return wording("numbering", "") +
                   " does not apply to a board with one character to a square";
        case NoteKind::overruled:
            return fmt::format("the input names {}, but was solved as asked, under {}", stated,
                               chosen);
        case NoteKind::contradicted:
            return fmt::format("the record says '{}', which contradicts {}; drop one of them",
                               stated, wording(subject, chosen));
        case NoteKind::other_rules:
            return fmt::format("the position names {}, not {}", stated, chosen);
        case NoteKind::moves_for_position:
            return "this is a list of moves, not a position; give it with " + wording("moves", "");
    }
    return subject;
}

std::string worded(const InputError& error, Wording wording) {
    const auto* refusal = dynamic_cast<const Refusal*>(&error);
    return refusal != nullptr ? worded(refusal->cause(), wording) : error.what();
}

bool ReaderNotes::add(Note note) {
    constexpr std::size_t most = 100;
    if (notes_.size() == most || std::ranges::count(notes_, note) > 0) return false;
    notes_.push_back(std::move(note));
    return true;
}

void ReaderNotes::add(const ReaderNotes& more) {
    for (const Note& note : more.notes_) add(note);
}

void ReaderNotes::add_unused(std::string_view field) {
    add({NoteKind::unused_field, std::string(field)});
}

void ReaderNotes::add_assumption(std::string sentence) {
    add({NoteKind::assumption, std::move(sentence)});
}

void ReaderNotes::add_numbers(const Numbering& numbering, int first) {
    if (numbering.is_assumed()) {
        add({first == 1 ? NoteKind::numbers_from_1 : NoteKind::order_of_bits});
    } else if (first < numbering.usual_first()) {
        add_assumption(
            "the pieces were read as 0 to 15, though Board Game Arena's run from 1; for 1 to 16, "
            "write 0 for an empty square, and nowhere else");
    }
}

void ReaderNotes::add_plain(const Numbering& numbering) {
    if (!numbering.is_binary()) add({NoteKind::idle_numbering});
}

std::vector<Note> ReaderNotes::under(const Rules& rules) const {
    std::vector<Note> notes = notes_;
    std::erase_if(notes, [&](const Note& note) {
        if (note.kind == NoteKind::order_of_bits) return rules.traits() == TraitSet::all();
        return note.kind == NoteKind::speaks_of_rules && note.stated == to_string(rules.layout());
    });
    return notes;
}

void ReaderNotes::refuse(std::string_view error) const {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> unused;
    for (const Note& note : notes_) {
        if (note.kind != NoteKind::unused_field && note.kind != NoteKind::doubtful_field) continue;
        const std::string name = quote(note.subject.substr(0, 30));
        if (error.find(name) == error.npos && unused.size() < most_named) unused.push_back(name);
    }
    if (unused.empty()) throw InputError(std::string(error));
    throw InputError(fmt::format("{} (not used: {})", error, fmt::join(unused, ", ")));
}

}  // namespace quarto
