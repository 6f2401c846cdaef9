#!/usr/bin/env bash
# With libc++, the standard library of macOS, the golden games agree and the programs compile.
# packages: clang-19 libsfml-dev libglm-dev libepoxy-dev pkg-config fonts-nanum libfreetype-dev libx11-dev
source tests/checks.sh

# Unpacked, not installed: apt would remove any other version of it.
llvm=$root/build/check/libcxx-files/usr/lib/llvm-19
if [ ! -d "$llvm" ]; then
    (cd "$outside" && quietly apt-get download libc++-19-dev libc++abi-19-dev)
    mkdir -p "$root/build/check"
    for package in "$outside"/*.deb; do
        dpkg-deb -x "$package" "$root/build/check/libcxx-files"
    done
fi
flags=(-nostdinc++ -isystem "$llvm/include/c++/v1")
libraries=(-nostdlib++ "$llvm"/lib/libc++{,abi}.a -pthread)
build=$root/build/check/libcxx

# SFML 2's own headers do not compile with this libc++.
step "the libraries, td-sim, and td-play but for its window"
CXX=clang++-19 quietly cmake --preset library -B "$build" -DTD_BUILD_{SIM,PLAY}=ON \
    -DCMAKE_CXX_FLAGS="$(printf '"%s" ' "${flags[@]}")" -DCMAKE_CXX_FLAGS_RELEASE=-O0 \
    -DCMAKE_CXX_STANDARD_LIBRARIES="$(printf '"%s" ' "${libraries[@]}")"
quietly cmake --build "$build" --target td_c td-sim td_scene td_play_{paint,screens}

step "the golden games and the conformance cases"
quietly clang++-19 -std=c++20 "${flags[@]}" -Ilibtd/include tests/determinism/*.cpp \
    "$build/libtd/libtd.a" "${libraries[@]}" -o "$outside/golden"
expect_golden "$outside/golden"
TD_SIM="'$build/bin/td-sim'" python3 -B tests/cli/test_conformance.py
