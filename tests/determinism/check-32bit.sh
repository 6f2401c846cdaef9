#!/usr/bin/env bash
# libtd, the C library and td-sim build for 32-bit x86, and play the same.
# packages: g++-i686-linux-gnu python3
source tests/checks.sh

toolchain=--toolchain=$root/libtd/cmake/toolchains/i686.cmake
# An x86-64 kernel runs the programs itself, given their loader.
loader=(/usr/i686-linux-gnu/lib/ld-linux.so.2 --library-path /usr/i686-linux-gnu/lib)

step "cross-building"
build_library i686 "$toolchain" -DTD_BUILD_SIM=ON
build_host i686-host "$toolchain" -DCMAKE_PREFIX_PATH="$outside/i686" -DWITH_EXTRAS=ON

step "the golden games, td::sim, and the C example, in a host that computes on the x87 unit"
expect_host_works i686-host "${loader[@]}"

step "the conformance cases"
TD_SIM="${loader[*]} '$outside/i686/bin/td-sim'" python3 -B tests/cli/test_conformance.py
