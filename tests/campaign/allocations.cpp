// Counts allocations, for the test that a running battle makes none.
#include <cstdlib>
#include <new>

namespace td::test {
namespace {
thread_local std::size_t allocation_count = 0;

void* counted(void* memory) {
    ++allocation_count;
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}
} // namespace

std::size_t allocations() { return allocation_count; }

} // namespace td::test

void* operator new(std::size_t size) { return td::test::counted(std::malloc(size + 1)); }

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++td::test::allocation_count;
    return std::malloc(size + 1);
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    const auto unit = static_cast<std::size_t>(alignment);
    return td::test::counted(std::aligned_alloc(unit, (size / unit + 1) * unit));
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}
