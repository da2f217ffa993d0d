// The one test for what may be skipped: a title, an unknown field, or a cell of an unknown column.
//
// It is inert unless it has a word or a value that could fill a gap which is still open, such as
// the rules or the piece in hand. The test never asks which pieces or squares are free, so its
// answer does not change from one position to the next.
#pragma once

#include "quarto/rules.hpp"
#include "readers/fields/fields.hpp"

namespace quarto {

/// What is not yet settled.
struct Gaps {
    bool lines = true;                 ///< no option has chosen them
    Layout layout = Layout::standard;  ///< in force: a text that agrees with it is inert
    bool traits = true;
    bool lapse = true;
    bool numbering = true;
    bool calls = true;
    bool hand = false;
    bool moves = true;
    bool squares = false;  ///< of a log
};

/// What a name says is worked out once, for all the cells of its column. A title has none.
class UnknownName {
public:
    explicit UnknownName(std::string name);

    [[nodiscard]] bool is_inert(std::string_view value, Origin origin, const Gaps& gaps) const {
        return !doubt_in(value, origin, gaps);
    }
    /// Throws a Refusal, with the remedies for it.
    void require_inert(const Node& node, Origin origin, const Gaps& gaps) const;

private:
    enum class Doubt : std::uint8_t { other_game, setting, lines, hand, board, moves };

    [[nodiscard]] std::optional<Doubt> doubt_in(std::string_view value, Origin origin,
                                                const Gaps& gaps) const;
    [[nodiscard]] bool could_be_hand(std::string_view value, unsigned said, Origin origin,
                                     const Gaps& gaps) const;
    [[nodiscard]] std::vector<Remedy> remedies_for(Doubt doubt, std::string_view value,
                                                   const Gaps& gaps) const;

    std::string name_;
    unsigned topics_;
    bool is_label_;
};

inline void require_inert(const Field& field, const Gaps& gaps) {
    UnknownName(field.node.name).require_inert(field.node, field.origin, gaps);
}

/// Whether it is a piece, or starts with one: "f (dark tall square hollow)".
bool spells_piece(std::string_view text);

}  // namespace quarto
