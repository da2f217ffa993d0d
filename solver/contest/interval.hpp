// How far a share that was counted in a sample can be trusted.
//
// Wilson's interval is right for independent trials that either hit or miss. Games are not such
// trials: a draw is half a hit, and two games share an opening. So trials are counted in groups
// that are independent, and the interval is scaled by how much the groups really differ.
// tests/contest/calibration_test.cpp holds every interval to its 95%.
#pragma once

#include <cstdint>

namespace quarto {

struct Interval {
    double low;
    double high;
};

/// Wilson's interval at 95%, for the share of independent trials that hit. Requires a trial.
Interval share_interval(std::uint64_t hits, std::uint64_t trials);

/// Sums over independent groups of trials, such as the pairs of games of a match.
class Evidence {
public:
    /// A group that only repeats an earlier one counts towards the share, but adds no certainty.
    void add(double hits, double trials, bool is_repeat = false);

    [[nodiscard]] bool empty() const { return groups_ == 0; }

    // These require a group.
    [[nodiscard]] double share() const { return hits_ / trials_; }
    /// Without the repeats.
    [[nodiscard]] double new_groups() const { return new_groups_; }
    [[nodiscard]] double new_trials() const { return trials_ * new_groups_ / groups_; }
    /// The sum of squares by which the new groups' hits differ from what this share would give.
    [[nodiscard]] double scatter(double share) const;
    /// The share's, at 95%.
    [[nodiscard]] Interval interval() const;

private:
    double groups_ = 0, new_groups_ = 0;
    double hits_ = 0, trials_ = 0;
    double hits_squared_ = 0, hits_by_trials_ = 0, trials_squared_ = 0;
};

/// Compares the scatter of the evidence behind an estimate with that of independent trials.
class Dispersion {
public:
    /// `share` is what was fitted to the evidence, and `leverage` how freely, from 0 to 1.
    /// `influence` is how far one more hit would move the estimate.
    void add(const Evidence& evidence, double share, double leverage = 1, double influence = 1);

    /// How many of independent trials' standard deviations, either side, hold 95%.
    [[nodiscard]] double deviations() const;

private:
    double seen_ = 0, expected_ = 0;
    double variance_ = 0, variance_by_weight_ = 0, unsteadiness_ = 0;
};

}  // namespace quarto
