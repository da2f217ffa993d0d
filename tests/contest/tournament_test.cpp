// What a tournament promises of its luck and of its folder, on seeded fields of bots.
#include <filesystem>
#include <nlohmann/json.hpp>

#include "contest/tournament_report.hpp"
#include "tests/support/check.hpp"
#include "tests/support/contestants.hpp"
#include "tests/support/paths.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// Names that a file system, a record or JSON might stumble on, and reasons likewise.
Bots awkward_field() {
    return {{"Ann", any_legal_move},
            {"ann", first_legal_move},
            {"../x y --rules=torus", crashing(9, "said \"a1 # b: [\n{ 'q\u2026")},
            {"Zo\u00eb #1", crashing(30, "rules: torus")},
            {"Zo\xff #1", any_legal_move}};
}

/// The report, without the times.
nlohmann::json table_of(const Tournament& tournament) {
    auto table = nlohmann::json::parse(report_json(tournament));
    for (auto& row : table["standings"]) {
        row.erase("mean_seconds");
        row.erase("longest_seconds");
    }
    // A record has a reason in its printable form.
    for (auto& each : table["forfeits"])
        each["reason"] = printable(each["reason"].get<std::string>());
    return table;
}

Bots shuffled(Bots field, Random& random) {
    for (std::size_t i = 1; i < field.size(); ++i) std::swap(field[i], field[random.below(i + 1)]);
    return field;
}

std::vector<std::string> records_in(const std::string& folder) {
    std::vector<std::string> paths;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
        if (file.path().extension() == ".txt") paths.push_back(file.path());
    }
    std::ranges::sort(paths);
    return paths;
}

}  // namespace

TEST_CASE("tournament: neither the order of the entrants nor one more changes a game") {
    Random random(1);
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const TournamentTerms terms{.match = {.seed = seed}, .games = 12};
        Bots field = shuffled(awkward_field(), random);
        const Tournament whole = played_out(entrants_of(field), terms);
        CHECK(table_of(whole) == table_of(played_out(entrants_of(shuffled(field, random)), terms)));
        field.pop_back();
        const std::vector<RatedEntrant> rows = whole.standings();
        for (const RatedEntrant& row : played_out(entrants_of(field), terms).standings()) {
            const RatedEntrant& in_whole = *std::ranges::find(rows, row.name, &RatedEntrant::name);
            for (const auto& [other, points] : row.against)
                CHECK(in_whole.against.at(other) == points);
        }
    }
}

TEST_CASE("tournament: games that are only repeated change no rating and no interval") {
    const auto nth_move = [](std::size_t n) {
        return [n](const Game& game, Random&) {
            const std::vector<Move> moves = legal_moves(game.rules(), game.position());
            return to_string(moves[n % moves.size()]);
        };
    };
    const Bots field{{"a", nth_move(0)}, {"b", nth_move(3)}, {"c", nth_move(7)}};
    const auto once =
        played_out(entrants_of(field), {.match = {.opening = 0}, .games = 2}).standings();
    const auto often =
        played_out(entrants_of(field), {.match = {.opening = 0}, .games = 600}).standings();
    for (std::size_t i = 0; i < field.size(); ++i) {
        CHECK(often[i].rating.elo == doctest::Approx(once[i].rating.elo));
        CHECK(often[i].rating.interval.low == doctest::Approx(once[i].rating.interval.low));
        CHECK(often[i].rating.interval.high - often[i].rating.interval.low > 300);
    }
}

TEST_CASE("tournament: games that recur by chance are evidence") {
    const auto steady = [](const Game& game, Random&) {
        return to_string(legal_moves(game.rules(), game.position())[0]);
    };
    const auto flaky = [&](const Game& game, Random& random) {
        return random.below(20) == 0 ? "junk" : steady(game, random);
    };
    const auto standings = played_out(entrants_of({{"flaky", flaky}, {"steady", steady}}),
                                      {.match = {.opening = 0}, .games = 1000})
                               .standings();
    CHECK(standings[0].rating.interval.low > 0);
    CHECK(standings[0].rating.interval.high - standings[0].rating.interval.low < 25);
}

TEST_CASE("tournament: two bots that cannot start lose in turn") {
    struct Stillborn : FunctionBot {
        Stillborn() : FunctionBot(first_legal_move) {}
        void new_game(const Rules&, std::uint64_t) override {
            throw BotFault(ForfeitCause::crash, "died");
        }
    };
    std::vector<Entrant> entrants;
    for (const char* name : {"a", "b"}) entrants.push_back({name, std::make_unique<Stillborn>()});
    CHECK(played_out(std::move(entrants), {.games = 10}).standings()[0].performance.forfeits() ==
          5);
}

