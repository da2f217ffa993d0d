// quarto-check: checks a proof of the value of a Quarto position. It shares no code with the
// solver, and trusts nothing in the file. docs/proofs.md specifies the format.
//
// The game. Sixteen pieces, numbered 0 to 15, each have one of two values of four traits: the bits
// of the number. One player gives a piece; the other places it on an empty square, and gives the
// next. Whoever fills a line with pieces that agree on a counted trait wins.
//
// Scores. A win scores the number of squares that were empty just before the winning placement,
// so sooner is better. The loser scores the negative of that, and a draw is 0 for both.
//
// A proof that the player to act scores s has two strategies: one with which that player scores at
// least s, and one with which the other scores at least -s. Each is played against every reply.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <fstream>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace checker {

using Set = unsigned;  // of squares or of pieces: bit i stands for number i
constexpr Set everything = 0xffff;

bool has(Set set, unsigned member) { return (set >> member & 1) != 0; }
unsigned lowest(Set set) { return static_cast<unsigned>(std::countr_zero(set)); }

/// Square 4r + c is in row r and column c. A piece has value 2t + b if its bit t is b.
struct Board {
    std::uint64_t cells = 0;                 // four bits for the piece on each square
    std::array<std::uint16_t, 8> holding{};  // for each value, the squares whose piece has it
    Set empty = everything;
    Set pool = everything;  // the pieces that are not on the board
    int left = 16;          // the number of empty squares

    unsigned at(unsigned square) const { return cells >> 4 * square & 15; }

    Board with(unsigned square, unsigned piece) const {
        Board next{cells | std::uint64_t{piece} << 4 * square, holding, empty & ~(1U << square),
                   pool & ~(1U << piece), left - 1};
        for (unsigned t = 0; t < 4; ++t) {
            next.holding[2 * t + (piece >> t & 1)] |= static_cast<std::uint16_t>(1U << square);
        }
        return next;
    }
};

struct Game {
    std::vector<Set> lines;
    Set traits;                          // the bits of a piece that count
    std::array<Set, 8> pieces_with{};    // for each value; none if its trait does not count
    std::array<Set, 16> twins{};         // for each piece, the lower ones that are alike
    std::vector<std::uint16_t> fourths;  // [S] has x if a line is x and three squares of S

    Game(const std::vector<Set>& all_lines, Set counted) : lines(all_lines), traits(counted) {
        for (unsigned piece = 0; piece < 16; ++piece) {
            for (unsigned t = 0; t < 4; ++t) {
                if (has(traits, t)) pieces_with[2 * t + (piece >> t & 1)] |= 1U << piece;
            }
            for (unsigned i = 0; i < piece; ++i) twins[piece] |= alike(i, piece) ? 1U << i : 0;
        }
        for (Set squares = 0; squares <= everything; ++squares) {
            Set found = 0;
            for (const Set line : lines) {
                const Set gaps = line & ~squares;
                found |= gaps == 0 ? line : (gaps & (gaps - 1)) == 0 ? gaps : 0;  // none, or one
            }
            fourths.push_back(static_cast<std::uint16_t>(found));
        }
    }

    bool alike(unsigned a, unsigned b) const { return ((a ^ b) & traits) == 0; }

    /// Whether a winning line stands on the board.
    bool is_won(const Board& board) const {
        for (unsigned v = 0; v < 8; ++v) {
            if (pieces_with[v] && (fourths[board.holding[v]] & board.holding[v])) return true;
        }
        return false;
    }

    /// False only if no more lines can be won.
    bool is_open(const Board& board) const {
        for (unsigned v = 0; v < 8; ++v) {
            const Set usable = board.holding[v] | board.empty;
            if ((pieces_with[v] & board.pool) && (fourths[usable] & board.empty)) return true;
        }
        return false;
    }

    /// The pieces off the board that would win no line, wherever they were placed.
    Set safe(const Board& board) const {
        Set winning = 0;
        for (unsigned v = 0; v < 8; ++v) {
            winning |= (fourths[board.holding[v]] & board.empty) ? pieces_with[v] : 0;
        }
        return board.pool & ~winning;
    }

    /// Can the player to give score at least `goal`? Answers only where that is evident.
    std::optional<bool> evident(const Board& board, Set safe_gifts, int goal) const {
        // Every gift loses at once; or else the board is full, which is a draw.
        if (safe_gifts == 0) return -board.left >= goal;
        // After a safe gift, the giver's next chance is with one square fewer; the other's, two.
        if (goal > board.left - 1) return false;
        if (goal <= 0 && goal <= -(board.left - 2)) return true;
        return is_open(board) ? std::nullopt : std::optional(0 >= goal);
    }

