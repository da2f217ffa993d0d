// The plain position of the C interface, against the C++ one.
#include <map>
#include <unordered_set>

#include "game/game.hpp"
#include "quarto/quarto.h"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

quarto_position plain_value(const Rules& rules, const char* text, unsigned flags) {
    quarto_solver* solver = nullptr;
    quarto_solver_new_with_lines(lines_text(rules).c_str(), to_string(rules.traits()).c_str(), 1, 2,
                                 &solver);
    quarto_position position;
    const int status = quarto_position_read(solver, text, flags, &position);
    quarto_solver_free(solver);  // the value needs it no more
    REQUIRE(status == QUARTO_OK);
    return position;
}

int move_number(Move move) {
    if (move == Move::call()) return QUARTO_CALL;
    if (move == Move::pass()) return QUARTO_PASS;
    return (move.kind() == Move::Kind::give ? QUARTO_GIVE : QUARTO_PLACE) +
           static_cast<int>(move.piece().index());
}

void check_same(const quarto_position& plain, const Game& game) {
    const Position& position = game.position();
    const Rules& rules = game.rules();
    std::uint64_t legal = 0;
    for (const Move move : legal_moves(rules, position))
        legal |= std::uint64_t{1} << move_number(move);
    if (game.state().may_pass(game.calls())) legal |= std::uint64_t{1} << QUARTO_PASS;
    CHECK(plain.legal == (game.is_over() ? 0 : legal));
    CHECK(plain.result == static_cast<int>(game.result()));
    CHECK(plain.player == static_cast<int>(game.player()));
    CHECK((plain.lapsed != 0) == is_lapsed(rules, position));
    const auto number = [](std::optional<Piece> piece) {
        return piece ? static_cast<int>(piece->index()) : -1;
    };
    CHECK(plain.piece == number(position.hand()));
    for (const Square square : SquareSet::all())
        CHECK(plain.board[square.index()] == number(position.at(square)));

    const bool open = !game.is_over() && !can_call(rules, position);
    const auto hand = position.hand();
    CHECK(quarto_safe_gifts(&plain) == (open && !hand ? safe_gifts(rules, position).bits() : 0));
    CHECK(quarto_winning_squares(&plain) ==
          (open && hand ? winning_squares(rules, position, *hand).bits() : 0));
}

}  // namespace

TEST_CASE("C: a plain position plays as a game does, missed calls too, and its key is exact") {
    Random random(1);
    for (const Rules& rules : twelve_games()) {
        std::map<std::uint64_t, std::string> by_key;
        std::map<std::string, std::uint64_t> by_text;
        for (unsigned i = 0; i < 20; ++i) {
            Game game(rules, {}, i % 2 == 0 ? Calls::manual : Calls::automatic);
            quarto_position plain =
                plain_value(rules, "start", i % 2 == 0 ? QUARTO_MANUAL_CALLS : 0);
            while (!game.is_over()) {
                const Position& now = game.position();
                const bool misses = random.below(8) > 0;
                const Move move =
                    misses && now.is_full()
                        ? Move::pass()
                        : random.pick(legal_moves(rules, misses ? now.lapsed() : now));
                game.play(move);
                REQUIRE(quarto_play(&plain, move_number(move), &plain) == QUARTO_OK);
                check_same(plain, game);
                const std::string text = to_string(game.position()) + to_string(game.player()) +
                                         (plain.lapsed != 0 ? " lapsed=yes" : "");
                CHECK(by_key.emplace(quarto_key(&plain), text).first->second == text);
                CHECK(by_text.emplace(text, quarto_key(&plain)).first->second ==
                      quarto_key(&plain));
            }
        }
    }
}

TEST_CASE("C: an impossible move writes nothing") {
    const quarto_position position = plain_value({}, "0.../..../..../....:1", 0);
    quarto_position next = position;
    for (const int move :
         {-1, 34, QUARTO_PASS + 0, QUARTO_PLACE + 0, QUARTO_GIVE + 2, QUARTO_CALL + 0}) {
        CHECK(quarto_play(&position, move, &next) == QUARTO_BAD_INPUT);
        CHECK(quarto_key(&next) == quarto_key(&position));
    }
    const quarto_position won = plain_value({}, "0123/..../..../....", 0);
    CHECK(quarto_play(&won, QUARTO_GIVE + 4, &next) == QUARTO_BAD_INPUT);
    const quarto_position lapsed = plain_value({}, "0123/..../..../....", QUARTO_LAPSED);
    CHECK(quarto_key(&won) != quarto_key(&lapsed));
}

TEST_CASE("C: no function on a position minds a null pointer") {
    CHECK(quarto_safe_gifts(nullptr) == 0);
    CHECK(quarto_winning_squares(nullptr) == 0);
    CHECK(quarto_key(nullptr) == UINT64_MAX);
    CHECK(quarto_last_error() == std::string("position is a null pointer"));
    CHECK(quarto_replay(nullptr, 0, nullptr) == QUARTO_BAD_INPUT);
}

TEST_CASE("positions can be the keys of a hash table") {
    Random random(1);
    std::unordered_set<Position> positions;
    std::unordered_set<std::size_t> hashes;
    for (int i = 0; i < 5000; ++i) {
        const Position position = any_arrangement(i % 17, i % 2 == 0, random);
        positions.insert(position);
        hashes.insert(std::hash<Position>()(position));
        CHECK(positions.contains(position.lapsed()));
    }
    CHECK(hashes.size() == positions.size());
}
