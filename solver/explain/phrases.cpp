#include "explain/phrases.hpp"

#include "game/words.hpp"

namespace quarto {
namespace {

/// The pieces that agree with one on some traits.
struct Kind {
    Piece like;
    TraitSet traits;

    [[nodiscard]] PieceSet among(PieceSet pool) const {
        PieceSet found;
        for (const Piece piece : pool) {
            if (((piece.index() ^ like.index()) & traits.bits()) == 0) found = found.with(piece);
        }
        return found;
    }

    [[nodiscard]] std::string noun() const {
        std::string text;
        for (const Trait each : traits) {
            text.append(adjective(like, each)).append(" ");
        }
        return text + "piece";
    }
};

/// The kind that names the most of those left and no piece that is unwanted, in the fewest words.
Kind widest_kind(PieceSet left, PieceSet wanted, PieceSet pool) {
    Kind best{left.first(), TraitSet::all()};
    const auto worth = [&](const Kind& kind) {
        return std::pair(kind.among(left).size(), -kind.traits.size());
    };
    for (const Piece like : left) {
        for (unsigned bits = 0; bits < TraitSet::all().bits(); ++bits) {
            const Kind kind{like, TraitSet(bits)};
            if (wanted.contains(kind.among(pool)) && worth(kind) > worth(best)) best = kind;
        }
    }
    return best;
}

}  // namespace

std::string the_piece(Piece piece) { return "the " + Kind{piece, TraitSet::all()}.noun(); }

std::string any_of_pieces(PieceSet pieces, PieceSet pool) {
    std::vector<std::string> parts;
    for (PieceSet left = pieces; !left.empty();) {
        const Kind kind = widest_kind(left, pieces, pool);
        parts.push_back(kind.among(pool).size() == 1 ? the_piece(kind.like) : "any " + kind.noun());
        left = left - kind.among(pool);
    }
    return listed(parts, "or");
}

std::string_view number_word(int number) {
    constexpr std::array words{"none",   "one",      "two",      "three",   "four",   "five",
                               "six",    "seven",    "eight",    "nine",    "ten",    "eleven",
                               "twelve", "thirteen", "fourteen", "fifteen", "sixteen"};
    return words.at(static_cast<std::size_t>(number));
}

}  // namespace quarto
