#include "bench/fit/ranking.hpp"

#include <cmath>
#include <numeric>

#include "game/random.hpp"

namespace quarto::fit {
namespace {

constexpr int steps = 1500;
constexpr int batch_size = 64;
constexpr float pull_to_prior = 0.5F;  // in samples

void add_scaled(Vector& sum, const Vector& term, float factor) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += factor * term[i];
}

/// Dear nodes matter more than cheap ones, but a few must not drown out the rest.
float importance(const Sample& sample) {
    float least = HUGE_VALF;
    for (const Candidate& move : sample) least = move.succeeds ? std::min(least, move.cost) : least;
    return std::sqrt(least);
}

/// Adds the gradient of the logarithm of the sample's expected cost.
void add_gradient(const Sample& sample, const Vector& weights, float factor, Vector& gradient) {
    std::vector<float> rates;
    float least = HUGE_VALF;
    for (const Candidate& move : sample) {
        rates.push_back(dot(weights, move.features));
        if (move.succeeds) least = std::min(least, rates.back());
    }
    float successes = 0;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        rates[i] = std::exp(std::clamp(least - rates[i], -20.0F, 20.0F));
        if (sample[i].succeeds) successes += rates[i];
    }

    // Slopes are by the logarithm of a rate: the move's own, and that of S.
    std::vector<float> slopes;
    float expected = 0;
    float slope_of_successes = 0;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        const float tried = rates[i] / (successes + (sample[i].succeeds ? 0 : rates[i]));
        expected += sample[i].cost * tried;
        slopes.push_back(sample[i].cost * tried * (sample[i].succeeds ? 1 : 1 - tried));
        slope_of_successes -= slopes.back();
    }
    for (std::size_t i = 0; i < sample.size(); ++i) {
        if (sample[i].succeeds) slopes[i] += slope_of_successes * rates[i] / successes;
        add_scaled(gradient, sample[i].features, -factor * slopes[i] / expected);
    }
}

}  // namespace

float dot(const Vector& a, const Vector& b) {
    std::array<float, 8> sums{};  // side by side, so that the loop vectorises
    for (std::size_t i = 0; i < a.size(); i += sums.size()) {
        for (std::size_t j = 0; j < sums.size(); ++j) sums[j] += a[i + j] * b[i + j];
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

Vector fit_ranking(const std::vector<Sample>& samples, const Vector& prior) {
    if (samples.empty()) return prior;
    const auto count = static_cast<float>(samples.size());
    float mean_importance = 0;
    for (const Sample& sample : samples) mean_importance += importance(sample) / count;

    Random random(1);
    Vector weights = prior;
    Vector momentum{};
    Vector variance{};
    for (int step = 0; step < steps; ++step) {
        Vector gradient{};
        for (int i = 0; i < batch_size; ++i) {
            const Sample& sample = samples[random.below(samples.size())];
            add_gradient(sample, weights, importance(sample) / mean_importance / batch_size,
                         gradient);
        }
        const float rate = 0.03F * static_cast<float>(steps - step) / steps;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const float slope = gradient[i] + pull_to_prior / count * (weights[i] - prior[i]);
            momentum[i] += 0.1F * (slope - momentum[i]);
            variance[i] += 0.01F * (slope * slope - variance[i]);
            weights[i] -= rate * momentum[i] / (std::sqrt(variance[i]) + 1e-6F);
        }
    }
    return weights;
}

}  // namespace quarto::fit
