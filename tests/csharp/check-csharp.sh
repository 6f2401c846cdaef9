#!/usr/bin/env bash
# The C# binding under Mono: its layout, its behaviour and its examples.
# packages: mono-mcs libmono-system-core4.0-cil python3
source tests/checks.sh

compile() { mcs -warn:4 -warnaserror -optimize "-out:$1" "${@:2}"; }
run() { mono "$@"; }
source tests/csharp/programs.sh
