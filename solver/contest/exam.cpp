#include "contest/exam.hpp"

#include <algorithm>

#include "core/ask.hpp"
#include "explain/traps.hpp"
#include "game/random.hpp"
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

static_assert(Exam::questions_in_round == 2 * topics.size());

/// A safe game whose last gift may be any. Empty if the safe gifts run out before.
std::optional<Game> random_question(const Rules& rules, int pieces, bool with_hand,
                                    Random& random) {
    Game game = random_safe_game(rules, pieces, random);
    if (game.position().placed() < pieces) return std::nullopt;
    const PieceSet safe = safe_gifts(rules, game.position());
    if (with_hand)
        game.play(Move::give(
            random.pick(safe.empty() || random.below(8) == 0 ? game.position().pool() : safe)));
    return game;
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
        auto game = random_question(solver.rules(), pieces, index % 2 == 0, random);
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

void ExamMarks::add(std::uint64_t round, bool is_right) {
    if (round != round_) {
        earlier_rounds_ = evidence();
        round_ = round;
        asked_in_round_ = right_in_round_ = 0;
    }
    ++asked_;
    ++asked_in_round_;
    if (!is_right) return;
    ++right_;
    ++right_in_round_;
}

Evidence ExamMarks::evidence() const {
    Evidence all = earlier_rounds_;
    all.add(right_in_round_, asked_in_round_);
    return all;
}

bool Exam::ask_next() {
    Control control({.cancel = cancel_});
    const std::uint64_t index = grades_.overall.asked();
    const auto question = exam_question(solver_, seed_, index, control);
    if (!question) return false;
    Game game = question->game;
    std::optional<BotFault> fault;
    try {
        bot_.new_game(solver_.rules(), Random(~seed_, index).below(largest_ugi_seed));
        bot_.play_answer(game, bot_.move(game));
    } catch (const BotFault& caught) {
        if (caught.cause() != ForfeitCause::illegal) bot_.dismiss();
        fault = caught;
    }
    if (cancel_ != nullptr && *cancel_) return false;
    if (fault) {
        grades_.faults.push_back({question->game.position(), *fault});
        mark(*question, false);
        return true;
    }
    // Only the first half of a turn is the answer.
    while (game.moves().size() > question->game.moves().size() + 1) game.undo();
    const Value value = question->value_of(game.moves().back());
    const bool is_right = value.outcome == question->value().outcome;
    if (!is_right) {
        grades_.worst.add({static_cast<std::size_t>(index), game, value,
                           best_moves(question->moves), question->value()});
    }
    mark(*question, is_right);
    return true;
}

void Exam::mark(const ExamQuestion& question, bool is_right) {
    const Position& position = question.game.position();
    const std::uint64_t round = grades_.overall.asked() / questions_in_round;
    for (ExamMarks* marks :
         {&grades_.overall, &grades_.by_phase[band_index(phases, position.placed())],
          &grades_.by_depth[band_index(depths, question.depth())],
          position.hand() ? &grades_.placements : &grades_.gifts}) {
        marks->add(round, is_right);
    }
}

}  // namespace quarto
