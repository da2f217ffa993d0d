#include "contest/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace quarto {
namespace {

using Matrix = std::vector<std::vector<double>>;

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

/// One step of Newton's method towards the likeliest strengths. Returns their covariance.
Matrix improve(const CrossTable& points, std::vector<double>& strengths) {
    const std::size_t size = points.size();
    std::vector<double> slope(size);
    Matrix curvature(size, std::vector<double>(size));
    for (std::size_t i = 0; i < size; ++i) {
        slope[i] = -strengths[i] / prior_variance;
        curvature[i][i] = 1 / prior_variance;
        for (std::size_t j = 0; j < size; ++j) {
            const double games = points[i][j] + points[j][i];
            const double expected = 1 / (1 + std::exp(strengths[j] - strengths[i]));
            slope[i] += points[i][j] - games * expected;
            curvature[i][i] += games * expected * (1 - expected);
            curvature[i][j] -= games * expected * (1 - expected);
        }
    }
    Matrix covariance = inverse(std::move(curvature));
    for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t j = 0; j < size; ++j) strengths[i] += covariance[i][j] * slope[j];
    }
    return covariance;
}

}  // namespace

std::vector<Rating> rate(const CrossTable& points) {
    std::vector<double> strengths(points.size());
    Matrix covariance;
    for (int step = 0; step < 100; ++step) covariance = improve(points, strengths);
    std::vector<Rating> ratings;
    for (std::size_t i = 0; i < points.size(); ++i) {
        // No game tells the mean, whose variance is therefore the prior's.
        const double variance =
            covariance[i][i] - prior_variance / static_cast<double>(points.size());
        const double elo = elo_per_unit * strengths[i],
                     margin = elo_per_unit * normal_95 * std::sqrt(std::max(variance, 0.0));
        ratings.push_back({elo, {elo - margin, elo + margin}});
    }
    return ratings;
}

}  // namespace quarto
