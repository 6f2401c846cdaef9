#!/usr/bin/env bash
# Games on separate threads share nothing that changes, under ThreadSanitizer.
# packages: clang-19 libclang-rt-19-dev
source tests/checks.sh
source tests/determinism/build.sh

step "four threads on one rule set, and on copies of one game"
build_golden threads clang++-19 "-O1 -gline-tables-only -fsanitize=thread"
TSAN_OPTIONS=halt_on_error=1 expect_golden "$outside/golden" --threads

step "a simulation on four threads"
quietly cmake --build build/check/threads --target td_sim
quietly clang++-19 -std=c++20 -fsanitize=thread -Ilibtd/include -Ilibtd/sim/include \
    tests/package/host/balance.cpp build/check/threads/libtd/{sim/libtd_sim,libtd}.a -o "$outside/balance"
TSAN_OPTIONS=halt_on_error=1 expect_text survival_rate "$outside/balance"
