// Counts this thread's use of the heap. Linking it replaces the global operator new.
#pragma once

#include <cstddef>
#include <cstdint>

namespace td {

// Counts from its construction. Only the newest watch knows the peak.
class HeapWatch {
public:
    HeapWatch();
    [[nodiscard]] std::size_t allocations() const;
    [[nodiscard]] std::int64_t peak_bytes() const;

private:
    std::size_t allocations_before_;
    std::int64_t bytes_before_;
};

} // namespace td
