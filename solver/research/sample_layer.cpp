#include "research/sample_layer.hpp"

#include "game/agreement.hpp"

namespace quarto {
namespace {

constexpr int most_repeats = 32;         // in a row
constexpr int most_dead_ends = 100'000;  // in a row
constexpr std::size_t most_discards_remembered = 1'000'000;

/// The traits that stay alike with this piece. Empty if it would put two of them out of order.
std::optional<TraitSet> still_alike(TraitSet counted, TraitSet alike, Piece piece) {
    bool before = false;
    for (const Trait trait : counted) {
        if (alike.contains(trait) && has(piece, trait) != before) {
            if (!before) return std::nullopt;
            alike = alike.without(trait);
        }
        before = has(piece, trait);
    }
    return alike;
}

}  // namespace

std::size_t SampleLayer::Hash::operator()(const Position& position) const noexcept {
    return Random(position.cells(), position.occupied().bits() << 16 | position.pool().bits())
        .next();
}

SampleLayer::SampleLayer(const Rules& rules, const Symmetries& symmetries, int pieces,
                         bool with_hand, Random random, const std::atomic<bool>* cancel)
    : rules_(rules),
      symmetries_(&symmetries),
      pieces_(pieces),
      with_hand_(with_hand),
      random_(random),
      cancel_(cancel) {}

std::optional<Position> SampleLayer::next() {
    for (int repeats = 0, dead_ends = 0; !rest_ && !cancelled();) {
        const auto drawn = draw();
        if (drawn) {
            const auto [position, is_new] = seen_.insert(symmetries_->canonical(*drawn));
            if (is_new) return kept(*drawn, *position);
        }
        dead_ends = drawn ? 0 : dead_ends + 1;
        if (drawn ? ++repeats == most_repeats : dead_ends == most_dead_ends) list_rest();
    }
    if (cancelled() || rest_->empty()) return std::nullopt;
    const Position position = rest_->back();
    rest_->pop_back();
    return position;
}

bool SampleLayer::offer(const Position& position) {
    const auto [found, is_new] = seen_.insert(symmetries_->canonical(position));
    if (is_new) rest_->push_back(kept(position, *found));
    return is_new;
}

void SampleLayer::discard(const Position& position) {
    if (seen_.size() > most_discards_remembered) {
        seen_.erase(symmetries_->canonical(position));
    }
}

std::optional<Position> SampleLayer::draw() {
    Position position;
    while (position.placed() < pieces_) {
        const Square square = random_.pick(position.empty_squares());
        const PieceSet pieces = harmless(position, square);
        if (pieces.empty()) return std::nullopt;
        position = position.with(square, random_.pick(pieces));
    }
    return with_hand_ ? position.give(random_.pick(position.pool())) : position;
}

void SampleLayer::list_rest() {
    rest_.emplace();
    if (!symmetries_->listed()) return;
    const TraitSet counted = rules_.traits();
    for (const unsigned bits : least_square_sets(*symmetries_, pieces_)) {
        fill(Position(), SquareSet(bits), counted.without(counted.first()));
    }
    seen_ = {};
    shuffle(*rest_, random_);
}

void SampleLayer::fill(const Position& position, SquareSet squares, TraitSet alike) {
    if (cancelled()) return;
    if (squares.empty() && position.hand().has_value() == with_hand_) {
        offer(position);
        return;
    }
    PieceSet tried;  // by their counted traits
    for (const Piece piece :
         squares.empty() ? position.pool() : harmless(position, squares.first())) {
        const Piece kind(piece.index() & rules_.traits().bits());
        const auto next_alike = still_alike(rules_.traits(), alike, piece);
        if (!next_alike || tried.contains(kind)) continue;
        tried = tried.with(kind);
        if (squares.empty()) {
            fill(position.give(piece), squares, *next_alike);
        } else {
            fill(position.with(squares.first(), piece), squares.without(squares.first()),
                 *next_alike);
        }
        if (position.placed() == 0) break;  // some symmetry makes the first piece 0
    }
}

PieceSet SampleLayer::harmless(const Position& position, Square square) const {
    return position.pool() -
           completing_pieces(rules_, position.cells(), position.occupied(), {square});
}

}  // namespace quarto
