#!/usr/bin/env bash
# The C library as one static archive, without the simulator or threads, as iOS and the web need it.
# packages: pkg-config binutils
source tests/checks.sh

build_library c-static -DTD_C_STATIC=ON -DTD_SIMULATOR=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Threads=ON
prefix=$outside/c-static
archive=$prefix/lib/libtd_c.a

step "it has every function of the headers, and no simulator, and starts no thread"
cc -E -P -I"$prefix/include" "$prefix/include/td/td.h" | grep -oP '\btd_\w+(?=\()' | sort >"$outside/declared"
nm --defined-only -j "$archive" | grep -E '^td_\w+$' | sort | diff "$outside/declared" - || fail "functions differ"
if nm -C "$archive" | grep -E 'td::sim::|pthread_create|std::thread'; then
    fail "it should not have these symbols"
fi

step "a C program links it alone, by pkg-config and by CMake, and plays as the shared one does"
quietly ./dev build
quietly cc -Ilibtd/include docs/examples/c/main.c -Lbuild/release/lib -ltd_c -o "$outside/shared"
expected=$(LD_LIBRARY_PATH=build/release/lib "$outside/shared" | tail -n 1)
read -ra flags <<<"$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs libtd-c)"
quietly cc docs/examples/c/main.c "${flags[@]}" -o "$outside/static"
expect_text "$expected" "$outside/static"
quietly cmake -S docs/examples/c -B "$outside/example" -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
quietly cmake --build "$outside/example"
expect_text "$expected" "$outside/example/autoplay"
