#include "readers/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace quarto {

bool ReaderNotes::add(std::string note) {
    constexpr std::size_t most = 100;
    if (notes_.size() == most || std::ranges::count(notes_, note) > 0) return false;
    notes_.push_back(std::move(note));
    return true;
}

void ReaderNotes::add(const ReaderNotes& more) {
    for (const std::string& note : more.notes_) add(note);
    assumed_binary_ = assumed_binary_ || more.assumed_binary_;
}

void ReaderNotes::add_unused(std::string_view field) {
    add(fmt::format("the field {} was not used", quote(field)));
}

void ReaderNotes::add_numbers(const Numbering& numbering, int first) {
    if (numbering.is_assumed() && first == 1) {
        add("pieces 1 to 16 were taken for 0 to f in that order (1 dark, 2 tall, 4 square, 8 "
            "hollow); Board Game Arena's need --numbering bga, and --numbering binary confirms "
            "these");
    } else if (first < numbering.usual_first()) {
        add("the pieces were read as 0 to 15, though Board Game Arena's run from 1; for 1 to 16, "
            "write 0 for an empty square, and nowhere else");
    }
    assumed_binary_ = assumed_binary_ || (numbering.is_assumed() && first == 0);
}

void ReaderNotes::add_plain(const Numbering& numbering) {
    if (numbering.is_binary()) return;
    add("--numbering does not apply to a board with one character to a square");
}

std::vector<std::string> ReaderNotes::under(const Rules& rules) const {
    std::vector<std::string> all = notes_;
    if (assumed_binary_ && rules.traits() != TraitSet::all()) {
        all.emplace_back(
            "piece numbers were taken for sums of 1 dark, 2 tall, 4 square and 8 hollow, which "
            "matters when only some traits count; --numbering says otherwise, or confirms it");
    }
    return all;
}

}  // namespace quarto
