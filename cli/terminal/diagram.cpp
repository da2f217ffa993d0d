#include "cli/terminal/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal/explain.hpp"
#include "explain/phrases.hpp"

namespace quarto::cli {
namespace {

constexpr int traits_in_a_row = 2;

/// A piece on a square, with its number if the story places it.
struct Standing {
    std::optional<Piece> piece;
    int number = 0;
};

std::array<Standing, Square::count> standings(const Position& start, const Story& story) {
    std::array<Standing, Square::count> board{};
    for (const Square square : start.occupied()) board[square.index()].piece = start.at(square);
    int placements = 0;
    const auto add = [&](const Position& position, SquareSet squares) {
        for (const Square square : squares) {
            Standing& standing = board[square.index()];
            if (!standing.piece) standing = {position.at(square), ++placements};
        }
    };
    for (const Picture& picture : story) {
        const SquareSet latest = picture.placed ? SquareSet{*picture.placed} : SquareSet();
        add(picture.position, picture.position.occupied() - latest);
        add(picture.position, latest);
    }
    return board;
}

/// Those of the threats, and those by which the story names the pieces that it moves.
TraitSet traits_spoken_of(const Rules& rules, const Position& start, const Account& account) {
    TraitSet traits;
    for (const Threat& threat : account.threats) traits = traits | threat.traits;
    PieceSet pool = start.pool();
    const auto name = [&](std::optional<Piece> piece) {
        if (!piece || !pool.contains(*piece)) return;
        traits = traits | telling_traits(rules, *piece, pool);
        pool = pool.without(*piece);
    };
    for (const Picture& picture : account.story) {
        for (const Threat& threat : picture.threats) traits = traits | threat.traits;
        if (picture.placed) name(picture.position.at(*picture.placed));
        name(picture.position.hand());
    }
    // A squeeze at the end of a story is left to the reader to check, on every square.
    const bool is_open = !account.story.empty() && !account.story.back().squares.empty();
    return traits.empty() || is_open ? rules.traits() : traits;
}

std::string adjectives_of(Piece piece, TraitSet traits) {
    std::string text;
    for (const Trait trait : traits)
        text.append(text.empty() ? "" : " ").append(adjective(piece, trait));
    return text;
}

/// The traits for each row of a square's text.
std::vector<TraitSet> in_rows(TraitSet traits) {
    std::vector<TraitSet> rows;
    for (const Trait trait : traits) {
        if (rows.empty() || rows.back().size() == traits_in_a_row) rows.emplace_back();
        rows.back() = rows.back().with(trait);
    }
    return rows;
}

std::string draw_squares(const std::array<Standing, Square::count>& board, TraitSet traits) {
    const std::vector<TraitSet> rows = in_rows(traits);
    const std::size_t width = traits.size() == 1 ? 10 : 17;
    const std::string rule = fmt::format("    +{0}+{0}+{0}+{0}+\n", std::string(width, '-'));
    std::string text = fmt::format("     {1:^{0}} {2:^{0}} {3:^{0}} {4:>{5}}\n", width, 'a', 'b',
                                   'c', 'd', (width + 1) / 2);
    for (std::size_t row = 0; row < 4; ++row) {
        if (row > 0 && rows.size() > 1) text += rule;
        for (const TraitSet& some : rows) {
            const bool is_top = &some == &rows.front();
            text += is_top ? fmt::format("  {} |", row + 1) : "    |";
            for (const auto& [piece, number] : std::span(board).subspan(4 * row, 4)) {
                text += fmt::format("{:>2} {:{}}|",
                                    is_top && number > 0 ? fmt::format("{}.", number) : "",
                                    piece ? adjectives_of(*piece, some) : "", width - 3);
            }
            text += '\n';
        }
    }
    return text;
}

}  // namespace

std::string draw_diagram(const Rules& rules, const Position& start, const Account& account) {
    const auto board = standings(start, account.story);
    std::string text =
        draw_squares(board, traits_spoken_of(rules, start, account)) + say_void(rules, start, "  ");
    if (std::ranges::any_of(board, &Standing::number))
        text += "  1, 2 and so on are the placements that follow.\n";
    if (const auto hand = start.hand())
        text += wrapped(adjectives_of(*hand, rules.traits()), "  In hand: ");
    std::vector<std::string> left;
    left.reserve(static_cast<std::size_t>(start.pool().size()));
    for (const Piece piece : start.pool()) left.push_back(adjectives_of(piece, rules.traits()));
    for (std::size_t i = 0; i < left.size(); ++i) {
        const bool ends_row = i % 2 == 1 || i + 1 == left.size();
        text += i == 0 ? "  To give: " : i % 2 == 0 ? "           " : "";
        text += ends_row ? left[i] + '\n' : fmt::format("{:28}", left[i]);
    }
    return text;
}

}  // namespace quarto::cli
