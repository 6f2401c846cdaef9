// The kernels of portable.hpp for x86-64 processors with AVX2. Reach them through dispatch.hpp.
#pragma once

#include "combat/kernels/portable.hpp"

#include <immintrin.h>

#define TD_AVX2_TARGET gnu::target("avx2,bmi,bmi2,popcnt")

namespace td {

// NOLINTBEGIN(portability-simd-intrinsics): this is the one file that is meant to have them.
struct Avx2Kernels {
    [[TD_AVX2_TARGET]] static void advance(const EnemyColumns& enemies, Stride stride) {
        const auto [progress, hp, max_hp, cooldown, count, alike_from] = enemies;
        const __m256d distance = _mm256_set1_pd(stride.distance);
        const __m256d healing = _mm256_set1_pd(stride.healing);
        const __m256d seconds = _mm256_set1_pd(stride.seconds);
        const __m256d retry = _mm256_set1_pd(stride.retry);
        const __m256d sign = _mm256_set1_pd(-0.0);
        for (std::size_t first = 0; first < count; first += window) {
            const double* most = max_hp + std::min(first, alike_from);
            for (const std::size_t i : {first, first + block}) {
                _mm256_store_pd(progress + i, _mm256_load_pd(progress + i) + distance);
                const __m256d healed = _mm256_load_pd(hp + i) + healing;
                _mm256_store_pd(hp + i, _mm256_min_pd(healed, _mm256_load_pd(most + (i - first))));
                const __m256d overdue = _mm256_or_pd(sign, _mm256_load_pd(cooldown + i)) + seconds;
                _mm256_store_pd(cooldown + i, _mm256_blendv_pd(retry, overdue, overdue));
            }
        }
    }

    [[TD_AVX2_TARGET]] static std::uint32_t first_ready(const double* cooldown, std::uint32_t first,
                                                        std::uint32_t last) {
        for (;; first += window) {
            const unsigned waiting = signs(_mm256_loadu_pd(cooldown + first)) |
                                     signs(_mm256_loadu_pd(cooldown + first + block)) << block;
            const std::uint32_t passed = _tzcnt_u32(~waiting);
            if (passed < window || first + passed >= last) [[likely]] {
                return first + passed;
            }
        }
    }

    [[TD_AVX2_TARGET]] static std::size_t count_at_least(const double* values, double bound) {
        const __m256d bounds = _mm256_set1_pd(bound);
        const __m256d front = _mm256_cmp_pd(bounds, _mm256_loadu_pd(values), _CMP_LE_OQ);
        const __m256d back = _mm256_cmp_pd(bounds, _mm256_loadu_pd(values + block), _CMP_LE_OQ);
        // Half of each comparison's result is enough, and the order does not matter to a count.
        const __m256 both = _mm256_blend_ps(_mm256_castpd_ps(front), _mm256_castpd_ps(back), 0xaa);
        return static_cast<std::size_t>(_mm_popcnt_u32(_mm256_movemask_ps(both)));
    }

    [[TD_AVX2_TARGET]] static std::uint64_t offer_head(Sights& sights, double progress,
                                                       std::uint64_t enemy, Zones zones) {
        const __m256d head = _mm256_set1_pd(progress);
        const __m256d name = _mm256_castsi256_pd(_mm256_set1_epi64x(static_cast<long long>(enemy)));
        std::uint64_t unsettled = 0;
        for (std::size_t i = 0, count = sights.count; i < count; i += block) {
            const __m256d best = _mm256_load_pd(&sights.progress[i]);
            // A head past the span's end becomes a NaN, which is never better.
            const __m256d past = _mm256_cmp_pd(_mm256_load_pd(&sights.end[i]), head, _CMP_LE_OQ);
            const __m256d offer = _mm256_or_pd(past, head);
            const __m256d better = _mm256_cmp_pd(offer, best, _CMP_GT_OQ);
            const __m256d doubtful = _mm256_or_pd(past, _mm256_cmp_pd(head, best, _CMP_EQ_OQ));
            _mm256_store_pd(&sights.progress[i], _mm256_max_pd(offer, best));
            store_words(&sights.enemy[i],
                        _mm256_blendv_pd(load_words(&sights.enemy[i]), name, better));
            unsettled |=
                std::uint64_t{signs(_mm256_andnot_pd(missing(&sights.zones[i], zones), doubtful))}
                << i;
        }
        return unsettled;
    }

    [[TD_AVX2_TARGET]] static std::uint64_t on_target(const Sights& sights) {
        std::uint64_t inside = 0;
        for (std::size_t i = 0; i < sights.count; i += block) {
            const __m256d reached = _mm256_cmp_pd(_mm256_load_pd(&sights.progress[i]),
                                                  _mm256_load_pd(&sights.begin[i]), _CMP_GE_OQ);
            inside |= std::uint64_t{signs(reached)} << i;
        }
        return _bzhi_u64(inside, sights.count);
    }

    [[TD_AVX2_TARGET]] static std::uint64_t touching(const StretchColumns& stretches, Circle circle,
                                                     Zones zones) {
        const __m256d radius_squared = _mm256_set1_pd(circle.radius * circle.radius);
        std::uint64_t touched = 0;
        for (std::size_t i = 0; i < stretches.count; i += block) {
            const __m256d dx = outside(circle.x, &stretches.left[i], &stretches.right[i]);
            const __m256d dy = outside(circle.y, &stretches.top[i], &stretches.bottom[i]);
            const __m256d touches = _mm256_cmp_pd(dx * dx + dy * dy, radius_squared, _CMP_LE_OQ);
            touched |=
                std::uint64_t{signs(_mm256_andnot_pd(missing(&stretches.zones[i], zones), touches))}
                << i;
        }
        return touched;
    }

