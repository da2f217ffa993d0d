// A strategy is written a layer at a time. A layer's lemmas are positions with the opponent to
// place, all with as many pieces. They are played side by side against every reply, and our
// answers lead to the lemmas of the next layer, two pieces later, of which one of each class is
// kept. An answer that leads to a class already kept is best, since it costs only a citation.
#include "research/proof.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/settings.hpp"
#include "base/text.hpp"
#include "game/agreement.hpp"
#include "game/value_rows.hpp"
#include "game/words.hpp"
#include "research/proof_maps.hpp"
#include "search/searcher.hpp"

namespace quarto {
namespace {

constexpr std::size_t most_lemmas = 0x1000000;
constexpr char gap_mark = '*';

/// What the player to give sees at a glance. The format fixes this: the checker reads no move
/// where the result is evident, and expects one everywhere else.
struct Glance {
    PieceSet gifts;  ///< the safe ones; of those that are alike, the lowest
    bool evident;

    Glance(const Rules& rules, const Position& board, Score goal) {
        Agreement open, threatened;
        for (const SquareSet line : rules.lines()) {
            const SquareSet gaps = line & board.empty_squares();
            if (gaps.empty()) continue;
            const auto [have, lack] = agreement(rules.traits(), board.cells(), line - gaps);
            open = {open.have | have, open.lack | lack};
            if (gaps.without(gaps.first()).empty()) {
                threatened = {threatened.have | have, threatened.lack | lack};
            }
        }
        PieceSet kinds;
        for (const Piece piece : board.pool() - threatened.pieces()) {
            const Piece kind(piece.index() & rules.traits().bits());
            if (!kinds.contains(kind)) gifts = gifts.with(piece);
            kinds = kinds.with(kind);
        }
        const int left = board.empty_squares().size();
        evident = gifts.empty() || goal > left - 1 || goal <= std::min(0, 2 - left) ||
                  (open.pieces() & board.pool()).empty();
    }
};

/// Part of a strategy, with a mark for each lemma or citation that is still to come.
struct Passage {
    std::string text;
    std::vector<Position> gaps;
};

struct FormHash {
    std::size_t operator()(const CanonicalBoard& form) const {
        std::uint64_t hash = form.occupied.bits();
        for (const std::uint32_t plane : form.planes) hash = hash * 0x9e3779b97f4a7c15 + plane;
        return static_cast<std::size_t>(hash ^ hash >> 32);
    }
};

/// What the two strategies of a proof share.
struct ProofTools {
    const search::Searcher& searcher;
    const OrbitForms& forms;
    ProofMaps& maps;
    Control& control;
    int horizon;
};

/// Writes the moves in the order in which the checker asks for them.
class StrategyWriter {
public:
    StrategyWriter(const ProofTools& tools, std::string_view name, Score goal)
        : tools_(tools), rules_(tools.searcher.rules()), name_(name), goal_(goal) {}

    /// Means nothing if the control has stopped.
    std::string write(const Position& position, bool we_act) {
        std::vector<Passage> start(1);
        if (we_act) {
            we_move(position, start[0], tools_.control);
        } else if (position.hand()) {
            they_place(position, start[0]);
        } else {
            they_give(position, start[0], tools_.control);
        }
        return completed(std::move(start))[0].text;
    }

private:
    [[nodiscard]] CanonicalBoard form_of(const Position& position) const {
        return tools_.forms.canonical_board(position.cells(), position.occupied(), position.hand());
    }

    /// Our placement, if we hold a piece, and our gift.
    void we_move(const Position& position, Passage& passage, Control& control) {
        if (position.hand() && position.empty_squares().size() <= tools_.horizon) return;
        if (!position.hand() && Glance(rules_, position, goal_).evident) return;
        const std::optional<Position> next = choose(position, control);
        if (!next) return;
        constexpr std::string_view digits = "0123456789abcdef";
        for (const Square square : next->occupied() - position.occupied()) {
            passage.text += digits[square.index()];
            if (Glance(rules_, position.place(square), goal_).evident) return;
        }
        passage.text += digits[next->hand()->index()];
        they_place(*next, passage);
    }

    void they_give(const Position& board, Passage& passage, Control& control) {
        const Glance glance(rules_, board, 1 - goal_);
        if (glance.evident) return;
        for (const Piece gift : glance.gifts) we_move(board.give(gift), passage, control);
    }

    void they_place(const Position& position, Passage& passage) {
        if (position.empty_squares().size() <= tools_.horizon + 1) return;
        passage.text += gap_mark;
        passage.gaps.push_back(position);
        const CanonicalBoard form = form_of(position);
        const std::scoped_lock lock(keeping_);
        if (kept_.insert(form).second && ++lemmas_ > most_lemmas) {
            throw ResourceError("the proof is too large; prove a later position");
        }
    }

    /// The position after our turn, or after its placement if that settles the matter.
    std::optional<Position> choose(const Position& position, Control& control) {
        const int left = position.empty_squares().size();
        if (position.hand() && goal_ <= 1 - left) {  // any square will do
            return position.place(position.empty_squares().first());
        }
        if (position.hand() && left > tools_.horizon + 2) {
            if (auto next = shortcut(position)) return next;
        }
        auto next = tools_.searcher.good_turn(position, goal_, control);
        if (!next && !control.stopped()) {
            throw std::logic_error(fmt::format("the search contradicts itself in {} ({})",
                                               to_string(position), in_words(rules_)));
        }
        return next;
    }

