// Every interval that a contest reports, on real games. The true value is the estimate from the
// games of all the seeds together.
#include "contest/exam.hpp"
#include "contest/match.hpp"
#include "tests/support/contestants.hpp"
#include "tests/support/coverage.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// A strength, or for a negative number a random bot that crashes once in so many moves.
std::unique_ptr<Contestant> player_at(const Solver& solver, int level) {
    if (level < 0)
        return std::make_unique<FunctionBot>(crashing(static_cast<std::uint64_t>(-level)));
    return std::make_unique<SolverPlayer>(solver, static_cast<Strength>(level), nullptr);
}

/// By entrant, from one tournament for each seed.
struct RatedRuns {
    std::vector<std::vector<Interval>> intervals;
    std::vector<Rating> truth;
    double drawn = 0;  // the share of the games
};

RatedRuns rated_runs(const std::vector<int>& levels, TournamentTerms terms, std::uint64_t seeds) {
    const Solver solver(terms.rules, {.threads = 1});
    const auto index_of = [](const std::string& name) {
        return static_cast<std::size_t>(name[0] - 'a');
    };
    const auto games = static_cast<double>(terms.games);
    RatedRuns runs{std::vector<std::vector<Interval>>(levels.size()), {}};
    std::vector<Meeting> meetings;
    for (terms.match.seed = 0; terms.match.seed < seeds; ++terms.match.seed) {
        std::vector<Entrant> entrants;
        entrants.reserve(levels.size());
        for (char name = 'a'; const int level : levels)
            entrants.push_back({std::string(1, name++), player_at(solver, level)});
        for (const RatedEntrant& row : played_out(std::move(entrants), terms).standings()) {
            runs.intervals[index_of(row.name)].push_back(row.rating.interval);
            const Results& results = row.performance.results;
            runs.drawn += static_cast<double>(results.draws) /
                          static_cast<double>(results.games() * levels.size() * seeds);
            for (const auto& [other, points] : row.against) {
                meetings.push_back({{index_of(row.name), index_of(other)}});
                meetings.back().points.add(points, games);
            }
        }
    }
    runs.truth = rate(levels.size(), meetings);
    return runs;
}

/// Returns the share of the games that were drawn.
double check_ratings(const std::vector<int>& levels, const TournamentTerms& terms) {
    const RatedRuns runs = rated_runs(levels, terms, 500);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        CAPTURE(i);
        check_coverage(runs.intervals[i], runs.truth[i].elo);
    }
    return runs.drawn;
}

/// A share's intervals, each from a run of its own.
struct ShareRuns {
    std::vector<Interval> intervals;
    Evidence all;

    void add(const Evidence& run) {
        intervals.push_back(run.interval());
        all.add(run.share() * run.new_trials(), run.new_trials());
    }
    void check() const { check_coverage(intervals, all.share()); }
};

}  // namespace

TEST_CASE("calibration: twelve copies of one player are all rated 0") {
    const RatedRuns runs = rated_runs(std::vector(12, 0), {.games = 10}, 80);
    std::vector<Interval> all;
    for (const auto& own : runs.intervals) all.insert(all.end(), own.begin(), own.end());
    check_coverage(all, 0);
}

TEST_CASE("calibration: ratings, with few draws") {
    CHECK(check_ratings({0, 0}, {.games = 40}) < 0.05);
    CHECK(check_ratings({0, 1, 3}, {.games = 20}) < 0.05);
}

TEST_CASE("calibration: ratings, with many draws") {
    const Rules one_trait(Layout::standard, {trait::top});
    CHECK(check_ratings({7, 7}, {one_trait, {.opening = 8}, 40}) > 0.5);
    CHECK(check_ratings({5, 10}, {one_trait, {.opening = 8}, 40}) > 0.5);
}

TEST_CASE("calibration: ratings, where the opening that a pair shares often decides it") {
    check_ratings({7, 15}, {.match = {.opening = 10}, .games = 40});
}

TEST_CASE("calibration: ratings, with a bot that sometimes crashes") {
    check_ratings({-40, 0}, {.games = 40});
    check_ratings({-20, 0}, {.match = {.opening = 0}, .games = 40});
}

TEST_CASE("calibration: the score and the blunder rates of a match") {
    const Solver solver({}, {.threads = 1});
    SolverPlayer bot(solver, Strength::novice, nullptr),
        opponent(solver, Strength::casual, nullptr);
    std::array<ShareRuns, 4> runs;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        Match match(solver, {.opening = 9, .seed = seed}, {bot, opponent});
        while (match.games().size() < 40) match.play_game();
        const SideReport report = match.report(0);
        runs[0].add(report.points);
        for (std::size_t phase = 1; phase < runs.size(); ++phase)
            runs[phase].add(report.blunders[phase]);
    }
    for (const ShareRuns& each : runs) each.check();
}

// Questions are dear, so each exam draws its answers from a pool for each topic.
TEST_CASE("calibration: the shares of an exam, in all and for one depth") {
    constexpr std::uint64_t round = Exam::questions_in_round;
    const Solver solver({}, {.threads = 1});
    std::array<std::vector<std::pair<bool, bool>>, round> pools;  // is right, and is deep
    Random random(1);
    for (std::uint64_t index = 0; index < 50 * round; ++index) {
        Control control;
        const ExamQuestion question = exam_question(solver, 0, index, control).value();
        const Move answer =
            choose_turn(solver, question.game.position(), Strength::novice, random, control).first;
        pools[index % round].emplace_back(
            question.value_of(answer).outcome == question.value().outcome,
            question.depth() >= depths.back().fewest);
    }
    ShareRuns all_runs, deep_runs;
    for (int run = 0; run < 1000; ++run) {
        ExamMarks all, deep;
        for (std::uint64_t index = 0; index < 200; ++index) {
            const auto [is_right, is_deep] = random.pick(pools[index % round]);
            all.add(index / round, is_right);
            if (is_deep) deep.add(index / round, is_right);
        }
        all_runs.add(all.evidence());
        deep_runs.add(deep.evidence());
    }
    all_runs.check();
    deep_runs.check();
}
