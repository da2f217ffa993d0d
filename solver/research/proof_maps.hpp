// The symmetries that a proof cites, spelled out so that a checker needs no canonical forms.
#pragma once

#include <map>
#include <string>

#include "game/symmetry.hpp"

namespace quarto {

class ProofMaps {
public:
    /// How many maps of the squares a proof can list.
    static constexpr std::size_t most = 4096;

    ProofMaps(std::vector<BoardSymmetry> symmetries, TraitSet traits);

    /// The six digits that name a map of the squares and one of the pieces, which together take
    /// one position to the other. Requires two positions of one class, with a piece in hand.
    std::string cite(const Position& from, const Position& to);

    /// The two lines of the file that list the maps cited so far.
    [[nodiscard]] std::string lines() const;

private:
    using Map = BoardSymmetry;
    /// Each map's number is its place in the order of first use.
    using Numbers = std::map<Map, std::size_t>;

    [[nodiscard]] std::optional<Map> piece_map(const Position& from, const Position& to,
                                               const Map& squares) const;

    std::vector<BoardSymmetry> symmetries_;
    TraitSet traits_;
    std::vector<Map> trait_orders_;  ///< the maps of the pieces that permute the counted traits
    Numbers squares_;
    Numbers pieces_;
};

}  // namespace quarto
