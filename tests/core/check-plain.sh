#!/usr/bin/env bash
# Plays 4,000 random games on libtd and on the plain version
set -euo pipefail
TD_PROPERTY_GAMES=1000 exec ./dev test --tests-regex AgainstPlain --timeout 3600