    /// A turn that needs no new lemma.
    std::optional<Position> shortcut(const Position& position) {
        std::vector<std::pair<CanonicalBoard, Position>> turns;
        for (const Square square : position.empty_squares()) {
            const Position board = position.place(square);
            const Glance glance(rules_, board, goal_);
            const bool lost = glance.gifts.empty() && !board.pool().empty();
            if (glance.evident && goal_ <= 0 && !lost) return board;
            for (const Piece gift : glance.gifts) {
                turns.emplace_back(form_of(board.give(gift)), board.give(gift));
            }
        }
        const std::scoped_lock lock(keeping_);
        for (const auto& [form, next] : turns) {
            if (kept_.contains(form)) return next;
        }
        return std::nullopt;
    }

    /// The passages of one layer, with their gaps filled. The checker meets a layer's gaps in this
    /// same order, so the first of each class takes the lemma, and the others can cite it.
    std::vector<Passage> completed(std::vector<Passage> layer) {
        std::vector<Position> lemmas;
        std::vector<std::string> citations;  // for each gap; empty where a lemma goes
        std::unordered_map<CanonicalBoard, std::size_t, FormHash> numbers;
        for (const Passage& passage : layer) {
            for (const Position& gap : passage.gaps) {
                const auto [entry, is_new] = numbers.try_emplace(form_of(gap), lemmas.size());
                if (is_new) lemmas.push_back(gap);
                citations.push_back(
                    is_new ? ""
                           : fmt::format("={:06x}{}", entry->second,
                                         tools_.maps.cite(lemmas[entry->second], gap)));
            }
        }
        if (lemmas.empty()) return layer;
        numbers = {};
        kept_ = {};

        const std::vector<Passage> proven = completed(played(lemmas));
        auto lemma = proven.begin();
        auto citation = citations.begin();
        for (Passage& passage : layer) {
            for (const char c : std::exchange(passage.text, "")) {
                if (c != gap_mark) {
                    passage.text += c;
                } else {
                    passage.text += citation->empty() ? '(' + lemma++->text + ")\n" : *citation;
                    ++citation;
                }
            }
        }
        return layer;
    }

    std::vector<Passage> played(const std::vector<Position>& lemmas) {
        std::vector<Passage> layer(lemmas.size());
        const auto stage = fmt::format("{} strategy, {} pieces", name_, lemmas[0].placed());
        tools_.control.report({stage, 0, 0});
        tools_.searcher.workers().run_stage(
            tools_.control, stage, lemmas.size(), [&](std::size_t i) {
                Control part(tools_.control, {});
                for (const Square square : lemmas[i].empty_squares()) {
                    they_give(lemmas[i].place(square), layer[i], part);
                }
            });
        return layer;
    }

    const ProofTools& tools_;
    const Rules& rules_;
    std::string_view name_;
    Score goal_;
    std::mutex keeping_;
    std::unordered_set<CanonicalBoard, FormHash> kept_;  ///< the next layer's classes so far
    std::size_t lemmas_ = 0;
};

std::string claim_line(const Rules& rules, const Position& position, const Value& value) {
    std::string line = value_cells(position, value) + '\t';
    line += to_string(rules.layout()) + '\t' + to_string(rules.traits());
    if (rules.layout() == Layout::custom) {
        char separator = '\t';
        for (const SquareSet squares : rules.lines()) {
            line += std::exchange(separator, ',') + to_string(squares);
        }
    }
    const bool lapsed = is_lapsed(rules, position);
    return line + (lapsed ? "\tlapsed\n" : "\n");
}

}  // namespace

bool starts_as_proof(std::string_view start) {
    take_line(start);
    return start.starts_with("quarto-proof ");
}

std::optional<Proof> prove(const Rules& rules, const Position& position, const Settings& settings,
                           Control& control, int horizon) {
    const search::Searcher searcher(rules, settings);
    const BoardGroup& group = searcher.symmetries().group();
    const OrbitForms forms(group.generators(ProofMaps::most), rules.traits());
    ProofMaps maps(group.subgroup(ProofMaps::most), rules.traits());
    const int left = position.empty_squares().size();
    const Score score =
        can_call(rules, position) ? call_score(position) : searcher.score(position, control).lower;
    std::string strategies;
    if (score < left && !control.stopped()) {  // a call, or a win at once, needs none
        const ProofTools tools{searcher, forms, maps, control, horizon};
        strategies = StrategyWriter(tools, "First", score).write(position, true);
        strategies += StrategyWriter(tools, "Second", -score).write(position, false);
    }
    if (control.stopped()) return std::nullopt;
    const Value value = to_value(score, left);
    return Proof{
        value, fmt::format("{}quarto-proof 1\nhorizon {}\n{}{}.\n",
                           claim_line(rules, position, value), horizon, maps.lines(), strategies)};
}

}  // namespace quarto
