#include "game/orbit_forms.hpp"

#include <map>

#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

TEST_CASE("forms by orbit are equal just where the whole group's canonical positions are") {
    Random random(1);
    for (const char* lines : {"standard", "torus", "standard,tilted", "rows", "diamonds", "corners",
                              "large-blocks", "a1b1c1d2,a1a2b3c4"}) {
        for (const TraitSet traits : {TraitSet::all(), TraitSet{trait::color, trait::top}}) {
            const Symmetries whole(parse_lines(lines, traits));
            const auto generators = whole.group().generators();
            const OrbitForms forms(generators, traits);
            const auto form_of = [&](const Position& position) {
                const CanonicalBoard form =
                    forms.canonical_board(position.cells(), position.occupied(), position.hand());
                return std::tuple(form.occupied.bits(), form.planes, position.hand().has_value());
            };
            std::map<decltype(form_of({})), Position> classes;
            for (int i = 0; i < 90; ++i) {
                const Position position = any_arrangement(1 + i % 6, i % 4 == 0, random).lapsed();
                const Position canonical = whole.canonical(position);
                CHECK_MESSAGE(form_of(position) == form_of(canonical), lines, " ",
                              to_string(position));
                CHECK(classes.try_emplace(form_of(position), canonical).first->second == canonical);
            }
        }
    }
}
