#!/usr/bin/env bash
# Games on separate threads share nothing that changes, under ThreadSanitizer.
# packages: clang-19 libclang-rt-19-dev
source tests/checks.sh
source tests/determinism/build.sh

step "four threads on one rule set, and on copies of one game"
build_golden threads clang++-19 "-O1 -gline-tables-only -fsanitize=thread"
TSAN_OPTIONS=halt_on_error=1 expect_golden "$outside/golden" --threads
