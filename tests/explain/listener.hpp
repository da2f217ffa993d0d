// Reads the coach's sentences back as a player would, moving the pieces as they say, and holds each
// claim against the board or the solver. It knows nothing of how a tactic is found.
#pragma once

#include <algorithm>
#include <map>
#include <regex>

#include "explain/threats.hpp"
#include "explain/voice.hpp"
#include "play/turn.hpp"
#include "tests/support/check.hpp"
#include "tests/support/reading.hpp"

namespace quarto::test {

/// Those of the pool that have every adjective in the phrase.
inline PieceSet fitting(std::string_view phrase, PieceSet pool) {
    for (const std::string_view word : split(phrase, " ")) {
        const auto index =
            static_cast<unsigned>(std::ranges::find(adjectives, word) - adjectives.begin());
        for (const Piece piece : index < 8 ? pool : PieceSet()) {
            if (has(piece, Trait(index / 2)) != (index % 2 == 1)) pool = pool.without(piece);
        }
    }
    return pool;
}

inline std::vector<std::string> items_in(const std::string& list) {
    const std::string joined =
        replaced(replaced(replaced(list, " or ", ","), " and ", ","), ", ", ",");
    const auto parts = split(joined, ",");
    return {parts.begin(), parts.end()};
}

inline PieceSet pieces_named(const std::string& list, PieceSet pool) {
    PieceSet pieces;
    for (const std::string& item : items_in(list)) pieces = pieces | fitting(item, pool);
    return pieces;
}

/// How often each form of sentence was heard.
using Heard = std::map<std::string, int>;

class Listener {
public:
    Listener(const Solver& solver, std::string text, Heard& heard)
        : solver_(solver), rules_(solver.rules()), rest_(std::move(text) + ' '), heard_(heard) {}

    /// Takes the next sentence if it has this form.
    bool hears(const std::string& form) {
        static std::map<std::string, std::regex> compiled;
        const std::regex& pattern = compiled.try_emplace(form, form + "\\. ").first->second;
        std::smatch match;
        if (!std::regex_search(rest_, match, pattern, std::regex_constants::match_continuous))
            return false;
        part_.assign(match.begin(), match.end());
        rest_ = match.suffix();
        ++heard_[form];
        return true;
    }
    /// Of the sentence that was heard last.
    [[nodiscard]] const std::string& part(std::size_t index) const { return part_.at(index); }
    [[nodiscard]] const std::string& rest() const { return rest_; }

    [[nodiscard]] Value value_of(const Position& position) const {
        return solver_.evaluate(position).value.value();
    }

    /// The phrase must fit only pieces that the rules make alike, and need each of its adjectives.
    [[nodiscard]] PieceSet alike_named(const std::string& phrase, PieceSet pool) const {
        const PieceSet pieces = fitting(phrase, pool);
        REQUIRE(!pieces.empty());
        CHECK(phrase.starts_with("the ") == (pieces.size() == 1));
        for (const Piece piece : pieces)
            CHECK(((piece.index() ^ pieces.first().index()) & rules_.traits().bits()) == 0);
        for (const std::string_view word : split(phrase, " ")) {
            if (fitting(word, PieceSet::all()) != PieceSet::all())
                CHECK(fitting(replaced(phrase, word, ""), pool) != pieces);
        }
        return pieces;
    }

    [[nodiscard]] SquareSet line_named(const std::string& name) const {
        const auto line =
            std::ranges::find(rules_.lines(), replaced(lower_case(name), "the 2x2", "block"),
                              [](SquareSet each) { return quarto::line_name(each); });
        REQUIRE(line != rules_.lines().end());
        return *line;
    }

    /// Checks that the line has so many such pieces, and returns all that are such.
    [[nodiscard]] PieceSet kind_on(const Position& board, const std::string& name, int count,
                                   const std::string& words) const {
        const SquareSet filled = line_named(name) & board.occupied();
        const PieceSet kind = fitting(words, PieceSet::all());
        CHECK((filled.size() == count && kind != PieceSet::all()));
        for (const Square square : filled) CHECK(kind.contains(*board.at(square)));
        return kind;
    }

