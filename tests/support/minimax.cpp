#include "tests/support/minimax.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace quarto::test {
namespace {

using Line = std::array<std::size_t, 4>;
constexpr int nothing = -1;
constexpr int won = 100;  // a win in n placements is worth won - n

std::vector<Line> spelt_lines(const std::string& list) {
    std::vector<Line> lines;
    for (std::size_t at = 0; at < list.size(); ++at) {
        for (std::size_t& square : lines.emplace_back()) {
            const int number = list.at(at) - 'a' + 4 * (list.at(at + 1) - '1');
            square = static_cast<std::size_t>(number);
            at += 2;
        }
    }
    return lines;
}

std::vector<Line> winning_lines(const std::string& layout) {
    if (layout != "standard" && layout != "squares" && layout != "torus")
        return spelt_lines(layout);
    std::vector<Line> lines{{0, 1, 2, 3},   {4, 5, 6, 7},  {8, 9, 10, 11}, {12, 13, 14, 15},
                            {0, 4, 8, 12},  {1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15},
                            {0, 5, 10, 15}, {3, 6, 9, 12}};
    if (layout == "standard") return lines;
    for (const std::size_t corner : {0U, 1U, 2U, 4U, 5U, 6U, 8U, 9U, 10U}) {
        lines.push_back({corner, corner + 1, corner + 4, corner + 5});
    }
    if (layout == "squares") return lines;
    lines.insert(lines.end(), {{1, 6, 11, 12},
                               {2, 7, 8, 13},
                               {3, 4, 9, 14},
                               {0, 7, 10, 13},
                               {1, 4, 11, 14},
                               {2, 5, 8, 15},
                               {3, 0, 7, 4},
                               {7, 4, 11, 8},
                               {11, 8, 15, 12},
                               {12, 13, 0, 1},
                               {13, 14, 1, 2},
                               {14, 15, 2, 3},
                               {15, 12, 3, 0}});
    return lines;
}

struct Game {
    std::vector<Line> lines;
    unsigned traits;
    std::vector<int> board{};
    std::array<bool, 16> used{};

    [[nodiscard]] bool complete(const Line& line) const {
        for (const std::size_t square : line) {
            if (board[square] == nothing) return false;
        }
        for (int trait = 0; trait < 4; ++trait) {
            int having = 0;
            for (const std::size_t square : line) having += board[square] >> trait & 1;
            if ((traits >> trait & 1) != 0 && (having == 0 || having == 4)) return true;
        }
        return false;
    }

    [[nodiscard]] bool completed_through(std::size_t square) const {
        return std::ranges::any_of(lines, [&](const Line& line) {
            return std::ranges::count(line, square) > 0 && complete(line);
        });
    }

    int give() {
        if (std::ranges::count(used, false) == 0) return 0;
        int best = -won;
        for (std::size_t piece = 0; piece < 16; ++piece) {
            if (used[piece]) continue;
            used[piece] = true;
            best = std::max(best, -place(static_cast<int>(piece)));
            used[piece] = false;
        }
        return best;
    }

    int place(int piece) {
        int best = -won;
        for (std::size_t square = 0; square < 16; ++square) {
            if (board[square] != nothing) continue;
            board[square] = piece;
            const int after = completed_through(square) ? won : give();
            board[square] = nothing;
            best = std::max(best, after - (after > 0 ? 1 : 0) + (after < 0 ? 1 : 0));
            if (after == won) break;  // nothing is faster
        }
        return best;
    }
};

}  // namespace

std::string minimax(const std::string& layout, unsigned traits, bool lapsed,
                    const std::string& position) {
    Game game{winning_lines(layout), traits};
    for (const char c : position) {
        if (c == '/' || c == ':') continue;
        game.board.push_back(c == '.' ? nothing : std::stoi(std::string(1, c), nullptr, 16));
        if (c != '.') game.used.at(static_cast<std::size_t>(game.board.back())) = true;
    }
    for (const Line& line : game.lines) {
        if (!lapsed && game.complete(line)) return "win 0";
    }
    const bool in_hand = game.board.size() == 17;
    const int value = in_hand ? game.place(game.board.back()) : game.give();
    if (value == 0) return "draw";
    return value > 0 ? "win " + std::to_string(won - value) : "loss " + std::to_string(won + value);
}

}  // namespace quarto::test
