#include "research/proof_maps.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

namespace quarto {

ProofMaps::ProofMaps(const Symmetries& symmetries, TraitSet traits)
    : symmetries_(symmetries), traits_(traits) {
    std::array order{0U, 1U, 2U, 3U};
    do {
        const auto moves = [&](Trait trait) { return order[trait.index()] != trait.index(); };
        const TraitSet uncounted = TraitSet::all() - traits;
        if (std::any_of(uncounted.begin(), uncounted.end(), moves)) continue;
        Map& map = trait_orders_.emplace_back();
        for (unsigned piece = 0; piece < Piece::count; ++piece) {
            for (const Trait trait : TraitSet(piece)) {
                map[piece] |= static_cast<std::uint8_t>(1U << order[trait.index()]);
            }
        }
    } while (std::ranges::next_permutation(order).found);
}

std::string ProofMaps::cite(const Position& from, const Position& to) {
    const auto number = [](Numbers& numbers, const Map& map) {
        return numbers.try_emplace(map, numbers.size()).first->second;
    };
    for (const Map& squares : symmetries_.board()) {
        if (image(squares, from.occupied()) != to.occupied()) continue;
        if (const auto pieces = piece_map(from, to, squares)) {
            return fmt::format("{:03x}{:03x}", number(squares_, squares), number(pieces_, *pieces));
        }
    }
    throw std::logic_error("no symmetry joins two positions of one class");
}

/// Once the traits are in order, the pieces in hand tell which of them swap their values.
std::optional<ProofMaps::Map> ProofMaps::piece_map(const Position& from, const Position& to,
                                                   const Map& squares) const {
    for (Map map : trait_orders_) {
        const auto difference = [&](Piece one, Piece other) {
            return static_cast<std::uint8_t>((map[one.index()] ^ other.index()) & traits_.bits());
        };
        const std::uint8_t swapped = difference(*from.hand(), *to.hand());
        const auto fits = [&](Square square) {
            return difference(*from.at(square), *to.at(Square(squares[square.index()]))) == swapped;
        };
        if (!std::all_of(from.occupied().begin(), from.occupied().end(), fits)) continue;
        for (std::uint8_t& piece : map) piece ^= swapped;
        return map;
    }
    return std::nullopt;
}

std::string ProofMaps::lines() const {
    const auto list = [](const Numbers& numbers) {
        std::vector<std::string> maps(numbers.size());
        for (const auto& [map, number] : numbers) {
            maps[number] = fmt::format(" {:x}", fmt::join(map, ""));
        }
        return fmt::format("{}", fmt::join(maps, ""));
    };
    return fmt::format("squares{}\npieces{}\n", list(squares_), list(pieces_));
}

}  // namespace quarto