    /// After the placement.
    void check_own_goal(const Position& board) {
        REQUIRE(hears("Now (any [^.]+)"));
        note_threats(board, part(1));
        REQUIRE(hears("That is every piece left, so you must give one that wins"));
        CHECK(told_winners({}) == board.pool());
    }

    /// The story of a tactic with this name, from the position before the winner's turn.
    void check_story(Position board, const std::string& name, const Voice& voice) {
        const std::string winner = "(?:Instead, )?([Yy]ou|[Yy]our opponent) ";
        told_.clear();
        if (hears(winner + "(?:can )?places? the piece on (..)(?:, and then ([^.]+))?")) {
            CHECK(lower_case(part(1)) == voice.actor);
            board = board.place(square_in(2));
            note_threats(board, part(3));
        } else if (hears("(Any [^.]+)")) {
            note_threats(board, lower_case(part(1)));
        }
        const PieceSet safe = safe_gifts(rules_, board);
        CHECK(board.pool() - told_winners({}) == safe);

        REQUIRE(hears(winner + "(?:can )?gives? (your opponent|you) (the only safe piece, )?"
                               "((?:the|a) [a-z ]*?(?:piece|one))(|, [^.]+)"));
        CHECK((lower_case(part(1)) == voice.actor && part(2) == voice.other));
        CHECK(part(3).empty() == (safe.size() > 1));
        given_ = board.give(alike_named(part(4), board.pool()).first());
        loser_ = voice.other;
        CHECK(value_of(given_) == Value{Outcome::loss, name == "forced block" ? 4 : 2});
        const std::string clause = part(5);
        if (name == "fork") return check_fork(clause);
        if (name == "poisoned block") return check_poisoned_block(clause);
        if (name == "squeeze") return check_squeeze(clause);
        REQUIRE(name == "forced block");
        check_forced_block(clause);
    }

private:
    [[nodiscard]] Square square_in(std::size_t index) const {
        return parse_move(part(index)).square();
    }

    /// "any dark piece wins on c4 (row 4) and b2 (column b), and any round or tall piece on ..."
    void note_threats(const Position& board, const std::string& text) {
        static const std::regex item(R"(any ([a-z ]+) piece(?: wins)? on |(..) \(([^)]+)\))");
        std::string words;
        for (std::sregex_iterator each(text.begin(), text.end(), item), end; each != end; ++each) {
            const std::smatch& match = *each;
            if (match[1].matched) words = match[1];
            if (match[1].matched) continue;
            const Square gap = parse_move(match.str(2)).square();
            CHECK(line_named(match[3]) - board.occupied() == SquareSet{gap});
            for (const std::string& word : items_in(words))
                told_.emplace_back(gap, kind_on(board, match[3], 3, word) & board.pool());
        }
    }

    /// The pieces that the reader knows to win, from what was said alone.
    [[nodiscard]] PieceSet told_winners(SquareSet blocked) const {
        PieceSet pieces;
        for (const auto& [gap, winners] : told_)
            pieces = blocked.contains(gap) ? pieces : pieces | winners;
        return pieces;
    }

    [[nodiscard]] SquareSet told_gaps() const {
        SquareSet gaps;
        for (const auto& threat : told_) gaps = gaps.with(threat.first);
        return gaps;
    }

    /// "a third dark and a third round piece in row 1 and a third solid piece in column b": with
    /// the threats told before, these must account for every piece left.
    void check_new_threats(Square square, const std::string& text) {
        static const std::regex item(
            "a third ((?:[a-z]+ and a third )*[a-z]+) piece in (.+?)(?=,| and a third|$)");
        const Position after = given_.place(square);
        PieceSet caught = told_winners({square});
        CHECK(!caught.contains(after.pool()));
        for (std::sregex_iterator each(text.begin(), text.end(), item), end; each != end; ++each) {
            CHECK(line_named((*each)[2]).contains(square));
            for (const std::string& word : items_in((*each)[1]))
                caught = caught | kind_on(after, (*each)[2], 3, word);
        }
        CHECK(caught.contains(after.pool()));
    }

