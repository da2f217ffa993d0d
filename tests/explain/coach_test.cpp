// The coach's sentences, with each claim held against the solver.
#include "explain/coach.hpp"

#include "explain/findings.hpp"
#include "explain/phrases.hpp"
#include "tests/explain/listener.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// Hears the account of one half-move.
class MistakeListener : public Listener {
public:
    MistakeListener(const Solver& solver, const Game& game, std::string text, Heard& heard)
        : Listener(solver, std::move(text), heard), game_(game), rules_(game.rules()) {}

    /// Every sentence must be one that is known, and true. Returns the name of any tactic.
    std::string check_all(std::size_t index) {
        if (hears("Move ([0-9]+) allowed a win in ([0-9]+) placements, which has no short "
                  "explanation")) {
            check_deep_move(game_.states()[index].player());
            if (hears("The game ended in a ([a-z ]+)")) return check_ending(index);
            const std::string deep = part(1);
            REQUIRE(hears("(?:Move ([0-9]+)|Its gift) then made the loss quicker"));
            CHECK(part(1) != deep);
            CHECK((part(1).empty() ? deep : part(1)) ==
                  std::to_string(move_number(game_.position_at(index))));
        }
        before_ = game_.position_at(index);
        after_ = game_.position_at(index + 1);
        move_ = game_.moves()[index];
        start_ = game_.position_at(turn_start(game_, index));
        std::string name = check_deed(index);
        if (hears("(?:After placing on (..), giving|Placing on (..) and giving|Giving) ([a-z ]+) "
                  "would have "
                  "(kept the win|kept the draw|held out longer)")) {
            check_remedy();
        }
        CHECK(rest() == "");
        return name;
    }

private:
    /// For the player who moved.
    [[nodiscard]] Value value_played() const {
        return move_.kind() == Move::Kind::give ? -value_of(after_) : value_of(after_);
    }

    void check_deep_move(Player loser) {
        const Value said{Outcome::loss, std::stoi(part(2))};
        bool found = false;
        for (std::size_t i = 0; i < game_.moves().size(); ++i) {
            const Position& position = game_.position_at(i);
            if (std::to_string(move_number(position)) != part(1)) continue;
            const Value next = value_of(game_.position_at(i + 1));
            found |= player_to_act(position) == loser &&
                     value_of(position).outcome != Outcome::loss &&
                     (position.hand() ? next : -next) == said;
        }
        CHECK((found && said.distance > 3));
    }

    std::string check_ending(std::size_t index) {
        std::string name = part(1);
        check_story(game_.position_at(turn_start(game_, index - 1)), name, Voice().reversed());
        CHECK(rest() == "");
        CHECK(game_.result() == won_by(opponent(game_.states()[index].player())));
        return name;
    }

    std::string check_deed(std::size_t index) {
        if (hears("You gave a ([a-z]+) piece")) {
            CHECK(fitting(part(1), before_.pool()).contains(move_.piece()));
            check_plain();
            return "";
        }
        REQUIRE(hears("You (?:placed on (..))?(?: and )?(?:gave ([a-z ]+))?"));
        Position next = after_;
        if (!part(1).empty())
            CHECK(after_.occupied() - start_.occupied() == SquareSet{parse_move(part(1)).square()});
        if (!part(2).empty()) {
            const Move gift = game_.moves().at(before_.hand() ? index + 1 : index);
            CHECK(alike_named(part(2), before_.pool()).contains(gift.piece()));
            if (before_.hand()) next = next.after(gift);
        }
        if (hears("That was an own goal")) {
            check_own_goal(after_);
            CHECK(!safe_turns(rules_, before_).empty());
            return "own goal";
        }
        return check_cause(next);
    }

    std::string check_cause(const Position& next) {
        std::string name;
        if (hears("That allowed a (fork|squeeze|[a-z]+ block)")) {
            check_story(next, name = part(1), Voice().reversed());
        } else if (hears("Then every gift loses: ([a-z ]+), for example, allows a ([a-z ]+)")) {
            CHECK(value_of(next).outcome == Outcome::loss);
            const Piece gift = alike_named(part(1), next.pool()).first();
            check_story(next.give(gift), name = part(2), Voice().reversed());
        } else if (hears("That missed a (fork|squeeze|[a-z]+ block)")) {
            CHECK(value_played().outcome != Outcome::win);
            check_story(rest().starts_with("Instead, you can place") ? start_ : before_,
                        name = part(1), {});
        } else if (hears("That (allowed|missed) a win in ([0-9]+) placements, which has no short "
                         "explanation")) {
            const Value said{Outcome::win, std::stoi(part(2))};
            CHECK((part(1) == "missed" ? value_of(before_) : -value_played()) == said);
            CHECK(said.distance > 3);
        } else {
            check_plain();
        }
        return name;
    }

