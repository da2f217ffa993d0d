#include "platform/workers.hpp"

#include <fmt/format.h>

#include "base/settings.hpp"
#include "quarto/error.hpp"

namespace quarto {

Workers::Workers(unsigned threads) : asked_(threads) {
    if (threads <= most_threads) return;
    throw InputError(
        fmt::format("{} threads are more than the limit of {}", threads, most_threads));
}

bool Workers::for_each(Control& control, std::size_t count, const Part& work) const {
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
    const std::size_t threads = count <= 1 ? count : std::min<std::size_t>(this->count(), count);
    if (threads <= 1) {
        take_parts(0);
    } else {
        run([&] { in_parallel(threads, take_parts); });
    }
    return !control.stopped();
}

bool Workers::run_stage(Control& control, std::string_view stage, std::size_t count,
                        const Part& work, std::size_t earlier) const {
    const double start = control.seconds();
    const auto all = static_cast<double>(earlier + count);
    std::atomic<std::size_t> parts_done = 0;
    return for_each(control, count, [&](std::size_t part) {
        work(part);
        const auto done = static_cast<double>(++parts_done);
        const double left = static_cast<double>(count) - done;
        control.report({stage, 1 - left / all, (control.seconds() - start) / done * left});
    });
}

}  // namespace quarto
