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

    /// `several` is the article for more pieces than one.
    [[nodiscard]] std::string phrase(PieceSet pool, std::string_view several,
                                     std::string_view noun = "piece") const {
        std::string text(among(pool).size() > 1 ? several : pool.size() > 1 ? "the" : "the last");
        for (const Trait each : traits) text.append(" ").append(adjective(like, each));
        return text.append(" ").append(noun);
    }
};

/// The kind that names the most of those left and no piece that is unwanted, in the fewest words.
Kind widest_kind(const Rules& rules, PieceSet left, PieceSet wanted, PieceSet pool) {
    Kind best{left.first(), rules.traits()};
    const auto worth = [&](const Kind& kind) {
        return std::pair(kind.among(left).size(), -kind.traits.size());
    };
    for (const Piece like : left) {
        for (unsigned bits = 0; bits <= TraitSet::all().bits(); ++bits) {
            const Kind kind{like, TraitSet(bits) & rules.traits()};
            if (wanted.contains(kind.among(pool)) && worth(kind) > worth(best)) best = kind;
        }
    }
    return best;
}

}  // namespace

TraitSet telling_traits(const Rules& rules, Piece piece, PieceSet pool) {
    const PieceSet alike = Kind{piece, rules.traits()}.among(pool);
    return widest_kind(rules, alike, alike, pool).traits;
}

std::string one_piece(const Rules& rules, Piece piece, PieceSet pool, std::string_view noun) {
    return Kind{piece, telling_traits(rules, piece, pool)}.phrase(pool, "a", noun);
}

std::string some_of_pieces(const Rules& rules, PieceSet pieces, PieceSet pool) {
    return widest_kind(rules, pieces, pieces, pool).phrase(pool, "any");
}

std::string any_of_pieces(const Rules& rules, PieceSet pieces, PieceSet pool) {
    std::vector<std::string> parts;
    for (PieceSet left = pieces; !left.empty();) {
        const Kind kind = widest_kind(rules, left, pieces, pool);
        parts.push_back(kind.phrase(pool, "any"));
        left = left - kind.among(pool);
    }
    return listed(parts, "or");
}

}  // namespace quarto