    void check_plain() {
        if (hears("([^.]+) already had three ([a-z]+) pieces, so (?:it could win|the piece would "
                  "have won) at once on (..)")) {
            const Piece piece = before_.hand() ? *before_.hand() : move_.piece();
            const Square gap = parse_move(part(3)).square();
            CHECK(kind_on(before_, part(1), 3, part(2)).contains(piece));
            CHECK(line_named(part(1)) - before_.occupied() == SquareSet{gap});
        } else {
            REQUIRE(hears(
                "([^.]+) already had four ([a-z ]+) pieces, so calling Quarto would have won"));
            CHECK((!kind_on(before_, part(1), 4, part(2)).empty() && can_call(rules_, before_)));
        }
        if (hears("With best play the game was then (a draw|lost)"))
            CHECK(value_played().outcome == (part(1) == "lost" ? Outcome::loss : Outcome::draw));
    }

    /// Each turn that the sentence covers must do what it says.
    void check_remedy() {
        const std::string square = part(1) + part(2);
        CHECK(square.empty() == !start_.hand());
        const Position board = square.empty() ? start_ : start_.after(parse_move(square));
        CHECK(part(2).empty() == (board.occupied() == after_.occupied()));
        const PieceSet gifts = part(3) == "any safe piece" ? safe_gifts(rules_, board)
                                                           : fitting(part(3), board.pool());
        CHECK((!gifts.empty() && part(3).starts_with("any") == (gifts.size() > 1)));
        for (const Piece gift : gifts) {
            const Value value = -value_of(board.give(gift));
            CHECK(value > value_played());
            CHECK(part(4) == (value.outcome == Outcome::loss
                                  ? "held out longer"
                                  : "kept the " + to_string(value.outcome)));
        }
    }

    const Game& game_;
    const Rules& rules_;
    Position start_, before_, after_;
    Move move_ = Move::pass();
};

/// Between players of any strength, who now and then look at nothing, not even a line to call.
Game careless_game(const Solver& solver, Random& random) {
    Game game(solver.rules(), random_position(solver.rules(), 6, false, random), Calls::manual);
    const std::uint64_t care = random.below(2) == 0 ? 6 : 100;
    const auto strength = static_cast<Strength>(5 + random.below(11));
    while (!game.is_over() && !legal_moves(game.rules(), game.position()).empty()) {
        const bool looks = random.below(care) > 0 || game.position().is_full();
        game.play(looks ? choose_move(solver, game.position(), strength, random)
                        : random.pick(legal_moves(game.rules(), game.position().lapsed())));
    }
    return game;
}

std::vector<Rules> rules_to_teach() {
    return {Rules(), Rules(Layout::squares), Rules(Layout::torus),
            Rules().with({trait::color, trait::top}), parse_lines("standard,corners,diamonds")};
}

std::string_view name_or_nothing(std::optional<Pattern> pattern) {
    return pattern ? in_words(*pattern) : "";
}

void check_account(const Account& account) {
    CHECK((account.story.empty() || (account.story.size() >= 2 && account.story.size() <= 4)));
    for (const Picture& picture : account.story) {
        for (const Threat& threat : picture.threats)
            CHECK(threat.line - picture.position.occupied() == SquareSet{threat.gap});
    }
}

/// The lesson is the loser's, and no later blunder of theirs has a name.
void check_choice(const Review& review) {
    const auto is_losers = [&](const ReviewedMove& move) {
        return move.fault && review.result() != won_by(move.player);
    };
    REQUIRE(review.lesson.has_value() == std::ranges::any_of(review.moves, is_losers));
    if (!review.lesson) return;
    CHECK(review.result() != won_by(review.moves[review.lesson->index].player));
    for (std::size_t i = review.moves.size(); i-- > 0;) {
        if (!is_losers(review.moves[i]) || !review.moves[i].fault->pattern()) continue;
        CHECK(review.lesson->index == i);
        return;
    }
}

}  // namespace

