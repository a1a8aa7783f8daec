#include "platform/large_pages.hpp"

#include <sys/mman.h>

namespace turtlemaze {

namespace {

constexpr std::size_t largePage = std::size_t{2} << 20;

std::align_val_t alignmentFor(std::size_t bytes) {
    return std::align_val_t{bytes >= largePage ? largePage : alignof(std::max_align_t)};
}

} // namespace

void* allocateLarge(std::size_t bytes) {
    void* memory = ::operator new(bytes, alignmentFor(bytes));
    preferLargePages(memory, bytes);
    return memory;
}

void freeLarge(void* memory, std::size_t bytes) {
    ::operator delete(memory, alignmentFor(bytes));
}

void preferLargePages(void* memory, std::size_t bytes) {
    if (bytes >= largePage)
        madvise(memory, bytes / largePage * largePage, MADV_HUGEPAGE);
}

} // namespace turtlemaze
