// The coach's sentences, read back as a player would, with each claim held against the solver.
#include "explain/coach.hpp"

#include <algorithm>
#include <map>
#include <regex>

#include "explain/phrases.hpp"
#include "explain/threats.hpp"
#include "play/opponent.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"
#include "tests/support/reading.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// Those of the pool that have every adjective in the phrase.
PieceSet fitting(std::string_view phrase, PieceSet pool) {
    for (const std::string_view word : split(phrase, " ")) {
        const auto index =
            static_cast<unsigned>(std::ranges::find(adjectives, word) - adjectives.begin());
        for (const Piece piece : index < 8 ? pool : PieceSet()) {
            if (has(piece, Trait(index / 2)) != (index % 2 == 1)) pool = pool.without(piece);
        }
    }
    return pool;
}

std::vector<std::string> items_in(const std::string& list) {
    const std::string joined =
        replaced(replaced(replaced(list, " or ", ","), " and ", ","), ", ", ",");
    const auto parts = split(joined, ",");
    return {parts.begin(), parts.end()};
}

PieceSet pieces_named(const std::string& list, PieceSet pool) {
    PieceSet pieces;
    for (const std::string& item : items_in(list)) pieces = pieces | fitting(item, pool);
    return pieces;
}

Piece piece_named(const std::string& phrase) {
    REQUIRE(fitting(phrase, PieceSet::all()).size() == 1);
    return fitting(phrase, PieceSet::all()).first();
}

class Listener {
public:
    Listener(const Solver& solver, const Position& before, Move move, std::string text,
             std::map<std::string, int>& heard)
        : solver_(solver),
          rules_(solver.rules()),
          before_(before),
          move_(move),
          rest_(std::move(text) + ' '),
          heard_(heard) {}

    /// Every sentence must be one that is known, and true.
    void check_all() {
        if (hears("You gave (the [a-z ]+)")) CHECK(move_ == Move::give(piece_named(part_[1])));
        if (hears("You placed (the [a-z ]+) on (..)"))
            CHECK((piece_named(part_[1]) == before_.hand() && to_string(move_) == part_[2]));
        check_plain_faults();
        check_reply();
        if (hears("(Giving|Placing it on|Placing it anywhere but on) ([^.]+) would have kept the "
                  "(win|draw)")) {
            CHECK(part_[3] == to_string(outcome(before_)));
            const bool excepted = contains(part_[1], "but");
            const std::vector<Move> named = moves_in(part_[2]);
            for (const auto& [move, value] : solver_.evaluate_moves(before_).moves) {
                CHECK(((std::ranges::count(named, move) == 1) != excepted) ==
                      (value->outcome == outcome(before_)));
            }
            const Move quickest = hears("The quickest was (giving|placing it on) ([^.]+)")
                                      ? moves_in(part_[2]).at(0)
                                      : named.at(0);
            if (outcome_of(move_) == Outcome::draw) {
                CHECK(solver_.solve(before_).best() == quickest);
                check_count(before_, "your opponent");
            }
        }
        CHECK(rest_ == "");
    }

private:
    /// Takes the next sentence if it has this form.
    bool hears(const std::string& form) {
        static std::map<std::string, std::regex> compiled;
        const std::regex& pattern = compiled.try_emplace(form, form + "\\. ").first->second;
        std::smatch match;
        if (!std::regex_search(rest_, match, pattern, std::regex_constants::match_continuous))
            return false;
        part_.assign(match.begin(), match.end());
        rest_ = match.suffix();
        ++heard_[form];
        return true;
    }

    [[nodiscard]] Outcome outcome(const Position& position) const {
        return solver_.evaluate(position).value->outcome;
    }
    [[nodiscard]] Outcome outcome_of(Move move) const {
        const Value value = *solver_.evaluate(before_.after(move)).value;
        return (move.kind() == Move::Kind::give ? -value : value).outcome;
    }

