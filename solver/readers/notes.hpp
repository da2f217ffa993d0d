// What a reader has to tell its user: the fields that it did not use, and what it assumed.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "readers/numbering.hpp"

namespace quarto {

/// Each note is a printable sentence with no full stop. Show each once; none is an error.
class ReaderNotes {
public:
    /// A repeat is dropped, and so is all beyond the first hundred. False then.
    bool add(std::string note);
    void add(const ReaderNotes& more);
    void add_unused(std::string_view field);
    /// The pieces were numbers that run from `first`.
    void add_numbers(const Numbering& numbering, int first);
    /// The position was in the plain notation, which no numbering changes.
    void add_plain(const Numbering& numbering);

    /// All the notes. Which bit is which trait matters only if some traits do not count.
    [[nodiscard]] std::vector<std::string> under(const Rules& rules) const;

private:
    std::vector<std::string> notes_;
    bool assumed_binary_ = false;
};

/// A game as it was read, with the notes under its rules.
struct NotedGame {
    Game game;
    std::vector<std::string> notes{};
    std::array<std::string, 2> players{};  ///< the first and the second, if the record names them
};

}  // namespace quarto
