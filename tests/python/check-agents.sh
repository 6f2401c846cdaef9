#!/usr/bin/env bash
# Times the vector environment against its limits, and trains the example's agent.
source tests/checks.sh
source tests/python/package.sh

time python docs/examples/python/train.py "$outside/agent.json" || fail "the agent is no better than chance"
quietly build/release/bin/td-sim verify --game fords "$outside/agent.json"
python bench/environments.py || fail "a ratio misses its limit"
