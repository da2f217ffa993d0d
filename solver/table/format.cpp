#include "table/format.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/text.hpp"
#include "platform/files.hpp"
#include "quarto/names.hpp"
#include "table/layer_index.hpp"

namespace quarto::table {
namespace {

constexpr std::string_view magic = "\x89QTB\r\n\x1a\n";
constexpr std::size_t size_at = 24;
constexpr std::size_t header_bytes = 36;
constexpr std::size_t lines_bytes = 2 * Rules::most_lines;
constexpr std::size_t checksum_bytes = 8;
constexpr unsigned version_with_lines = 2;

/// Takes a little-endian number off the front of bytes that are known to hold one.
template <class Number>
Number take(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < sizeof(Number); ++i) {
        number |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    }
    bytes.remove_prefix(sizeof(Number));
    return static_cast<Number>(number);
}

template <class Number, class Given>
void put(std::string& bytes, Given number) {
    for (std::size_t i = 0; i < sizeof(Number); ++i) {
        bytes += static_cast<char>(static_cast<std::uint64_t>(number) >> (8 * i));
    }
}

std::uint64_t number_at(std::string_view bytes, std::size_t offset) {
    bytes.remove_prefix(offset);
    return take<std::uint64_t>(bytes);
}

std::uint64_t checksum_of(std::string_view file) {
    return XXH64(file.data(), file.size() - checksum_bytes, 0);
}

[[noreturn]] void fail_to_read(const std::string& path) {
    const std::string reason = std::generic_category().message(errno);
    throw ResourceError(fmt::format("cannot read {}: {}", quote(path), reason));
}

std::size_t bytes_for_lines(const Rules& rules) {
    return version_for(rules) == version_with_lines ? lines_bytes : 0;
}

std::string lines_field(const Rules& rules) {
    std::string bytes;
    for (const SquareSet line : rules.lines()) put<std::uint16_t>(bytes, line.bits());
    bytes.resize(bytes_for_lines(rules));
    return bytes;
}

/// Empty unless the field is just what `lines_field` writes.
std::optional<Rules> rules_in(std::string_view field, TraitSet traits) {
    std::vector<SquareSet> lines;
    for (std::string_view rest = field; !rest.empty();) {
        const SquareSet line(take<std::uint16_t>(rest));
        if (line.size() == 4) lines.push_back(line);
    }
    if (lines.empty()) return std::nullopt;
    const Rules rules(lines, traits);
    return lines_field(rules) == field ? std::optional(rules) : std::nullopt;
}

}  // namespace

unsigned version_for(const Rules& rules) {
    return rules.layout() == Layout::custom ? version_with_lines : format_version;
}

std::string describe(const Rules& rules) {
    const int traits = rules.traits().size();
    const std::string name = rules.layout() == Layout::custom
                                 ? "the lines " + lines_text(rules)
                                 : to_string(rules.layout()) + " rules";
    return fmt::format("{} with {} trait{}", name, traits, traits == 1 ? "" : "s");
}

std::string describe(const Header& header) {
    std::string text = header.content == Content::unfinished ? "unfinished work on " : "";
    if (header.content == Content::shard || header.shard != Shard()) {
        text += fmt::format("shard {}/{} of ", header.shard.number, header.shard.count);
    }
    return text + fmt::format("the table for {} through {} piece{}", describe(header.rules),
                              header.pieces, header.pieces == 1 ? "" : "s");
}

FileKind file_kind() {
    return {"a table", [](std::string_view start) { return start.starts_with(magic); }};
}

void refuse(std::string_view name, std::string_view reason) {
    throw ResourceError(fmt::format("{} {}", quote(name), reason));
}

