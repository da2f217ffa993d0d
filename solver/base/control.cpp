#include "base/control.hpp"

namespace quarto {

bool Control::check(std::uint64_t new_nodes, bool is_glance) {
    bool stop = query_.cancel != nullptr && query_.cancel->load(std::memory_order_relaxed);
    const bool limited = !held_.load(std::memory_order_relaxed);
    if (limited && query_.max_seconds && seconds() >= *query_.max_seconds) stop = true;
    if (query_.max_nodes || query_.on_progress) {
        const std::uint64_t before = new_nodes == 0 ? nodes_.load() : nodes_.fetch_add(new_nodes);
        const std::uint64_t nodes = before + new_nodes;
        if (limited && query_.max_nodes && nodes >= *query_.max_nodes) stop = true;
        constexpr std::uint64_t many = 4096;
        if (query_.on_progress && (!is_glance || nodes / many != before / many)) show_progress();
    }
    if (whole_ != nullptr && whole_->check(new_nodes, is_glance)) stop = true;
    if (stop) stopped_.store(true, std::memory_order_relaxed);
    return stopped();
}

void Control::show_progress() {
    const std::unique_lock lock(reporting_, std::try_to_lock);
    if (!lock || seconds() - last_report_ < 0.1) return;
    last_report_ = seconds();
    query_.on_progress({nodes_.load(), last_report_});
}

void Control::report(const Step& step) {
    const std::scoped_lock lock(reporting_);
    if (report_) report_(step);
}

}  // namespace quarto
