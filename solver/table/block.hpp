// The scores of one block of slots, at four bits each.
//
// A slot holds the magnitude of its score. The sign follows: the player to give places with 1, 3,
// 5... fewer squares empty than now, so wins with just those scores.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/score.hpp"
#include "platform/compression.hpp"

namespace quarto::table {

class Block {
public:
    /// All draws, for boards with this many pieces.
    Block(std::size_t slots, int pieces) : bytes_((slots + 1) / 2, '\0'), empty_(16 - pieces) {}

    /// Empty unless the bytes are a zstd frame of that many possible scores.
    static std::optional<Block> decompress(std::string_view frame, std::size_t slots, int pieces);
    [[nodiscard]] std::string compress() const { return quarto::compress(bytes_); }

    [[nodiscard]] Score at(std::size_t offset) const {
        const int magnitude = bytes_[offset / 2] >> (offset % 2 * 4) & 15;
        return (empty_ - magnitude) % 2 == 0 ? -magnitude : magnitude;
    }
    /// Once for each slot.
    void set(std::size_t offset, Score score) {
        char& byte = bytes_[offset / 2];
        byte = static_cast<char>(byte | (score < 0 ? -score : score) << (offset % 2 * 4));
    }

private:
    std::string bytes_;
    int empty_;
};

}  // namespace quarto::table
