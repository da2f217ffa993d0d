#include "table/retrograde.hpp"

#include <fmt/format.h>

#include "platform/machine.hpp"
#include "quarto/error.hpp"

namespace quarto::table {
namespace {

/// Boards between two looks at the control.
constexpr std::size_t poll_every = 1024;

double choose(int n, int k) {
    double ways = 1;
    for (int i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
    return ways;
}

/// Entry n is the number of sequences of n kinds that the pieces not on the board can spell.
std::array<double, 17> count_sequences(const BoardSpace& space, const Board& board) {
    std::array<double, 17> ways{1};
    for (unsigned kind = 0; kind < 1U << space.traits(); ++kind) {
        int left = space.copies();
        for (const Square square : board.occupied) left -= board.at(square) == Piece(kind) ? 1 : 0;
        for (int length = 16; length > 0; --length) {
            for (int used = 1; used <= std::min(left, length); ++used) {
                ways[static_cast<std::size_t>(length)] +=
                    choose(length, used) * ways[static_cast<std::size_t>(length - used)];
            }
        }
    }
    return ways;
}

void require_memory(double bytes) {
    // Small problems need not ask the system.
    if (bytes < 16e6) return;
    const auto usable = static_cast<double>(usable_memory());
    if (bytes <= usable) return;
    throw ResourceError(fmt::format(
        "retrograde analysis of this position could need {:.1f} GB of memory, and there are "
        "{:.1f} GB; start from more pieces, or use another method",
        bytes / 1e9, usable / 1e9));
}

std::size_t index_in(const std::vector<std::uint64_t>& sorted, std::uint64_t cells) {
    // Without branches, which a search like this would mispredict half the time.
    std::size_t first = 0;
    for (std::size_t length = sorted.size(); length > 1; length -= length / 2) {
        first += sorted[first + length / 2] <= cells ? length / 2 : 0;
    }
    return first;
}

void sort_uniquely(std::vector<std::uint64_t>& cells) {
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
}

}  // namespace

double Retrograde::estimate_bytes(const BoardSpace& space, const Board& board,
                                  std::optional<Piece> hand) {
    constexpr double bytes_per_board = 16;  // 11 to keep, and room to sort the rows being filled
    auto symmetries = static_cast<double>(space.symmetries().board().size());
    for (int trait = 1; trait <= space.traits(); ++trait) symmetries *= 2 * trait;

    // Neither more than the continuations of the board, nor more than all the game's classes.
    const int empty = board.empty_squares().size();
    const Board start = hand ? board.with(board.empty_squares().first(), *hand) : board;
    const int placed = start.occupied.size();
    const auto continuations = count_sequences(space, start);
    const auto arrangements = count_sequences(space, {});
    double boards = 0;
    for (int pieces = placed; pieces <= 16; ++pieces) {
        const int more = pieces - placed;
        const double reachable = (hand ? empty : 1) * choose(16 - placed, more) *
                                 continuations[static_cast<std::size_t>(more)];
        const double all = choose(16, pieces) * arrangements[static_cast<std::size_t>(pieces)];
        boards += std::min(reachable, all / symmetries + 1);
    }
    return boards * bytes_per_board;
}

std::optional<Retrograde> Retrograde::solve(const BoardSpace& space, const Board& board,
                                            std::optional<Piece> hand, const Workers& workers,
                                            Control& control) {
    require_memory(estimate_bytes(space, board, hand));
    std::map<unsigned, std::vector<std::uint64_t>> starts;
    const auto start_from = [&](const Board& start) {
        const Board canonical = space.canonical(start);
        starts[canonical.occupied.bits()].push_back(canonical.cells);
    };
    if (hand) {
        for (const Square square : board.empty_squares()) start_from(board.with(square, *hand));
    } else {
        start_from(board);
    }

    Retrograde solution(space);
    const auto first = static_cast<std::size_t>(board.occupied.size()) + (hand ? 1 : 0);
    for (auto& [occupied, cells] : starts) {
        solution.fill(solution.layers_[first][occupied], SquareSet(occupied), std::move(cells));
    }
    for (std::size_t pieces = first; pieces < 16; ++pieces) {
        if (!solution.expand(pieces, workers, control)) return std::nullopt;
    }
    for (std::size_t pieces = 17; pieces-- > first;) {
        if (!solution.back_up(pieces, workers, control)) return std::nullopt;
    }
    return solution;
}

void Retrograde::fill(Row& row, SquareSet occupied, std::vector<std::uint64_t> cells) const {
    sort_uniquely(cells);
    row.cells.assign(cells.begin(), cells.end());
    row.safe_gifts.reserve(cells.size());
    for (const std::uint64_t board : cells) {
        const PieceSet safe = space_->safe_gifts({board, occupied});
        row.safe_gifts.push_back(static_cast<std::uint16_t>(safe.bits()));
    }
}

/// Lists the layer after this one. Each of its rows gathers from the rows and squares that lead
/// to it.
bool Retrograde::expand(std::size_t pieces, const Workers& workers, Control& control) {
    struct Source {
        SquareSet occupied;
        const Row* row;
        Square square;
    };
    std::map<unsigned, std::vector<Source>> sources;
    for (const auto& [bits, row] : layers_[pieces]) {
        if (row.cells.empty()) continue;
        const Board shape{0, SquareSet(bits)};
        for (const Square square : shape.empty_squares()) {
            const SquareSet next = space_->canonical(shape.with(square, Piece(0))).occupied;
            sources[next.bits()].push_back({shape.occupied, &row, square});
        }
    }
    std::vector<std::pair<unsigned, Row*>> rows;
    rows.reserve(sources.size());
    for (const auto& entry : sources) {
        rows.emplace_back(entry.first, &layers_[pieces + 1][entry.first]);
    }
    return workers.for_each(control, rows.size(), [&](std::size_t part) {
        const auto [bits, row] = rows[part];
        std::vector<std::uint64_t> cells;
        std::size_t thin_at = 1 << 20;
        for (const Source& from : sources.at(bits)) {
            for (std::size_t i = 0; i < from.row->cells.size(); ++i) {
                if (i % poll_every == 0 && control.poll()) return;
                const Board board{from.row->cells[i], from.occupied};
                for (const Piece kind : PieceSet(from.row->safe_gifts[i])) {
                    cells.push_back(space_->canonical(board.with(from.square, kind)).cells);
                }
                if (cells.size() < thin_at) continue;
                sort_uniquely(cells);  // most boards are reached many times over
                thin_at = std::max(thin_at, 2 * cells.size());
            }
        }
        fill(*row, SquareSet(bits), std::move(cells));
        control.poll(row->cells.size());
    });
}

/// Scores this layer from the one after it.
bool Retrograde::back_up(std::size_t pieces, const Workers& workers, Control& control) {
    std::vector<std::pair<unsigned, Row*>> rows;
    for (auto& [bits, row] : layers_[pieces]) {
        rows.emplace_back(bits, &row);
        control.statistics().boards[16 - pieces] += row.cells.size();
    }
    const auto score_of = [&](const Board& next) -> Score {
        const Row& row = layers_[pieces + 1].find(next.occupied.bits())->second;
        return row.scores[index_in(row.cells, next.cells)];
    };
    return workers.for_each(control, rows.size(), [&](std::size_t part) {
        const auto [bits, row] = rows[part];
        row->scores.resize(row->cells.size());
        for (std::size_t i = 0; i < row->cells.size(); ++i) {
            if (i % poll_every == 0 && control.poll()) return;
            const Score score = space_->best_gift({row->cells[i], SquareSet(bits)},
                                                  PieceSet(row->safe_gifts[i]), score_of);
            row->scores[i] = static_cast<std::int8_t>(score);
        }
    });
}

std::optional<Score> Retrograde::score(const Board& board, std::optional<Piece> hand) const {
    bool reached = true;
    const auto score_of = [&](const Board& wanted) -> Score {
        const Rows& rows = layers_[static_cast<std::size_t>(wanted.occupied.size())];
        const auto row = rows.find(wanted.occupied.bits());
        if (row != rows.end() && !row->second.cells.empty()) {
            const std::size_t index = index_in(row->second.cells, wanted.cells);
            if (row->second.cells[index] == wanted.cells) return row->second.scores[index];
        }
        reached = false;
        return 0;
    };
    const Score score =
        hand ? space_->best_placement(board, *hand, score_of) : score_of(space_->canonical(board));
    return reached ? std::optional(score) : std::nullopt;
}

}  // namespace quarto::table
