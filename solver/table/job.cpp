#include "table/job.hpp"

#include <oneapi/tbb/parallel_for.h>

namespace quarto::table {

bool for_each_part(const search::Workers& workers, search::Control& control, std::size_t count,
                   const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    const auto take_parts = [&](std::size_t) {
        try {
            for (std::size_t part = 0; !failed && !control.poll() && (part = next++) < count;) {
                work(part);
            }
        } catch (...) {
            failed = true;
            throw;
        }
    };
    const std::size_t threads = std::min<std::size_t>(workers.count(), count);
    if (threads <= 1) {
        take_parts(0);
    } else {
        workers.run([&] {
            // Isolated, so that cancelling a caller's loop cannot skip parts unseen.
            tbb::task_group_context context(tbb::task_group_context::isolated);
            tbb::parallel_for(std::size_t{0}, threads, take_parts, tbb::simple_partitioner(),
                              context);
        });
    }
    return !control.stopped();
}

Job::Job(const Settings& settings, const Query& query, Report report)
    : workers_(settings.threads),
      part_settings_(settings),
      control_(query),
      report_(std::move(report)) {
    part_settings_.threads = 1;
}

Query Job::part_query() const {
    Query query{.cancel = control_.query().cancel};
    if (const auto limit = control_.query().max_seconds) {
        query.max_seconds = *limit - control_.seconds();
    }
    return query;
}

bool Job::run(std::string_view stage, std::size_t count,
              const std::function<void(std::size_t)>& work, std::size_t earlier) {
    const double start = control_.seconds();
    const auto all = static_cast<double>(earlier + count);
    std::mutex reporting;
    double done = 0;
    return for_each_part(workers_, control_, count, [&](std::size_t part) {
        work(part);
        if (!report_) return;
        const std::lock_guard lock(reporting);
        const double left = static_cast<double>(count) - ++done;
        report_({stage, 1 - left / all, (control_.seconds() - start) / done * left});
    });
}

}  // namespace quarto::table
