# Builds the golden games with given flags, as $outside/golden. It follows tests/checks.sh.
# shellcheck shell=bash disable=SC2154

# build_golden NAME COMPILER FLAGS [CMAKE_OPTION...]
build_golden() {
    local name=$1 compiler=$2 flags=$3
    shift 3
    CXX=$compiler quietly cmake --preset library -B "build/check/$name" \
        -DCMAKE_CXX_FLAGS_RELEASE="$flags" "$@"
    quietly cmake --build "build/check/$name" --target td
    link_golden "$name" "$compiler" "$flags"
}

# link_golden NAME COMPILER FLAGS: the library is under test, so the games need no optimising.
link_golden() {
    local flags
    read -ra flags <<<"$3"
    quietly "$2" -std=c++20 "${flags[@]}" -O0 -pthread -Ilibtd/include tests/determinism/*.cpp \
        "build/check/$1/libtd/libtd.a" -o "$outside/golden"
}
