#include "core/oracle.hpp"

#include <thread>

#include "platform/files.hpp"
#include "search/context.hpp"
#include "table/retrograde.hpp"
#include "table/table.hpp"

namespace quarto {

/// The table from a file, if there is one, and then the built-in one, which is opened by the first
/// position that it holds.
class Oracle::Tables {
public:
    Tables(const Rules& rules, const std::string& path) : rules_(rules) {
        if (const std::string_view bytes = table::built_in_bytes(rules); !bytes.empty()) {
            built_in_pieces_ = table::peek(table::built_in_name(rules), bytes).pieces;
        }
        if (path.empty()) return;
        file_bytes_ = table::load(path);
        table::require_rules(from_file_.emplace(path, file_bytes_).file(), rules);
    }

    std::optional<Score> score(const Position& position) {
        if (from_file_ && table::covers(from_file_->pieces(), position)) {
            return from_file_->score(position, rules_.traits());
        }
        if (!table::covers(built_in_pieces_, position)) return std::nullopt;
        std::call_once(opened_, [&] {
            built_in_.emplace(table::built_in_name(rules_), table::built_in_bytes(rules_));
        });
        return built_in_->score(position, rules_.traits());
    }

private:
    Rules rules_;
    std::string file_bytes_;
    std::optional<table::Table> from_file_;
    int built_in_pieces_ = -1;
    std::once_flag opened_;
    std::optional<table::Table> built_in_;
};

/// Each calling thread's latest retrograde solution. It holds all that can follow its position, so
/// the line and the moves need no other.
class Oracle::Solutions {
public:
    explicit Solutions(const search::Searcher& searcher)
        : rules_(searcher.rules()),
          workers_(searcher.workers()),
          space_(table::BoardSpace::for_search(rules_)) {}

    ScoreRange score(const Position& position, Control& control) {
        const ScoreRange evident = search::first_bounds(rules_, position);
        if (evident.exact()) return evident;
        const table::Board board = table::board_of(position, rules_.traits());
        std::optional<Piece> hand = position.hand();
        if (hand) hand = table::kind_of(*hand, rules_.traits());

        std::optional<table::Retrograde>& solution = latest();
        std::optional<Score> score = solution ? solution->score(board, hand) : std::nullopt;
        if (!score) {
            solution.reset();  // first, so that two never take memory at once
            solution = table::Retrograde::solve(space_, board, hand, workers_, control);
            if (!solution) return evident;
            score = solution->score(board, hand);
        }
        return {score.value(), score.value()};
    }

private:
    std::optional<table::Retrograde>& latest() {
        const std::lock_guard lock(finding_);
        return by_thread_[std::this_thread::get_id()];
    }

    Rules rules_;
    const Workers& workers_;
    table::BoardSpace space_;
    std::mutex finding_;
    std::map<std::thread::id, std::optional<table::Retrograde>> by_thread_;
};

Oracle::Oracle(const Rules& rules, const Settings& settings)
    : searcher_(rules, settings),
      tables_(std::make_unique<Tables>(rules, name_of(settings.table_file))) {
    // A bad file is refused even where it would not be used.
    if (!settings.use_tables || settings.method != Method::automatic) tables_.reset();
    if (settings.method == Method::retrograde) solutions_ = std::make_unique<Solutions>(searcher_);
}

Oracle::~Oracle() = default;

std::optional<ScoreRange> Oracle::without_search(const Position& position, Control& control) const {
    if (solutions_) return solutions_->score(position, control);
    if (const auto score = tables_ ? tables_->score(position) : std::nullopt) {
        return ScoreRange{*score, *score};
    }
    return std::nullopt;
}

ScoreRange Oracle::score(const Position& position, Control& control) const {
    const auto range = without_search(position, control);
    return range ? *range : searcher_.score(position, control);
}

std::optional<bool> Oracle::at_least(const Position& position, Score target,
                                     Control& control) const {
    // A table looks up every placement. Three placements ahead, the search sees sooner.
    const int empty = position.empty_squares().size();
    const bool shallow = target <= search::loss_at(4, empty) || target >= search::win_at(3, empty);
    if (tables_ && position.hand() && shallow) {
        if (const auto seen = searcher_.at_least(position, target, control)) return seen;
    }
    const auto range = without_search(position, control);
    return range ? range->at_least(target) : searcher_.at_least(position, target, control);
}

}  // namespace quarto
