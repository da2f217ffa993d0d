// A long piece of work in many parts: its threads, its limits and its progress.
#pragma once

#include <functional>
#include <string>

#include "search/control.hpp"
#include "search/workers.hpp"

namespace quarto::table {

/// Calls `work(0)` to `work(count - 1)` on the workers' threads. The calls start in order, and
/// none starts once the control has stopped. Returns whether the control let all the work be done.
bool for_each_part(const search::Workers& workers, search::Control& control, std::size_t count,
                   const std::function<void(std::size_t)>& work);

/// How far one stage of a job has come.
struct Step {
    std::string_view stage;  ///< "Searching layer 6"
    double fraction;
    double seconds_left;
};

class Job {
public:
    using Report = std::function<void(const Step&)>;

    /// Of the query, only the time limit and the flag to cancel count; it must outlive the job.
    /// `report` is called by one thread at a time.
    Job(const Settings& settings, const Query& query, Report report = {});

    [[nodiscard]] bool stopped() const { return control_.stopped(); }

    /// The settings for searches within a part. Each keeps to its thread.
    [[nodiscard]] const Settings& part_settings() const { return part_settings_; }
    /// The limits that are left for a part that starts now.
    [[nodiscard]] Query part_query() const;

    /// Runs a stage as `for_each_part` does. `earlier` parts of it were done by an earlier run.
    /// A part that its query cut short need not say so: the stage then counts as stopped.
    bool run(std::string_view stage, std::size_t count,
             const std::function<void(std::size_t)>& work, std::size_t earlier = 0);

private:
    search::Workers workers_;
    Settings part_settings_;
    search::Control control_;
    Report report_;
};

}  // namespace quarto::table
