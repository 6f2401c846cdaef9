// Vectors for a step that must be fast and must not allocate.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

namespace td {

// Aligns by hand, since the heap's own aligned blocks are slow to get and to give back. The byte
// before the items says how far they are from the block's start.
template <class T>
struct CacheAligned {
    using value_type = T;
    static constexpr std::size_t alignment = 64;

    CacheAligned() = default;
    template <class Other>
    CacheAligned(const CacheAligned<Other>& /*other*/) {}
    T* allocate(std::size_t count) {
        auto* start = static_cast<unsigned char*>(::operator new(count * sizeof(T) + alignment));
        const std::size_t lead = alignment - reinterpret_cast<std::uintptr_t>(start) % alignment;
        start[lead - 1] = static_cast<unsigned char>(lead);
        return reinterpret_cast<T*>(start + lead);
    }
    void deallocate(T* items, std::size_t /*count*/) {
        auto* bytes = reinterpret_cast<unsigned char*>(items);
        ::operator delete(bytes - bytes[-1]);
    }
    // Leaves a number unset, for Column to fill.
    void construct(T* item) { ::new (static_cast<void*>(item)) T; }
    bool operator==(const CacheAligned&) const = default;
};

// One field of many objects, laid out for vector loads.
template <class T>
struct Column : std::vector<T, CacheAligned<T>> {
    using Items = std::vector<T, CacheAligned<T>>;

    Column() = default;
    explicit Column(std::size_t count, const T& value = {}) : Items(count, value) {}
    // In one memmove. With an allocator of its own, a vector copies item by item.
    Column(const Column& other) : Items(other.size()) {
        std::copy_n(other.data(), other.size(), this->data());
    }
    Column(Column&&) noexcept = default;
    Column& operator=(const Column&) = default;
    Column& operator=(Column&&) noexcept = default;
    ~Column() = default;

    void resize(std::size_t count, const T& value = {}) { Items::resize(count, value); }
};

// A vector whose copy keeps its capacity, so that what was reserved stays reserved.
template <class T>
struct Pool : std::vector<T> {
    Pool() = default;
    Pool(const Pool& other) : std::vector<T>() { *this = other; }
    Pool(Pool&&) noexcept = default;
    Pool& operator=(Pool&&) noexcept = default;
    ~Pool() = default;
    Pool& operator=(const Pool& other) {
        this->reserve(other.capacity());
        std::vector<T>::operator=(other);
        return *this;
    }
};

// Working space that is no part of the state: a copy has the capacity and none of the contents.
template <class T>
struct Scratch : std::vector<T> {
    Scratch() = default;
    Scratch(const Scratch& other) : std::vector<T>() { this->reserve(other.capacity()); }
    Scratch(Scratch&&) noexcept = default;
    Scratch& operator=(Scratch&&) noexcept = default;
    ~Scratch() = default;
    Scratch& operator=(const Scratch& other) {
        if (this != &other) {
            this->clear();
            this->reserve(other.capacity());
        }
        return *this;
    }
};

} // namespace td
