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
//
// The parts, in order: the game, reading, the claim, symmetries, strategies, the whole proof and
// the program. Each uses only those before it.
#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace checker {
namespace {

// ---- The game ----------------------------------------------------------------------------------

using Square = unsigned;   // 4r + c is in row r and column c
using Piece = unsigned;    // bit t is the value of its trait t
using Feature = unsigned;  // a trait with a value, such as "tall": 2t + b if trait t has value b
using Set = unsigned;      // of squares, pieces or traits: bit i stands for number i

constexpr Set all_sixteen = 0xffff;
constexpr Set all_traits = 0xf;

Set only(unsigned member) { return 1U << member; }
bool has(Set set, unsigned member) { return (set & only(member)) != 0; }
bool overlap(Set a, Set b) { return (a & b) != 0; }
unsigned lowest(Set set) { return static_cast<unsigned>(std::countr_zero(set)); }
Set without_lowest(Set set) { return set & (set - 1); }

Feature feature_of(Piece piece, unsigned trait) { return 2 * trait + ((piece >> trait) & 1); }

/// Scores are whole and sum to 0, so a player reaches a goal just if the other cannot reach this.
int opposing(int goal) { return 1 - goal; }

struct Board {
    std::uint64_t cells = 0;                      // four bits for the piece on each square
    std::array<std::uint16_t, 8> squares_with{};  // for each feature, where a piece has it
    Set empty = all_sixteen;
    Set pool = all_sixteen;  // the pieces that are not on the board, so also one that is in hand
    int left = 16;           // the number of empty squares

    Piece at(Square square) const { return (cells >> (4 * square)) & 15; }

    /// The square must be empty, and the piece in the pool.
    Board with(Square square, Piece piece) const {
        Board next = *this;
        next.cells |= std::uint64_t{piece} << (4 * square);
        for (unsigned trait = 0; trait < 4; ++trait) {
            next.squares_with[feature_of(piece, trait)] |= static_cast<std::uint16_t>(only(square));
        }
        next.empty &= ~only(square);
        next.pool &= ~only(piece);
        next.left -= 1;
        return next;
    }
};

/// The rules, and what follows from them with no help from the proof.
class Game {
public:
    Game(std::vector<Set> lines, Set traits) : lines_(std::move(lines)), traits_(traits) {
        for (Piece piece = 0; piece < 16; ++piece) {
            for (unsigned trait = 0; trait < 4; ++trait) {
                if (has(traits_, trait)) pieces_with_[feature_of(piece, trait)] |= only(piece);
            }
            for (Piece lower = 0; lower < piece; ++lower) {
                if (alike(lower, piece)) lower_twins_[piece] |= only(lower);
            }
        }
        for (Set squares = 0; squares <= all_sixteen; ++squares) {
            fourths_.push_back(static_cast<std::uint16_t>(find_fourths(squares)));
        }
    }

    std::span<const Set> lines() const { return lines_; }

    /// For each feature, the pieces that have it; none if its trait does not count.
    std::span<const Set> pieces_by_feature() const { return pieces_with_; }

    /// Whether the pieces agree on every counted trait, so that the rules cannot tell them apart.
    bool alike(Piece a, Piece b) const { return (a & traits_) == (b & traits_); }

    /// A gift with a lower twin has that twin's score, so it needs no try of its own.
    bool has_lower_twin(Piece piece, Set gifts) const {
        return overlap(lower_twins_[piece], gifts);
    }

    /// Whether a winning line stands on the board.
    bool is_won(const Board& board) const {
        for (Feature feature = 0; feature < 8; ++feature) {
            const bool counts = pieces_with_[feature] != 0;
            const Set squares = board.squares_with[feature];
            if (counts && overlap(fourths_[squares], squares)) return true;
        }
        return false;
    }

