#!/usr/bin/env bash
# No limit makes the reference bot stronger, and the search finds what a player found by hand.
source tests/checks.sh

quietly cmake --preset release
quietly cmake --build --preset release --target td-sim
python3 -B tests/sim/bots.py build/release/bin/td-sim
