#include "cli/play/game_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/options/position_input.hpp"
#include "cli/terminal/saving.hpp"
#include "readers/record_update.hpp"

namespace quarto::cli {
namespace {

bool is_taken(const std::filesystem::path& path) {
    std::error_code unknown;
    return exists(symlink_status(path, unknown));
}

/// game.txt, or else game-2.txt and so on.
std::string free_name(const std::filesystem::path& wanted) {
    std::filesystem::path path = wanted;
    for (int number = 2; is_taken(path); ++number) {
        path.replace_filename(fmt::format("{}-{}.txt", wanted.stem().string(), number));
    }
    return path.string();
}

}  // namespace

Game GameFile::load(const std::string& name, const Game& usual) {
    const std::string path = name.empty() ? path_ : name;
    const auto bytes = start_of_file(path);
    const std::string text = record_text(path);
    Reading read = read_text(text, Subject::game,
                             {.usual_rules = usual.rules(), .usual_calls = usual.calls()});
    path_ = path;
    loaded_ = text;
    players_ = read.facts.players;
    saved_moves_.clear();
    own_.clear();
    if (bytes && updated_record(text, read.game)) own_.insert(*bytes);
    return std::move(read.game);
}

void GameFile::save(const std::string& name, const Game& game) {
    // Moves that were saved and then taken back stay in the file, as those that were loaded do.
    if (std::ranges::mismatch(saved_moves_, game.moves()).in1 != saved_moves_.end())
        loaded_ = saved_;
    const auto updated = loaded_.empty() ? std::nullopt : updated_record(loaded_, game);
    if (!loaded_.empty() && !updated) {
        // What cannot be carried over stays in its file.
        loaded_.clear();
        own_.clear();
    }
    std::string path = name.empty() ? path_ : name;
    if (name.empty() && !holds_this_game(start_of_file(path).value_or(""))) path = free_name(path);
    const std::string text = updated.value_or(write_record(game, {players_}));
    save_file(path, text,
              {"a plain record of this game, as it was last loaded or saved",
               [&](std::string_view bytes) { return holds_this_game(bytes); }});
    path_ = path;
    own_.insert(text);
    saved_ = text;
    saved_moves_ = game.moves();
}

bool GameFile::holds_this_game(std::string_view bytes) const { return own_.contains(bytes); }

}  // namespace quarto::cli
