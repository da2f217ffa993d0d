#include "quarto/solver.hpp"

#include "core/ask.hpp"
#include "core/inquiry.hpp"

namespace quarto {
namespace {

Result ask_alone(const Solver& solver, const Position& position, bool line, bool moves,
                 const Query& query) {
    Control control(query);
    Result result = Inquiry(oracle_of(solver), position, control).answer(line, moves);
    result.seconds = control.seconds();
    return result;
}

}  // namespace

struct Solver::State : Oracle {
    using Oracle::Oracle;
};

Solver::Solver(const Rules& rules, const Settings& settings)
    : state_(std::make_unique<State>(rules, settings)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

const Oracle& oracle_of(const Solver& solver) { return *solver.state_; }

const Rules& Solver::rules() const { return state_->searcher().rules(); }

unsigned Solver::threads() const { return workers_of(*this).count(); }

Result Solver::evaluate(const Position& position, const Query& query) const {
    return ask_alone(*this, position, false, false, query);
}

Result Solver::solve(const Position& position, const Query& query) const {
    return ask_alone(*this, position, true, false, query);
}

Result Solver::evaluate_moves(const Position& position, const Query& query) const {
    return ask_alone(*this, position, false, true, query);
}

Result Solver::analyze(const Position& position, const Query& query) const {
    return ask_alone(*this, position, true, true, query);
}

Result ask(const Solver& solver, const Position& position, Question question, Control& whole) {
    Control part(whole, {.weak = question.weak});
    return Inquiry(oracle_of(solver), position, part).answer(question.line, question.moves);
}

bool ask_many(const Solver& solver, std::span<const Position> positions, Question question,
              Control& whole, const std::function<void(std::size_t, const Result&)>& take) {
    return workers_of(solver).for_each(whole, positions.size(), [&](std::size_t i) {
        const Result result = ask(solver, positions[i], question, whole);
        if (!result.stopped) take(i, result);
    });
}

const Workers& workers_of(const Solver& solver) { return oracle_of(solver).searcher().workers(); }

Kernel kernel_of(const Solver& solver) { return oracle_of(solver).searcher().kernel(); }

Position canonical(const Rules& rules, const Position& position) {
    return canonical_position(rules, position);
}

std::string_view version() { return QUARTO_VERSION; }

}  // namespace quarto
