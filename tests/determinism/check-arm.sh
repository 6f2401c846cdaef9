#!/usr/bin/env bash
# The golden games on aarch64 under qemu-user, in a plain host and in one with -ffast-math.
# packages: g++-aarch64-linux-gnu qemu-user
source tests/checks.sh
source tests/determinism/build.sh

emulator=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
step "aarch64 -O3"
build_golden aarch64 aarch64-linux-gnu-g++ -O3 --toolchain="$root/libtd/cmake/toolchains/aarch64.cmake"
expect_golden "${emulator[@]}" "$outside/golden"
step "aarch64, in a host that flushes denormals to zero"
link_golden aarch64 aarch64-linux-gnu-g++ -ffast-math
expect_golden "${emulator[@]}" "$outside/golden"
