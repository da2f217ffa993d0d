// In place of oneTBB, whose own synchronisation ThreadSanitizer cannot see.
#include <thread>
#include <vector>

#include "platform/workers.hpp"

void quarto::in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::vector<std::thread> threads;
    threads.reserve(count);
    for (std::size_t i = 0; i < count; ++i) threads.emplace_back(work, i);
    for (std::thread& thread : threads) thread.join();
}
