#include "core/inference/contraction/buffer.h"

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace oddscope::contraction {
namespace {

constexpr std::size_t cacheLine = 64;
constexpr std::size_t hugePage = std::size_t{2} << 20U;

std::align_val_t alignmentFor(std::size_t bytes) {
    return std::align_val_t{bytes >= hugePage ? hugePage : cacheLine};
}

} // namespace

void* allocateAligned(std::size_t bytes) {
    void* memory = operator new(bytes, alignmentFor(bytes));
#if defined(__linux__)
    if (bytes >= hugePage) {
        madvise(memory, bytes, MADV_HUGEPAGE);
    }
#endif
    return memory;
}

void freeAligned(void* memory, std::size_t bytes) {
    operator delete(memory, alignmentFor(bytes));
}

} // namespace oddscope::contraction
