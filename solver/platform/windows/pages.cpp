#include "platform/pages.hpp"

#include <windows.h>

namespace quarto {

std::shared_ptr<void> map_pages(std::size_t bytes) {
    void* memory = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (memory == nullptr) return nullptr;
    return {memory, [](void* pages) { VirtualFree(pages, 0, MEM_RELEASE); }};
}

}  // namespace quarto
