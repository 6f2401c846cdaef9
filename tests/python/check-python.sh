#!/usr/bin/env bash
# The Python package: the game, the simulator, the environments and the stubs.
source tests/checks.sh
source tests/python/package.sh

python -m unittest discover --start-directory tests/python