    /// False only if no more lines can be won.
    bool is_open(const Board& board) const {
        for (Feature feature = 0; feature < 8; ++feature) {
            const bool available = overlap(pieces_with_[feature], board.pool);
            const Set usable = board.squares_with[feature] | board.empty;
            if (available && overlap(fourths_[usable], board.empty)) return true;
        }
        return false;
    }

    /// The pieces off the board that would win no line, wherever they were placed. Any other gift
    /// has the worst score of all, so it needs no try.
    Set safe_gifts(const Board& board) const {
        Set winning = 0;
        for (Feature feature = 0; feature < 8; ++feature) {
            const Set pieces = pieces_with_[feature];
            const Set squares = board.squares_with[feature];
            winning |= overlap(fourths_[squares], board.empty) ? pieces : 0;
        }
        return board.pool & ~winning;
    }

    /// Can the player to give, who has these safe gifts, score at least `goal`? Answers only where
    /// that is evident.
    std::optional<bool> evident(const Board& board, Set gifts, int goal) const {
        // Every gift loses at once; or else the board is full, which is a draw.
        if (gifts == 0) return -board.left >= goal;
        // At best the giver wins with the placement after next.
        if (goal > board.left - 1) return false;
        // After a safe gift, at worst the other wins a placement later still, if one is left.
        if (goal <= 0 && goal <= -(board.left - 2)) return true;
        // If nobody can win, it is a draw.
        if (!is_open(board)) return 0 >= goal;
        return std::nullopt;
    }

    /// The same question, always answered. With `placer_reaches`, this is plain minimax.
    bool giver_reaches(const Board& board, int goal) const {
        const Set gifts = safe_gifts(board);
        const std::optional<bool> answer = evident(board, gifts, goal);
        if (answer.has_value()) return *answer;
        for (Set rest = gifts; rest != 0; rest = without_lowest(rest)) {
            const Piece piece = lowest(rest);
            if (has_lower_twin(piece, gifts)) continue;
            if (!placer_reaches(board, piece, opposing(goal))) return true;
        }
        return false;
    }

    /// Can the player who holds this safe piece score at least `goal`?
    bool placer_reaches(const Board& board, Piece piece, int goal) const {
        for (Set rest = board.empty; rest != 0; rest = without_lowest(rest)) {
            if (giver_reaches(board.with(lowest(rest), piece), goal)) return true;
        }
        return false;
    }

private:
    /// Each square that makes a line with three others, all of which are among these.
    Set find_fourths(Set squares) const {
        Set fourths = 0;
        for (const Set line : lines_) {
            const Set missing = line & ~squares;
            if (missing == 0) {
                fourths |= line;
            } else if (without_lowest(missing) == 0) {
                fourths |= missing;
            }
        }
        return fourths;
    }

    std::vector<Set> lines_;
    Set traits_;  // those that count
    std::array<Set, 8> pieces_with_{};
    std::array<Set, 16> lower_twins_{};   // for each piece, the lower ones that are alike
    std::vector<std::uint16_t> fourths_;  // `find_fourths` of every set of squares
};

// ---- Reading -----------------------------------------------------------------------------------

/// Why a proof is refused. Nothing resumes after one is thrown.
struct Flaw {
    const char* reason;
    std::optional<Board> board{};  // where a strategy had got to
};

void require(bool holds, const char* otherwise) {
    if (!holds) throw Flaw{otherwise};
}

void require(bool holds, const char* otherwise, const Board& board) {
    if (!holds) throw Flaw{otherwise, board};
}

constexpr std::string_view hex_digits = "0123456789abcdef";

unsigned hex_digit(char c) {
    const std::size_t value = hex_digits.find(c);
    require(value != std::string_view::npos, "a hex digit should be here");
    return static_cast<unsigned>(value);
}

/// Keeps empty parts, so there is always at least one.
std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        if (c == separator) {
            parts.emplace_back();
        } else {
            parts.back() += c;
        }
    }
    return parts;
}

