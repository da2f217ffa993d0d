// Pieces are seen from the side and a little above, so that height, shape and top all show.
#include "api/svg.hpp"

#include <fmt/format.h>

#include "game/words.hpp"

namespace quarto {
namespace {

struct Wood {
    std::string_view top, lit, shaded, edge, hole, rim;
};
constexpr Wood light_wood{"#fff4da", "#f3dcab", "#dcbb7e", "#6b4e22", "#3d2a10", "#6b4e22"};
constexpr Wood dark_wood{"#8a5634", "#5f3820", "#422513", "#1f1008", "#0d0603", "#e0b48a"};

constexpr int foot = 75;  // the centre of a piece's base

std::string cylinder(const Wood& wood, int top) {
    return fmt::format(R"(<path d="M25 {0}V{1}a25 13 0 0 0 50 0V{0}z" fill="{2}" stroke="none"/>)"
                       R"(<path d="M61 {0}V{3}.7A25 13 0 0 0 75 {1}V{0}z" fill="{4}" )"
                       R"(stroke="none"/><path d="M25 {0}V{1}a25 13 0 0 0 50 0V{0}" fill="none"/>)"
                       R"(<ellipse cx="50" cy="{0}" rx="25" ry="13" fill="{5}"/>)",
                       top, foot, wood.lit, foot + 11, wood.shaded, wood.top);
}

std::string prism(const Wood& wood, int top) {
    return fmt::format(R"(<path d="M20 {0}V{1}l30 15V{0}z" fill="{2}"/>)"
                       R"(<path d="M80 {0}V{1}l-30 15V{0}z" fill="{3}"/>)"
                       R"(<path d="M20 {0}l30 15 30-15-30-15z" fill="{4}"/>)",
                       top, foot, wood.lit, wood.shaded, wood.top);
}

std::string drawing(Piece piece) {
    const Wood& wood = has(piece, trait::color) ? dark_wood : light_wood;
    const int top = foot - (has(piece, trait::height) ? 53 : 20);
    std::string shapes = has(piece, trait::shape) ? prism(wood, top) : cylinder(wood, top);
    if (has(piece, trait::top)) {
        shapes += fmt::format(R"(<ellipse cx="50" cy="{}" rx="14" ry="7" fill="{}" stroke="{}"/>)",
                              top, wood.hole, wood.rim);
    }
    return fmt::format(R"(<ellipse cx="53" cy="{}" rx="30" ry="14" opacity=".18"/>)"
                       R"(<g stroke="{}" stroke-width="1.6" stroke-linejoin="round">{}</g>)",
                       foot + 4, wood.edge, shapes);
}

std::string document(int width, int height, std::string_view title, std::string_view body) {
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
                       R"(viewBox="0 0 {0} {1}" role="img"><title>{2}</title>)"
                       "\n{3}</svg>\n",
                       width, height, title, body);
}

// The board's picture: a margin for the coordinates, then squares with a gap between them.
constexpr int margin = 30;
constexpr int pitch = 106;
constexpr int side = 2 * margin + 3 * pitch + 100;
constexpr int height = side + 100 + margin;  // with the tray

constexpr std::string_view plain_tile = R"(fill="#9dbab4")";
constexpr std::string_view line_tile =
    R"(class="line" fill="#f2cd60" stroke="#fff" stroke-width="4")";
constexpr std::string_view void_tile =
    R"(class="void" fill="#a4a9a8" stroke="#fff" stroke-width="3" stroke-dasharray="9 7")";

std::string tile(int x, int y, int width, std::string_view style = plain_tile) {
    return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="100" rx="12" {}/>)"
                       "\n",
                       x, y, width, style);
}

std::string label(int x, int y, std::string_view text) {
    return fmt::format(R"(<text x="{}" y="{}" fill="#dcebe7" font-family="sans-serif" )"
                       R"(font-size="14" text-anchor="middle">{}</text>)"
                       "\n",
                       x, y, text);
}

std::string standing(Piece piece, std::string_view where, int x, int y, double scale = 1) {
    return fmt::format(
        R"svg(<g transform="translate({} {}) scale({})"><title>{}: {}</title>{}</g>)svg"
        "\n",
        x, y, scale, where, in_words(piece), drawing(piece));
}

std::string board(const Rules& rules, const Position& position) {
    SquareSet marked;
    for (const SquareSet line : callable_lines(rules, position)) marked = marked | line;
    SquareSet voided;
    for (const SquareSet line : rules.lines())
        voided = is_void(rules, position, line) ? voided | line : voided;

    std::string body;
    for (const Square square : SquareSet::all()) {
        const std::string name = to_string(square);
        const int x = margin + pitch * static_cast<int>(square.index() % 4);
        const int y = margin + pitch * static_cast<int>(square.index() / 4);
        if (y == margin) body += label(x + 50, margin - 10, name.substr(0, 1));
        if (x == margin) body += label(margin / 2, y + 55, name.substr(1));
        body += tile(x, y, 100,
                     marked.contains(square)   ? line_tile
                     : voided.contains(square) ? void_tile
                                               : plain_tile);
        if (const auto piece = position.at(square)) body += standing(*piece, name, x, y);
    }
    return body;
}

/// Under the board: the piece in hand, and the others in two rows of eight.
std::string tray(const Position& position) {
    constexpr int left = margin + pitch;
    constexpr int width = side - margin - left;
    std::string body = tile(margin, side, 100) + label(margin + 50, side - 8, "in hand") +
                       tile(left, side, width) + label(left + width / 2, side - 8, "left to give");
    if (const auto piece = position.hand()) body += standing(*piece, "in hand", margin, side);
    for (const Piece piece : position.pool()) {
        const int index = static_cast<int>(piece.index());
        body += standing(piece, "left to give", left + 38 * (index % 8),
                         side + 3 + 47 * (index / 8), 0.46);
    }
    return body;
}

}  // namespace

std::string piece_svg(Piece piece) { return document(100, 100, in_words(piece), drawing(piece)); }

bool starts_as_board_svg(std::string_view start) {
    const std::string blank = document(side, height, "", "");
    return start.starts_with(blank.substr(0, blank.find("</title>")));
}

std::string board_svg(const Rules& rules, const Position& position) {
    const std::string frame =
        fmt::format(R"(<rect width="{}" height="{}" rx="18" fill="#24474a"/>)", side, height);
    return document(side, height, fmt::format("{} ({})", to_string(position), in_words(rules)),
                    frame + board(rules, position) + tray(position));
}

}  // namespace quarto
