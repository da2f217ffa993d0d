#include "game/record_text.hpp"

#include <fmt/format.h>

#include "game/words.hpp"

namespace quarto {

std::string setting_row(std::string_view name, std::string_view value) {
    return fmt::format("# {}: {}\n", name, value);
}

std::string lines_settings(const Rules& rules) {
    return setting_row("rules", to_string(rules.layout())) +
           (rules.layout() == Layout::custom ? setting_row("lines", lines_text(rules)) : "");
}

std::string write_record(const Game& game, const RecordFacts& facts) {
    const auto& [players, forfeit] = facts;
    const Rules& rules = game.rules();
    std::string text = lines_settings(rules) + setting_row("traits", to_string(rules.traits())) +
                       setting_row("calls", to_string(game.calls()));
    if (game.start() != Position()) {
        text += setting_row("start", to_string(game.start()));
        if (is_lapsed(rules, game.start())) text += setting_row("lapsed", "yes");
    }
    for (const Player player : {Player::first, Player::second}) {
        std::string name = players.at(static_cast<std::size_t>(player));
        std::erase_if(name, [](unsigned char c) { return c < ' '; });
        if (!name.empty()) text += setting_row(to_string(player), name);
    }
    if (forfeit) text += setting_row("forfeit", to_string(*forfeit));
    return game.moves().empty() ? text : text + to_string(game.moves()) + '\n';
}

std::string short_record(const Game& game) {
    const Rules& rules = game.rules();
    std::string text = rules.layout() == Layout::standard ? "" : lines_settings(rules);
    if (rules.traits() != TraitSet::all()) text += setting_row("traits", to_string(rules.traits()));
    return text + to_string(game.moves());
}

}  // namespace quarto