/// A shell may have re-encoded the proof. It would be refused anyway, but for a reason that nobody
/// could see in the text. `start` is its first three bytes.
void refuse_other_encodings(const std::string& start) {
    if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff")) {
        throw Flaw{"the file is in UTF-16; convert it with: iconv -f UTF-16 -t ASCII"};
    }
    // With no mark, UTF-16 shows in the zero beside each character.
    if (start[0] != '\0' && start[1] == '\0' && start[2] != '\0') {
        throw Flaw{"the file is in UTF-16; convert it with: iconv -f UTF-16LE -t ASCII"};
    }
    if (start[0] == '\0' && start[1] != '\0' && start[2] == '\0') {
        throw Flaw{"the file is in UTF-16; convert it with: iconv -f UTF-16BE -t ASCII"};
    }
}

/// Goes through the file once, and counts its bytes so that a refusal can say where. It skips what
/// editors and Git add: a byte order mark, and spaces or a carriage return at the end of a line.
class Reader {
public:
    explicit Reader(std::istream& file) : file_(*file.rdbuf()) {}

    std::uint64_t bytes_read() const { return bytes_read_; }
    /// Whether the end of the file has been taken for the end of a line.
    bool ended() const { return ended_; }

    /// Whether only blank lines are left.
    bool at_end() {
        while (is_blank(file_.sgetc()) || file_.sgetc() == '\n') take();
        return file_.sgetc() == EOF;
    }

    /// The end of the file also ends its last line.
    char next() {
        if (blanks_.empty()) {
            while (is_blank(file_.sgetc()) && blanks_.size() < longest_line) blanks_ += take();
            if (file_.sgetc() == '\n' || file_.sgetc() == EOF) blanks_.clear();
        }
        if (!blanks_.empty()) {
            const char blank = blanks_.front();
            blanks_.erase(0, 1);
            return blank;
        }
        if (file_.sgetc() != EOF) return take();
        require(!std::exchange(ended_, true), "the file ends too soon");
        return '\n';
    }

    /// Without its line feed.
    std::string line() {
        std::string text;
        for (char c = next(); c != '\n'; c = next()) {
            text += c;
            require(text.size() < longest_line, "the line is too long");
            const bool is_start_of_file = text.size() == bytes_read_;
            if (is_start_of_file && text.size() == 3) refuse_other_encodings(text);
            if (is_start_of_file && text == "\xef\xbb\xbf") text.clear();
        }
        return text;
    }

    unsigned hex_number(int digits) {
        unsigned value = 0;
        for (int i = 0; i < digits; ++i) value = 16 * value + hex_digit(next());
        return value;
    }

private:
    static constexpr std::size_t longest_line = 1000;  // with its line feed

    static bool is_blank(int c) { return c == ' ' || c == '\r'; }

    char take() {
        ++bytes_read_;
        return static_cast<char>(file_.sbumpc());
    }

    std::streambuf& file_;
    std::string blanks_;  // read ahead, to see whether the line ends after them
    bool ended_ = false;
    std::uint64_t bytes_read_ = 0;
};

// ---- The claim ---------------------------------------------------------------------------------

/// The fields of the first line, as they are written.
struct Claim {
    std::string position;
    std::string outcome;
    std::string distance;
    std::string rules;
    std::string traits;
    std::optional<std::string> lines{};  // only if the rules are "custom"
    bool lapsed = false;                 // the lines that already stand can no longer be called
};

Claim parse_claim(const std::string& text) {
    const char* const no_claim = "a proof should start with its claim";
    std::vector<std::string> fields = split(text, '\t');
    const bool lapsed = fields.back() == "lapsed";
    if (lapsed) fields.pop_back();
    require(fields.size() >= 5, no_claim);
    Claim claim{.position = fields[0],
                .outcome = fields[1],
                .distance = fields[2],
                .rules = fields[3],
                .traits = fields[4],
                .lapsed = lapsed};
    if (claim.rules == "custom") {
        require(fields.size() == 6, no_claim);
        claim.lines = fields[5];
    } else {
        require(fields.size() == 5, no_claim);
    }
    return claim;
}