    // Rewrites the whole patch, so that no branch depends on who is a member.
    [[TD_AVX2_TARGET]] static std::uint64_t subtract(const Patch& patch, double damage) {
        double* hp = patch.hp;
        // Each element's own bit of each block is shifted into its sign, which a blend reads.
        const __m256i members = _mm256_set1_epi64x(static_cast<long long>(patch.members));
        __m256d lowest = _mm256_set1_pd(1);
        for (int i = 0; i < int{patch_size}; i += block) {
            const __m256i chosen =
                _mm256_sllv_epi64(members, _mm256_setr_epi64x(63 - i, 62 - i, 61 - i, 60 - i));
            const __m256d before = _mm256_load_pd(hp + i);
            const __m256d left = _mm256_blendv_pd(before, before - _mm256_set1_pd(damage),
                                                  _mm256_castsi256_pd(chosen));
            _mm256_store_pd(hp + i, left);
            lowest = i == 0 ? left : _mm256_min_pd(lowest, left);
        }
        std::uint64_t fallen = 0;
        if (signs(not_positive(lowest)) != 0) [[unlikely]] {
            for (std::size_t i = 0; i < patch_size; i += block) {
                fallen |= std::uint64_t{signs(not_positive(_mm256_load_pd(hp + i)))} << i;
            }
            fallen &= patch.members;
        }
        return fallen;
    }

    [[TD_AVX2_TARGET]] static void recover(const TowerColumns& towers, double seconds,
                                           double relief) {
        const auto [hp, max_hp, regen, load, count] = towers;
        for (std::size_t i = 0; i < count; i += block) {
            const __m256d healed =
                _mm256_load_pd(hp + i) + _mm256_load_pd(regen + i) * _mm256_set1_pd(seconds);
            _mm256_store_pd(hp + i, _mm256_min_pd(healed, _mm256_load_pd(max_hp + i)));
            const __m256d relieved = _mm256_load_pd(load + i) - _mm256_set1_pd(relief);
            _mm256_store_pd(load + i, _mm256_max_pd(relieved, _mm256_setzero_pd()));
        }
    }

    [[TD_AVX2_TARGET]] static std::uint64_t reload(double* cooldown, const std::uint64_t* covered,
                                                   std::size_t count, double seconds,
                                                   std::uint64_t zones) {
        std::uint64_t ready = 0;
        for (std::size_t i = 0; i < count; i += block) {
            const __m256d left = _mm256_load_pd(cooldown + i) - _mm256_set1_pd(seconds);
            _mm256_store_pd(cooldown + i, _mm256_max_pd(left, _mm256_setzero_pd()));
            const __m256d able = _mm256_andnot_pd(missing(covered + i, zones), not_positive(left));
            ready |= std::uint64_t{signs(able)} << i;
        }
        return ready;
    }

    [[TD_AVX2_TARGET]] static std::size_t first_meeting(const std::uint64_t* sets,
                                                        std::uint64_t zones) {
        for (std::size_t first = 0;; first += window) {
            const unsigned missed = signs(missing(sets + first, zones)) |
                                    signs(missing(sets + first + block, zones)) << block;
            if (const std::size_t passed = _tzcnt_u32(~missed); passed < window) [[likely]] {
                return first + passed;
            }
        }
    }

    [[TD_AVX2_TARGET]] static std::uint64_t meeting(const std::uint64_t* sets, std::size_t count,
                                                    std::uint64_t zones) {
        std::uint64_t found = 0;
        for (std::size_t i = 0; i < count; i += block) {
            found |= std::uint64_t{signs(missing(sets + i, zones)) ^ 0xfU} << i;
        }
        return _bzhi_u64(found, count);
    }

private:
    [[TD_AVX2_TARGET]] static unsigned signs(__m256d values) {
        return static_cast<unsigned>(_mm256_movemask_pd(values));
    }

    [[TD_AVX2_TARGET]] static __m256d not_positive(__m256d values) {
        return _mm256_cmp_pd(values, _mm256_setzero_pd(), _CMP_LE_OQ);
    }

    // How far a value lies outside each interval.
    [[TD_AVX2_TARGET]] static __m256d outside(double value, const double* low, const double* high) {
        const __m256d values = _mm256_set1_pd(value);
        return values -
               _mm256_min_pd(_mm256_max_pd(values, _mm256_load_pd(low)), _mm256_load_pd(high));
    }

    [[TD_AVX2_TARGET]] static __m256d load_words(const std::uint64_t* words) {
        return _mm256_castsi256_pd(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(words)));
    }

    [[TD_AVX2_TARGET]] static __m256d missing(const std::uint64_t* sets, std::uint64_t zones) {
        const __m256i shared = _mm256_castpd_si256(load_words(sets)) &
                               _mm256_set1_epi64x(static_cast<long long>(zones));
        return _mm256_castsi256_pd(_mm256_cmpeq_epi64(shared, _mm256_setzero_si256()));
    }

    [[TD_AVX2_TARGET]] static void store_words(std::uint64_t* words, __m256d values) {
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(words), _mm256_castpd_si256(values));
    }
};
// NOLINTEND(portability-simd-intrinsics)

} // namespace td
