#include "contest/exam.hpp"

#include <algorithm>

#include "core/ask.hpp"
#include "play/turn.hpp"

namespace quarto {
namespace {

struct Topic {
    int fewest_pieces, most_pieces;
    int least_depth, most_depth;
};

/// Each serves a placement and then a gift. Early on the search is dear, so any depth will do;
/// late, none is deep.
constexpr std::array<Topic, 6> topics{
    {{3, 5, 1, 16}, {8, 10, 1, 2}, {8, 10, 3, 5}, {6, 9, 6, 16}, {11, 13, 1, 2}, {11, 13, 3, 5}}};
/// For rules under which a topic has next to no positions.
constexpr Topic any_topic{3, 13, 1, 16};
constexpr int tries_on_topic = 400, most_tries = 20'000;

/// Random placements and safe gifts, of which the last may be any. Empty if the safe ones run out.
std::optional<Game> random_game(const Rules& rules, int pieces, bool with_hand, Random& random) {
    Game game(rules);
    while (game.position().placed() < pieces) {
        const PieceSet safe = safe_gifts(rules, game.position());
        if (safe.empty()) return std::nullopt;
        game.play(Move::give(random.pick(safe)));
        game.play(Move::place(random.pick(game.position().empty_squares())));
    }
    const PieceSet safe = safe_gifts(rules, game.position());
    if (with_hand)
        game.play(Move::give(
            random.pick(safe.empty() || random.below(8) == 0 ? game.position().pool() : safe)));
    return game;
}

std::size_t depth_index(int depth) {
    return static_cast<std::size_t>(
        std::ranges::find_if(depths, [&](const Phase& band) { return depth <= band.most; }) -
        depths.begin());
}

}  // namespace

Value ExamQuestion::value_of(Move move) const {
    return std::ranges::find(moves, move, &MoveValue::move)->value.value();
}

int ExamQuestion::depth() const {
    const auto is_wrong = [&](const MoveValue& each) {
        return each.value.value().outcome != value().outcome;
    };
    return value().distance ? *value().distance
                            : std::ranges::find_if(moves, is_wrong)->value.value().distance.value();
}

std::optional<ExamQuestion> exam_question(const Solver& solver, std::uint64_t seed,
                                          std::uint64_t index, Control& control) {
    Random random(seed, index);
    for (int attempt = 0; attempt < most_tries; ++attempt) {
        const Topic& topic =
            attempt < tries_on_topic ? topics[index / 2 % topics.size()] : any_topic;
        const int pieces = topic.fewest_pieces +
                           static_cast<int>(random.below(
                               static_cast<unsigned>(topic.most_pieces - topic.fewest_pieces + 1)));
        auto game = random_game(solver.rules(), pieces, index % 2 == 0, random);
        if (!game) continue;
        Result result = ask(solver, game->position(), {.moves = true}, control);
        if (result.stopped) return std::nullopt;
        if (result.moves.front().value.value().outcome == result.moves.back().value.value().outcome)
            continue;
        ExamQuestion question{std::move(*game), std::move(result.moves)};
        if (question.depth() >= topic.least_depth && question.depth() <= topic.most_depth)
            return question;
    }
    throw InputError("under these rules hardly any position has both right and wrong moves");
}

bool Exam::ask_next() {
    Control control({.cancel = cancel_});
    const std::uint64_t index = grades_.overall.asked;
    auto question = exam_question(solver_, seed_, index, control);
    if (!question) return false;
    ExamAnswer answer{std::move(*question)};
    try {
        bot_.new_game(solver_.rules(), Random(~seed_, index).below(largest_ugi_seed));
        Game game = answer.question.game;
        bot_.play_answer(game, bot_.move(game));
        answer.move = game.moves().at(answer.question.game.moves().size());
    } catch (const Forfeit& fault) {
        if (fault.cause() != "illegal") bot_.dismiss();
        answer.fault = fault;
    }
    if (cancel_ != nullptr && *cancel_) return false;
    mark(answer);
    return true;
}

void Exam::mark(const ExamAnswer& answer) {
    const Position& position = answer.question.game.position();
    for (ExamMarks* marks : {&grades_.overall, &grades_.by_phase[phase_index(position)],
                             &grades_.by_depth[depth_index(answer.question.depth())],
                             position.hand() ? &grades_.placements : &grades_.gifts}) {
        ++marks->asked;
        marks->right += answer.is_right() ? 1 : 0;
    }
    if (answer.fault) grades_.faults.push_back(answer);
    if (answer.fault || answer.is_right()) return;
    const auto rank = [](const ExamAnswer& miss) {
        return blunder_rank(miss.question.value_of(miss.move.value()), miss.question.value());
    };
    std::vector<ExamAnswer>& worst = grades_.worst;
    worst.insert(std::ranges::upper_bound(worst, rank(answer), {}, rank), answer);
    if (worst.size() > most_blunders) worst.pop_back();
}

}  // namespace quarto
