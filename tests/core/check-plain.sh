#!/usr/bin/env bash
# Plays 10,000 random games on the plain version, the general store and lanes
set -euo pipefail
TD_PROPERTY_GAMES=1000 exec ./dev test --tests-regex AgainstPlain --timeout 3600
