// The functions of package.h on many positions.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "c/package.hpp"
#include "c/rows.hpp"
#include "core/ask.hpp"
#include "game/plain.hpp"
#include "game/symmetry.hpp"
#include "research/sample.hpp"

namespace quarto {
namespace {

signed char* row_of(signed char* array, std::size_t row) { return array + row * Square::count; }

Rows rows_of(const quarto_arrays& arrays) { return {arrays.count, arrays.boards, arrays.pieces}; }

void put(const Position& position, const quarto_arrays& arrays, std::size_t row) {
    write_row(position, row_of(arrays.boards, row), arrays.pieces[row]);
}

void transform(const quarto_arrays& arrays, std::size_t row, const BoardSymmetry& squares,
               const PieceSymmetry& kinds) {
    const auto move_entries = [&](signed char* array, const auto& goes_to) {
        signed char* const entries = row_of(array, row);
        std::array<signed char, Square::count> old{};
        std::copy_n(entries, old.size(), old.begin());
        for (std::size_t i = 0; i < old.size(); ++i) entries[goes_to[i]] = old[i];
    };
    const auto rename = [&](signed char& piece) {
        if (piece >= 0) piece = static_cast<signed char>(kinds.at(static_cast<std::size_t>(piece)));
    };
    move_entries(arrays.boards, squares);
    std::for_each_n(row_of(arrays.boards, row), Square::count, rename);
    rename(arrays.pieces[row]);
    if (arrays.move_outcomes == nullptr) return;
    const auto& moves_go_to = arrays.pieces[row] >= 0 ? squares : kinds;
    move_entries(arrays.move_outcomes, moves_go_to);
    move_entries(arrays.move_distances, moves_go_to);
}

void require_numbers(const quarto_arrays& arrays, std::size_t row) {
    const auto check = [](signed char number) {
        if (number < -1 || number > 16) throw InputError(fmt::format("{} is not a piece", +number));
    };
    std::for_each_n(row_of(arrays.boards, row), Square::count, check);
    check(arrays.pieces[row]);
}

}  // namespace
}  // namespace quarto

using namespace quarto;

int quarto_read_lines(const quarto_solver* solver, const char* text, size_t size,
                      const quarto_arrays* arrays) {
    return for_python([&] {
        const std::string_view all(text, size);
        std::vector<std::string_view> lines;
        for (std::size_t from = 0, end = 0; (end = all.find('\n', from)) != all.npos;
             from = end + 1) {
            lines.push_back(all.substr(from, end - from));
        }
        if (lines.size() != arrays->count) throw InputError("a position holds a line end");
        constexpr std::size_t bundle = 4096;
        Control unlimited;
        workers_of(*solver->shared)
            .for_each(unlimited, (lines.size() + bundle - 1) / bundle, [&](std::size_t part) {
                for (std::size_t row = part * bundle;
                     row < std::min(lines.size(), (part + 1) * bundle); ++row) {
                    const auto position = plain_position(lines[row]);
                    if (!position)
                        throw InputError(quote(lines[row]) + " is not in the plain notation");
                    put(*position, *arrays, row);
                }
            });
    });
}

int quarto_renumber(const quarto_reader* reader, int shape, const quarto_arrays* arrays) {
    return for_python([&] {
        const NumberOptions& numbers = reader->options.numbers;
        // A -1 on any board shows that they all count from 0.
        const signed char* const end = row_of(arrays->boards, arrays->count);
        const bool has_mark = std::find<const signed char*>(arrays->boards, end, -1) != end;
        const int held = shape == QUARTO_FLAT && has_mark ? QUARTO_OBSERVATION : shape;
        const bool are_ours = held != QUARTO_FLAT && !numbers.numbering && numbers.count_from != 1;
        for (std::size_t row = 0; row < arrays->count; ++row) try {
                if (are_ours && rows_of(*arrays).sound_position(row)) continue;
                require_numbers(*arrays, row);
                put(position_in_cells(row_of(arrays->boards, row), arrays->pieces[row], held,
                                      numbers),
                    *arrays, row);
            } catch (const InputError& error) {
                refuse_at(fmt::format("row {}", row), error);
            }
    });
}

int quarto_evaluate_arrays(const quarto_solver* solver, unsigned flags,
                           const quarto_arrays* arrays) {
    return for_python([&] {
        const ValueColumns moves{arrays->move_outcomes, arrays->move_distances};
        if (moves.outcomes != nullptr) {
            constexpr signed char illegal = -2;
            std::fill_n(moves.outcomes, arrays->count * Square::count, illegal);
            std::fill_n(moves.distances, arrays->count * Square::count, -1);
        }
        Rows rows = rows_of(*arrays);
        rows.lapsed = (flags & QUARTO_LAPSED) != 0;
        Control control({.weak = (flags & QUARTO_WEAK) != 0, .cancel = &solver->cancelled});
        const bool done =
            evaluate_rows(*solver->shared, rows, {arrays->outcomes, arrays->distances}, control,
                          moves.outcomes != nullptr ? &moves : nullptr);
        return done ? QUARTO_OK : QUARTO_STOPPED;
    });
}

int quarto_sample(const quarto_solver* solver, const quarto_sampling* sampling,
                  quarto_bytes* boards, quarto_bytes* pieces) {
    return for_python([&] {
        SampleRequest request{.count = sampling->count,
                              .seed = sampling->seed,
                              .balanced = sampling->balance != 0,
                              .min_distance = sampling->min_distance,
                              .cancel = &solver->cancelled};
        request.set_pieces("pieces", sampling->fewest_pieces, sampling->most_pieces);
        request.read_action("action", sampling->action);
        if (sampling->players != nullptr) request.read_players("players", sampling->players);
        const std::vector<Position> found = sample_positions(*solver->shared, request);
        *boards = {new char[found.size() * Square::count], found.size() * Square::count};
        *pieces = {new char[found.size()], found.size()};
        for (std::size_t row = 0; row < found.size(); ++row) {
            write_row(found[row], row_of(reinterpret_cast<signed char*>(boards->data), row),
                      reinterpret_cast<signed char*>(pieces->data)[row]);
        }
        return found.empty() ? QUARTO_STOPPED : QUARTO_OK;
    });
}

int quarto_augment(const quarto_solver* solver, uint64_t seed, const quarto_arrays* arrays) {
    return for_python([&] {
        const Rules& rules = solver->shared->rules();
        const auto of_squares = BoardGroup(rules.lines()).subgroup(Symmetries::most_listed);
        const auto of_pieces = piece_symmetries(rules.traits());
        Random random(seed);
        for (std::size_t row = 0; row < arrays->count; ++row) {
            static_cast<void>(rows_of(*arrays).at(row));  // refuses a bad one
            const BoardSymmetry squares = random.pick(of_squares);
            transform(*arrays, row, squares, random.pick(of_pieces));
        }
    });
}
