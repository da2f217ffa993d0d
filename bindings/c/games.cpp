// The functions of package.h on one position or game.
#include <algorithm>

#include "api/svg.hpp"
#include "c/package.hpp"
#include "c/rows.hpp"
#include "game/symmetry.hpp"
#include "game/words.hpp"
#include "quarto/notation.hpp"

namespace quarto {
namespace {

std::string joined(const auto& permutations) {
    std::string bytes;
    for (const auto& permutation : permutations)
        bytes.append(permutation.begin(), permutation.end());
    return bytes;
}

}  // namespace

void hand_over(std::string_view bytes, quarto_bytes& out) {
    out.data = new char[bytes.size()];
    out.size = bytes.copy(out.data, bytes.size());
}

quarto_game packed(const Game& game) {
    quarto_game out{};
    out.start = packed({game.rules(), game.states().front(), game.calls()});
    out.move_count = static_cast<int>(game.moves().size());
    std::ranges::transform(game.moves(), out.moves, number_of);
    return out;
}

Game unpacked(const quarto_game& game) {
    const PlainGame start = unpacked(game.start);
    Game out(start.rules, start.state.position, start.calls);
    for (int i = 0; i < game.move_count; ++i) out.play(move_numbered(game.moves[i]));
    return out;
}

}  // namespace quarto

using namespace quarto;

void quarto_bytes_free(quarto_bytes* bytes) { delete[] bytes->data; }

int quarto_write_rules(const quarto_position* position, int part, quarto_bytes* text) {
    return for_python([&] {
        const Rules rules = unpacked(*position).rules;
        const std::array parts{to_string(rules.layout()), lines_text(rules),
                               to_string(rules.traits())};
        hand_over(parts.at(static_cast<std::size_t>(part)), *text);
    });
}

int quarto_write_record(const quarto_game* game, quarto_bytes* text) {
    return for_python([&] { hand_over(write_record(unpacked(*game)), *text); });
}

int quarto_write_svg(const quarto_position* position, quarto_bytes* text) {
    return for_python([&] {
        const PlainGame game = unpacked(*position);
        hand_over(board_svg(game.rules, game.state.position), *text);
    });
}

int quarto_write_canonical(const quarto_position* position, quarto_bytes* text) {
    return for_python([&] {
        const Position board =
            Rows{1, position->board, &position->piece, position->lapsed != 0}.at(0);
        hand_over(to_string(canonical(unpacked(*position).rules, board)), *text);
    });
}

int quarto_symmetries(const quarto_position* position, quarto_bytes* squares,
                      quarto_bytes* pieces) {
    return for_python([&] {
        const Rules rules = unpacked(*position).rules;
        hand_over(joined(Symmetries(rules).board()), *squares);
        hand_over(joined(piece_symmetries(rules.traits())), *pieces);
    });
}
