#!/usr/bin/env bash
# The API reference is generated without a warning, and covers both APIs.
# packages: doxygen
source tests/checks.sh

build=build/check/reference
rm -rf "$build/reference"
quietly cmake --preset library -B "$build" -DTD_WERROR=ON
quietly cmake --build "$build" --target td_reference_pages
expect_text "Carries out a command" cat "$build/reference/classtd_1_1Game.html"
expect_text td_game_create cat "$build/reference/td_8h.html"
