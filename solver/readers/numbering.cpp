#include "readers/numbering.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {
namespace {

std::string list_named(const std::string& name) {
    if (name == "binary") return "0123456789abcdef";
    if (name == "torino") return "8c049d15ae26bf37";  // 8 high, 4 coloured, 2 solid, 1 square
    if (name == "bga") return "680a2c4e791b3d5f";     // Board Game Arena's 1 to 16
    return name;
}

}  // namespace

Piece Numbering::piece(unsigned rank) const {
    return is_assumed() ? Piece(rank) : pieces_.at(rank);
}

int Numbering::usual_first() const {
    static const Numbering bga = parse_numbering("bga");
    return pieces_ == bga.pieces_ ? 1 : 0;
}

bool Numbering::is_binary() const {
    if (is_assumed()) return true;
    static const Numbering binary = parse_numbering("binary");
    return pieces_ == binary.pieces_;
}

Numbering parse_numbering(std::string_view text) {
    const std::string list = list_named(lower_case(trim(text)));
    if (list.size() != Piece::count || list.find_first_not_of("0123456789abcdef") != list.npos) {
        throw InputError(fmt::format(
            "unknown numbering {}; choose binary, torino or bga, or list our piece for each of "
            "your numbers as sixteen hex digits",
            quote(text)));
    }
    Numbering numbering;
    for (std::size_t rank = 0; rank < list.size(); ++rank) {
        if (list.find(list[rank]) != rank) {
            throw InputError(
                fmt::format("the numbering {} lists piece {} twice", quote(text), list[rank]));
        }
        numbering.pieces_[rank] = *hex_piece(list[rank]);
    }
    return numbering;
}

}  // namespace quarto
