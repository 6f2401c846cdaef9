#!/usr/bin/env bash
# Fuzzes each reader, and command sequences, with libFuzzer, AddressSanitizer and UBSan.
# packages: clang-19 libclang-rt-19-dev
#
# FUZZ_SECONDS (default 60) is the time for each of FUZZ_TARGETS (default: all). An input that fails
# is left in build/check/fuzz; to run it again: TD_FUZZ_TARGET=save build/check/fuzz/td-fuzz FILE
set -euo pipefail

build=build/check/fuzz
flags=(-O1 -gline-tables-only "-fsanitize=address,undefined,float-cast-overflow"
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)

cmake -S . -B "$build" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="${flags[*]} -fsanitize=fuzzer-no-link" \
    -DTD_UNITY=ON -DTD_BUILD_SIM=OFF -DTD_BUILD_PLAY=OFF -DTD_BUILD_BENCH=OFF -DTD_BUILD_TESTS=OFF
cmake --build "$build" --target td
printf '#include "%s"\n' tests/fuzz/*.cpp tests/fuzz/entry/*.cpp >"$build/targets.cpp"
clang++-19 -std=c++20 "${flags[@]}" -fsanitize=fuzzer -I. -Ilibtd/include -Ilibtd/support \
    "$build/targets.cpp" "$build/libtd/libtd.a" -o "$build/td-fuzz"

for target in ${FUZZ_TARGETS-rules script save profile commands}; do
    corpus=$build/corpus/$target
    log=$build/$target.log
    longest=$([ "$target" = commands ] && echo 1000 || echo 32768)
    mkdir -p "$corpus"
    if ! TD_FUZZ_TARGET=$target TD_FUZZ_CORPUS=$corpus "$build/td-fuzz" "$corpus" \
        -max_total_time="${FUZZ_SECONDS:-60}" -max_len="$longest" -timeout=120 \
        -artifact_prefix="$build/$target-" >"$log" 2>&1; then
        tail -n 60 "$log"
        exit 1
    fi
    echo "$target: $(tail -n 1 "$log")"
done
