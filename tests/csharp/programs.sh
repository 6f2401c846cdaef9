# The checks of the C# binding. The caller defines `compile OUTPUT SOURCE...` and `run PROGRAM ARGUMENT...`.
# shellcheck shell=bash disable=SC2154

quietly ./dev build
export LD_LIBRARY_PATH=$root/build/release/lib
mapfile -t binding < <(find libtd/bindings/csharp/Td -name '*.cs')
tutorial=docs/examples/tutorial

step "every struct, enumerator and function is as in the C headers"
quietly compile "$outside/Layout.exe" "${binding[@]}" tests/csharp/Layout.cs
run "$outside/Layout.exe" >"$outside/layout"
python3 -B tests/csharp/headers.py "$outside/layout" || fail "the binding differs from the headers"

step "a host's use of it"
quietly compile "$outside/Behaviour.exe" "${binding[@]}" tests/csharp/Behaviour.cs
run "$outside/Behaviour.exe" data/games/fords || fail "Behaviour.cs"

step "the tutorial's game ends as in C++, and its recording verifies"
quietly c++ -std=c++20 -Ilibtd/include $tutorial/main.cpp build/release/libtd/libtd.a -o "$outside/ford"
in_cpp=$("$outside/ford" $tutorial/rules)
quietly compile "$outside/Ford.exe" "${binding[@]}" docs/examples/csharp/Ford.cs
expect_text "$in_cpp" run "$outside/Ford.exe" $tutorial/rules "$outside/ford.json"
quietly build/release/bin/td-sim verify --rules $tutorial/rules "$outside/ford.json"

step "the guide's component keeps a body for each enemy, on a stand-in for Unity"
quietly compile "$outside/StandIn.exe" "${binding[@]}" docs/examples/csharp/Battlefield.cs tests/csharp/StandIn.cs
expect_text "Won, with up to" run "$outside/StandIn.exe" $tutorial/rules/ford.json
[[ $(<docs/csharp.md) == *"$(<docs/examples/csharp/Battlefield.cs)"* ]] || fail "the guide shows another component"
