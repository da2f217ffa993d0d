// Whatever the checker accepts must be what the plain minimax finds.
#include <fmt/format.h>

#include <map>
#include <regex>
#include <set>

#include "base/text.hpp"
#include "explain/traps.hpp"
#include "game/score.hpp"
#include "game/words.hpp"
#include "research/proof.hpp"
#include "tests/checker/checked.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/minimax.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// Whether the checker accepts the text. If it does, the claim is held against the minimax.
bool accepted_rightly(const std::string& text) {
    const Checked checked = check_proof(text);
    if (!checked.accepted) return false;
    std::vector<std::string> field;
    for (const auto part : split(checked.text, "\t")) field.emplace_back(part);
    const std::string claimed = field[2] == "-" ? field[1] : field[1] + ' ' + field[2];
    INFO(text);
    CHECK(claimed ==
          minimax(field[3], parse_traits(field[4]).bits(), field.back() == "lapsed", field[0]));
    return true;
}

std::string honest_proof(const Rules& rules, const Position& position) {
    Control control;
    return prove(rules, position, {.threads = 1}, control, 0).value().text;
}

/// Proofs of late positions, with every move written out, and at least one citation.
std::vector<std::string> citing_proofs(Random& random) {
    std::vector<std::string> proofs;
    const std::vector<Rules> games = twelve_games();
    for (int attempt = 0; proofs.size() < 8; ++attempt) {
        REQUIRE(attempt < 1000);
        const Position position = any_arrangement(11, attempt % 2 == 0, random).lapsed();
        const std::string proof = honest_proof(random.pick(games), position);
        if (contains(proof, "=")) proofs.push_back(proof);
    }
    return proofs;
}

/// Where the pattern's first group starts, in one of its matches.
std::size_t some_place(const std::string& text, const std::regex& pattern, Random& random) {
    std::vector<std::size_t> places;
    for (auto match = std::sregex_iterator(text.begin(), text.end(), pattern);
         match != std::sregex_iterator(); ++match) {
        places.push_back(static_cast<std::size_t>(match->position(1)));
    }
    return random.pick(places);
}

/// Writes a well-formed proof of any score, true or not, from docs/proofs.md. It makes the best
/// moves, so a false proof fails only where it must.
struct Forger {
    const Solver& solver;
    Random& random;
    int horizon;
    /// If it holds for a lemma and a later position, the one is cited for the other.
    std::function<bool(const Position&, const Position&)> passes_for{};
    Score goal = 0;
    std::map<int, std::vector<Position>> lemmas{};

    [[nodiscard]] bool evident(const Position& board, Score wanted) const {
        const Rules& rules = solver.rules();
        const int left = board.empty_squares().size();
        bool open = false;
        for (const SquareSet line : rules.lines()) {
            const SquareSet gaps = line & board.empty_squares();
            for (const Piece piece : gaps.empty() ? PieceSet() : board.pool()) {
                open |= !shared_traits(rules, board.with(gaps.first(), piece), line).empty();
            }
        }
        return safe_gifts(rules, board).empty() || wanted >= left ||
               wanted <= std::min(0, 2 - left) || !open;
    }

    std::string ours(const Position& position) {
        const bool placing = position.hand().has_value();
        if (placing ? position.empty_squares().size() <= horizon : evident(position, goal))
            return "";
        const Move best = random.pick(best_moves(solver.evaluate_moves(position).moves));
        return fmt::format("{:x}{}", best.piece().index(),
                           placing ? ours(position.after(best)) : theirs(position.after(best)));
    }

    std::string theirs(const Position& position) {
        std::string text;
        if (position.hand()) {
            if (position.empty_squares().size() <= horizon + 1) return "";
            std::vector<Position>& proven = lemmas[position.placed()];
            for (std::size_t i = 0; passes_for && i < proven.size(); ++i) {
                if (passes_for(proven[i], position)) return fmt::format("={:06x}000000", i);
            }
            proven.push_back(position);
            for (const Square square : position.empty_squares())
                text += theirs(position.place(square));
            return '(' + text + ")\n";
        }
        if (evident(position, 1 - goal)) return "";
        std::set<unsigned> kinds;
        for (const Piece gift : safe_gifts(solver.rules(), position)) {
            const unsigned kind = gift.index() & solver.rules().traits().bits();
            if (kinds.insert(kind).second) text += ours(position.give(gift));
        }
        return text;
    }

