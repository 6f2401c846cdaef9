#!/usr/bin/env bash
# The core's invariants hold after every pass of its tests, under the sanitizers.
source tests/checks.sh
source .ci/packages.sh

build=build/check/asserts
install_parts TESTS
step "building without NDEBUG"
quietly cmake --preset library -B $build -DTD_BUILD_TESTS=ON \
    -DCMAKE_CXX_FLAGS_RELEASE="-O1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined -fno-sanitize-recover=all"
quietly cmake --build $build --target core_tests
expect_text 'size() + in_lanes == battle.enemy_count' strings $build/libtd/libtd.a

step "the core's tests"
TD_PROPERTY_GAMES=${TD_PROPERTY_GAMES:-20} quietly $build/tests/core/core_tests
