// Picks the kernels at run time, so that one binary is fast on any processor.
#pragma once

#include "combat/kernels/portable.hpp"

// GCC for Windows does not align the stack for 256-bit values.
#if (!defined(TD_VECTOR_KERNELS) || TD_VECTOR_KERNELS) && defined(__x86_64__) && !defined(_WIN32)
#define TD_HAS_AVX2_KERNELS 1
#include "combat/kernels/avx2.hpp"
#else
#define TD_HAS_AVX2_KERNELS 0
#endif

namespace td {

#if TD_HAS_AVX2_KERNELS

inline bool has_avx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}

// Flattening compiles the whole phase for AVX2, with the kernels inlined into it.
template <class Phase>
[[TD_AVX2_TARGET, gnu::flatten]] void run_with_avx2(Phase phase) {
    phase(Avx2Kernels{});
}

#endif

// Calls `phase(kernels)` with the best kernels that this processor can run.
template <class Phase>
void with_kernels(Phase phase) {
#if TD_HAS_AVX2_KERNELS
    if (has_avx2()) {
        run_with_avx2(phase);
        return;
    }
#endif
    phase(PortableKernels{});
}

} // namespace td
