#include "platform/workers.hpp"

namespace quarto {

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    for (std::size_t i = 0; i < count; ++i) work(i);
}

unsigned Workers::available(unsigned /*asked*/) { return 1; }

void Workers::run(const std::function<void()>& work) const { work(); }

void Workers::stream(const std::function<Item()>& next) const {
    while (const Item item = next()) item()();
}

}  // namespace quarto
