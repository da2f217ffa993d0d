#include "cli/terminal/render.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "cli/terminal/terminal.hpp"

namespace quarto::cli {
namespace {

constexpr std::size_t cell_width = 17;
constexpr std::size_t page_width = 80;

std::string in_colour(Piece piece, std::string_view text) {
    return styled(has(piece, trait::color) ? Style::dark : Style::light, text);
}

/// The upper or lower line of a square.
std::string draw_cell(std::optional<Piece> piece, std::string_view caption, bool upper) {
    if (!piece) return fmt::format("{:^{}}", upper ? caption : "", cell_width);
    return in_colour(*piece, fmt::format(" {:1} {:6} {:6} ", upper ? to_string(*piece) : "",
                                         adjective(*piece, upper ? trait::color : trait::shape),
                                         adjective(*piece, upper ? trait::height : trait::top)));
}

double percent(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

std::string draw_board(const Position& position, const Captions& captions) {
    const std::string rule = fmt::format("  +{0}+{0}+{0}+{0}+\n", std::string(cell_width, '-'));
    std::string text = fmt::format("{:>12}{:>18}{:>18}{:>18}\n", 'a', 'b', 'c', 'd') + rule;
    for (unsigned row = 0; row < 4; ++row) {
        for (const bool upper : {true, false}) {
            text += upper ? fmt::format("{} |", row + 1) : "  |";
            for (unsigned index = 4 * row; index < 4 * row + 4; ++index) {
                text += draw_cell(position.at(Square(index)), captions[index], upper) + '|';
            }
            text += '\n';
        }
        text += rule;
    }
    return text;
}

std::string list_pieces(const Position& position, const Captions& captions) {
    std::string text;
    if (const auto hand = position.hand()) {
        text = fmt::format("In hand: {}\n",
                           in_colour(*hand, to_string(*hand) + ' ' + in_words(*hand)));
    }
    if (position.pool().empty()) return text;
    text += position.hand() ? "Left:\n" : "To give:\n";
    int listed = 0;
    for (const Piece piece : position.pool()) {
        const std::string entry = fmt::format("  {} {:26}{:10}", to_string(piece), in_words(piece),
                                              captions[piece.index()]);
        const bool ends_line = ++listed % 2 == 0 || listed == position.pool().size();
        text += ends_line
                    ? in_colour(piece, entry.substr(0, entry.find_last_not_of(' ') + 1)) + '\n'
                    : in_colour(piece, entry);
    }
    return text;
}

std::string say_move(Move move) {
    if (move == Move::call()) return "call quarto";
    if (move == Move::pass()) return "pass";
    if (move.kind() == Move::Kind::place) return "place on " + to_string(move);
    return fmt::format("give {} ({})", to_string(move), in_words(move.piece()));
}

std::string say_value(const GameState& state, const Value& value) {
    const Position& position = state.position;
    if (value.distance == 0) {
        return fmt::format("A line is complete: the player who {} calls quarto and wins.",
                           position.hand()    ? "holds the piece"
                           : state.passes > 0 ? "has not passed"
                                              : "placed last");
    }
    if (position.is_full() && value.outcome == Outcome::draw) {
        return "The board is full: the game is a draw.";
    }
    if (value.outcome == Outcome::draw) return "With perfect play the game is a draw.";
    const std::string result =
        fmt::format("The player to {} {}", position.hand() ? "place" : "give",
                    value.outcome == Outcome::win ? "wins" : "loses");
    if (!value.distance) return result + '.';
    return fmt::format("{} in {} placement{}.", result, *value.distance,
                       value.distance == 1 ? "" : "s");
}

std::string say_result(const GameState& state, const Result& result) {
    if (!result.value) {
        return fmt::format("Stopped: the value is unknown. It lies between {} and {}.\n",
                           to_string(result.bounds.lower), to_string(result.bounds.upper));
    }
    std::string text = styled(Style::bold, say_value(state, *result.value)) + '\n';
    if (const auto best = result.best()) {
        text += labelled("Best move", say_move(*best)) + labelled("Line", to_string(result.line));
    }
    if (result.stopped) text += "Stopped: the value is exact, but the rest is incomplete.\n";
    return text;
}

std::string wrapped(std::string_view text, std::string_view start) {
    std::string lines;
    std::string line(start);
    for (const std::string_view word : split(text, " ")) {
        if (line.size() > start.size() && line.size() + word.size() > page_width) {
            line.back() = '\n';
            lines += std::exchange(line, std::string(start.size(), ' '));
        }
        line.append(word).append(" ");
    }
    return lines + line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

std::string labelled(std::string_view label, std::string_view text) {
    return wrapped(text, fmt::format("{:10} ", label.empty() ? "" : fmt::format("{}:", label)));
}

std::string say_statistics(const Statistics& statistics) {
    std::string text = fmt::format("{:>6} {:>15} {:>7}\n", "pieces", "nodes", "share");
    for (std::size_t pieces = 0; pieces <= 16; ++pieces) {
        const std::uint64_t boards = statistics.boards[16 - pieces];
        if (boards == 0) continue;
        text += fmt::format("{:6} {:>15} {:6.1f}%\n", pieces, with_commas(boards),
                            percent(boards, statistics.nodes()));
    }
    return text +
           fmt::format("Table:     {} probes, {:.1f}% hit\n", with_commas(statistics.probes),
                       percent(statistics.hits, statistics.probes)) +
           fmt::format("Cut-offs:  {}, {:.1f}% on the first move\n",
                       with_commas(statistics.cutoffs),
                       percent(statistics.cutoffs - statistics.late_cutoffs, statistics.cutoffs));
}

}  // namespace quarto::cli
