// Vectors for a step that must be fast and must not allocate.
#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace td {

template <class T>
struct CacheAligned {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    CacheAligned() = default;
    template <class Other>
    CacheAligned(const CacheAligned<Other>& /*other*/) {}
    T* allocate(std::size_t count) {
        return static_cast<T*>(::operator new(count * sizeof(T), alignment));
    }
    void deallocate(T* items, std::size_t /*count*/) { ::operator delete(items, alignment); }
    bool operator==(const CacheAligned&) const = default;
};

// One field of many objects, laid out for vector loads.
template <class T>
using Column = std::vector<T, CacheAligned<T>>;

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
