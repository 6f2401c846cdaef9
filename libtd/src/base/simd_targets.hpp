// Compiles the file that TD_KERNELS names once for each target of simd.hpp. Neither has a guard.

namespace td::baseline {
#define TD_WIDTH TD_BASELINE_WIDTH
#define TD_KERNEL inline
#include TD_KERNELS
#undef TD_KERNEL
#undef TD_WIDTH
} // namespace td::baseline

#ifdef TD_AVX2
namespace td::avx2 {
#define TD_WIDTH 4
#define TD_KERNEL [[TD_AVX2]] inline
#include TD_KERNELS
#undef TD_KERNEL
#undef TD_WIDTH
} // namespace td::avx2
#endif

#undef TD_KERNELS
