// The file that holds a table, a shard of one or a build's saved work. docs/tables.md specifies it.
//
//     [ header, 36 bytes ][ the size of each frame ][ one zstd frame for each block ][ checksum ]
//
// Version 2 is for custom lines, and lists them after the header.
// Everything here throws ResourceError, with the file's name and the reason, on a bad file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/files.hpp"
#include "quarto/error.hpp"
#include "quarto/rules.hpp"

namespace quarto::table {

/// That of the built-in layouts.
inline constexpr unsigned format_version = 1;

/// The oldest version that can hold a table for the rules, which is the one written.
unsigned version_for(const Rules& rules);

enum class Content : std::uint8_t {
    table,       ///< every block of every layer
    shard,       ///< the deepest layer, with frames for one shard's blocks only
    unfinished,  ///< the same, with some of those still missing
};

/// Part `number`, from 1, of `count`. Blocks are dealt out in turn.
struct Shard {
    static constexpr std::uint32_t most = 100'000;

    std::uint32_t number = 1;
    std::uint32_t count = 1;

    [[nodiscard]] bool holds(std::size_t block) const { return block % count == number - 1; }
    bool operator==(const Shard&) const = default;
};

struct Header {
    Rules rules;     ///< normalised when read
    int pieces = 0;  ///< on the boards of the deepest layer
    Content content = Content::table;
    Shard shard{};

    bool operator==(const Header&) const = default;
};

/// "standard rules with 4 traits" or "the lines rows,corners with 1 trait"
std::string describe(const Rules& rules);
/// "shard 2/8 of the table for standard rules with 4 traits through 6 pieces"
std::string describe(const Header& header);

/// A file's parts, as views of its bytes.
struct File {
    std::string name;
    Header header;
    std::vector<std::string_view> frames;
    std::uint64_t checksum = 0;
};

/// A table, a shard or unfinished work, sound or damaged.
FileKind file_kind();

[[noreturn]] void refuse(std::string_view name, std::string_view reason);

/// Reads the header alone, without the checksum.
Header peek(std::string_view name, std::string_view bytes);
/// Checks the header, the size, the checksum and that the frames fill the file.
File parse(std::string_view name, std::string_view bytes);

std::string serialise(const Header& header, const std::vector<std::string>& frames);
/// Overwrites the last eight bytes, if there are that many, with the checksum of the rest.
void seal(std::string& bytes);

/// A file's bytes. Reading stops at a bad header, or just past the size that the header claims.
std::string load(const std::string& path);

}  // namespace quarto::table
