#include "research/proof_maps.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

namespace quarto {

ProofMaps::ProofMaps(std::vector<BoardSymmetry> symmetries, TraitSet traits)
    : symmetries_(std::move(symmetries)), traits_(traits), trait_orders_(trait_orders(traits)) {}

std::string ProofMaps::cite(const Position& from, const Position& to) {
    const auto number = [](Numbers& numbers, const Map& map) {
        return numbers.try_emplace(map, numbers.size()).first->second;
    };
    for (const Map& squares : symmetries_) {
        const auto lands = [&](Square square) {
            return to.occupied().contains(Square(squares[square.index()]));
        };
        if (!std::all_of(from.occupied().begin(), from.occupied().end(), lands)) continue;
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
