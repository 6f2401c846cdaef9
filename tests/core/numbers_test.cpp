// Arithmetic, chance and bisection.
#include "base/numbers.hpp"
#include "base/random.hpp"
#include "combat/lanes/bisect.hpp"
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

} // namespace
} // namespace td::test
