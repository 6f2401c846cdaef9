# What the slow checks share. ./dev check runs each from the top of the checkout.
# shellcheck shell=bash
set -euo pipefail

root=$PWD
golden=$root/tests/determinism/golden.txt
# A folder outside the checkout, for what must not lean on it.
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

step() { echo "-- $*"; }

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$outside/log" 2>&1 || {
        tail -n 60 "$outside/log" >&2
        fail "$*"
    }
}

# build_library NAME [CMAKE_OPTION...]: builds the libraries, and installs them in $outside/NAME.
# They are installed elsewhere first, to show that the tree can be moved.
build_library() {
    local name=$1 build=$root/build/check/$1
    shift
    quietly cmake --preset library -B "$build" "$@"
    quietly cmake --build "$build"
    quietly cmake --install "$build" --prefix "$outside/before the move"
    mv "$outside/before the move" "$outside/$name"
}

# build_host NAME [CMAKE_OPTION...]: builds a copy of tests/package/host in $outside/NAME.
build_host() {
    local name=$1
    shift
    if [ ! -d "$outside/host" ]; then
        cp -r "$root/tests/package/host" "$outside/host"
        cp "$root"/tests/determinism/*pp "$root/docs/examples/c/main.c" "$outside/host"
    fi
    quietly cmake -S "$outside/host" -B "$outside/$name" -G Ninja "$@"
    quietly cmake --build "$outside/$name"
}

# expect_golden COMMAND...: the command must print the golden games' lines.
expect_golden() {
    "$@" >"$outside/hashes" || fail "$* ended with status $?"
    diff --strip-trailing-cr "$golden" "$outside/hashes" || fail "$* plays other games"
}

# expect_host_works NAME [EMULATOR]: runs the programs of a host that was built WITH_EXTRAS.
expect_host_works() {
    local folder=$outside/$1
    shift
    expect_golden "$@" "$folder"/golden*
    expect_text "kills, hash" "$@" "$folder"/autoplay*
    expect_text survival_rate "$@" "$folder"/balance*
}

# expect_text TEXT COMMAND...: the command must succeed and print the text.
expect_text() {
    local text=$1
    shift
    quietly "$@"
    grep -qF -- "$text" "$outside/log" || fail "$* did not print '$text'"
}