struct Position {
    Board board;
    std::optional<Piece> hand;  // to be placed; with none, a piece is to be given
};

Piece parse_unused_piece(char digit, const Board& board) {
    const Piece piece = hex_digit(digit);
    require(has(board.pool, piece), "a piece appears twice");
    return piece;
}

/// Such as ".b5./..../..e./.f8.".
Board parse_board(const std::string& text) {
    const std::vector<std::string> rows = split(text, '/');
    require(rows.size() == 4, "that is no position");
    Board board;
    for (unsigned row = 0; row < 4; ++row) {
        require(rows[row].size() == 4, "that is no position");
        for (unsigned column = 0; column < 4; ++column) {
            const char cell = rows[row][column];
            if (cell != '.') board = board.with(4 * row + column, parse_unused_piece(cell, board));
        }
    }
    return board;
}

/// A board, and perhaps a piece in hand, such as ".b5./..../..e./.f8.:1".
Position parse_position(const std::string& text) {
    const std::vector<std::string> parts = split(text, ':');
    const Board board = parse_board(parts[0]);
    if (parts.size() == 1) return {board, std::nullopt};
    require(parts.size() == 2 && parts[1].size() == 1, "that is no position");
    return {board, parse_unused_piece(parts[1][0], board)};
}

/// The distance counts placements to the end. To call a line that stands is a win at distance 0.
int parse_score(const Claim& claim, const Board& board) {
    if (claim.outcome == "draw" && claim.distance == "-") return 0;
    for (int distance = 0; distance <= board.left; ++distance) {
        if (claim.distance != std::to_string(distance)) continue;
        const int winners_score = board.left + 1 - distance;
        if (claim.outcome == "win") return winners_score;
        if (claim.outcome == "loss") return -winners_score;
    }
    throw Flaw{"that is no possible value"};
}

unsigned parse_trait(const std::string& name) {
    if (name == "color") return 0;
    if (name == "height") return 1;
    if (name == "shape") return 2;
    if (name == "top") return 3;
    throw Flaw{"a trait is unknown"};
}

/// Such as "color,top".
Set parse_traits(const std::string& text) {
    Set traits = 0;
    for (const std::string& name : split(text, ',')) traits |= only(parse_trait(name));
    return traits;
}

/// One square, as a set. Rows and columns wrap around the edges.
Set cell(unsigned row, unsigned column) { return only(4 * (row % 4) + column % 4); }

Set whole_row(unsigned r) { return cell(r, 0) | cell(r, 1) | cell(r, 2) | cell(r, 3); }
Set whole_column(unsigned c) { return cell(0, c) | cell(1, c) | cell(2, c) | cell(3, c); }

/// The two diagonals, moved `c` columns along.
Set diagonal(unsigned c) { return cell(0, c) | cell(1, c + 1) | cell(2, c + 2) | cell(3, c + 3); }
Set antidiagonal(unsigned c) {
    return cell(0, c + 3) | cell(1, c + 2) | cell(2, c + 1) | cell(3, c);
}

Set block(unsigned r, unsigned c) {
    return cell(r, c) | cell(r, c + 1) | cell(r + 1, c) | cell(r + 1, c + 1);
}

/// Rows and columns; both diagonals in so many places; and 2x2 blocks in so many places each way.
std::vector<Set> layout(unsigned diagonal_places, unsigned block_places) {
    std::vector<Set> lines;
    for (unsigned i = 0; i < 4; ++i) {
        lines.push_back(whole_row(i));
        lines.push_back(whole_column(i));
    }
    for (unsigned column = 0; column < diagonal_places; ++column) {
        lines.push_back(diagonal(column));
        lines.push_back(antidiagonal(column));
    }
    for (unsigned row = 0; row < block_places; ++row) {
        for (unsigned column = 0; column < block_places; ++column) {
            lines.push_back(block(row, column));
        }
    }
    return lines;
}

