#include "cli/play/common.hpp"

#include <fmt/format.h>

#include <random>

#include "base/text.hpp"
#include "cli/terminal/render.hpp"
#include "quarto/notation.hpp"
#include "readers/formats/shapes.hpp"
#include "readers/formats/typography.hpp"

namespace quarto::cli {

std::uint64_t read_or_draw_seed(const Arguments& arguments) {
    const auto seed = arguments.number("seed", 0, UINT64_MAX);
    return seed ? *seed : std::random_device()() % 1'000'000;
}

std::vector<Move> typed_moves(const Reply& reply) {
    std::string text;
    for (const std::string_view word : split(reply.line, white_space)) {
        const std::string lower = lower_case(word);
        const bool filler = lower == "give" || lower == "place" || lower == "on" || lower == "call";
        if (!filler) text.append(word).append(" ");
    }
    std::vector<Move> moves;
    for (const std::string& word : move_words(without_typography(text)))
        moves.push_back(parse_move(word));
    if (moves.empty()) throw InputError("that names no move");
    return moves;
}

std::string draw_named_board(const Position& position) {
    Captions names;
    for (const Square square : position.empty_squares()) names[square.index()] = to_string(square);
    return draw_board(position, names);
}

std::string say_action(const Position& position) {
    const auto hand = position.hand();
    if (hand) return fmt::format("place {} ({})", to_string(*hand), in_words(*hand));
    return position.pool().empty() ? "the board is full; say quarto or pass" : "give a piece";
}

std::string say_mistake(std::string_view error, const Position& position) {
    std::string example = "quarto or pass";
    if (position.hand()) {
        example = "an empty square, such as " + to_string(position.empty_squares().first());
    } else if (!position.pool().empty()) {
        const Piece piece = position.pool().first();
        example = fmt::format("a piece, such as {} or {}", to_string(piece), in_words(piece));
    }
    return wrapped(fmt::format("Not possible: {}.", error)) +
           wrapped(fmt::format("Type {}; or help.", example));
}

bool wants_to_quit(const std::optional<Reply>& reply) {
    return !reply || reply->word == "quit" || reply->word == "exit" || reply->word == "q";
}

}  // namespace quarto::cli
