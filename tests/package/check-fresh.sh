#!/usr/bin/env bash
# Each program builds and runs as the first ./dev command in a new copy of the project.
# packages: git xvfb xauth
source tests/checks.sh

# first_command TEXT ARGUMENT...: ./dev must print the text.
first_command() {
    local text=$1 copy="$outside/new $2"
    shift
    step "./dev $1"
    mkdir "$copy"
    git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$copy"
    expect_text "$text" xvfb-run -a "$copy/dev" "$@"
}

first_command "same" bench --benchmark_filter=siege/
first_command "Bands" sim balance --from 1 --to 2 --iterations 2
first_command "siege at 8x" play --benchmark --size 640x400 --quality low
