#include "game/orbit_forms.hpp"

#include <unordered_set>

#include "game/planes.hpp"

namespace quarto {
namespace {

constexpr unsigned entry(std::uint64_t list, unsigned place) { return list >> (4 * place) & 15; }

std::uint64_t list_of(unsigned size, auto number_at) {
    std::uint64_t list = 0;
    for (unsigned place = 0; place < size; ++place)
        list |= std::uint64_t{number_at(place)} << (4 * place);
    return list;
}

/// The group of orders that some of them generate.
class OrderGroup {
public:
    explicit OrderGroup(unsigned size) : size_(size) { add(list_of(size, std::identity())); }

    void generate_with(std::uint64_t order) {
        if (known_.contains(order)) return;
        generators_.push_back(order);
        for (std::size_t done = 0; done < members_.size();) {
            const std::uint64_t member = members_[done++];
            for (const std::uint64_t by : generators_) {
                add(list_of(size_,
                            [&](unsigned place) { return entry(by, entry(member, place)); }));
            }
        }
    }

    std::vector<std::uint64_t> members() && { return std::move(members_); }

private:
    void add(std::uint64_t order) {
        if (known_.insert(order).second) members_.push_back(order);
    }

    unsigned size_;
    std::vector<std::uint64_t> generators_, members_;
    std::unordered_set<std::uint64_t> known_;
};

}  // namespace

OrbitForms::OrbitForms(std::vector<BoardSymmetry> generators, TraitSet traits)
    : generators_(std::move(generators)), traits_(traits), members_(SquareSet::all().bits() + 1) {}

void OrbitForms::find_orbits(int size) const {
    for (unsigned set = 0; set < members_.size(); ++set) {
        if (SquareSet(set).size() != size || members_[set].orbit != nullptr) continue;
        explore(orbits_[static_cast<std::size_t>(size)].emplace_back(Orbit{SquareSet(set), {}}));
    }
}

/// Wherever two ways lead to one set, they differ by an order. Those generate all (Schreier's
/// lemma).
void OrbitForms::explore(Orbit& orbit) const {
    const auto size = static_cast<unsigned>(orbit.least.size());
    auto next = orbit.least.begin();
    members_[orbit.least.bits()] = {list_of(size, [&](unsigned) { return (*next++).index(); }),
                                    &orbit};
    OrderGroup orders(size);
    for (std::vector open{orbit.least}; !open.empty();) {
        const SquareSet from = open.back();
        open.pop_back();
        for (const BoardSymmetry& symmetry : generators_) {
            const auto moved = [&](unsigned place) -> unsigned {
                return symmetry[entry(members_[from.bits()].squares, place)];
            };
            const SquareSet to = image(symmetry, from);
            Member& member = members_[to.bits()];
            if (member.orbit == nullptr) {
                member = {list_of(size, moved), &orbit};
                open.push_back(to);
                continue;
            }
            std::array<unsigned, Square::count> place_of{};
            for (unsigned place = 0; place < size; ++place)
                place_of[entry(member.squares, place)] = place;
            orders.generate_with(
                list_of(size, [&](unsigned place) { return place_of[moved(place)]; }));
        }
    }
    orbit.orders = std::move(orders).members();
}

CanonicalBoard OrbitForms::canonical_board(std::uint64_t cells, SquareSet occupied,
                                           std::optional<Piece> hand) const {
    if (occupied.empty()) return {};
    const auto size = static_cast<unsigned>(occupied.size());
    std::call_once(found_[size], [&] { find_orbits(occupied.size()); });
    const Member& member = members_[occupied.bits()];
    const List pieces =
        list_of(size, [&](unsigned place) { return entry(cells, entry(member.squares, place)); });
    CanonicalBoard best{member.orbit->least, {~0U}};
    for (const List order : member.orbit->orders) {
        Planes planes(entry(pieces, entry(order, 0)), traits_);
        for (unsigned place = 0; place < size; ++place)
            planes.append(entry(pieces, entry(order, place)));
        if (hand) planes.append(hand->index());
        best.planes = std::min(best.planes, planes.sorted());
    }
    return best;
}

}  // namespace quarto