    std::string proof(const Position& position, Score score) {
        std::string claim =
            value_cells(position, to_value(score, position.empty_squares().size())) + '\t';
        goal = score;
        std::string strategies = ours(position);
        goal = -score;
        strategies += theirs(position);
        return fmt::format(
            "{0}{1}\t{2}\tlapsed\nquarto-proof 1\nhorizon {3}\nsquares {4}\npieces {4}\n{5}.\n",
            claim, to_string(solver.rules().layout()), to_string(solver.rules().traits()), horizon,
            "0123456789abcdef", strategies);
    }
};

}  // namespace

TEST_CASE("of well-formed proofs of every value, just the true one is accepted") {
    Random random(1);
    for (const Rules& rules : twelve_games()) {
        const Solver solver(rules, {.threads = 1, .use_tables = false});
        for (int i = 0; i < 4; ++i) {
            Position position = any_arrangement(11, false, random).lapsed();
            const PieceSet safe = safe_gifts(rules, position);
            if (i % 2 == 0 && !safe.empty()) position = position.give(random.pick(safe));
            INFO(position);
            int accepted = 0;
            for (Score score = -5; score <= 5; ++score) {
                accepted += accepted_rightly(
                                Forger{solver, random, static_cast<int>(random.below(6))}.proof(
                                    position, score))
                                ? 1
                                : 0;
            }
            CHECK(accepted == 1);
        }
    }
}

TEST_CASE("a line to call, or a piece that wins at once, allows one claim") {
    for (const std::string position : {"0123/89ab/4.../....", "012./89a./4.../....:3"}) {
        int accepted = 0;
        for (const char* value : {"win\t0", "win\t1", "win\t3", "draw\t-", "loss\t0", "loss\t1"}) {
            const std::string claim = position + '\t' + value + "\tstandard\ttop\n";
            accepted +=
                accepted_rightly(claim + "quarto-proof 1\nhorizon 7\nsquares\npieces\n.\n") ? 1 : 0;
        }
        CHECK(accepted == 1);
    }
}

