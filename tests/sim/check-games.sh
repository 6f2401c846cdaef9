#!/usr/bin/env bash
# The built-in games meet their balance targets.
source tests/checks.sh

quietly cmake --preset release
quietly cmake --build --preset release --target td-sim
python3 -B tests/sim/games.py build/release/bin/td-sim
