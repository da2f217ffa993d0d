// A solved table: the score of every board through some number of pieces.
#pragma once

#include <deque>

#include "table/format.hpp"
#include "table/layer.hpp"

namespace quarto::table {

/// Any number of threads may read one table at once. Complete lines count as void.
class Table {
public:
    /// The bytes must outlive the table. Throws ResourceError unless they are a whole, intact one.
    Table(std::string_view name, std::string_view bytes);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    [[nodiscard]] const File& file() const { return file_; }
    [[nodiscard]] const BoardSpace& space() const { return space_; }
    /// The most pieces on a board that it holds.
    [[nodiscard]] int pieces() const { return file_.header.pieces; }
    [[nodiscard]] const Layer& layer(int pieces) const {
        return layers_.at(static_cast<std::size_t>(pieces));
    }

    /// Requires `covers(pieces(), position)`, and as many traits as the table's rules have.
    [[nodiscard]] Score score(const Position& position, TraitSet traits) const;

private:
    File file_;
    BoardSpace space_;
    std::deque<Layer> layers_;
};

/// Whether a table this deep knows the position. A piece in hand takes the layer after it.
constexpr bool covers(int pieces, const Position& position) {
    return position.placed() + (position.hand() ? 1 : 0) <= pieces;
}

/// Throws ResourceError unless the file is for these rules, or others with as many traits.
void require_rules(const File& file, const Rules& rules);

/// "standard-4.qtb" or "lines23-4.qtb": the lines and the number of traits. Throws InputError if no
/// table is compiled in for these rules.
std::string built_in_name(const Rules& rules);
/// The bytes of the table that is compiled in for these rules. Empty if there is none.
std::string_view built_in_bytes(const Rules& rules);

}  // namespace quarto::table
