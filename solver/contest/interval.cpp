#include "contest/interval.hpp"

#include <algorithm>
#include <cmath>

namespace quarto {
namespace {

constexpr double normal_95 = 1.959964;

// A few groups tell little of their scatter: five drawn pairs do not show that all are drawn. So
// the scatter of one win and one loss is assumed beside them, and counts as a few groups.
constexpr double assumed_scatter = 0.5;
constexpr double assumed_groups = 4;

/// Student's counterpart of `normal_95`, by Fisher's series. From 4 degrees it is good to 2%.
double student_95(double degrees) {
    constexpr double z = normal_95, z2 = z * z;
    return z *
           (1 + (z2 + 1) / (4 * degrees) + (5 * z2 * z2 + 16 * z2 + 3) / (96 * degrees * degrees));
}

/// The shares from which this one is at most so many standard deviations away.
Interval wilson(double share, double trials, double deviations) {
    const double pull = deviations * deviations / trials;
    const double centre = share + pull / 2;
    const double spread = std::sqrt(pull * share * (1 - share) + pull * pull / 4);
    return {share <= 0 ? 0 : (centre - spread) / (1 + pull),
            share >= 1 ? 1 : (centre + spread) / (1 + pull)};
}

}  // namespace

Interval share_interval(std::uint64_t hits, std::uint64_t trials) {
    const auto all = static_cast<double>(trials);
    return wilson(static_cast<double>(hits) / all, all, normal_95);
}

void Evidence::add(double hits, double trials, bool is_repeat) {
    if (trials == 0) return;
    ++groups_;
    if (!is_repeat) ++new_groups_;
    hits_ += hits;
    trials_ += trials;
    hits_squared_ += hits * hits;
    hits_by_trials_ += hits * trials;
    trials_squared_ += trials * trials;
}

double Evidence::scatter(double share) const {
    const double all =
        hits_squared_ - 2 * share * hits_by_trials_ + share * share * trials_squared_;
    return std::max(all, 0.0) * new_groups_ / groups_;
}

Interval Evidence::interval() const {
    Dispersion dispersion;
    dispersion.add(*this, share());
    return wilson(share(), new_trials(), dispersion.deviations());
}

void Dispersion::add(const Evidence& evidence, double share, double leverage, double influence) {
    const double weight = influence * influence;
    const double variance = weight * evidence.new_trials() * share * (1 - share);
    const double groups = evidence.new_groups();
    // The fit has used up some of the groups' freedom to differ from it.
    const double expected = variance * (1 - leverage / groups);
    seen_ += weight * evidence.scatter(share);
    expected_ += expected;
    variance_ += variance;
    variance_by_weight_ += variance * weight;
    unsteadiness_ += variance * expected / groups;
}

double Dispersion::deviations() const {
    if (unsteadiness_ <= 0) return normal_95;
    const double assumed = assumed_scatter * variance_by_weight_ / variance_;
    const double degrees = expected_ * expected_ / unsteadiness_;  // Satterthwaite's
    return student_95(degrees + assumed_groups) *
           std::sqrt((seen_ + assumed) / (expected_ + assumed));
}

}  // namespace quarto
