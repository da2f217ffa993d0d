#include "table/table.hpp"

#include <fmt/format.h>

#include <cassert>

#include "quarto/names.hpp"

namespace quarto::embedded {
std::string_view table_file(std::string_view name);
}

namespace quarto::table {
namespace {

std::string file_name(const Rules& rules) {
    const std::string lines = rules.layout() == Layout::custom
                                  ? fmt::format("lines{}", rules.lines().size())
                                  : to_string(rules.layout());
    return fmt::format("{}-{}.qtb", lines, rules.traits().size());
}

}  // namespace

Table::Table(std::string_view name, std::string_view bytes)
    : file_(parse(name, bytes)), space_(BoardSpace::for_table(file_.header.rules)) {
    if (file_.header.content != Content::table) {
        refuse(name, fmt::format("is only {}; {}", describe(file_.header),
                                 file_.header.content == Content::shard
                                     ? "join the shards with table merge"
                                     : "run its table build again to finish it"));
    }
    std::span<const std::string_view> rest = file_.frames;
    for (int placed = 0; placed <= pieces(); ++placed) {
        LayerIndex index(space_, placed);
        if (rest.size() < index.blocks()) refuse(name, "is damaged: it has too few blocks");
        const auto frames = rest.first(index.blocks());
        rest = rest.subspan(frames.size());
        layers_.emplace_back(file_.name, std::move(index),
                             std::vector(frames.begin(), frames.end()));
    }
    if (!rest.empty()) refuse(name, "is damaged: it has too many blocks");
}

Score Table::score(const Position& position, TraitSet traits) const {
    assert(covers(pieces(), position) && traits.size() == space_.traits());
    const Board board = board_of(position, traits);
    if (!position.hand()) return layer(position.placed()).score(space_.canonical(board));
    const Piece kind = kind_of(*position.hand(), traits);
    if (space_.winners(board).contains(kind)) return board.empty_squares().size();
    const Layer& next = layer(position.placed() + 1);
    return space_.best_placement(board, kind,
                                 [&](const Board& after) { return next.score(after); });
}

void require_rules(const File& file, const Rules& rules) {
    if (file.header.rules == normalised(rules)) return;
    refuse(file.name,
           fmt::format("is for {}, not for {}", describe(file.header.rules), describe(rules)));
}

std::string built_in_name(const Rules& rules) {
    if (built_in_bytes(rules).empty()) {
        throw InputError(fmt::format(
            "no table is built in for the lines {}; make one with table build", lines_text(rules)));
    }
    return file_name(rules);
}

std::string_view built_in_bytes(const Rules& rules) {
    const std::string name = file_name(rules);
    const std::string_view bytes = embedded::table_file(name);
    // Other lines of the same number have the same name.
    return !bytes.empty() && peek(name, bytes).rules == normalised(rules) ? bytes : "";
}

}  // namespace quarto::table