TEST_CASE("a lemma does not pass for one with another piece in hand, or other empty squares") {
    Random random(6);
    const Solver solver(Rules(Layout::standard, {trait::color}), {.threads = 1});
    for (const bool other_hand : {true, false}) {
        const auto passes_for = [&](const Position& a, const Position& b) {
            const bool same_dark_squares = ((a.cells() ^ b.cells()) & 0x1111'1111'1111'1111) == 0;
            const bool same_hand = has(*a.hand(), trait::color) == has(*b.hand(), trait::color);
            return same_dark_squares && same_hand != other_hand &&
                   (a.occupied() == b.occupied()) == other_hand;
        };
        for (int forged = 0, attempt = 0; forged < 3; ++attempt) {
            REQUIRE(attempt < 500);
            const Position position = random_position(solver.rules(), 9, false, random);
            const Score score = to_score(*solver.evaluate(position).value, 7);
            const std::string proof = Forger{solver, random, 0, passes_for}.proof(position, score);
            if (!contains(proof, "=")) continue;
            ++forged;
            CHECK_CONTAINS(check_proof(proof).text, "the cited lemma is about another position");
        }
    }
}

TEST_CASE("a proof with another claim is accepted only if that is true too") {
    Random random(2);
    const std::vector<std::pair<std::regex, std::vector<std::string>>> changes{
        {std::regex("\t(win|draw|loss)\t[-0-9]+"),
         {"\tdraw\t-", "\twin\t0", "\twin\t2", "\twin\t3", "\twin\t5", "\tloss\t2", "\tloss\t4"}},
        {std::regex("standard|squares\t|torus"), {"standard", "squares", "torus"}},
        {std::regex("\t(color|height|shape|top)[a-z,]*"), {"\ttop", "\tcolor,height,shape,top"}},
        {std::regex("\tlapsed"), {""}}};
    int refused = 0;
    for (const std::string& proof : citing_proofs(random)) {
        CHECK(accepted_rightly(proof));
        for (const auto& [field, others] : changes) {
            for (const std::string& other : others) {
                const auto once = std::regex_constants::format_first_only;
                refused += accepted_rightly(std::regex_replace(proof, field, other, once)) ? 0 : 1;
            }
        }
        for (int i = 0; i < 20; ++i) {
            std::string moved = proof;
            std::swap(moved[random.below(19)], moved[random.below(19)]);
            refused += accepted_rightly(moved) ? 0 : 1;
        }
    }
    CHECK(refused > 100);  // of 264; the others change nothing that matters
}

TEST_CASE("a changed move, reference or symmetry is noticed") {
    Random random(3);
    const std::vector<std::pair<std::regex, std::string>> parts{
        {std::regex("\\(([0-9a-f])"), "the square is taken"},
        {std::regex("\\([0-9a-f]([0-9a-f])"), "the gift is used up or loses at once"},
        {std::regex("=[0-9a-f]{5}(.)"), "the cited lemma is about another position"},
        {std::regex("=[0-9a-f]{8}(.)"), "no such symmetry"},
        {std::regex("=[0-9a-f]{11}(.)"), "no such symmetry"},
        {std::regex("squares [0-9a-f]{3}(.)"), "that is no symmetry"},
        {std::regex("pieces [0-9a-f]{3}(.)"), "that is no symmetry"}};
    const std::vector<std::string> proofs = citing_proofs(random);
    for (const auto& [part, complaint] : parts) {
        std::string complaints;
        for (int i = 0; i < 30; ++i) {
            std::string proof = random.pick(proofs);
            const auto digits = std::string_view("0123456789abcdef").substr(0, i % 2 == 0 ? 16 : 3);
            proof[some_place(proof, part, random)] = random.pick(digits);
            if (!accepted_rightly(proof)) complaints += check_proof(proof).text;
        }
        CHECK_CONTAINS(complaints, complaint);
    }
}

TEST_CASE("a map that is one-to-one but keeps no lines, or the other way round, is no symmetry") {
    const auto with_maps = [](const std::string& rules, const std::string& maps) {
        return check_proof("0123/..../..../....\twin\t0\t" + rules +
                           "\nquarto-proof 1\nhorizon 7\n" + maps + "\n.\n");
    };
    const std::string standard = "standard\tcolor,height,shape,top";
    CHECK(with_maps(standard, "squares 048c159d26ae37bf\npieces fedcba9876543210").accepted);
    CHECK(with_maps("torus\ttop", "squares 123056749ab8defc\npieces 1023456789abcdef").accepted);
    for (const auto& [rules, maps] : std::vector<std::pair<std::string, std::string>>{
             {standard, "squares 123056749ab8defc\npieces"},
             {standard, "squares\npieces 1023456789abcdef"},
             {"standard\ttop", "squares\npieces 084c2a6e195d3b7f"},
             {"custom\ttop\ta1b1c1d1", "squares 0123444444444444\npieces"}}) {
        CHECK_CONTAINS(with_maps(rules, maps).text, "that is no symmetry");
    }
}

TEST_CASE("a lemma cannot rest on itself, or on a later one") {
    const auto forged = [](const std::string& claim, const std::string& strategies) {
        return check_proof(
                   claim + "\tstandard\tcolor,height,shape,top\nquarto-proof 1\nhorizon 0\n" +
                   "squares 0123456789abcdef\npieces 0123456789abcdef\n" + strategies + ".\n")
            .text;
    };
    const std::string start = "..../..../..../....\tdraw\t-";
    CHECK_CONTAINS(forged(start, "0=000000000000"), "has not been proven");
    CHECK_CONTAINS(forged(start, "0(12=000000000000"), "has not been proven");

    Random random(4);
    for (const std::string& proof : citing_proofs(random)) {
        // A lemma is cited in place of being proven.
        const std::size_t lemma = some_place(proof, std::regex("(\\()"), random);
        for (int number = 0; number < 3; ++number) {
            const std::string cycle = proof.substr(0, lemma) + fmt::format("={:06x}000000", number);
            CHECK_CONTAINS(check_proof(cycle).text, "the cited lemma");
        }
    }
}

TEST_CASE("no proof is accepted if it is cut short, or goes on") {
    Random random(5);
    for (const std::string& proof : citing_proofs(random)) {
        for (int i = 0; i < 10; ++i) {
            const std::size_t size = i == 0 ? proof.size() - 2 : random.below(proof.size() - 1);
            CHECK(check_proof(proof.substr(0, size)).text ==
                  fmt::format("at byte {}: the file ends too soon", size));
        }
        CHECK_CONTAINS(check_proof(proof + proof).text, "the proof should end here");
    }
}
