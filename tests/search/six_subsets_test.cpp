// The code for vectors of 64 bytes, on any processor, and when it is chosen.
#include "search/last_six.hpp"
#include "search/simd/kernels.hpp"
#include "search/simd/portable_quad.hpp"
#include "tests/support/check.hpp"
#include "tests/support/games.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// Returns how many of the questions reached the last four squares.
template <class Lines>
int compare_widths(const Rules& rules, const search::Geometry& geometry) {
    using namespace search;
    geometry.prepare(SquareSet::all());
    geometry.prepare_sources();
    const Symmetries symmetries = Symmetries::for_search(rules);
    TranspositionTable table(0);
    const Context context{*portable_kernel(),     geometry, symmetries,
                          fitted_ordering(rules), table,    false};
    Random random(1);
    int deep = 0;
    for (int i = 0; i < 400; ++i) {
        const Position position = random_position(rules, 10, true, random);
        const auto board = Board<Lines>::from(geometry, position);
        if (!board.safe_gifts().contains(*position.hand())) continue;
        for (Score target = -4; target <= 4; ++target) {
            Statistics narrow, wide;
            const Score expected =
                LastSix<Lines>::place(context, narrow, board, *position.hand(), target);
            const Score found =
                LastSix<Lines, PortableQuad>::place(context, wide, board, *position.hand(), target);
            CHECK_MESSAGE(found == expected, to_string(position), " ", target);
            CHECK(wide.boards == narrow.boards);
            deep += wide.last_fours > 0 ? 1 : 0;
        }
    }
    return deep;
}

}  // namespace

TEST_CASE("four boards to a pass give the bounds and the nodes that two do") {
    std::vector<Rules> games = twelve_games();
    for (const char* lines : {"rows", "corners", "standard,tilted", "standard,diamonds", "blocks"})
        games.push_back(parse_lines(lines));
    int deep = 0;
    for (const Rules& rules : games) {
        const search::Geometry geometry(rules);
        REQUIRE(geometry.lines_are_apart());
        deep += geometry.line_bytes() == 16
                    ? compare_widths<search::Portable::Bytes>(rules, geometry)
                    : compare_widths<search::Portable::Wide>(rules, geometry);
    }
    CHECK(deep > 3000);
}

TEST_CASE("the widest kernel is chosen for long runs, where it fits and pays") {
    const search::KernelEntry present{Kernel::avx512, search::portable_kernel};
    const search::KernelEntry absent{Kernel::avx512,
                                     []() -> const search::SearchKernel* { return nullptr; }};
    const auto widest_in = [](Kernel wanted, const Rules& rules,
                              const search::KernelEntry& widest) {
        const auto [brief, lengthy] =
            search::choose_kernels(wanted, search::Geometry(rules), widest);
        return std::string(brief.name == widest.name ? "short " : "") +
               (lengthy.name == widest.name ? "long" : "");
    };
    const Rules overlapping = parse_lines("standard,a1b1c1d2");
    CHECK(widest_in(Kernel::automatic, Rules(), present) == "long");
    CHECK(widest_in(Kernel::automatic, Rules(Layout::squares), present) == "long");
    CHECK(widest_in(Kernel::automatic, Rules(), absent) == "");
    CHECK(widest_in(Kernel::automatic, Rules(Layout::torus), present) == "");
    CHECK(widest_in(Kernel::automatic, overlapping, present) == "");
    CHECK(widest_in(Kernel::portable, Rules(), present) == "");
    CHECK(widest_in(Kernel::avx512, Rules(Layout::torus), present) == "short long");
    CHECK(widest_in(Kernel::avx512, overlapping, present) == "");
    CHECK_THROWS_AS(widest_in(Kernel::avx512, Rules(), absent), ResourceError);
}