std::vector<Set> named_lines(const std::string& rules) {
    if (rules == "standard") return layout(/*diagonal_places=*/1, /*block_places=*/0);
    if (rules == "squares") return layout(/*diagonal_places=*/1, /*block_places=*/3);
    if (rules == "torus") return layout(/*diagonal_places=*/4, /*block_places=*/4);
    throw Flaw{"the rules are unknown"};
}

/// Such as "a1b2c3d4".
Set parse_line(const std::string& text) {
    const char* const no_line = "a line must be four squares";
    require(text.size() == 8, no_line);
    Set line = 0;
    for (std::size_t i = 0; i < 8; i += 2) {
        const char letter = text[i];
        const char digit = text[i + 1];
        require(letter >= 'a' && letter <= 'd', no_line);
        require(digit >= '1' && digit <= '4', no_line);
        line |= cell(static_cast<unsigned>(digit - '1'), static_cast<unsigned>(letter - 'a'));
    }
    require(std::popcount(line) == 4, no_line);
    return line;
}

std::vector<Set> parse_lines(const Claim& claim) {
    if (!claim.lines.has_value()) return named_lines(claim.rules);
    std::vector<Set> lines;
    for (const std::string& text : split(*claim.lines, ',')) lines.push_back(parse_line(text));
    return lines;
}

// ---- Symmetries --------------------------------------------------------------------------------

using Map = std::array<unsigned, 16>;  // renames the squares or the pieces: i becomes map[i]

constexpr std::size_t most_maps = 0x1000;  // a citation has three hex digits for one

Set image(const Map& map, Set set) {
    Set result = 0;
    for (unsigned member = 0; member < 16; ++member) {
        if (has(set, member)) result |= only(map[member]);
    }
    return result;
}

/// Whether the map is one-to-one and takes each of the sets to one of the sets. If those are the
/// lines, or the pieces with each feature, then it changes no score.
bool is_symmetry(const Map& map, std::span<const Set> sets) {
    if (image(map, all_sixteen) != all_sixteen) return false;
    for (const Set set : sets) {
        if (std::ranges::find(sets, image(map, set)) == sets.end()) return false;
    }
    return true;
}

/// One line of the file: a label, then any number of maps, each a space and 16 digits.
std::vector<Map> read_symmetries(Reader& in, std::string_view label, std::span<const Set> sets) {
    for (const char c : label) require(in.next() == c, "a list of symmetries should be here");
    std::vector<Map> maps;
    for (char c = in.next(); c != '\n'; c = in.next()) {
        require(c == ' ' && maps.size() < most_maps, "the list of symmetries should end here");
        Map map{};
        for (unsigned& target : map) target = in.hex_number(1);
        require(is_symmetry(map, sets), "that is no symmetry");
        maps.push_back(map);
    }
    return maps;
}

// ---- Strategies --------------------------------------------------------------------------------

/// What the lines after the claim lay down for both strategies.
struct Header {
    int horizon = 0;  // with so few empty squares, a strategy leaves it to us to find its moves
    std::vector<Map> square_maps;
    std::vector<Map> piece_maps;
};

/// A board, with a piece for them to place, from which we have been shown to reach the goal.
struct Lemma {
    Board board;
    Piece hand;
};

/// Reads our strategy while playing it. A function that returns has shown that we reach the goal.
/// The piece in hand is always safe, and each call places a piece or gives one, so all of them end.
class Strategy {
public:
    Strategy(Reader& in, const Game& game, const Header& header, int goal)
        : in_(in), game_(game), header_(header), goal_(goal) {}

    void we_act(const Position& position) {
        if (position.hand.has_value()) {
            we_place(position.board, *position.hand);
        } else {
            we_give(position.board);
        }
    }

    void they_act(const Position& position) {
        if (position.hand.has_value()) {
            they_place(position.board, *position.hand);
        } else {
            they_give(position.board);
        }
    }

private:
    void we_give(const Board& board) {
        const Set gifts = game_.safe_gifts(board);
        const std::optional<bool> reached = game_.evident(board, gifts, goal_);
        if (reached.has_value()) {
            require(*reached, "the strategy falls short of the claim", board);
            return;
        }
        const Piece piece = in_.hex_number(1);
        require(has(gifts, piece), "the gift is used up or loses at once", board);
        they_place(board, piece);
    }

