// The requests that only the Python package makes. They change with it.
#pragma once

#include <mutex>

#include "api/request.hpp"
#include "game/symmetry.hpp"
#include "quarto/solver.hpp"

namespace quarto::api {

/// From the moves so far to the next half-move. It may throw Forfeit.
using Bot = std::function<std::string(const std::string& moves)>;

class PythonRequests {
public:
    /// Its rules are those of every request but the ones that read. It must outlive this object.
    explicit PythonRequests(const Solver& solver) : solver_(solver) {}

    /// JSON, or the bytes of arrays. From any thread. Throws InputError for bad input. After
    /// cancellation the answer means nothing.
    [[nodiscard]] std::string answer(const Request& request, const Bot& bot) const;

private:
    [[nodiscard]] const Symmetries& symmetries() const;

    const Solver& solver_;
    mutable std::mutex making_;
    mutable std::optional<Symmetries> symmetries_;
};

}  // namespace quarto::api
