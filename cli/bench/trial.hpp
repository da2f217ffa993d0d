// The measuring itself: our search through a phase, and the other solver beside it.
#pragma once

#include "cli/bench/figures.hpp"
#include "cli/bench/rival.hpp"
#include "cli/bench/suite.hpp"

namespace quarto::cli::bench {

/// A solver that must be right has given a wrong answer, or not all.
class RivalFailed : public ResourceError {
public:
    using ResourceError::ResourceError;
};

class Trial {
public:
    Trial(const Rules& rules, Settings settings, bool weak, std::optional<Rival> rival);

    /// Throws RivalFailed or another ResourceError if the phase cannot be finished.
    Figures measure(const Phase& phase);

    /// From a program's start to its answer for one late position: ours, and the rival's.
    [[nodiscard]] std::pair<Times, Times> measure_startup() const;

    /// After RivalFailed: the run that did, and the rival's answers before it.
    [[nodiscard]] const RivalRun& failed_run() const { return latest_; }
    [[nodiscard]] const std::vector<Answer>& answers() const { return answers_; }

private:
    void measure_threads(const Phase& phase, Figures& figures) const;
    void mark(const std::vector<Answer>& asked, Figures& figures) const;
    void race(const std::vector<Answer>& asked, Figures& figures);
    /// Runs the rival, and throws RivalFailed unless all goes well.
    void check(const std::vector<Answer>& asked, Rival::Watch watch, const std::string& about);
    void keep_answers();

    Rules rules_;
    Settings settings_;
    bool weak_;
    std::optional<Rival> rival_;
    std::optional<Rival> own_batch_;  // ourselves, on the same terms
    RivalRun latest_{};
    std::vector<Answer> answers_;
};

}  // namespace quarto::cli::bench
