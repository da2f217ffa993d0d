#pragma once

#include <array>
#include <cstdint>
#include <numeric>

namespace quarto {

/// What a search did. The counts vary with the settings and between releases.
struct Statistics {
    /// Boards visited, by their number of empty squares.
    std::array<std::uint64_t, 17> boards{};
    /// Uses of the formula for the last four squares. They are no nodes: a wider kernel takes more.
    std::uint64_t last_fours = 0;
    std::uint64_t probes = 0;
    std::uint64_t hits = 0;  ///< probes that answered the question
    std::uint64_t cutoffs = 0;
    std::uint64_t late_cutoffs = 0;  ///< those that were not on the first move

    [[nodiscard]] std::uint64_t nodes() const {
        return std::accumulate(boards.begin(), boards.end(), std::uint64_t{0});
    }

    Statistics& operator+=(const Statistics& other) {
        for (std::size_t i = 0; i < boards.size(); ++i) boards[i] += other.boards[i];
        last_fours += other.last_fours;
        probes += other.probes;
        hits += other.hits;
        cutoffs += other.cutoffs;
        late_cutoffs += other.late_cutoffs;
        return *this;
    }
};

}  // namespace quarto