    /// The same question, answered by trying every gift. One that is not safe has the worst score
    /// of all, and one with a lower twin has that twin's, so neither needs a try.
    bool giver_reaches(const Board& board, int goal) const {
        const Set gifts = safe(board);
        if (const auto answer = evident(board, gifts, goal)) return *answer;
        for (Set rest = gifts; rest != 0; rest &= rest - 1) {
            const unsigned piece = lowest(rest);
            // We score at least g exactly if they cannot score at least 1 - g.
            if (!(twins[piece] & gifts) && !placer_reaches(board, piece, 1 - goal)) return true;
        }
        return false;
    }

    /// Can the player who holds this safe piece score at least `goal`?
    bool placer_reaches(const Board& board, unsigned piece, int goal) const {
        for (Set rest = board.empty; rest != 0; rest &= rest - 1) {
            if (giver_reaches(board.with(lowest(rest), piece), goal)) return true;
        }
        return false;
    }
};

using Map = std::array<unsigned, 16>;  // renames the squares or the pieces: i becomes map[i]

Set image(const Map& map, Set set) {
    return set == 0 ? 0 : 1U << map[lowest(set)] | image(map, set & (set - 1));
}

/// Whether the map is one-to-one and takes each set to one of the sets. If those are the lines,
/// or the pieces with each value, then it changes no score.
bool is_symmetry(const Map& map, const auto& sets) {
    const auto is_kept = [&](Set set) { return std::ranges::count(sets, image(map, set)) > 0; };
    return image(map, everything) == everything && std::ranges::all_of(sets, is_kept);
}

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) c == separator ? parts.emplace_back() : parts.back() += c;
    return parts;
}

/// The parts of a proof, as text. Whatever is amiss throws, and says where.
struct Reader {
    std::istream& file;
    std::uint64_t bytes = 0;

    void require(bool holds, const char* otherwise, const Board* board = nullptr) const {
        if (holds) return;
        std::string where = "at byte " + std::to_string(bytes);
        for (unsigned square = 0; board != nullptr && square < 16; ++square) {
            where += square == 0 ? ", on the board " : square % 4 == 0 ? "/" : "";
            where += has(board->empty, square) ? '.' : "0123456789abcdef"[board->at(square)];
        }
        throw std::runtime_error(where + ": " + otherwise);
    }

    char next() {
        const int c = file.rdbuf()->sbumpc();
        require(c != EOF, "the file ends too soon");
        ++bytes;
        return static_cast<char>(c);
    }

    std::string line() {
        std::string text;
        while (text.size() < 1000 && !text.ends_with('\n')) text += next();
        require(text.ends_with('\n'), "the line is too long");
        return text.substr(0, text.size() - 1);
    }

    unsigned digit(char c) const {
        require((c >= '0' && c <= '9') || (c >= 'a' && c <= 'f'), "a hex digit should be here");
        return static_cast<unsigned>(c >= 'a' ? c - 'a' + 10 : c - '0');
    }

    unsigned number(int digits) {
        unsigned value = 0;
        while (digits-- > 0) value = 16 * value + digit(next());
        return value;
    }

    /// Such as ".b5./..../..e./.f8.:1". The piece in hand is left in the pool.
    std::pair<Board, std::optional<unsigned>> position(const std::string& text) const {
        require(text.size() == 19 || (text.size() == 21 && text[19] == ':'), "that is no position");
        Board board;
        for (unsigned i = 0; i < 19; ++i) {
            require((i % 5 == 4) == (text[i] == '/'), "that is no position");
            if (text[i] == '/' || text[i] == '.') continue;
            require(has(board.pool, digit(text[i])), "a piece appears twice");
            board = board.with(i - i / 5, digit(text[i]));
        }
        require(text.size() == 19 || has(board.pool, digit(text[20])), "a piece appears twice");
        return {board, text.size() == 19 ? std::nullopt : std::optional(digit(text[20]))};
    }

    /// The distance counts placements to the end. To call a line that stands is a win at 0.
    int score(const std::string& outcome, const std::string& distance, int left) const {
        for (int d = 0; d <= left; ++d) {
            if (outcome == "win" && distance == std::to_string(d)) return left + 1 - d;
            if (outcome == "loss" && distance == std::to_string(d)) return -(left + 1 - d);
        }
        require(outcome == "draw" && distance == "-", "that is no possible value");
        return 0;
    }

