#include "platform/pages.hpp"

#include <sys/mman.h>

namespace quarto {

std::shared_ptr<void> map_pages(std::size_t bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);  // only advice: it may fail
#endif
    return {memory, [bytes](void* pages) { munmap(pages, bytes); }};
}

}  // namespace quarto