Header peek(std::string_view name, std::string_view bytes) {
    if (bytes.empty()) refuse(name, "is empty, not a table");
    if (!magic.starts_with(bytes.substr(0, magic.size()))) refuse(name, "is not a table file");
    if (bytes.size() < header_bytes) refuse(name, "is truncated: its header is incomplete");
    const std::string_view lines = bytes.substr(header_bytes, lines_bytes);
    bytes.remove_prefix(magic.size());
    const auto version = take<std::uint32_t>(bytes);
    if (version > version_with_lines) {
        refuse(name,
               fmt::format("has format version {}, but this release reads only versions up to {}; "
                           "use a newer quarto-solver",
                           version, version_with_lines));
    }
    if (version == 0) refuse(name, "is damaged: there is no format version 0");
    const auto layout = static_cast<Layout>(take<std::uint8_t>(bytes));
    const unsigned traits = take<std::uint8_t>(bytes);
    const int pieces = take<std::uint8_t>(bytes);
    const auto content = static_cast<Content>(take<std::uint8_t>(bytes));
    const Shard shard{take<std::uint32_t>(bytes), take<std::uint32_t>(bytes)};
    const bool custom = version == version_with_lines;
    if ((custom ? layout != Layout::custom : layout > Layout::torus) || traits < 1 ||
        traits > Trait::count || pieces > most_pieces || content > Content::unfinished ||
        shard.number < 1 || shard.number > shard.count ||
        shard.count > (content == Content::table ? 1 : Shard::most)) {
        refuse(name, "is damaged: its header holds an impossible value");
    }
    const TraitSet counted((1U << traits) - 1);
    if (!custom) return {Rules(layout, counted), pieces, content, shard};
    if (lines.size() < lines_bytes) refuse(name, "is truncated: its header is incomplete");
    const auto rules = rules_in(lines, counted);
    if (!rules) refuse(name, "is damaged: its header holds impossible lines");
    return {*rules, pieces, content, shard};
}

File parse(std::string_view name, std::string_view bytes) {
    File file{std::string(name), peek(name, bytes), {}};
    const std::uint64_t size = number_at(bytes, size_at);
    if (bytes.size() < size) {
        refuse(name, fmt::format("is truncated: it has {} of {} bytes", bytes.size(), size));
    }
    if (bytes.size() > size || size < header_bytes + checksum_bytes) {
        refuse(name, "is damaged: its length is not the one in its header");
    }
    file.checksum = number_at(bytes, size - checksum_bytes);
    if (file.checksum != checksum_of(bytes)) refuse(name, "is damaged: its checksum is wrong");

    bytes.remove_suffix(checksum_bytes);
    bytes.remove_prefix(size_at + sizeof(size));
    const auto cut = [&](std::uint64_t length) {
        if (length > bytes.size()) refuse(name, "is damaged: its blocks run past its end");
        const std::string_view part = bytes.substr(0, length);
        bytes.remove_prefix(length);
        return part;
    };
    const std::uint64_t blocks = take<std::uint32_t>(bytes);
    cut(bytes_for_lines(file.header.rules));
    std::string_view sizes = cut(4 * blocks);
    while (!sizes.empty()) file.frames.push_back(cut(take<std::uint32_t>(sizes)));
    if (!bytes.empty()) refuse(name, "is damaged: it has bytes that belong to no block");
    return file;
}

std::string serialise(const Header& header, const std::vector<std::string>& frames) {
    std::size_t size = header_bytes + bytes_for_lines(header.rules) + checksum_bytes;
    for (const std::string& frame : frames) size += 4 + frame.size();

    std::string bytes(magic);
    bytes.reserve(size);
    put<std::uint32_t>(bytes, version_for(header.rules));
    put<std::uint8_t>(bytes, header.rules.layout());
    put<std::uint8_t>(bytes, header.rules.traits().size());
    put<std::uint8_t>(bytes, header.pieces);
    put<std::uint8_t>(bytes, header.content);
    put<std::uint32_t>(bytes, header.shard.number);
    put<std::uint32_t>(bytes, header.shard.count);
    put<std::uint64_t>(bytes, size);
    put<std::uint32_t>(bytes, frames.size());
    bytes += lines_field(header.rules);
    for (const std::string& frame : frames) put<std::uint32_t>(bytes, frame.size());
    for (const std::string& frame : frames) bytes += frame;
    bytes.resize(size);
    seal(bytes);
    return bytes;
}

void seal(std::string& bytes) {
    if (bytes.size() < checksum_bytes) return;
    const std::uint64_t checksum = checksum_of(bytes);
    bytes.resize(bytes.size() - checksum_bytes);
    put<std::uint64_t>(bytes, checksum);
}

std::string load(const std::string& path) {
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(open_to_read(path), close);
    if (!file) fail_to_read(path);
    std::string bytes;
    const auto read_more = [&](std::size_t wanted) {
        const std::size_t before = bytes.size();
        bytes.resize(before + wanted);
        bytes.resize(before + std::fread(&bytes[before], 1, wanted, file.get()));
        if (std::ferror(file.get()) != 0) fail_to_read(path);
        return bytes.size() > before;
    };
    read_more(header_bytes + lines_bytes);
    peek(path, bytes);
    while (bytes.size() <= number_at(bytes, size_at) && read_more(1 << 16)) continue;
    return bytes;
}

}  // namespace quarto::table
