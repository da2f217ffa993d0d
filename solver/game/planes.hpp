// Pieces as one bit plane for each trait, which takes the symmetries of the pieces out of a board.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "quarto/pieces.hpp"

namespace quarto {

class Planes {
public:
    /// Each plane is complemented so that the first piece has a 0 in it.
    Planes(std::uint64_t first, TraitSet traits) : first_(first), traits_(traits.bits()) {}

    /// Only the lowest four bits count.
    void append(std::uint64_t piece) {
        packed_ = packed_ << 1 | spread((piece ^ first_) & traits_);
    }

    /// In descending order.
    [[nodiscard]] std::array<std::uint32_t, Trait::count> sorted() const {
        std::array<std::uint32_t, Trait::count> planes{};
        for (unsigned i = 0; i < Trait::count; ++i) planes[i] = packed_ >> (16 * i) & 0xffff;
        const auto order = [&](unsigned a, unsigned b) {
            const std::uint32_t greater = std::max(planes[a], planes[b]);
            planes[b] = std::min(planes[a], planes[b]);
            planes[a] = greater;
        };
        order(0, 1);
        order(2, 3);
        order(0, 2);
        order(1, 3);
        order(1, 2);
        return planes;
    }

private:
    /// Moves a piece's four bits 16 places apart, one into each plane.
    static constexpr std::uint64_t spread(std::uint64_t piece) {
        return piece * 0x0000'2000'4000'8001 & 0x0001'0001'0001'0001;
    }

    std::uint64_t first_;
    std::uint64_t traits_;
    std::uint64_t packed_ = 0;
};

}  // namespace quarto
