#!/usr/bin/env bash
# The project's flags keep arithmetic exact under clang-cl and on x86, and suit WebAssembly.
# packages: clang-19 llvm-19
source tests/checks.sh

mkdir "$outside/probe"
echo 'double sum(double a, double b, double c) { return a * b + c; }' >"$outside/probe/sum.cpp"
cat >"$outside/probe/CMakeLists.txt" <<CMAKE
cmake_minimum_required(VERSION 3.25)
project(probe CXX)
set(TD_UNITY OFF)
set(td_werror ON)
include("$root/libtd/cmake/targets.cmake")
add_library(sum OBJECT sum.cpp)
td_configure_target(sum)
CMAKE
ln -s "$(command -v clang-19)" "$outside/clang-cl"

# compile_for COMPILER SYSTEM PROCESSOR FLAGS: leaves the probe's instructions in $outside/code.
compile_for() {
    rm -rf "$outside/out"
    # Nothing here can link for these systems.
    quietly cmake -S "$outside/probe" -B "$outside/out" -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_COMPILER="$1" -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_SYSTEM_PROCESSOR="$3" \
        -DCMAKE_CXX_FLAGS="$4" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
        -DCMAKE_CXX_COMPILER_WORKS=ON
    quietly cmake --build "$outside/out"
    llvm-objdump-19 -d "$outside"/out/CMakeFiles/sum.dir/sum.cpp.o* >"$outside/code"
}

step "clang-cl, with FMA available"
compile_for "$outside/clang-cl" Windows AMD64 "--target=x86_64-pc-windows-msvc /arch:AVX2"
expect_text vmulsd cat "$outside/code"

step "32-bit x86, whose default is the x87 unit"
compile_for clang++-19 Linux i686 "--target=i686-linux-gnu -march=i686"
expect_text mulsd cat "$outside/code"

step "WebAssembly, which Emscripten's toolchain file calls x86"
compile_for clang++-19 Generic x86 --target=wasm32
expect_text f64.mul cat "$outside/code"
