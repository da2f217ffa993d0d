// The floor under any ordering of turns: the smallest proof that a position is drawn.
//
// A draw takes two proofs, that the score is at least 0 and that it is not at least 1. Each is a
// tree with one good turn where the target is reached, and every safe turn where it is not. Its
// size is its number of positions with a piece in hand and six or more empty squares, which does
// not depend on what the search calls a node. Transpositions and symmetric turns all count.
//
//     smallest   the least size of a proof, exactly
//     found      the size of the proof that the search's order finds
//     visited    that, and the turns tried in vain on the way
#include <benchmark/benchmark.h>

#include <limits>

#include "bench/probe.hpp"
#include "game/random.hpp"
#include "quarto/names.hpp"

namespace quarto {
namespace {

bool is_proof_leaf(const Position& position) { return position.empty_squares().size() <= 6; }

/// The size of the smallest proof of the given answer, or `limit` if that is less.
std::int64_t smallest_proof(Probe& probe, const Position& position, Score target, bool reached,
                            std::int64_t limit = std::numeric_limits<std::int64_t>::max()) {
    if (is_proof_leaf(position) || limit == 1) return 1;
    std::int64_t size = reached ? limit : 1;
    for (const Position& next : probe.turns(position, target)) {
        if (!reached) {
            size += smallest_proof(probe, next, 1 - target, true, limit - size);
            if (size == limit) break;
        } else if (!probe.prove(next, 1 - target).reached) {
            size = 1 + smallest_proof(probe, next, 1 - target, false, size - 1);
            if (size == 2) break;
        }
    }
    return size;
}

struct OrderedProof {
    bool reached = false;
    std::int64_t size = 1;
    std::int64_t visited = 1;
};

OrderedProof ordered_proof(Probe& probe, const Position& position, Score target) {
    if (is_proof_leaf(position)) return {probe.prove(position, target).reached};
    OrderedProof proof;
    for (const Position& next : probe.turns(position, target)) {
        const OrderedProof reply = ordered_proof(probe, next, 1 - target);
        proof.visited += reply.visited;
        if (!reply.reached) return {true, 1 + reply.size, proof.visited};
        proof.size += reply.size;
    }
    return proof;
}

/// Fewer than `count` where draws are too rare to find.
std::vector<Position> sample_of_draws(Probe& probe, const Rules& rules, int empty,
                                      std::size_t count) {
    Random random(1);
    std::vector<Position> draws;
    for (std::size_t tries = 0; tries < 200 * count && draws.size() < count; ++tries) {
        const Position position = random_position(rules, 16 - empty, true, random);
        if (!winning_squares(rules, position, *position.hand()).empty()) continue;
        if (probe.prove(position, 0).reached && !probe.prove(position, 1).reached)
            draws.push_back(position);
    }
    return draws;
}

/// The sizes are means over the positions, and the ratios are those of the means.
void proof_floor(benchmark::State& state) {
    const Rules rules(static_cast<Layout>(state.range(0)));
    const auto empty = static_cast<int>(state.range(1));
    state.SetLabel(to_string(rules.layout()));
    Probe probe(rules, search::fitted_ordering(rules));
    const auto draws = sample_of_draws(probe, rules, empty, empty < 10 ? 200 : 30);
    if (draws.empty()) return state.SkipWithError("no drawn position was found");

    double smallest = 0;
    double found = 0;
    double visited = 0;
    for ([[maybe_unused]] const auto turn : state) {
        for (const Position& draw : draws) {
            for (const Score target : {0, 1}) {
                const OrderedProof proof = ordered_proof(probe, draw, target);
                found += static_cast<double>(proof.size);
                visited += static_cast<double>(proof.visited);
                smallest += static_cast<double>(smallest_proof(probe, draw, target, proof.reached));
            }
        }
    }
    const auto count = static_cast<double>(draws.size());
    state.counters = {{"positions", count},
                      {"smallest", smallest / count},
                      {"found", found / count},
                      {"visited", visited / count},
                      {"found/smallest", found / smallest},
                      {"visited/smallest", visited / smallest}};
}
BENCHMARK(proof_floor)
    ->ArgsProduct({{0, 1, 2}, {7, 8, 9, 10}})
    ->ArgNames({"rules", "empty"})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace quarto
