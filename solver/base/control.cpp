#include "base/control.hpp"

namespace quarto {

bool Control::poll(std::uint64_t new_nodes) {
    bool stop = query_.cancel != nullptr && query_.cancel->load(std::memory_order_relaxed);
    const bool limited = !held_.load(std::memory_order_relaxed);
    if (limited && query_.max_seconds && seconds() >= *query_.max_seconds) stop = true;
    if (query_.max_nodes || query_.on_progress) {
        const std::uint64_t nodes = nodes_.fetch_add(new_nodes) + new_nodes;
        if (limited && query_.max_nodes && nodes >= *query_.max_nodes) stop = true;

        const std::unique_lock lock(reporting_, std::try_to_lock);
        if (lock && query_.on_progress && seconds() - last_report_ >= 0.1) {
            last_report_ = seconds();
            query_.on_progress({nodes_.load(), last_report_});
        }
    }
    if (whole_ != nullptr && whole_->poll(new_nodes)) stop = true;
    if (stop) stopped_.store(true, std::memory_order_relaxed);
    return stopped();
}

void Control::report(const Step& step) {
    const std::scoped_lock lock(reporting_);
    if (report_) report_(step);
}

}  // namespace quarto
