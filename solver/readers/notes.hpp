// What the user is told about the input: what was not used, what was assumed, or why it is refused.
// Each is data until a front end words it, since the remedy is an option here and a menu there.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quarto/error.hpp"
#include "quarto/rules.hpp"
#include "readers/numbering.hpp"

namespace quarto {

struct Note {
    enum class Kind : std::uint8_t {
        unused_field,     ///< `subject` is its name
        doubtful_field,   ///< the same, where it may well hold the piece in hand or a rule
        speaks_of_rules,  ///< `subject` was skipped; `stated` is the layout that it names, if any
        assumption,       ///< `subject` is the whole sentence
        numbers_from_1,
        order_of_bits,
        idle_numbering,
        overruled,  ///< the input has `stated`, and the user has `chosen`
        // The rest are the causes of refusals.
        contradicted,  ///< a record has `stated`, and the user `chosen` for the setting `subject`
        other_rules,   ///< the same where the rules cannot change
        moves_for_position,
    };

    Kind kind;
    std::string subject{};
    std::string stated{};
    std::string chosen{};

    bool operator==(const Note&) const = default;
};

/// How a front end's user makes a choice: "--numbering bga" for ("numbering", "bga"), and
/// "--numbering" if the value is empty.
using Wording = std::string (*)(std::string_view setting, std::string_view value);

/// "numbering=bga", for a caller that has no words of its own.
std::string as_parameter(std::string_view setting, std::string_view value);

/// A printable sentence with no full stop.
std::string worded(const Note& note, Wording wording);

/// Bad input for which there is a remedy.
class Refusal : public InputError {
public:
    explicit Refusal(Note cause)
        : InputError(worded(cause, as_parameter)), cause_(std::move(cause)) {}
    [[nodiscard]] const Note& cause() const { return cause_; }

private:
    Note cause_;
};

/// The message of any error.
std::string worded(const InputError& error, Wording wording);

class ReaderNotes {
public:
    /// A repeat is dropped, and so is all beyond the first hundred. False then.
    bool add(Note note);
    void add(const ReaderNotes& more);
    void add_unused(std::string_view field);
    void add_assumption(std::string sentence);
    /// The pieces were numbers that run from `first`.
    void add_numbers(const Numbering& numbering, int first);
    /// The position was in the plain notation, which no numbering changes.
    void add_plain(const Numbering& numbering);

    [[nodiscard]] bool empty() const { return notes_.empty(); }
    /// The notes that matter under these rules. Which bit is which trait does only if some traits
    /// do not count, and a remark about the rules only if they are others.
    [[nodiscard]] std::vector<Note> under(const Rules& rules) const;

    /// Throws the error with the unused fields named, since they are often its cause.
    [[noreturn]] void refuse(std::string_view error) const;

private:
    std::vector<Note> notes_;
};

}  // namespace quarto
