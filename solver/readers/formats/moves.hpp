// The rows of a list of moves.
//
//     move-row = [name [number] ":"] move {move}
#pragma once

#include "readers/fields/fields.hpp"
#include "readers/formats/rows.hpp"

namespace quarto {

class MoveRows {
public:
    explicit MoveRows(const Meanings& meanings) : meanings_(meanings) {}

    /// Under the first move, a row that could hide one is taken for moves, and not for a title.
    [[nodiscard]] bool claims(const Row& row) const;

    /// Either every row starts with a name, of at most two, or none does. Throws InputError.
    Record read(const Row& row);

private:
    const Meanings& meanings_;
    std::vector<std::string> movers_;
};

}  // namespace quarto
