#include "base/float_mode.hpp"

#if defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)
#include <xmmintrin.h>
#elif !defined(__aarch64__)
#include <cfenv>
#endif

namespace td {
namespace {

#if defined(__SSE2__) || defined(_M_X64) || defined(_M_IX86)
constexpr std::uint64_t standard_float_mode = 0x1f80;
constexpr std::uint64_t float_status_flags = 0x3f;
std::uint64_t read_float_mode() { return _mm_getcsr() & ~float_status_flags; }
void write_float_mode(std::uint64_t mode) { _mm_setcsr(static_cast<unsigned>(mode)); }
#elif defined(__aarch64__)
constexpr std::uint64_t standard_float_mode = 0;
std::uint64_t read_float_mode() {
    std::uint64_t mode = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}
void write_float_mode(std::uint64_t mode) {
    __asm__ volatile("msr fpcr, %0" ::"r"(mode) : "memory");
}
#else
// Standard C++ reaches only the rounding direction.
constexpr std::uint64_t standard_float_mode = FE_TONEAREST;
std::uint64_t read_float_mode() { return static_cast<std::uint64_t>(std::fegetround()); }
void write_float_mode(std::uint64_t mode) { std::fesetround(static_cast<int>(mode)); }
#endif

} // namespace

StandardFloatMode::StandardFloatMode() : host_mode_(read_float_mode()) {
    if (host_mode_ != standard_float_mode) {
        write_float_mode(standard_float_mode);
    }
}

StandardFloatMode::~StandardFloatMode() {
    if (host_mode_ != standard_float_mode) {
        write_float_mode(host_mode_);
    }
}

} // namespace td
