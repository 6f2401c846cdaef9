#!/usr/bin/env bash
# Programs written against each release build and run on today's library.
# packages: git
source tests/checks.sh

# The commit of each release.
releases=(4b1de34)

# expect_output FILE COMMAND...: the command must print what the release's own build printed.
expect_output() {
    local expected=$1
    shift
    "$@" <"$root/tests/compatibility/printed/typed.txt" >"$outside/output" || fail "$* ended with status $?"
    diff "$expected" "$outside/output" || fail "$* prints something else than it did"
}

build_library static
today=$outside/static

for release in "${releases[@]}"; do
    old=$outside/$release
    printed=$root/tests/compatibility/printed/$release
    git cat-file -e "$release^{commit}" || fail "this clone lacks $release: run git fetch --unshallow"
    mkdir "$old"
    git archive "$release" docs/examples libtd/include tests/determinism | tar -x -C "$old"

    step "$release: its examples, built with today's headers"
    for example in embed:embed terminal:orchard c:autoplay; do
        project=$old/docs/examples/${example%:*}
        quietly cmake -S "$project" -B "$project/build" -G Ninja -DCMAKE_PREFIX_PATH="$today" \
            -DCMAKE_BUILD_TYPE=Release
        quietly cmake --build "$project/build"
        expect_output "$printed/${example#*:}.txt" "$project/build/${example#*:}"
    done

    step "$release: its golden games, built with today's headers"
    quietly c++ -std=c++20 -O1 -pthread -I"$today/include" "$old"/tests/determinism/*.cpp \
        "$today/lib/libtd.a" -o "$old/golden"
    expect_output "$old/tests/determinism/golden.txt" "$old/golden"

    step "$release: its C example, built with its own headers, on today's shared library"
    quietly cc -std=c99 -fstack-protector-all -I"$old/libtd/include" "$old/docs/examples/c/main.c" \
        -L"$today/lib" -ltd_c -o "$old/autoplay"
    expect_output "$printed/autoplay.txt" env LD_LIBRARY_PATH="$today/lib" "$old/autoplay"

    step "$release: its Python example, which has its own copy of the structs"
    expect_output "$printed/python.txt" python3 "$old/docs/examples/python/autoplay.py" \
        "$today/lib/libtd_c.so"
done
