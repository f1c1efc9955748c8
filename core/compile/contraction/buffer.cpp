#include "core/compile/contraction/buffer.h"

#include "core/base/machine.h"

namespace oddscope::contraction {
namespace {

constexpr std::size_t cacheLine = 64;

std::align_val_t alignmentFor(std::size_t bytes) {
    return std::align_val_t{bytes >= hugePageBytes ? hugePageBytes : cacheLine};
}

} // namespace

void* allocateAligned(std::size_t bytes) {
    void* memory = operator new(bytes, alignmentFor(bytes));
    preferHugePages(memory, bytes);
    return memory;
}

void freeAligned(void* memory, std::size_t bytes) {
    operator delete(memory, alignmentFor(bytes));
}

} // namespace oddscope::contraction
