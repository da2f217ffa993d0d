#include "explain/story.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "explain/phrases.hpp"
#include "play/turn.hpp"

namespace quarto {
namespace {

using Threats = std::vector<Threat>;

/// A line with the adjectives that its three pieces share.
struct LineInWords {
    std::string name;
    Square gap;
    std::vector<std::string> words;
};

/// Of threats that have one trait each, with those of a line together.
std::vector<LineInWords> lines_in_words(const Position& board, const Threats& some) {
    std::vector<LineInWords> lines;
    for (const Threat& threat : some) {
        std::string name = line_name(threat.line);
        // Here a block is a placement.
        if (name.starts_with("block ")) name = replaced(name, "block", "the 2x2");
        if (lines.empty() || lines.back().name != name) lines.push_back({name, threat.gap, {}});
        const Piece neighbour = board.at(threat.line.without(threat.gap).first()).value();
        lines.back().words.emplace_back(adjective(neighbour, threat.traits.first()));
    }
    return lines;
}

/// "any dark piece wins on c4 (row 4) and b2 (column b), and any round or tall piece on a3 (row 3)"
std::string who_wins(const Position& board, const Threats& some) {
    std::vector<std::string> parts;
    for (auto lines = lines_in_words(board, some); !lines.empty();) {
        const std::vector<std::string> words = lines.front().words;
        std::vector<std::string> places;
        for (const LineInWords& line : lines) {
            if (line.words == words)
                places.push_back(fmt::format("{} ({})", to_string(line.gap), line.name));
        }
        std::erase_if(lines, [&](const LineInWords& line) { return line.words == words; });
        parts.push_back(
            fmt::format("{}any {} piece{} on {}", lines.empty() && !parts.empty() ? "and " : "",
                        listed(words, "or"), parts.empty() ? " wins" : "", listed(places, "and")));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

/// "a third solid piece in column c and a third dark piece in row 1"
std::string third_in(const Position& board, const Threats& some) {
    std::vector<std::string> parts;
    for (const LineInWords& line : lines_in_words(board, some)) {
        parts.push_back(fmt::format("a third {} piece in {}",
                                    fmt::join(line.words, " and a third "), line.name));
    }
    return listed(parts, "and");
}

/// A win by the gift, from the placement before it to the loser's lack of a safe piece.
class Teller {
public:
    Teller(const Rules& rules, const Tactic& tactic, Voice voice, Telling telling)
        : rules_(rules),
          tactic_(tactic),
          board_(tactic.board),
          given_(board_.give(tactic.gift.value())),
          voice_(std::move(voice)),
          telling_(telling),
          shown_(threats_to_show()) {}

    [[nodiscard]] Story story() const {
        Story steps = tactic_.pattern == Pattern::fork             ? fork()
                      : tactic_.pattern == Pattern::poisoned_block ? poisoned_block()
                      : tactic_.pattern == Pattern::squeeze        ? squeeze()
                                                                   : forced_block();
        if (tactic_.square || !shown_.empty()) steps.insert(steps.begin(), before_gift(opening()));
        return steps;
    }

    [[nodiscard]] const Threats& shown() const { return shown_; }

private:
    /// Enough to see which pieces win, and what each block that the story tries would change.
    [[nodiscard]] Threats threats_to_show() const {
        const Threats all = single_threats(rules_, board_, board_.pool());
        const SquareSet replies = reply_squares(rules_, given_);
        const SquareSet tried = tactic_.pattern == Pattern::forced_block ? SquareSet()
                                : tactic_.pattern == Pattern::squeeze    ? SquareSet{trial_square()}
                                                                         : gaps_of(all);
        return fewest(all, [&](std::span<const Threat> some) {
            return winners_of(some) == winners_of(all) && gaps_of(some).contains(replies) &&
                   std::all_of(tried.begin(), tried.end(), [&](Square block) {
                       return winners_of(some, {block}) == winners_of(all, {block});
                   });
        });
    }

    /// The threats that the gift would make on a square, as far as they catch pieces that the old
    /// ones do not.
    [[nodiscard]] Threats made_on(Square square) const {
        const Position after = given_.place(square);
        const PieceSet caught = winners_of(threats(rules_, board_), {square});
        return threats_covering(rules_, after, after.pool() - caught);
    }

    /// The placement by which to show that the gift has no reply: the block that frees the most,
    /// for a squeeze no block at all, and of those the simplest.
    [[nodiscard]] Square trial_square() const {
        const SquareSet blocks = gaps_of(threats(rules_, board_)), empty = board_.empty_squares();
        const std::vector<Square> squares(empty.begin(), empty.end());
        return std::ranges::min(squares, {}, [&](Square square) {
            const int rank = tactic_.pattern == Pattern::squeeze
                                 ? static_cast<int>(blocks.contains(square))
                                 : -freed_by_block(rules_, board_, square).size();
            return std::pair(rank, made_on(square).size());
        });
    }

    [[nodiscard]] Picture before_gift(std::string text) const {
        return {std::move(text), board_, tactic_.square, shown_};
    }
    [[nodiscard]] Picture after_gift(std::string text) const {
        return {std::move(text), given_, tactic_.square, shown_};
    }
    /// With the threats shown so far that still stand, and those that the placement makes.
    [[nodiscard]] Picture after_placing(Square square, std::string text, Threats made) const {
        std::ranges::copy_if(shown_, std::back_inserter(made),
                             [&](const Threat& threat) { return threat.gap != square; });
        return {std::move(text), given_.place(square), square, std::move(made)};
    }

    /// The start of the sentence with the winner's first act: "Instead, you can place"
    [[nodiscard]] std::string winner_begins_to(std::string_view verb) const {
        if (telling_ == Telling::played) return with_verb(as_subject(voice_.actor), verb);
        return fmt::format(
            "{} can {}",
            telling_ == Telling::instead ? "Instead, " + voice_.actor : as_subject(voice_.actor),
            verb);
    }

    [[nodiscard]] std::string opening() const {
        const std::string wins = who_wins(board_, shown_);
        if (!tactic_.square) return capitalised(wins) + '.';
        return fmt::format("{} the piece on {}{}.", winner_begins_to("place"),
                           to_string(*tactic_.square), wins.empty() ? "" : ", and then " + wins);
    }

    /// "You give your opponent the only safe piece, the tall one"
    [[nodiscard]] std::string gives() const {
        const Piece gift = tactic_.gift.value();
        return fmt::format(
            "{} {} {}",
            tactic_.square ? with_verb(as_subject(voice_.actor), "give") : winner_begins_to("give"),
            voice_.other,
            safe_gifts(rules_, board_).size() > 1
                ? one_piece(rules_, gift, board_.pool())
                : "the only safe piece, " + one_piece(rules_, gift, board_.pool(), "one"));
    }

    [[nodiscard]] Story fork() const {
        const Square block = shown_.front().gap;
        return {after_gift(gives() + '.'),
                after_gift(fmt::format("Every other piece wins on at least two squares, and {} can "
                                       "block only one.",
                                       voice_.other)),
                after_placing(block,
                              fmt::format("So even after a block, say on {}, {} must give a piece "
                                          "that wins.",
                                          to_string(block), voice_.other),
                              {})};
    }

    [[nodiscard]] Story poisoned_block() const {
        const Square block = trial_square();
        const Threats made = made_on(block);
        return {
            after_gift(fmt::format("{}, so only a block can leave {} a safe gift.", gives(),
                                   voice_.other)),
            after_placing(block,
                          fmt::format("But blocking on {} puts {}.", to_string(block),
                                      third_in(given_.place(block), made)),
                          made),
            after_placing(
                block,
                fmt::format("That leaves {} no safe piece to give{}.", voice_.other,
                            gaps_of(shown_).size() > 1 ? ", and no other block does better" : ""),
                made)};
    }

    [[nodiscard]] Story squeeze() const {
        const Square square = trial_square();
        const Threats made = made_on(square);
        Picture gift = after_gift(gives() + ", which makes a new threat wherever it goes.");
        gift.squares = given_.empty_squares();
        return {gift,
                after_placing(square,
                              fmt::format("Placing on {}, for example, puts {}.", to_string(square),
                                          third_in(given_.place(square), made)),
                              made),
                after_placing(
                    square,
                    fmt::format(
                        "That leaves {} no safe piece to give, and no other square does better.",
                        voice_.other),
                    made)};
    }

    [[nodiscard]] Story forced_block() const {
        std::vector<Pattern> finishes;
        std::vector<std::pair<Turn, Tactic>> examples;
        for (const Turn turn : safe_turns(rules_, given_)) {
            const Position next = given_.place(turn.square.value()).give(turn.gift);
            examples.emplace_back(turn, fastest_tactic(rules_, next).value());
            finishes.push_back(examples.back().second.pattern);
        }
        std::vector<std::string> nouns;
        for (const Pattern pattern : all_patterns) {
            if (std::ranges::count(finishes, pattern) > 0) nouns.push_back(with_article(pattern));
        }
        const auto [turn, finish] = std::ranges::min(examples, {}, [&](const auto& example) {
            return threats(rules_, example.second.board).size();
        });
        const SquareSet replies = reply_squares(rules_, given_);
        const Square block = turn.square.value();
        const Position blocked = given_.place(block);
        const Piece last = finish.gift.value();
        const bool is_squeeze = finish.pattern == Pattern::squeeze;
        const std::string defence =
            replies.size() > 1 ? fmt::format("{} on {} and {}", with_verb(voice_.other, "block"),
                                             to_string(block), verb_for(voice_.other, "give"))
                               : with_verb(voice_.other, "give");
        const std::string example = fmt::format(
            "If {} {}, {} it on {} and {} {}: {}{}.", defence,
            one_piece(rules_, turn.gift, blocked.pool()), with_verb(voice_.actor, "place"),
            to_string(finish.square.value()), verb_for(voice_.actor, "give"),
            one_piece(rules_, last, finish.board.pool()), with_article(finish.pattern),
            is_squeeze ? ", since that makes a new threat wherever it goes" : "");
        return {after_gift(fmt::format("{}, and {} must block with it on {} to have a safe gift.",
                                       gives(), voice_.other, one_of(replies))),
                {fmt::format("After that block, every safe gift allows {}.", listed(nouns, "or")),
                 blocked, block, threats_covering(rules_, blocked, blocked.pool())},
                {example, finish.board.give(last), finish.square,
                 Teller(rules_, finish, voice_, telling_).shown(),
                 is_squeeze ? finish.board.empty_squares() : SquareSet()}};
    }

    const Rules& rules_;
    const Tactic& tactic_;
    Position board_, given_;
    Voice voice_;
    Telling telling_;
    Threats shown_;
};

}  // namespace

Story tell(const Rules& rules, const Tactic& tactic, const Voice& voice, Telling telling) {
    if (tactic.pattern != Pattern::own_goal) return Teller(rules, tactic, voice, telling).story();
    const Position& board = tactic.board;
    const Threats all = threats_covering(rules, board, board.pool());
    return {{fmt::format("Now {}.", who_wins(board, all)), board, tactic.square, all},
            {fmt::format("That is every piece left, so {} must give one that wins.", voice.actor),
             board, tactic.square, all}};
}

std::string text_of(const Story& story) {
    std::string text;
    for (const Picture& picture : story) text.append(text.empty() ? "" : " ").append(picture.text);
    return text;
}

}  // namespace quarto
