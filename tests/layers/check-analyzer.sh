#!/usr/bin/env bash
# Runs the linters, with clang's analyzer following each function fifteen times as far
set -euo pipefail
TD_ANALYZER_NODES=75000 ./dev lint
