// The kernels that both stores use.
#pragma once

#include "base/simd.hpp"

#include <td/types.hpp>

namespace td {

struct TowerColumns {
    double* hp;
    const double* max_hp;
    const double* regen;
    double* load;
    std::size_t count;
};

struct Circle {
    Point at{};
    double radius_squared = 0;
};

// Up to 64 points, padded to a whole block. One that is a NaN is nowhere.
struct Points {
    const double* x;
    const double* y;
    std::size_t count;
};

} // namespace td

#define TD_KERNELS "combat/kernels_body.hpp"
#include "base/simd_targets.hpp"