    /// Such as "color,top".
    Set traits(const std::string& text) const {
        const std::array names{"color", "height", "shape", "top"};
        Set bits = 0;
        for (const std::string& name : split(text, ',')) {
            bits |= 1U << (std::find(names.begin(), names.end(), name) - names.begin());
        }
        require(bits < 16, "a trait is unknown");
        return bits;
    }

    /// The lines of a layout. On the torus, diagonals and blocks wrap around the edges.
    std::vector<Set> named_lines(const std::string& name) const {
        const bool wraps = name == "torus";
        require(name == "standard" || name == "squares" || wraps, "the rules are unknown");
        const auto at = [](int row, int column) { return 1U << (row % 4 * 4 + column % 4); };
        std::vector<Set> lines;
        for (int i = 0; i < 4; ++i) {
            lines.push_back(at(i, 0) | at(i, 1) | at(i, 2) | at(i, 3));
            lines.push_back(at(0, i) | at(1, i) | at(2, i) | at(3, i));
            if (wraps || i == 0) {
                lines.push_back(at(0, i) | at(1, i + 1) | at(2, i + 2) | at(3, i + 3));
                lines.push_back(at(0, i + 3) | at(1, i + 2) | at(2, i + 1) | at(3, i));
            }
            for (int j = 0; j < 4; ++j) {
                const Set block = at(i, j) | at(i, j + 1) | at(i + 1, j) | at(i + 1, j + 1);
                if (wraps || (name == "squares" && i < 3 && j < 3)) lines.push_back(block);
            }
        }
        return lines;
    }

    /// Such as "a1b1c1d1,a1b2c3d4".
    std::vector<Set> listed_lines(const std::string& text) const {
        std::vector<Set> lines;
        for (const std::string& name : split(text, ',')) {
            Set line = 0;
            for (std::size_t i = 0; i + 1 < name.size(); i += 2) {
                const int c = name[i] - 'a', r = name[i + 1] - '1';
                if (c >= 0 && c < 4 && r >= 0 && r < 4) line |= 1U << (4 * r + c);
            }
            require(name.size() == 8 && std::popcount(line) == 4, "a line must be four squares");
            lines.push_back(line);
        }
        return lines;
    }

    /// One line of the file: a label, then any number of maps, each a space and 16 digits.
    std::vector<Map> symmetries(const std::string& label, const auto& sets) {
        for (const char c : label) require(next() == c, "a list of symmetries should be here");
        std::vector<Map> maps;
        for (char c = next(); c != '\n'; c = next()) {
            require(c == ' ' && maps.size() < 0x1000, "the list of symmetries should end here");
            for (unsigned& to : maps.emplace_back()) to = number(1);
            require(is_symmetry(maps.back(), sets), "that is no symmetry");
        }
        return maps;
    }
};

/// Reads our strategy while playing it. A function that returns has shown that we reach the goal.
/// The piece in hand is always safe, and each call places a piece or gives one, so all of them end.
struct Strategy {
    Reader& in;
    const Game& game;
    const std::vector<Map>& square_maps;
    const std::vector<Map>& piece_maps;
    int horizon;  // with so few empty squares, the strategy leaves it to us to find its moves
    int goal;
    /// By empty squares: boards, with a piece for them to place, from which we reach the goal.
    std::array<std::deque<std::pair<Board, unsigned>>, 17> lemmas{};
    unsigned count = 0;

    void we_give(const Board& board) {
        const Set gifts = game.safe(board);
        const auto reached = game.evident(board, gifts, goal);
        if (reached) return in.require(*reached, "the strategy falls short of the claim", &board);
        const unsigned piece = in.number(1);
        in.require(has(gifts, piece), "the gift is used up or loses at once", &board);
        they_place(board, piece);
    }

    void we_place(const Board& board, unsigned piece) {
        if (board.left <= horizon) {
            return in.require(game.placer_reaches(board, piece, goal), "no move will do", &board);
        }
        const unsigned square = in.number(1);
        in.require(has(board.empty, square), "the square is taken", &board);
        we_give(board.with(square, piece));
    }