    void we_place(const Board& board, Piece piece) {
        if (board.left <= header_.horizon) {
            require(game_.placer_reaches(board, piece, goal_), "no move will do", board);
            return;
        }
        const Square square = in_.hex_number(1);
        require(has(board.empty, square), "the square is taken", board);
        we_give(board.with(square, piece));
    }

    void they_give(const Board& board) {
        const Set gifts = game_.safe_gifts(board);
        const std::optional<bool> refuted = game_.evident(board, gifts, opposing(goal_));
        if (refuted.has_value()) {
            require(!*refuted, "the opponent beats the claim", board);
            return;
        }
        for (Piece piece = 0; piece < 16; ++piece) {
            if (has(gifts, piece) && !game_.has_lower_twin(piece, gifts)) we_place(board, piece);
        }
    }

    void they_place(const Board& board, Piece piece) {
        if (board.left <= header_.horizon + 1) {
            const bool refuted = game_.placer_reaches(board, piece, opposing(goal_));
            require(!refuted, "the opponent can beat the claim", board);
            return;
        }
        const char mark = in_.next();
        if (mark == '(') {
            prove_lemma(board, piece);
        } else if (mark == '=') {
            cite_lemma(board, piece);
        } else {
            throw Flaw{"a lemma or a citation should be here", board};
        }
    }

    void prove_lemma(const Board& board, Piece piece) {
        for (Square square = 0; square < 16; ++square) {
            if (has(board.empty, square)) they_give(board.with(square, piece));
        }
        require(in_.next() == ')', "the lemma should end here", board);
        require(in_.next() == '\n', "the lemma should end here", board);
        require(lemma_count_ < most_lemmas, "there are too many lemmas");
        // Only now may it be cited, so no argument is circular.
        lemmas_as_full_as(board).push_back({board, piece});
        ++lemma_count_;
    }

    void cite_lemma(const Board& board, Piece piece) {
        const unsigned lemma = in_.hex_number(6);
        const unsigned square_map = in_.hex_number(3);
        const unsigned piece_map = in_.hex_number(3);
        const std::deque<Lemma>& proven = lemmas_as_full_as(board);
        require(lemma < proven.size(), "the cited lemma has not been proven", board);
        require(square_map < header_.square_maps.size(), "no such symmetry", board);
        require(piece_map < header_.piece_maps.size(), "no such symmetry", board);
        const Map& squares = header_.square_maps[square_map];
        const Map& pieces = header_.piece_maps[piece_map];
        require(maps_onto(proven[lemma], squares, pieces, board, piece),
                "the cited lemma is about another position", board);
    }

    /// Whether the maps take the lemma's position to this one, but for pieces that are alike.
    bool maps_onto(const Lemma& lemma, const Map& squares, const Map& pieces, const Board& board,
                   Piece hand) const {
        if (image(squares, lemma.board.empty) != board.empty) return false;
        for (Square square = 0; square < 16; ++square) {
            if (has(lemma.board.empty, square)) continue;
            const Piece mapped = pieces[lemma.board.at(square)];
            if (!game_.alike(mapped, board.at(squares[square]))) return false;
        }
        return game_.alike(pieces[lemma.hand], hand);
    }

    std::deque<Lemma>& lemmas_as_full_as(const Board& board) {
        return lemmas_.at(static_cast<std::size_t>(board.left));
    }

    static constexpr unsigned most_lemmas = 0x1000000;  // bounds the memory that a file can take

    Reader& in_;
    const Game& game_;
    const Header& header_;
    int goal_;
    std::array<std::deque<Lemma>, 17> lemmas_;  // by the number of empty squares
    unsigned lemma_count_ = 0;
};