TEST_CASE("every claim about every blunder and lesson of 750 games is true") {
    Heard heard;
    Random random(1);
    for (const Rules& rules : rules_to_teach()) {
        const Solver solver(rules, {.threads = 1});
        for (int i = 0; i < 150; ++i) {
            const Game game = careless_game(solver, random);
            const Review review = review_game(solver, game);
            const auto listen = [&](std::size_t at, const Account& account) {
                INFO(heading(rules, game.position_at(at)), " ", account.text());
                check_account(account);
                return MistakeListener(solver, game, account.text(), heard).check_all(at);
            };
            for (std::size_t at = 0; at < review.moves.size(); ++at) {
                const auto& fault = review.moves[at].fault;
                REQUIRE(fault.has_value() == (review.moves[at].verdict == Verdict::blunder));
                if (fault)
                    CHECK(listen(at, account_of(rules, *fault)) ==
                          name_or_nothing(fault->pattern()));
            }
            check_choice(review);
            if (const auto& lesson = review.lesson) {
                CHECK(listen(lesson->index, account_of(game, review, *lesson)) ==
                      name_or_nothing(lesson->pattern()));
            }
        }
    }
    CHECK(heard.size() == 27);
    for (const auto& [form, count] : heard) CHECK_MESSAGE(count >= 5, form);
}

TEST_CASE("the reasons for a value tell its tactic truly") {
    Heard heard;
    Random random(3);
    for (const Rules& rules : rules_to_teach()) {
        const Solver solver(rules, {.threads = 1});
        for (int i = 0; i < 150; ++i) {
            const Position board = random_position(rules, 8 + i % 5, false, random);
            const Position position = i % 3 == 0 ? board : board.give(random.pick(board.pool()));
            const Why why = examine(solver, position, {.why = true}, {}).why.value();
            const std::string text = describe_tactic(rules, why);
            INFO(heading(rules, position), " ", text);
            Listener listener(solver, text, heard);
            CHECK(listener.hears("No tactic wins here: with best play it is a draw") ==
                  (listener.value_of(position).outcome == Outcome::draw));
            if (!why.tactic) continue;
            REQUIRE(listener.hears("(You win|Your opponent wins) by a ([a-z ]+)"));
            const bool yours = listener.part(1) == "You win";
            listener.check_story(yours ? position : board, std::string(listener.part(2)),
                                 yours ? Voice() : Voice().reversed());
            CHECK(listener.rest() == "");
        }
    }
    CHECK(heard.size() == 13);
}

TEST_CASE("a set of pieces is named exactly, by its traits where it can be") {
    Random random(2);
    for (int i = 0; i < 500; ++i) {
        const PieceSet pool(static_cast<unsigned>(1 + random.below(0xffff)));
        const PieceSet pieces =
            (pool & PieceSet(static_cast<unsigned>(random.below(0x10000)))).with(pool.first());
        CHECK(pieces_named(any_of_pieces({}, pieces, pool), pool) == pieces);
    }
    const PieceSet all = PieceSet::all();
    CHECK(any_of_pieces({}, fitting("short", all), all) == "any short piece");
    CHECK(one_piece({}, Piece(3), all) == "the dark tall round solid piece");
    CHECK(one_piece({}, Piece(3), {Piece(3), Piece(1), Piece(12)}) == "the tall piece");
    CHECK(one_piece(Rules().with({trait::color}), Piece(3), all) == "a dark piece");
}

TEST_CASE("a review opens with who won and where the game turned") {
    const Game game = game_of("0 a1 1 b1 2 c1 3 d1");
    const Review review = review_game(Solver(), game);
    CHECK(overview(game, review) ==
          "The first player won. It turned at move 4, when the second player made a draw into a "
          "loss.");
    CHECK(overview(game, review, you_and_the_solver(Player::second))
              .starts_with("The solver won. It turned at move 4, when you made"));
    CHECK(overview(game_of("0 a1"), review_game(Solver(), game_of("0 a1"))) ==
          "The game is unfinished. No move changed the outcome.");
}
