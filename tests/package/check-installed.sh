#!/usr/bin/env bash
# Hosts take the installed library, static and shared, by find_package and pkg-config.
# packages: pkg-config binutils
source tests/checks.sh

hostile="-ffast-math -fno-exceptions -fno-rtti"

check_tree() {
    local prefix=$outside/$1 flags
    step "$1: find_package, in an unoptimised host with $hostile"
    build_host "$1-host" -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_CXX_FLAGS="$hostile" -DWITH_EXTRAS=ON
    expect_host_works "$1-host"

    step "$1: pkg-config, in an optimised host with $hostile"
    read -ra flags <<<"$hostile $(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs libtd)"
    quietly c++ -std=c++20 -O2 "$outside"/host/{own_copies,main,games}.cpp "${flags[@]}" -o "$outside/golden"
    expect_golden env LD_LIBRARY_PATH="$prefix/lib" "$outside/golden"

    step "$1: pkg-config for td::sim"
    read -ra flags <<<"$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs libtd-sim)"
    quietly c++ -std=c++20 "$outside/host/balance.cpp" "${flags[@]}" -o "$outside/balance"
    expect_text survival_rate env LD_LIBRARY_PATH="$prefix/lib" "$outside/balance"
}

build_library static
check_tree static
step "static: no symbol could clash with a host's own Boost, fmt or fast_float"
if nm -C --defined-only "$outside"/static/lib/*.a | grep -E '\b(boost|fmt|fast_float)::'; then
    fail "these symbols kept their names"
fi

# Unoptimised, it calls the inline functions that the host has copies of.
build_library shared -DBUILD_SHARED_LIBS=ON -DTD_BUILD_SIM=ON -DCMAKE_CXX_FLAGS_RELEASE=-O0
check_tree shared
step "shared: it has a version, exports only its API and needs only the C++ runtime"
library=$outside/shared/lib/libtd.so
expect_text "soname: [libtd.so.1." readelf -d "$library"
if nm -DC --defined-only -j "$library" | grep -E -v '^td::' ||
    nm -DC --defined-only -j "$library" | grep -E '^td::(json|Battle|GameState|RuleBook)\b'; then
    fail "these symbols should be hidden"
fi
if readelf -d "$library" | grep NEEDED | grep -E -v 'lib(stdc\+\+|m|c|gcc_s)\.so|ld-linux'; then
    fail "it should not need these libraries"
fi
step "shared: the installed td-sim finds it"
expect_text '"round"' env -C / "$outside/shared/bin/td-sim" rounds 1 --json
