#!/usr/bin/env bash
# The shipped campaign against its targets, on seeds that the tuning did not use.
source tests/checks.sh

quietly cmake --preset release
quietly cmake --build --preset release --target td-sim
python3 -B tests/sim/balance.py build/release/bin/td-sim
python3 -B tests/sim/choices.py build/release/bin/td-sim
