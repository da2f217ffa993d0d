#include "readers/record_update.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "game/record_text.hpp"
#include "game/words.hpp"
#include "readers/assembly.hpp"

namespace quarto {
namespace {

std::string missing_settings(const StatedGame& stated, const Game& game) {
    return (stated.settings.rules.lines ? "" : lines_settings(game.rules())) +
           (stated.settings.rules.traits
                ? ""
                : setting_row("traits", to_string(game.rules().traits()))) +
           (stated.settings.calls ? "" : setting_row("calls", to_string(game.calls())));
}

bool states_forfeit(std::string_view row) {
    return key_of(row.substr(0, row.find(':'))) == "forfeit";
}

bool reads_as(std::string_view text, const Game& game) try {
    return write_record(read_text(text, Subject::game).game) == write_record(game);
} catch (const InputError&) {
    return false;
}

}  // namespace

std::optional<std::string> updated_record(std::string_view text, const Game& game) {
    const StatedGame stated = read_statement(text, Subject::game, {});
    if (stated.is_log) return std::nullopt;
    std::string updated = missing_settings(stated, game);
    auto old = stated.moves.begin();
    auto unwritten = game.moves().begin();
    const bool plays_on = stated.facts.forfeit &&
                          !std::ranges::equal(stated.moves, game.moves(), {}, &StatedMove::move);
    bool parted = false;
    for (Line number = 1; !text.empty(); ++number) {
        const std::string_view row = take_line(text);
        std::vector<Move> moves;
        for (; old != stated.moves.end() && std::max<Line>(old->line, 1) == number; ++old)
            moves.push_back(old->move);
        const auto [own, next] =
            std::mismatch(moves.begin(), moves.end(), unwritten, game.moves().end());
        parted = parted || own != moves.end();
        if (!parted) unwritten = next;
        if (plays_on && states_forfeit(row)) {
            updated += fmt::format("# (played on) {}\n", trim(row, "# "));
        } else if (!parted || moves.empty()) {
            updated.append(row).append("\n");
        } else {
            updated += fmt::format("# (taken back) {}\n", row);
        }
    }
    if (unwritten != game.moves().end())
        updated += to_string(std::vector(unwritten, game.moves().end())) + '\n';
    return reads_as(updated, game) ? std::optional(updated) : std::nullopt;
}

}  // namespace quarto
