#include "search/turns.hpp"

#include "search/isa_portable.hpp"
#include "search/ordering.hpp"

namespace quarto::search {

std::vector<Position> turns_by_promise(const Geometry& geometry, const Ordering& ordering,
                                       const Position& position, Score target) {
    std::vector<std::pair<int, Position>> ranked;
    const auto add_gifts = [&](const Position& placed) {
        auto board = Board<Portable::Wide>::from(geometry, placed);
        board.drop_unreachable_values();
        const Outlook outlook(geometry, board);
        const Estimator estimator(ordering.at(board.empty.size() + 1, target), board);
        const PieceSet gifts = board.safe_gifts();
        for (const Piece gift : gifts) {
            ranked.emplace_back(
                estimator.board(gifts) + estimator.gift(gift, outlook.replies(gift)),
                placed.give(gift));
        }
    };
    if (!position.hand()) add_gifts(position);
    for (const Square square : position.hand() ? position.empty_squares() : SquareSet())
        add_gifts(position.place(square));
    std::ranges::stable_sort(ranked, {}, &std::pair<int, Position>::first);
    std::vector<Position> turns(ranked.size());
    std::ranges::transform(ranked, turns.begin(), &std::pair<int, Position>::second);
    return turns;
}

}  // namespace quarto::search
