#include "game/symmetry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <memory>
#include <tuple>

#include "game/lane_shuffle.hpp"
#include "game/planes.hpp"
#include "quarto/names.hpp"

namespace quarto {
namespace {

constexpr std::uint8_t no_piece = Piece::count;

/// The counted traits on each square, under each piece symmetry that makes a piece in hand 0.
std::vector<BoardGroup::Labels> piece_images(TraitSet traits, std::uint64_t cells,
                                             SquareSet occupied, std::optional<Piece> hand) {
    std::vector<BoardGroup::Labels> boards;
    for (const PieceSymmetry& order : trait_orders(traits)) {
        for (const Piece flips : hand ? PieceSet{*hand} : PieceSet::all()) {
            BoardGroup::Labels& labels = boards.emplace_back();
            labels.fill(no_piece);
            for (const Square square : occupied) {
                const std::uint64_t piece = cells >> (4 * square.index()) ^ flips.index();
                labels[square.index()] = order[piece & traits.bits()];
            }
        }
    }
    return boards;
}

}  // namespace

Symmetries::Symmetries(const Rules& rules) : Symmetries(rules, true) {}

Symmetries Symmetries::for_search(const Rules& rules) { return {rules, false}; }

Symmetries::Symmetries(const Rules& rules, bool whole) : rules_(rules), group_(rules.lines()) {
    if (whole && group_.size() > most_listed) return;
    board_ = group_.subgroup(whole ? most_listed : most_for_search);
    for (std::size_t first = 0; first < board_.size(); first += most_for_search) {
        const std::size_t count = std::min(most_for_search, board_.size() - first);
        batches_.emplace_back(board().subspan(first, count), rules.traits());
    }
}

std::span<const BoardSymmetry> Symmetries::board() const {
    if (listed()) return board_;
    throw InputError(fmt::format(
        "the lines {} have {} board symmetries; classes can be counted or listed for at most {}",
        lines_text(rules_), group_.size(), most_listed));
}

Symmetries::Batch::Batch(std::span<const BoardSymmetry> symmetries, TraitSet traits)
    : traits_(traits),
      inverses_((symmetries.size() + 7) / 8 * 8),
      row_images_(8 * inverses_.size()) {
    for (std::size_t i = 0; i < inverses_.size(); ++i) {
        // A spare lane repeats the first symmetry, but its image is least only on a full board.
        const bool spare = i >= symmetries.size();
        const BoardSymmetry& symmetry = symmetries[spare ? 0 : i];
        for (std::uint8_t from = 0; from < Square::count; ++from)
            inverses_[i][symmetry[from]] = from;
        for (unsigned entry = 0; entry < 64; ++entry) {
            const SquareSet subset(entry % 16 << (entry / 16 * 4));
            row_images_[(entry * inverses_.size() + i) / 8].lanes[i % 8] =
                static_cast<std::int16_t>(
                    (spare ? SquareSet::all() : image(symmetry, subset)).bits());
        }
    }
}

Symmetries::Batch::LeastImage Symmetries::Batch::least_image(SquareSet squares) const {
    const std::size_t groups = row_images_.size() / 64;
    const auto row = [&](unsigned i) {
        return &row_images_[(16 * i + (squares.bits() >> (4 * i) & 15)) * groups];
    };
    const std::array rows{row(0), row(1), row(2), row(3)};
    // With the top bit flipped, signed comparisons order them; every vector unit has those.
    const auto images = [&](std::size_t group) {
        return (rows[0][group].lanes | rows[1][group].lanes | rows[2][group].lanes |
                rows[3][group].lanes) ^
               INT16_MIN;
    };
    auto least = images(0);
    const auto lower_to = [&](auto other) { least = other < least ? other : least; };
    for (std::size_t group = 1; group < groups; ++group) lower_to(images(group));
    lower_to(QUARTO_SHUFFLE(least, 4, 5, 6, 7, 0, 1, 2, 3));
    lower_to(QUARTO_SHUFFLE(least, 2, 3, 0, 1, 6, 7, 4, 5));
    lower_to(QUARTO_SHUFFLE(least, 1, 0, 3, 2, 5, 4, 7, 6));

    LeastImage result;
    result.squares = SquareSet(static_cast<std::uint16_t>(least[0] ^ INT16_MIN));
    for (std::size_t group = 0; group < groups; ++group) {
        using Flags [[gnu::vector_size(8)]] = std::int8_t;
        auto matches =
            std::bit_cast<std::uint64_t>(__builtin_convertvector(images(group) == least, Flags));
        for (matches &= 0x0101'0101'0101'0101; matches != 0; matches &= matches - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(matches)) / 8;
            result.symmetries[result.count++] = static_cast<std::uint8_t>(8 * group + lane);
        }
    }
    return result;
}

CanonicalBoard Symmetries::Batch::least_form(std::uint64_t cells, SquareSet occupied,
                                             std::optional<Piece> hand) const {
    const LeastImage least = least_image(occupied);
    CanonicalBoard best{least.squares, {~0U}};
    for (const std::size_t i : std::span(least.symmetries).first(least.count)) {
        const auto piece_on = [&](Square to) { return cells >> (4 * inverses_[i][to.index()]); };
        Planes planes(piece_on(best.occupied.first()), traits_);
        for (const Square square : best.occupied) planes.append(piece_on(square));
        if (hand) planes.append(hand->index());
        best.planes = std::min(best.planes, planes.sorted());
    }
    return best;
}

CanonicalBoard Symmetries::canonical_board(std::uint64_t cells, SquareSet occupied,
                                           std::optional<Piece> hand) const {
    if (occupied.empty()) return {};
    if (batches_.size() != 1) return form_in_large_group(cells, occupied, hand);
    return batches_.front().least_form(cells, occupied, hand);
}

CanonicalBoard Symmetries::form_in_large_group(std::uint64_t cells, SquareSet occupied,
                                               std::optional<Piece> hand) const {
    if (!listed()) {
        const auto labels =
            group_.least_image(piece_images(rules_.traits(), cells, occupied, hand));
        cells = 0;
        occupied = {};
        for (const Square square : SquareSet::all()) {
            if (labels[square.index()] == no_piece) continue;
            cells |= std::uint64_t{labels[square.index()]} << (4 * square.index());
            occupied = occupied.with(square);
        }
        if (hand) hand = Piece(0);
        return Batch(group_.subgroup(1), rules_.traits()).least_form(cells, occupied, hand);
    }
    CanonicalBoard best{SquareSet::all(), {~0U}};
    const auto order = [](const CanonicalBoard& form) {
        return std::tuple(form.occupied.bits(), form.planes);
    };
    for (const Batch& batch : batches_) {
        best = std::ranges::min(best, batch.least_form(cells, occupied, hand), {}, order);
    }
    return best;
}

std::vector<std::size_t> Symmetries::first_alike(std::span<const Position> positions) const {
    std::vector<CanonicalBoard> forms;
    std::vector<std::size_t> firsts;
    for (const Position& position : positions) {
        forms.push_back(canonical_board(position.cells(), position.occupied(), position.hand()));
        const auto first = std::ranges::find(forms, forms.back());
        firsts.push_back(static_cast<std::size_t>(first - forms.begin()));
    }
    return firsts;
}

Position Symmetries::canonical(const Position& position) const {
    const CanonicalBoard form =
        canonical_board(position.cells(), position.occupied(), position.hand());
    Position result;
    int bit = position.placed() + (position.hand() ? 1 : 0);
    // Of the pieces with the counted traits that the planes spell next, the lowest still free.
    const auto next_piece = [&] {
        --bit;
        unsigned counted = 0;
        const auto* plane = form.planes.begin();
        for (const Trait trait : rules_.traits()) counted |= (*plane++ >> bit & 1) << trait.index();
        const PieceSet pool = result.pool();
        return *std::find_if(pool.begin(), pool.end(), [&](Piece piece) {
            return (piece.index() & rules_.traits().bits()) == counted;
        });
    };
    for (const Square square : form.occupied) result = result.with(square, next_piece());
    if (position.hand()) result = result.give(next_piece());
    return can_call(rules_, position) ? result : result.lapsed();
}

Position canonical_position(const Rules& rules, const Position& position) {
    // Filled once and never freed, so that readers need no lock, in a forked child neither.
    static std::array<std::atomic<const Symmetries*>, 64> kept{};
    for (auto& slot : kept) {
        const Symmetries* found = slot.load(std::memory_order_acquire);
        if (found == nullptr) {
            auto made = std::make_unique<const Symmetries>(rules);
            if (slot.compare_exchange_strong(found, made.get())) found = made.release();
        }
        if (found->rules() == rules) return found->canonical(position);
    }
    return Symmetries(rules).canonical(position);
}

std::vector<PieceSymmetry> trait_orders(TraitSet traits) {
    std::vector<unsigned> goes_to;
    for (const Trait trait : traits) goes_to.push_back(trait.index());
    std::vector<PieceSymmetry> orders;
    do {
        PieceSymmetry& order = orders.emplace_back();
        for (const Piece piece : PieceSet::all()) {
            unsigned bits = piece.index() & ~traits.bits();
            auto to = goes_to.begin();
            for (const Trait from : traits) bits |= (piece.index() >> from.index() & 1) << *to++;
            order[piece.index()] = static_cast<std::uint8_t>(bits);
        }
    } while (std::ranges::next_permutation(goes_to).found);
    return orders;
}

std::vector<PieceSymmetry> piece_symmetries(TraitSet counted) {
    std::vector<PieceSymmetry> symmetries;
    for (const PieceSymmetry& one : trait_orders(counted)) {
        for (const PieceSymmetry& other : trait_orders(TraitSet::all() - counted)) {
            for (unsigned swapped = 0; swapped < Piece::count; ++swapped) {
                std::ranges::transform(one, symmetries.emplace_back().begin(),
                                       [&](std::uint8_t piece) {
                                           return static_cast<std::uint8_t>(other[piece] ^ swapped);
                                       });
            }
        }
    }
    return symmetries;
}

std::vector<unsigned> least_square_sets(const Symmetries& symmetries, int size) {
    if (size == 0) return {0};
    std::vector<unsigned> sets;
    std::vector<bool> seen(SquareSet::all().bits() + 1);
    for (unsigned set = (1U << size) - 1; set < seen.size();) {
        if (!seen[set]) {
            sets.push_back(set);
            for (const BoardSymmetry& symmetry : symmetries.board()) {
                seen[image(symmetry, SquareSet(set)).bits()] = true;
            }
        }
        // The next number with as many bits set.
        const unsigned carried = set + (set & -set);
        set = carried | (set ^ carried) >> (2 + std::countr_zero(set));
    }
    return sets;
}

}  // namespace quarto