TEST_CASE("tournament: however it is cut short and goes on, no game is lost or played twice") {
    Random random(2);
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Scratch scratch;
        TournamentTerms terms{.match = {.seed = seed}, .games = 6};
        const auto unbroken = table_of(played_out(entrants_of(awkward_field()), terms));
        terms.folder = scratch.path("games");
        std::size_t played = 0;
        for (int run = 0; run < 6; ++run) {
            Bots some = shuffled(awkward_field(), random);
            some.resize(2 + random.below(4));
            TournamentTerms shorter = terms;
            shorter.games = 2 + 2 * random.below(3);
            Tournament part(entrants_of(some), shorter);
            for (auto steps = random.below(12); steps > 0 && part.played() < part.planned();
                 --steps)
                played += part.play_game() ? 1U : 0U;
            CHECK(table_of(part).contains("stopped") == (part.played() < part.planned()));
            CHECK(records_in(*terms.folder).size() == played);
        }
        std::filesystem::remove(random.pick(records_in(*terms.folder)));
        Tournament rest(entrants_of(awkward_field()), terms);
        for (--played; rest.played() < rest.planned(); ++played) rest.play_game();
        CHECK(played == 60);
        CHECK(table_of(rest) == unbroken);

        const Tournament reopened(entrants_of(awkward_field()), terms);
        CHECK(table_of(reopened) == unbroken);
        CHECK(std::abs(reopened.standings()[0].performance.seconds -
                       rest.standings()[0].performance.seconds) < 1e-3);
    }
}

TEST_CASE(
    "tournament: a folder refuses other terms, a damaged game and other files, and loses nothing") {
    const Scratch scratch;
    const TournamentTerms terms{
        .games = 2, .folder = scratch.path("games"), .others = {{"move time", "1"}}};
    const Bots field{{"a", any_legal_move}, {"b", any_legal_move}};
    played_out(entrants_of(field), terms);
    const std::string roster = read_file(scratch.path("games/tournament.json"));
    const auto refusal = [&](auto change) {
        TournamentTerms other = terms;
        change(other);
        return error_of([&] { played_out(entrants_of(field), other); });
    };
    CHECK_CONTAINS(refusal([](auto& other) { other.match.seed = 7; }), "with seed 0, not 7");
    CHECK_CONTAINS(refusal([](auto& other) { other.match.opening = 0; }), "with opening 2, not 0");
    CHECK_CONTAINS(refusal([](auto& other) { other.others["move time"] = "2"; }),
                   "move time 1, not 2");
    CHECK_CONTAINS(refusal([](auto& other) { other.rules = Rules(Layout::torus); }), "with lines");
    CHECK_CONTAINS(refusal([](auto& other) { other.rules = other.rules.with({trait::top}); }),
                   "with traits");
    CHECK_CONTAINS(refusal([&](auto& other) { other.folder = scratch.path(""); }),
                   "holds other files");
    scratch.write("games/game-000002.a.b.txt", "0 a1\n");
    CHECK_CONTAINS(refusal([](auto&) {}), "game-000002.a.b.txt: the game is unfinished; delete");
    CHECK(read_file(scratch.path("games/tournament.json")) == roster);
    CHECK(read_file(scratch.path("games/game-000002.a.b.txt")) == "0 a1\n");
}

TEST_CASE("tournament: a folder of format 1 opens whole") {
    const Scratch scratch;
    std::filesystem::copy(source_path("tests/contest/version-1"), scratch.path("games"));
    struct Kept : FunctionBot {
        Kept() : FunctionBot(first_legal_move) {}
        [[nodiscard]] std::string identity() const override { return "false"; }
    };
    const Solver solver;
    std::vector<Entrant> entrants;
    entrants.push_back({"broken", std::make_unique<Kept>()});
    for (const auto& [name, strength] :
         {std::pair{"0", Strength::random}, {"novice", Strength::novice}})
        entrants.push_back({name, std::make_unique<SolverPlayer>(solver, strength, nullptr)});
    const Tournament kept(std::move(entrants), {.games = 2, .folder = scratch.path("games")});
    CHECK(kept.played() == 6);
    const std::vector<RatedEntrant> rows = kept.standings();
    CHECK(rows[0].performance.results.wins == 4);
    CHECK(rows[0].performance.seconds > 0);
    CHECK(rows[2].forfeited.at(ForfeitCause::crash).size() == 4);
}