    void they_give(const Board& board) {
        const Set gifts = game.safe(board);
        const auto refuted = game.evident(board, gifts, 1 - goal);
        if (refuted) return in.require(!*refuted, "the opponent beats the claim", &board);
        for (unsigned piece = 0; piece < 16; ++piece) {
            if (has(gifts, piece) && !(game.twins[piece] & gifts)) we_place(board, piece);
        }
    }

    void they_place(const Board& board, unsigned piece) {
        if (board.left <= horizon + 1) {
            const bool refuted = game.placer_reaches(board, piece, 1 - goal);
            return in.require(!refuted, "the opponent can beat the claim", &board);
        }
        const char mark = in.next();
        if (mark == '=') return cite(board, piece);
        in.require(mark == '(', "a lemma or a citation should be here", &board);
        for (unsigned square = 0; square < 16; ++square) {
            if (has(board.empty, square)) they_give(board.with(square, piece));
        }
        in.require(in.next() == ')' && in.next() == '\n', "the lemma should end here", &board);
        in.require(++count <= 0x1000000, "there are too many lemmas");
        lemmas.at(std::size_t(board.left)).emplace_back(board, piece);  // only now may it be cited
    }

    /// The position must be that of an earlier lemma, but for symmetries and pieces that are alike.
    void cite(const Board& board, unsigned piece) {
        const unsigned which = in.number(6), s = in.number(3), p = in.number(3);
        const auto& proven = lemmas.at(std::size_t(board.left));
        in.require(which < proven.size(), "the cited lemma has not been proven", &board);
        in.require(s < square_maps.size() && p < piece_maps.size(), "no such symmetry", &board);
        const auto& [old, held] = proven[which];
        const Map &squares = square_maps[s], &pieces = piece_maps[p];
        bool same = image(squares, old.empty) == board.empty && game.alike(pieces[held], piece);
        for (unsigned i = 0; i < 16; ++i) {
            if (!has(old.empty, i)) same &= game.alike(pieces[old.at(i)], board.at(squares[i]));
        }
        in.require(same, "the cited lemma is about another position", &board);
    }
};

/// Returns the claim, which is the first line, if the rest proves it.
std::string check(std::istream& file) {
    Reader in{file};
    std::string claim = in.line();
    std::vector<std::string> fields = split(claim, '\t');
    const bool lapsed = fields.back() == "lapsed";  // lines that stand can no longer be called
    const bool custom = fields.size() > 3 && fields[3] == "custom";
    in.require(fields.size() == 5U + custom + lapsed, "a proof should start with its claim");
    const auto [board, hand] = in.position(fields[0]);
    const int score = in.score(fields[1], fields[2], board.left);
    const Game game(custom ? in.listed_lines(fields[5]) : in.named_lines(fields[3]),
                    in.traits(fields[4]));

    in.require(in.line() == "quarto-proof 1", "this is not a proof of format version 1");
    const std::string third = in.line();
    const int horizon = third.size() == 9 && third.starts_with("horizon ") ? third[8] - '0' : -1;
    in.require(horizon >= 0 && horizon <= 7, "a horizon of 0 to 7 should be here");
    const std::vector<Map> squares = in.symmetries("squares", game.lines);
    const std::vector<Map> pieces = in.symmetries("pieces", game.pieces_with);

    if (!lapsed && game.is_won(board)) {
        in.require(score == board.left + 1, "the claim is false: there is a line to call");
    } else if (hand && !has(game.safe(board), *hand)) {
        in.require(score == board.left, "the claim is false: the piece in hand wins at once");
    } else {
        const auto aim = [&](int at) { return Strategy{in, game, squares, pieces, horizon, at}; };
        hand ? aim(score).we_place(board, *hand) : aim(score).we_give(board);
        hand ? aim(-score).they_place(board, *hand) : aim(-score).they_give(board);
    }
    in.require(in.line() == "." && file.peek() == EOF, "the proof should end here");
    return claim;
}

}  // namespace checker

int main(int argc, char** argv) try {
    const std::string path = argc > 1 ? argv[1] : "-";
    if (argc > 2 || path == "--help" || path == "-h") {
        std::cout << "usage: quarto-check [FILE]\nPrints the claim of a proof, if it is proven.\n";
        return argc > 2 ? 2 : 0;
    }
    std::ifstream file(path, std::ios::binary);
    if (!file && path != "-") throw std::runtime_error("cannot open " + path);
    std::cout << checker::check(path == "-" ? std::cin : file) << '\n';
    return 0;
} catch (const std::exception& failure) {
    std::cerr << "quarto-check: not proven: " << failure.what() << '\n';
    return 1;
}
