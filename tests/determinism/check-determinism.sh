#!/usr/bin/env bash
# The golden games on GCC and Clang, at -O0 and -O3, with and without vector kernels, and with FMA.
# packages: clang-19
source tests/checks.sh
source tests/determinism/build.sh

# The flag makes FMA instructions available to the compiler, which must then leave them unused.
fma=-march=x86-64-v3
grep -qw fma /proc/cpuinfo || fma=-march=native

for compiler in g++ clang++-19; do
    for variant in "O0 -O0 ON" "O3 -O3 ON" "O3-scalar -O3 OFF" "O3-fma -O3 ON $fma"; do
        read -r name level kernels extra <<<"$variant"
        step "$compiler $level $extra, vector kernels $kernels"
        build_golden "$compiler-$name" "$compiler" "$level -DNDEBUG $extra" -DTD_VECTOR_KERNELS="$kernels"
        expect_golden "$outside/golden"
        # The games do not reach every line. Linked first: objdump is slow on an archive's many sections.
        quietly "$compiler" -shared -o "$outside/whole.so" \
            -Wl,--whole-archive "build/check/$compiler-$name/libtd/libtd.a" -Wl,--no-whole-archive
        objdump -d "$outside/whole.so" >"$outside/code"
        ! grep -E 'vfn?m(add|sub)' "$outside/code" || fail "the library has fused instructions"
    done
done
