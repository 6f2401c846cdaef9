// Inner loops are written once, in the compilers' vector types, and compiled for each target:
// `baseline` is SSE2, NEON or WebAssembly's SIMD, and `avx2` is picked at run time. All give the
// same bits. A kernel takes its target's `Simd` first, so that a call finds it by that argument.
#pragma once

#include "base/bits.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

// MSVC has no vector types, and takes one number at a time.
#if TD_VECTOR_KERNELS && defined(__GNUC__)
#define TD_BASELINE_WIDTH 2
#else
#define TD_BASELINE_WIDTH 1
#endif

// GCC for Windows does not align the stack for 256-bit values.
#if TD_BASELINE_WIDTH > 1 && defined(__x86_64__) && !defined(_WIN32)
#define TD_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")
#endif

namespace td {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// Columns are padded to whole blocks of the widest vector, so no kernel needs a remainder loop.
inline constexpr std::size_t block = 4;
constexpr std::size_t block_start(std::size_t position) { return position / block * block; }
constexpr std::size_t whole_blocks(std::size_t count) { return block_start(count + block - 1); }

} // namespace td

#define TD_KERNELS "base/simd_operations.hpp"
#include "base/simd_targets.hpp"

namespace td {

#ifdef TD_AVX2

inline bool has_avx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}

// Flattening compiles all of the work for AVX2, with the kernels inlined into it.
template <class Work>
[[TD_AVX2, gnu::flatten]] void with_avx2(Work work) {
    work(avx2::Simd{});
}

#else

inline bool has_avx2() { return false; }

template <class Work>
void with_avx2(Work work) {
    work(baseline::Simd{});
}

#endif

// Calls `work(simd)`. `avx2` must not be set unless has_avx2(). Work that captures over two
// words is copied through the stack, which stalls the processor.
template <class Work>
void with_simd(bool avx2, Work work) {
    if (avx2) {
        with_avx2(work);
    } else {
        work(baseline::Simd{});
    }
}

} // namespace td
