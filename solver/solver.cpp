#include "quarto/solver.hpp"

#include "analysis/inquiry.hpp"
#include "analysis/oracle.hpp"

namespace quarto {

struct Solver::State {
    Oracle oracle;
};

Solver::Solver(const Rules& rules, const Settings& settings)
    : state_(new State{Oracle(rules, settings)}) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

const Rules& Solver::rules() const { return state_->oracle.searcher().rules(); }

unsigned Solver::threads() const { return state_->oracle.searcher().workers().count(); }

Result Solver::evaluate(const Position& position, const Query& query) const {
    return Inquiry(state_->oracle, position, query).result();
}

Result Solver::solve(const Position& position, const Query& query) const {
    return Inquiry(state_->oracle, position, query).with_line().result();
}

Result Solver::evaluate_moves(const Position& position, const Query& query) const {
    return Inquiry(state_->oracle, position, query).with_moves().result();
}

Result Solver::analyze(const Position& position, const Query& query) const {
    return Inquiry(state_->oracle, position, query).with_line().with_moves().result();
}

void Solver::with_threads(const std::function<void()>& work) const {
    state_->oracle.searcher().workers().run(work);
}

std::string_view version() { return QUARTO_VERSION; }

}  // namespace quarto
