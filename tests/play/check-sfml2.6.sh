#!/usr/bin/env bash
# td-play passes its window tests on conda-forge's SFML 2.6.
source tests/checks.sh
source tests/play/sfml.sh

test_on_sfml 2.6
