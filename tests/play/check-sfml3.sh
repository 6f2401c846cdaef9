#!/usr/bin/env bash
# td-play passes its window tests on SFML 3: the shared one in $TD_SFML3_PREFIX, or conda-forge's.
source tests/checks.sh
source tests/play/sfml.sh

test_on_sfml 3 "${TD_SFML3_PREFIX:-}"