    void check_fork(const std::string& clause) {
        CHECK(clause.empty());
        REQUIRE(
            hears("Every other piece wins on at least two squares, and ([a-z ]+) can block "
                  "only one"));
        CHECK(part(1) == loser_);
        for (const Square square : given_.empty_squares())
            CHECK(told_winners({square}) == given_.pool());
        REQUIRE(hears("So even after a block, say on (..), ([a-z ]+) must give a piece that wins"));
        CHECK((told_gaps().contains(square_in(1)) && part(2) == loser_));
    }

    void check_poisoned_block(const std::string& clause) {
        CHECK(clause == ", so only a block can leave " + loser_ + " a safe gift");
        REQUIRE(hears("But blocking on (..) puts ([^.]+)"));
        CHECK(told_gaps().contains(square_in(1)));
        check_new_threats(square_in(1), part(2));
        REQUIRE(hears(
            "That leaves ([a-z ]+) no safe piece to give(, and no other block does better)?"));
        CHECK((part(1) == loser_ && part(2).empty() == (told_gaps().size() == 1)));
    }

    void check_squeeze(const std::string& clause) {
        CHECK(clause == ", which makes a new threat wherever it goes");
        for (const Square square : given_.empty_squares()) {
            CHECK(std::ranges::any_of(
                threats(rules_, given_.place(square)),
                [&](const Threat& each) { return each.line.contains(square); }));
        }
        REQUIRE(hears("Placing on (..), for example, puts ([^.]+)"));
        check_new_threats(square_in(1), part(2));
        REQUIRE(
            hears("That leaves ([a-z ]+) no safe piece to give, and no other square does better"));
        CHECK(part(1) == loser_);
    }

    /// By the definitions, for a gift after which the solver finds a loss in 2.
    [[nodiscard]] std::string name_of(const Position& board, Piece gift) const {
        if (value_of(board.give(gift)) != Value{Outcome::loss, 2}) return "";
        if (safe_gifts(rules_, board).size() > 1) return "a squeeze";
        for (const Piece piece : board.pool().without(gift)) {
            if (winning_squares(rules_, board, piece).size() < 2) return "a poisoned block";
        }
        return "a fork";
    }

    void check_forced_block(const std::string& clause) {
        SquareSet replies;
        for (const Turn turn : safe_turns(rules_, given_)) replies = replies.with(*turn.square);
        CHECK(clause == ", and " + loser_ + " must block with it on " + one_of(replies) +
                            " to have a safe gift");
        CHECK(told_gaps().contains(replies));
        REQUIRE(hears("After that block, every safe gift allows ([^.]+)"));
        const std::vector<std::string> finishes = items_in(part(1));
        for (const Turn turn : safe_turns(rules_, given_)) {
            const Position next = given_.place(*turn.square).give(turn.gift);
            CHECK(std::ranges::any_of(safe_turns(rules_, next), [&](Turn win) {
                return std::ranges::count(finishes, name_of(next.place(*win.square), win.gift)) > 0;
            }));
        }
        REQUIRE(
            hears("If (your opponent|you) (?:blocks? on (..) and )?gives? ([a-z ]+), [a-z ]+ "
                  "places? it on (..) and gives? ([a-z ]+): ([a-z ]+)"
                  "(?:, since that makes a new threat wherever it goes)?"));
        CHECK((part(1) == loser_ && part(2).empty() == (replies.size() == 1)));
        Position next = given_.place(part(2).empty() ? replies.first() : square_in(2));
        const Piece back = alike_named(part(3), next.pool()).first();
        CHECK(safe_gifts(rules_, next).contains(back));
        next = next.give(back).place(square_in(4));
        CHECK(name_of(next, alike_named(part(5), next.pool()).first()) == part(6));
    }

    const Solver& solver_;
    const Rules& rules_;
    std::string rest_;
    std::vector<std::string> part_;
    Heard& heard_;
    std::vector<std::pair<Square, PieceSet>> told_;
    Position given_;
    std::string loser_;
};

}  // namespace quarto::test
