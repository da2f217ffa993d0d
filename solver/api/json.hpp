// Results as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "explain/findings.hpp"
#include "explain/puzzle.hpp"
#include "explain/review.hpp"
#include "game/words.hpp"
#include "quarto/notation.hpp"
#include "quarto/solver.hpp"

namespace quarto {

/// Include <nlohmann/json.hpp> to work with one. It is slow to compile, so few files should.
using Json = nlohmann::ordered_json;

/// How much of a result was asked for.
enum class Detail : std::uint8_t { value, line, moves };

/// `outcome` and `distance`; the outcome of an empty value is "unknown".
Json value_json(const std::optional<Value>& value);
/// Its name, or null.
Json pattern_json(std::optional<Pattern> pattern);
/// `rules`, `lines` if they are custom, and `traits`.
Json rules_json(const Rules& rules);
/// `position`, `rules`, `traits`, `action`, and `lapsed` if that is so.
Json position_json(const Rules& rules, const Position& position);
/// The `start` with its rules, their `list` of lines, `calls` and `moves`.
Json game_json(const Game& game);
Json result_json(const Rules& rules, const Position& position, const Result& result, Detail detail);
/// The same with `why` and `traps`, where those were found.
Json findings_json(const Rules& rules, const Position& position, const Findings& found,
                   Detail detail);
Json statistics_json(const Statistics& statistics);
/// `losing`, `replies`, `share` and `losing_replies`.
Json replies_json(const JudgedReplies& replies);
Json traps_json(const std::vector<Traps>& ranking);
/// A blunder has its `pattern` and `explanation`, and any reasons as `why`.
Json reviewed_move_json(const Rules& rules, const ReviewedMove& move, const Voice& voice = {});
/// `first` and `second`, for those who have a name.
Json names_json(const PlayerNames& players);

/// `position` (the start), `rules`, `traits`, `calls`, `result`, `overview`, `lesson`, `moves`,
/// `turning_point` and `summary`.
Json review_json(const Game& game, const Review& review);

/// One line, with its line end.
std::string json_line(const Json& json);
std::string json_line(const Rules& rules, const Position& position, const Findings& found,
                      Detail detail);
std::string json_line(const Game& game, const Review& review);
std::string json_line(const Rules& rules, const Puzzle& puzzle);

}  // namespace quarto
