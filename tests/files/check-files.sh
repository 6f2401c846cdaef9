#!/usr/bin/env bash
# The sync test on hundreds of random games in every mode, and files under a decimal-comma locale.
# packages: libgtest-dev locales python3
source tests/checks.sh

build=build/check/files
quietly cmake --preset release -B "$build" -DTD_BUILD_PLAY=OFF -DTD_BUILD_BENCH=OFF -DTD_UNITY=ON
quietly cmake --build "$build" --target files_tests

step "saving, loading and stepping both copies at every frame"
TD_EFFORT=50 quietly "$build/tests/files/files_tests" --gtest_filter='Sync.*'

step "a German locale"
quietly localedef -i de_DE -f UTF-8 "$outside/de_DE.UTF-8"
LOCPATH=$outside TD_COMMA_LOCALE=de_DE.UTF-8 \
    expect_text "PASSED  ] 1 test" "$build/tests/files/files_tests" --gtest_filter='*Locale*'