    [[nodiscard]] std::vector<Move> moves_in(const std::string& list) const {
        std::vector<Move> moves;
        for (const Piece piece : before_.hand() ? PieceSet() : pieces_named(list, before_.pool()))
            moves.push_back(Move::give(piece));
        for (const std::string& item : before_.hand() ? items_in(list) : std::vector<std::string>())
            moves.push_back(parse_move(item));
        return moves;
    }

    [[nodiscard]] SquareSet line_named(const std::string& name) const {
        const auto line = std::ranges::find(rules_.lines(), lower_case(name),
                                            [](SquareSet each) { return quarto::line_name(each); });
        REQUIRE(line != rules_.lines().end());
        return *line;
    }

    /// Checks that the line has so many such pieces, and returns all that are such.
    [[nodiscard]] PieceSet kind_on(const Position& board, const std::string& name, int count,
                                   const std::string& words) const {
        const SquareSet filled = line_named(name) & board.occupied();
        CHECK(filled.size() == count);
        for (const Square square : filled)
            CHECK(fitting(words, PieceSet::all()).contains(*board.at(square)));
        return fitting(words, PieceSet::all());
    }

    void check_plain_faults() {
        if (hears("([^.]+) already had three ([a-z]+) pieces, so it (could win|would have won) at "
                  "once on (..)")) {
            const Piece piece = before_.hand() ? *before_.hand() : move_.piece();
            const Square gap = parse_move(part_[4]).square();
            CHECK(kind_on(before_, part_[1], 3, part_[2]).contains(piece));
            CHECK((line_named(part_[1]).contains(gap) &&
                   winning_squares(rules_, before_, piece).contains(gap)));
        }
        if (hears("([^.]+) already had four ([a-z ]+) pieces, so calling Quarto would have won")) {
            CHECK((kind_on(before_, part_[1], 4, part_[2]) != PieceSet::all() &&
                   can_call(rules_, before_)));
        }
        if (hears("With best play the game was then (a draw|lost)")) {
            CHECK(outcome_of(move_) == (part_[1] == "lost" ? Outcome::loss : Outcome::draw));
        }
        if (hears("Then every piece left to give could win at once: ([^.]+)")) {
            PieceSet winners;
            for (const std::string& reason : items_in(part_[1])) {
                const std::size_t verb = reason.find(" had three ");
                winners = winners | kind_on(before_.after(move_), reason.substr(0, verb), 3,
                                            reason.substr(verb + 10));
            }
            CHECK((winners.contains(before_.pool()) &&
                   safe_gifts(rules_, before_.after(move_)).empty()));
        }
    }

    void check_reply() {
        const std::string reply = "by placing it on (..)(?: and handing back (the [a-z ]+))?";
        if (!hears("That let your opponent (force a win|hold the draw)(), " + reply) &&
            !hears("Whatever was given next, your opponent could (force a win|hold the draw): for "
                   "(the [a-z ]+), " +
                   reply)) {
            return;
        }
        const bool wins = part_[1] == "force a win";
        CHECK(outcome_of(move_) == (wins ? Outcome::loss : Outcome::draw));
        Position next = before_.after(move_);
        if (!part_[2].empty()) next = next.give(piece_named(part_[2]));
        next = next.after(parse_move(part_[3]));
        if (!part_[4].empty()) next = next.give(piece_named(part_[4]));
        CHECK(outcome(next) == (wins ? Outcome::loss : Outcome::draw));
        if (wins) check_count(next, "you");
    }

