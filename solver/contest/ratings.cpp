#include "contest/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace quarto {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

constexpr double elo_per_unit = 400 / std::numbers::ln10;
constexpr double prior_variance = (1000 / elo_per_unit) * (1000 / elo_per_unit);

/// In place, by elimination. A positive definite matrix needs no pivots.
Matrix inverse(Matrix matrix) {
    const std::size_t size = matrix.size();
    for (std::size_t k = 0; k < size; ++k) {
        const double pivot = std::exchange(matrix[k][k], 1);
        for (double& entry : matrix[k]) entry /= pivot;
        for (std::size_t i = 0; i < size; ++i) {
            if (i == k) continue;
            const double factor = std::exchange(matrix[i][k], 0);
            for (std::size_t j = 0; j < size; ++j) matrix[i][j] -= factor * matrix[k][j];
        }
    }
    return matrix;
}

double dot(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// What the games say about some strengths, which are logarithms of odds.
class Fit {
public:
    Fit(std::span<const Meeting> meetings, Vector strengths)
        : meetings_(meetings), strengths_(std::move(strengths)), slope_(strengths_.size()) {
        Matrix curvature(size(), Vector(size()));
        for (std::size_t i = 0; i < size(); ++i) {
            slope_[i] = -strengths_[i] / prior_variance;
            curvature[i][i] = 1 / prior_variance;
        }
        for (const Meeting& meeting : meetings_) {
            const auto [a, b] = meeting.players;
            const double share = expected_share(meeting), games = meeting.points.new_trials();
            const double surplus = games * (meeting.points.share() - share);
            const double information = games * share * (1 - share);
            slope_[a] += surplus;
            slope_[b] -= surplus;
            curvature[a][a] += information;
            curvature[b][b] += information;
            curvature[a][b] -= information;
            curvature[b][a] -= information;
        }
        covariance_ = inverse(std::move(curvature));
    }

    [[nodiscard]] double elo(std::size_t player) const { return elo_per_unit * strengths_[player]; }

    /// By Newton's method, the likeliest strengths of those that put a player so many standard
    /// deviations above what the games suggest. At 0 they are the likeliest of all.
    [[nodiscard]] Fit settled(std::size_t player = 0, double deviations = 0) const {
        constexpr int most_steps = 500;
        constexpr double negligible = 1e-6;
        Fit fit = *this;
        Vector last(size());
        double pace = 1;
        for (int count = 0; count < most_steps; ++count) {
            const Vector step = fit.step_towards(player, deviations);
            const auto [least, most] = std::ranges::minmax(step);
            const double longest = std::max(-least, most);
            if (longest < negligible) break;
            // Near a clean sweep a whole step overshoots.
            if (dot(step, last) < 0) pace /= 2;
            Vector next = fit.strengths_;
            for (std::size_t i = 0; i < size(); ++i)
                next[i] += pace * step[i] / std::max(longest, 1.0);
            fit = Fit(meetings_, std::move(next));
            last = step;
        }
        return fit;
    }

    /// Over a player's own games, and those of the others as far as they bear on its rating.
    [[nodiscard]] Dispersion dispersion(std::size_t player) const {
        Dispersion dispersion;
        for (const Meeting& meeting : meetings_) {
            const auto [a, b] = meeting.players;
            const double share = expected_share(meeting);
            const double lead_variance =
                covariance_[a][a] + covariance_[b][b] - 2 * covariance_[a][b];
            dispersion.add(meeting.points, share,
                           meeting.points.new_trials() * share * (1 - share) * lead_variance,
                           covariance_[player][a] - covariance_[player][b]);
        }
        return dispersion;
    }

private:
    [[nodiscard]] std::size_t size() const { return strengths_.size(); }

    [[nodiscard]] double expected_share(const Meeting& meeting) const {
        return 1 / (1 + std::exp(strengths_[meeting.players[1]] - strengths_[meeting.players[0]]));
    }

    [[nodiscard]] Vector step_towards(std::size_t player, double deviations) const {
        // No game tells the mean, whose variance is therefore the prior's. It stays at 0.
        const double of_mean = prior_variance / static_cast<double>(size());
        const double pull = deviations / std::sqrt(covariance_[player][player] - of_mean);
        Vector step(size());
        for (std::size_t i = 0; i < size(); ++i)
            step[i] = dot(covariance_[i], slope_) + pull * (covariance_[i][player] - of_mean);
        return step;
    }

    std::span<const Meeting> meetings_;
    Vector strengths_;
    Vector slope_;       // of the logarithm of their likelihood
    Matrix covariance_;  // if the games were independent, and none drawn
};

}  // namespace

std::vector<Rating> rate(std::size_t count, std::span<const Meeting> meetings) {
    const Fit best = Fit(meetings, Vector(count)).settled();
    std::vector<Rating> ratings;
    for (std::size_t player = 0; player < count; ++player) {
        const double deviations = best.dispersion(player).deviations();
        ratings.push_back({best.elo(player),
                           {best.settled(player, -deviations).elo(player),
                            best.settled(player, deviations).elo(player)}});
    }
    return ratings;
}

}  // namespace quarto
