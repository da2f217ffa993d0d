#include "table/layer_index.hpp"

#include "table/class_count.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::table;
using namespace quarto::test;

TEST_CASE("Burnside's lemma gives the known numbers of classes") {
    const auto counts = [](Layout layout, bool with_hand) {
        std::array<std::uint64_t, 7> classes{};
        int pieces = 0;
        for (auto& count : classes) count = count_classes(Rules(layout), pieces++, with_hand);
        return classes;
    };
    using Counts = std::array<std::uint64_t, 7>;
    CHECK(counts(Layout::standard, false) == Counts{1, 2, 40, 454, 10'374, 216'432, 3'928'242});
    CHECK(counts(Layout::standard, true) ==
          Counts{1, 8, 148, 3'382, 91'746, 2'142'306, 37'917'498});
    CHECK(counts(Layout::squares, false) == Counts{1, 3, 84, 1'586, 39'193, 860'913, 15'674'409});
}

TEST_CASE("the last piece adds no classes, in hand or not") {
    for (const Rules& rules : twelve_games()) {
        CHECK(count_classes(rules, 15, true) == count_classes(rules, 15, false));
    }
}

TEST_CASE("an index uses one slot for each class") {
    for (const Rules& rules : twelve_games()) {
        const BoardSpace space(rules);
        for (int pieces = 0; pieces <= (space.traits() == 1 ? most_pieces : 4); ++pieces) {
            const LayerIndex index(space, pieces);
            std::uint64_t used = 0;
            for (std::size_t block = 0; block < index.blocks(); ++block) {
                index.for_each(block, [&](std::size_t, const Board&) { ++used; });
            }
            CHECK(used == count_classes(rules, pieces, false));
        }
    }
}

TEST_CASE("every board's slot holds an equivalent board") {
    Random random(1);
    for (const Rules& rules : twelve_games()) {
        const BoardSpace space(rules);
        const Symmetries symmetries(rules);
        for (int pieces = 0; pieces <= 7; ++pieces) {
            const LayerIndex index(space, pieces);
            for (int i = 0; i < 20; ++i) {
                const Position position = any_arrangement(pieces, false, random);
                const Slot slot =
                    index.slot_of(space.canonical(board_of(position, rules.traits())));
                REQUIRE(slot.offset < index.slots(slot.block));
                CHECK(position_of(index.board_in(slot).value(), rules.traits()) ==
                      symmetries.canonical(position));
            }
        }
    }
}

TEST_CASE("the safe kinds are those of the safe pieces") {
    Random random(2);
    for (const Rules& rules : twelve_games()) {
        const BoardSpace space(rules);
        for (int i = 0; i < 170; ++i) {
            const Position position = any_arrangement(i % 17, false, random);
            PieceSet kinds;
            for (const Piece piece : safe_gifts(rules, position)) {
                kinds = kinds.with(kind_of(piece, rules.traits()));
            }
            CHECK(space.safe_gifts(board_of(position, rules.traits())).bits() == kinds.bits());
        }
    }
}