    /// Along the best variation from a position, after each of the loser's placements.
    void check_count(Position position, const std::string& loser) {
        REQUIRE(hears(
            "With best play ([a-z ]+) would run out of safe pieces, those that cannot win at once: "
            "([^.]*)none at move ([0-9]+). The next would complete "
            "([^.]+)"));
        CHECK(part_[1] == loser);
        const Player losing = outcome(position) == Outcome::loss
                                  ? player_to_act(position)
                                  : opponent(player_to_act(position));
        std::string counts;
        for (const Move move : solver_.solve(position).line) {
            position = position.after(move);
            if (position.hand() || player_to_act(position) != losing) continue;
            const int safe = safe_gifts(rules_, position).size();
            if (safe > 0) counts.append(number_word(safe)).append(", then ");
            if (safe == 0) CHECK(std::to_string(position.placed() + 1) == part_[3]);
        }
        CHECK(replaced(part_[2], " to choose from", "") == counts);
        CHECK(std::ranges::count(callable_lines(rules_, position), line_named(part_[4])) == 1);
    }

    const Solver& solver_;
    const Rules& rules_;
    Position before_;
    Move move_;
    std::string rest_;
    std::vector<std::string> part_;
    std::map<std::string, int>& heard_;
};

/// Between players who now and then look at nothing, not even a line to call.
Game careless_game(const Solver& solver, Random& random) {
    Game game(solver.rules(), random_position(solver.rules(), 6, false, random), Calls::manual);
    while (!game.is_over() && !game.position().is_full()) {
        Control control;
        game.play(
            random.below(6) == 0
                ? random.pick(legal_moves(game.rules(), game.position().lapsed()))
                : choose_turn(solver, game.position(), Strength::casual, random, control).first);
    }
    return game;
}

}  // namespace

TEST_CASE("every claim about every blunder of 500 games is true") {
    std::map<std::string, int> heard;
    Random random(1);
    for (const Rules& rules :
         {Rules(), Rules(Layout::squares), Rules(Layout::torus),
          Rules().with({trait::color, trait::top}), parse_lines("standard,corners,diamonds")}) {
        const Solver solver(rules, {.threads = 1});
        for (int i = 0; i < 100; ++i) {
            const Game game = careless_game(solver, random);
            const Review review = review_game(solver, game);
            for (std::size_t at = 0; at < review.moves.size(); ++at) {
                const ReviewedMove& move = review.moves[at];
                REQUIRE(move.lesson.has_value() == (move.verdict == Verdict::blunder));
                if (!move.lesson) continue;
                const std::string text = explain_blunder(rules, move);
                INFO(heading(rules, game.position_at(at)), " ", text);
                Listener(solver, game.position_at(at), move.move, text, heard).check_all();
                CHECK(!lines_at_stake(rules, move).empty());
            }
        }
    }
    CHECK(heard.size() == 11);
    for (const auto& [form, count] : heard) CHECK_MESSAGE(count >= 10, form);
}

TEST_CASE("a set of pieces is named exactly, by its traits where it can be") {
    Random random(2);
    for (int i = 0; i < 500; ++i) {
        const PieceSet pool(static_cast<unsigned>(1 + random.below(0xffff)));
        const PieceSet pieces =
            (pool & PieceSet(static_cast<unsigned>(random.below(0x10000)))).with(pool.first());
        CHECK(pieces_named(any_of_pieces(pieces, pool), pool) == pieces);
    }
    CHECK(any_of_pieces(fitting("short", PieceSet::all()), PieceSet::all()) == "any short piece");
    for (const Piece piece : PieceSet::all())
        CHECK(the_piece(piece) == "the " + in_words(piece) + " piece");
    CHECK(any_of_pieces({Piece(3)}, PieceSet::all()) == "the dark tall round solid piece");
}

TEST_CASE("a review opens with who won and where the game turned") {
    const Game game = game_of("0 a1 1 b1 2 c1 3 d1");
    const Review review = review_game(Solver(), game);
    CHECK(overview(game, review) ==
          "The first player won. It turned at move 4, when the second player gave the dark tall "
          "round solid piece and made a draw into a loss.");
    CHECK(overview(game, review, you_and_the_solver(Player::second))
              .starts_with("The solver won. It turned at move 4, when you gave"));
    CHECK(overview(game_of("0 a1"), review_game(Solver(), game_of("0 a1"))) ==
          "The game is unfinished. No move changed the outcome.");
}
