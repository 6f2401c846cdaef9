// Arithmetic, chance and bisection, and the kernels against each other.
#include "base/bisect.hpp"
#include "base/random.hpp"
#include "combat/kernels/dispatch.hpp"
#include "core/support.hpp"

#include <cmath>

namespace td::test {
namespace {

TEST(Numbers, HalvesRoundUpAsInJavaScript) {
    EXPECT_EQ(round_half_up(2.5), 3);
    EXPECT_EQ(round_half_up(-2.5), -2);
    EXPECT_EQ(round_half_up(0.49999999999999994), 0);
    EXPECT_EQ(round_half_up(0x1p52 + 1), 0x1p52 + 1);
}

TEST(Numbers, PowersAreExactWhereTheyCanBe) {
    EXPECT_EQ(power(1.5, 5), 7.59375);
    EXPECT_EQ(power(3, 33), 5559060566555523.0);
    EXPECT_EQ(power(2, -1074), 0x1p-1074);
    EXPECT_EQ(power(6.25, 1.5), 15.625);
    EXPECT_EQ(power(0, 0), 1);
    EXPECT_EQ(power(10, 400), INFINITY);
    EXPECT_EQ(power(0.5, 1e300), 0);
}

TEST(Numbers, PowersAreWithinAnUlpOfTheSystems) {
    Random random{1};
    for (int i = 0; i < 2000; ++i) {
        const double base = 0.95 + random.unit() * 0.14;
        const double exponent = random.unit() * 8000;
        const double expected = std::pow(base, exponent);
        ASSERT_NEAR(power(base, exponent), expected, expected * 0x1p-52) << base << '^' << exponent;
    }
}

TEST(Numbers, TheRandomStreamIsSplitMix64) {
    Random random{0};
    EXPECT_EQ(random.unit(), 0.8833108082136426);
    EXPECT_EQ(random.unit(), 0.43152799704850997);
}

TEST(Numbers, BisectionFindsTheVeryDoubleWhateverTheGuess) {
    for (const double edge : {0.0, 1e-300, 0.1, 86.99999999999999}) {
        for (const double guess : {-5.0, edge, edge + 1e-13, 50.0, 1e9, double{NAN}}) {
            EXPECT_EQ(first_where(0, 87, guess, [&](double x) { return x >= edge; }), edge);
        }
    }
    EXPECT_EQ(first_where(3, 4, 3.5, [](double /*x*/) { return false; }), 4);
}

// Runs every kernel on the same random columns, and returns all that came out. Few different
// values are drawn, so that there are ties and zeros.
template <class Kernels>
std::vector<double> exercise(std::uint64_t seed) {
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

    Kernels::advance({progress.data(), hp.data(), max_hp.data(), cooldown.data(), 64},
                     {draw(), draw(), draw() / 4, 0.1});
    const std::size_t first = random.below(30);
    keep(std::min(Kernels::first_ready(cooldown.data(), first, 40), std::size_t{40}));
    std::ranges::sort(progress, std::greater{});
    keep(Kernels::count_at_least(&progress[first], draw()));
    keep(Kernels::subtract({&hp[4], random.next()}, draw()));
    Kernels::recover({hp.data(), max_hp.data(), progress.data(), load.data(), 64}, draw(), draw());
    keep(Kernels::reload(load.data(), sights.zones.data(), 64, draw(), draw_zones()));
    keep(Kernels::meeting(sights.zones.data(), sights.count, draw_zones()));
    keep(Kernels::offer_head(sights, draw(), 7, draw_zones()) & bits_below(sights.count));
    keep(Kernels::on_target(sights));
    std::fill(sights.zones.end() - window, sights.zones.end(), ~Zones{0});
    keep(Kernels::first_meeting(&sights.zones[first], single_bit(random.below(5))));

    const StretchColumns& stretches = RuleBook::of(standard()).route().stretch_columns()[0];
    keep(Kernels::touching(stretches, {draw() * 6, draw() * 8, draw() * 3}, random.next()));
    for (std::size_t i = 0; i < sights.count; ++i) {
        out.insert(out.end(), {sights.progress[i], static_cast<double>(sights.enemy[i])});
    }
    for (const auto& column : columns) {
        out.insert(out.end(), column.begin(), column.end());
    }
    return out;
}

TEST(Kernels, TheVectorOnesGiveWhatThePortableOnesGive) {
#if TD_HAS_AVX2_KERNELS
    if (has_avx2()) {
        for (std::uint64_t seed = 0; seed < 500; ++seed) {
            ASSERT_EQ(exercise<Avx2Kernels>(seed), exercise<PortableKernels>(seed))
                << "seed " << seed;
        }
        return;
    }
#endif
    GTEST_SKIP() << "this build or processor has no vector kernels";
}

} // namespace
} // namespace td::test
