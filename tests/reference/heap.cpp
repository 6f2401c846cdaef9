#include "heap.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

namespace td {
namespace {

thread_local std::size_t heap_allocations = 0;
thread_local std::int64_t heap_bytes = 0;
thread_local std::int64_t heap_peak = 0;

constexpr std::align_val_t usual_alignment{__STDCPP_DEFAULT_NEW_ALIGNMENT__};

// A block's size is kept in one unit of alignment before it.
[[gnu::noinline]] void* take(std::size_t size, std::align_val_t alignment) {
    const auto unit = static_cast<std::size_t>(std::max(alignment, usual_alignment));
    auto* start = static_cast<char*>(std::aligned_alloc(unit, (size / unit + 2) * unit));
    if (start == nullptr) {
        throw std::bad_alloc();
    }
    std::memcpy(start, &size, sizeof size);
    heap_allocations += 1;
    heap_bytes += static_cast<std::int64_t>(size);
    heap_peak = std::max(heap_peak, heap_bytes);
    return start + unit;
}

[[gnu::noinline]] void give_back(void* memory, std::align_val_t alignment) {
    if (memory != nullptr) {
        char* start = static_cast<char*>(memory) -
                      static_cast<std::size_t>(std::max(alignment, usual_alignment));
        std::size_t size = 0;
        std::memcpy(&size, start, sizeof size);
        heap_bytes -= static_cast<std::int64_t>(size);
        std::free(start);
    }
}

} // namespace

HeapWatch::HeapWatch() : allocations_before_(heap_allocations), bytes_before_(heap_bytes) {
    heap_peak = heap_bytes;
}

std::size_t HeapWatch::allocations() const { return heap_allocations - allocations_before_; }

std::int64_t HeapWatch::peak_bytes() const { return heap_peak - bytes_before_; }

} // namespace td

// The array and nothrow forms call these.
void* operator new(std::size_t size) { return td::take(size, td::usual_alignment); }
void* operator new(std::size_t size, std::align_val_t alignment) {
    return td::take(size, alignment);
}
void operator delete(void* memory) noexcept { td::give_back(memory, td::usual_alignment); }
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    td::give_back(memory, td::usual_alignment);
}
void operator delete(void* memory, std::align_val_t alignment) noexcept {
    td::give_back(memory, alignment);
}
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t alignment) noexcept {
    td::give_back(memory, alignment);
}
