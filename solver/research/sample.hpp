// Random positions for training and testing, no two of them alike under symmetry.
#pragma once

#include <functional>
#include <vector>

#include "play/opponent.hpp"
#include "quarto/solver.hpp"

namespace quarto {

struct SampleRequest {
    int fewest_pieces = 0;  ///< on the board
    int most_pieces = 15;
    bool to_give = true;
    bool to_place = true;
    std::uint64_t count = 0;
    std::uint64_t seed = 0;
    bool balanced = false;  ///< a third each of wins, draws and losses
    int min_distance = 0;   ///< wins and losses that come sooner are left out
    /// If there are any, the positions come from their games.
    std::optional<std::array<Strength, 2>> players{};
    const std::atomic<bool>* cancel = nullptr;
    /// Told now and then how many have been found.
    std::function<void(std::uint64_t)> on_progress{};

    // These throw InputError. `what` is the name that the user knows the value by.
    void set_pieces(const std::string& what, int fewest, int most);
    /// "both", "give" or "place".
    void read_action(const std::string& what, std::string_view text);
    /// "casual,strong", or one strength for both.
    void read_players(const std::string& what, std::string_view text);
};

/// Positions in which the game goes on, in random order and orientation, spread evenly over the
/// numbers of pieces as far as each has enough. They do not depend on the solver's settings.
/// Empty if cancelled. Throws InputError if there are too few, or they are too rare to find.
std::vector<Position> sample_positions(const Solver& solver, const SampleRequest& request);

}  // namespace quarto
