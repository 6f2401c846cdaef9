// The kernels of each target against each other, and a lane's hinted search against a plain one.
#include "base/random.hpp"
#include "combat/field/kernels.hpp"
#include "combat/lanes/lane.hpp"
#include "core/support.hpp"

namespace td::test {
namespace {

// Runs every kernel on the same random columns, and returns all that came out. Few different
// values are drawn, so that there are ties and zeros.
template <class Simd>
std::vector<double> exercise(Simd simd, std::uint64_t seed) {
    Random random{seed};
    const auto draw = [&] { return static_cast<double>(random.below(9)) / 4; };
    const auto draw_zones = [&] { return single_bit(random.below(4)); };
    Sights sights{.begin{}, .end{}, .zones{}, .progress{}, .enemy{}, .count = 1 + random.below(64)};
    alignas(32) std::array<std::array<double, 80>, 5> columns{};
    auto& [progress, hp, max_hp, cooldown, load] = columns;
    for (auto& column : columns) {
        std::ranges::generate(column, draw);
    }
    for (auto* column : {&sights.begin, &sights.end, &sights.progress}) {
        std::ranges::generate(*column, draw);
    }
    std::ranges::generate(sights.zones, draw_zones);
    std::vector<double> out;
    const auto keep = [&](std::uint64_t set) {
        out.push_back(static_cast<double>(set >> 32));
        out.push_back(static_cast<double>(set & 0xffffffff));
    };

    const std::size_t alike_from = window * random.below(9);
    std::ranges::fill(std::span(max_hp).subspan(alike_from), draw());
    march(simd, {progress.data(), hp.data(), max_hp.data(), cooldown.data(), 64, alike_from},
          {draw(), draw(), draw() / 4, 0.1});
    const auto first = static_cast<std::uint32_t>(random.below(30));
    keep(std::min(first_ready(simd, cooldown.data(), first, 40), 40U));
    std::ranges::sort(progress, std::greater{});
    keep(count_at_least(simd, &progress[first], draw()));
    keep(subtract(simd, {&hp[4], random.next()}, draw()));
    recover(simd, {hp.data(), max_hp.data(), progress.data(), load.data(), 64}, draw(), draw());
    keep(reload(simd, load.data(), sights.zones.data(), 64, draw(), draw_zones()));
    keep(meeting(simd, sights.zones.data(), sights.count, draw_zones()));
    keep(offer_head(simd, sights, draw(), 7, draw_zones()) & bits_below(sights.count));
    keep(on_target(simd, sights));
    std::fill(sights.zones.end() - window, sights.zones.end(), ~Zones{0});
    keep(first_meeting(simd, &sights.zones[first], single_bit(random.below(5))));

    const ZonedRoute route(*RuleBook::of(standard()).route());
    const StretchColumns& stretches = route.stretch_columns()[0];
    keep(touching(simd, stretches, {draw() * 6, draw() * 8}, draw() * 3, random.next()));

    Walkers walkers{progress.data(), load.data(),     hp.data(), load.data(),
                    max_hp.data(),   cooldown.data(), 72};
    std::array<std::int32_t, 72> spots{};
    keep(sweep(simd, walkers, {draw(), 0.1, {128, 300}, draw() * 3}, spots.data()));
    out.insert(out.end(), spots.begin(), spots.end());
    walkers.count = 64;
    keep(stride(simd, walkers, draw(), max_hp.data()));
    regenerate(simd, walkers, draw());
    keep(reached(simd, progress.data(), hp.data(), sights.count));
    keep(having(simd, sights.zones.data(), sights.count, draw_zones()));
    keep(reload_carrying(simd, cooldown.data(), 64, draw(), max_hp.data()));
    keep(count_down(simd, load.data(), 64, draw()));
    keep(at_least(simd, hp.data(), sights.count, draw()));
    const Points points{hp.data(), progress.data(), 64};
    const Circle circle{{draw(), draw()}, draw()};
    keep(points_in(simd, points, circle));
    std::array<double, 64> gaps{};
    double outside = infinity;
    keep(boxes_in(simd, {hp.data(), max_hp.data(), load.data(), progress.data(), 64}, circle,
                  gaps.data(), outside));
    out.push_back(outside);
    out.insert(out.end(), gaps.begin(), gaps.end());
    std::array<EnemySlot, 64> slots{};
    std::ranges::generate(slots, [&] { return static_cast<EnemySlot>(random.below(80)); });
    const Interval both = collect(simd, hp.data(), slots.data(), 8, gaps.data());
    out.insert(out.end(), {both.low, both.high, gaps[7]});
    GroupLegs legs{};
    for (auto* column :
         {&legs.from_x, &legs.from_y, &legs.heading_x, &legs.heading_y, &legs.begin, &legs.exit}) {
        std::ranges::generate(*column, draw);
    }
    const Placed placed = place_on_legs(simd, legs, progress.data(), slots.data(), 64,
                                        {gaps.data(), load.data(), cooldown.data()});
    for (const Interval extent : {placed.progress, placed.across, placed.down}) {
        out.insert(out.end(), {extent.low, extent.high});
    }
    place_on<false>(simd, {{1, 2}, {0, -1}, 1, 9}, progress.data(), 64, max_hp.data(), load.data());
    for (const Best& best :
         {best_of<Order::nearest>(simd, points, circle, draw()),
          best_of<Order::greatest_key>(simd, points, circle, infinity, load.data())}) {
        keep(best.members);
        out.insert(out.end(), {best.priority, best.nearest_squared});
    }
    for (std::size_t i = 0; i < sights.count; ++i) {
        out.insert(out.end(), {sights.progress[i], static_cast<double>(sights.enemy[i])});
    }
    for (const auto& column : columns) {
        out.insert(out.end(), column.begin(), column.end());
    }
    return out;
}

TEST(Kernels, Avx2GivesWhatTheBaselineGives) {
#ifdef TD_AVX2
    if (has_avx2()) {
        for (std::uint64_t seed = 0; seed < 500; ++seed) {
            ASSERT_EQ(exercise(avx2::Simd{}, seed), exercise(baseline::Simd{}, seed))
                << "seed " << seed;
        }
        return;
    }
#endif
    GTEST_SKIP() << "this build or processor has no AVX2";
}

// Bursts, lulls and mass deaths leave the hints near, far and outside the lane.
TEST(Lanes, AStaleHintIsNeverBelieved) {
    Random random{3};
    Lane lane(87);
    // They lead the lane past what a hint can hold, and leave midway.
    for (int i = 0; i < 70'000; ++i) {
        lane.push({.stats = {.max_hp = 1, .speed = 1}, .hp = 1, .progress = 40});
    }
    for (int pass = 0; pass < 600; ++pass) {
        for (std::size_t burst = 1 + random.below(pass % 100 < 30 ? 40 : 2); burst > 0; --burst) {
            lane.push({.stats = {.max_hp = 1, .speed = 1}, .hp = 1});
        }
        lane.advance(baseline::Simd{}, random.unit() / 2, 0.1);
        std::vector<std::uint32_t> dead;
        for (auto i = static_cast<std::uint32_t>(lane.head()); i + 1 < lane.tail(); ++i) {
            if (pass == 20 || random.below(pass % 90 == 89 ? 2 : 200) == 0) {
                dead.push_back(i);
            }
        }
        lane.remove(dead);
        for (int search = 0; search < 20; ++search) {
            const double bound = random.unit() * 87;
            const auto found = std::ranges::partition_point(
                lane.progress, [bound](double progress) { return progress >= bound; });
            ASSERT_EQ(lane.seeker().seek(baseline::Simd{}, bound), found - lane.progress.begin());
        }
    }
}

} // namespace
} // namespace td::test