// ---- The whole proof ---------------------------------------------------------------------------

int parse_horizon(const std::string& text) {
    for (int horizon = 0; horizon <= 7; ++horizon) {
        if (text == "horizon " + std::to_string(horizon)) return horizon;
    }
    throw Flaw{"a horizon of 0 to 7 should be here"};
}

Header read_header(Reader& in, const Game& game) {
    require(in.line() == "quarto-proof 1", "this is not a proof of format version 1");
    Header header;
    header.horizon = parse_horizon(in.line());
    header.square_maps = read_symmetries(in, "squares", game.lines());
    header.piece_maps = read_symmetries(in, "pieces", game.pieces_by_feature());
    return header;
}

/// Reads the rest of the file. Returns only if that proves the claim.
void verify(const Claim& claim, Reader& in) {
    const Position position = parse_position(claim.position);
    const Board& board = position.board;
    const int score = parse_score(claim, board);
    const Set traits = parse_traits(claim.traits);
    const Game game(parse_lines(claim), traits);
    const Header header = read_header(in, game);

    if (!claim.lapsed && game.is_won(board)) {
        require(score == board.left + 1, "the claim is false: there is a line to call");
    } else if (position.hand.has_value() && !has(game.safe_gifts(board), *position.hand)) {
        require(score == board.left, "the claim is false: the piece in hand wins at once");
    } else {
        Strategy(in, game, header, score).we_act(position);     // so it is no lower
        Strategy(in, game, header, -score).they_act(position);  // and no higher
    }
    require(in.line() == ".", "the proof should end here");
    require(in.at_end(), "the proof should end here");
}

std::string board_text(const Board& board) {
    std::string text;
    for (Square square = 0; square < 16; ++square) {
        if (square > 0 && square % 4 == 0) text += '/';
        text += has(board.empty, square) ? '.' : hex_digits[board.at(square)];
    }
    return text;
}

struct NotProven : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace

/// Returns the claim, which is the first line, if the rest proves it. Otherwise throws a
/// std::runtime_error that says where it fails, and why.
std::string check(std::istream& file) {
    Reader in(file);
    try {
        std::string claim = in.line();
        verify(parse_claim(claim), in);
        return claim;
    } catch (const Flaw& flaw) {
        std::string where = "at byte " + std::to_string(in.bytes_read());
        if (in.ended()) throw NotProven(where + ": the file ends too soon");
        if (flaw.board.has_value()) where += ", on the board " + board_text(*flaw.board);
        throw NotProven(where + ": " + flaw.reason);
    }
}

// ---- The program -------------------------------------------------------------------------------

namespace {

std::string check_path(const std::string& path) {
    if (path == "-") return check(std::cin);
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot open " + path + ": " + std::strerror(errno));
    if (std::filesystem::is_directory(path)) {
        throw std::runtime_error("cannot open " + path + ": it is a directory");
    }
    return check(file);
}

/// The claim is the result, so to lose it is to fail.
void print_claim(const std::string& claim) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);  // a closed pipe would end the program without a word
#endif
    std::cout << claim << '\n' << std::flush;
    if (!std::cout) throw std::runtime_error("cannot print the claim to standard output");
}

}  // namespace
}  // namespace checker

int main(int argc, char** argv) {
    const char* const usage =
        "usage: quarto-check [FILE]\nPrints the claim of a proof, if it is proven.\n";
    if (argc > 2) {
        std::cout << usage;
        return 2;
    }
    const std::string path = argc == 2 ? argv[1] : "-";
    if (path == "--help" || path == "-h") {
        std::cout << usage;
        return 0;
    }
    try {
        checker::print_claim(checker::check_path(path));
        return 0;
    } catch (const checker::NotProven& refusal) {
        std::cerr << "quarto-check: not proven: " << refusal.what() << '\n';
        return 1;
    } catch (const std::exception& failure) {
        std::cerr << "quarto-check: " << failure.what() << '\n';
        return 1;
    }
}
