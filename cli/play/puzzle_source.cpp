#include "cli/play/puzzle_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/options/options.hpp"
#include "cli/play/common.hpp"
#include "cli/play/reviewer.hpp"
#include "cli/terminal/waiting.hpp"
#include "explain/coach.hpp"

namespace quarto::cli {
namespace {

constexpr std::uint64_t most_puzzles = 100'000;

std::optional<Pattern> read_pattern(const Arguments& arguments) {
    const auto name = arguments.text("pattern");
    return name ? std::optional(parse_pattern(*name)) : std::nullopt;
}

/// What --win or --draw asks for.
std::optional<Value> read_goal(const Arguments& arguments) {
    const auto distance = arguments.number("win", 1, longest_puzzle);
    if (distance && arguments.has("draw")) throw InputError("choose --win or --draw, not both");
    if (distance) return Value{Outcome::win, static_cast<int>(*distance)};
    return arguments.has("draw") ? std::optional(Value{}) : std::nullopt;
}

/// The puzzles of one seed, no two of them alike up to symmetry.
class SeededPuzzles : public PuzzleSource {
public:
    explicit SeededPuzzles(const Arguments& arguments)
        : seed_(read_or_draw_seed(arguments)),
          count_(arguments.number("count", 1, most_puzzles).value_or(5)),
          solver_(std::make_shared<Solver>(read_rules(arguments), read_settings(arguments))),
          query_(read_query(arguments)),
          random_(seed_),
          goals_(usual_goals(read_pattern(arguments))) {
        if (const auto value = read_goal(arguments)) goals_ = {{*value, read_pattern(arguments)}};
        check_goal(goals_.front());
    }

    [[nodiscard]] std::uint64_t count() const override { return count_; }
    [[nodiscard]] std::string introduction() const override {
        const auto pattern = goals_.front().pattern;
        return fmt::format("Puzzles{} under {}; --seed {} repeats them.",
                           pattern ? fmt::format(" on the {}", in_words(*pattern)) : "",
                           in_words(solver_->rules()), seed_);
    }
    [[nodiscard]] RuleColumns columns() const override {
        return RuleColumns::needed_for(solver_->rules());
    }
    [[nodiscard]] Status status() const override { return status_after(stopped_); }

    std::optional<SetPuzzle> next() override {
        const Waiting waiting("Looking for a puzzle", query_);
        for (int repeats = 0; repeats < 1000; ++repeats) {
            const auto puzzle = make(waiting.query());
            stopped_ = !puzzle;
            if (stopped_) return std::nullopt;
            if (seen_.insert(to_string(canonical(solver_->rules(), puzzle->position))).second)
                return SetPuzzle{*puzzle, solver_};
        }
        throw InputError(fmt::format("only {} different puzzles turned up", seen_.size()));
    }

private:
    /// A mix does without the goals that a beginner game does not offer.
    std::optional<Puzzle> make(const Query& query) {
        while (true) {
            const auto goal =
                goals_.begin() + static_cast<std::ptrdiff_t>(seen_.size() % goals_.size());
            try {
                return make_puzzle(*solver_, *goal, random_, query);
            } catch (const InputError&) {
                if (goals_.size() == 1) throw;
                goals_.erase(goal);
            }
        }
    }

    std::uint64_t seed_, count_;
    std::shared_ptr<const Solver> solver_;
    Query query_;
    Random random_;
    std::vector<Goal> goals_;
    std::set<std::string> seen_;
    bool stopped_ = false;
};

/// Each position once, in the order of the games, but with the deep mistakes last.
class GamePuzzles : public PuzzleSource {
public:
    explicit GamePuzzles(const Arguments& arguments)
        : reviewer_(arguments), pattern_(read_pattern(arguments)), goal_(read_goal(arguments)) {
        if (arguments.has("seed")) throw InputError("the puzzles of games need no --seed");
        const auto most = arguments.number("count", 1, most_puzzles);
        reviewer_.review_files(arguments.operands(),
                               [this](auto&... reviewed) { add(reviewed...); });
        std::ranges::stable_partition(found_, [](const Found& each) { return !each.is_deep; });
        if (most && *most < found_.size())
            found_.erase(found_.begin() + static_cast<std::ptrdiff_t>(*most), found_.end());
    }

    [[nodiscard]] std::uint64_t count() const override { return found_.size(); }
    [[nodiscard]] std::string introduction() const override {
        return "Each puzzle is a position in which a player went wrong.";
    }
    [[nodiscard]] RuleColumns columns() const override { return columns_; }
    [[nodiscard]] Status status() const override { return reviewer_.status(); }

    std::optional<SetPuzzle> next() override {
        const Found& found = found_.at(posed_++);
        SetPuzzle puzzle = found.set;
        puzzle.solver = reviewer_.solvers().get(found.rules);
        return puzzle;
    }

private:
    struct Found {
        SetPuzzle set;  ///< with no solver yet, since each holds much memory
        Rules rules;
        bool is_deep;
    };

    void add(const std::string& path, const Game& game, const Review& review) {
        const Rules& rules = game.rules();
        for (const ReviewedMove& move : review.moves) {
            const auto puzzle = move.fault ? puzzle_from(*move.fault) : std::nullopt;
            if (!puzzle || (pattern_ && puzzle->pattern != pattern_)) continue;
            if (goal_ && puzzle->value != goal_) continue;
            if (!seen_.insert(heading(rules, puzzle->position)).second) continue;
            const Voice voice = voice_of(by_name(review.record.players), move.player);
            const std::string origin =
                fmt::format("{}, move {}, by {}, under {}", printable(path),
                            move_number(puzzle->position), voice.actor, in_words(rules));
            const std::string afterword =
                "In the game: " + account_of(rules, *move.fault, voice).deed;
            found_.push_back({{*puzzle, nullptr, origin, afterword},
                              rules,
                              move.fault->kind == Fault::Kind::deep});
            columns_ =
                columns_ | RuleColumns::needed_for(rules, is_lapsed(rules, puzzle->position));
        }
    }

    Reviewer reviewer_;
    std::optional<Pattern> pattern_;
    std::optional<Value> goal_;
    std::vector<Found> found_;
    std::set<std::string> seen_;
    RuleColumns columns_;
    std::size_t posed_ = 0;
};

}  // namespace

std::unique_ptr<PuzzleSource> puzzles_for(const Arguments& arguments) {
    if (arguments.operands().empty()) return std::make_unique<SeededPuzzles>(arguments);
    return std::make_unique<GamePuzzles>(arguments);
}

}  // namespace quarto::cli
