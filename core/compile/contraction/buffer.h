#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

namespace oddscope::contraction {

/// Aligned for the widest vectors, and large blocks for huge pages, which make their first use several times faster.
void* allocateAligned(std::size_t bytes);
void freeAligned(void* memory, std::size_t bytes);

template <typename T>
struct BufferAllocator {
    using value_type = T;

    BufferAllocator() = default;
    template <typename Other>
    BufferAllocator(const BufferAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocateAligned(count * sizeof(T))); }
    void deallocate(T* memory, std::size_t count) { freeAligned(memory, count * sizeof(T)); }
    void construct(T* item) { new (item) T; }

    bool operator==(const BufferAllocator&) const = default;
};

/// An aligned vector that leaves its numbers uninitialised unless it is given a value for them.
template <typename T>
using Buffer = std::vector<T, BufferAllocator<T>>;

} // namespace oddscope::contraction
