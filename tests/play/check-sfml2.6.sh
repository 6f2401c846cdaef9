#!/usr/bin/env bash
# td-play passes its window tests on conda-forge's SFML 2.6.
source tests/checks.sh
source .ci/packages.sh

build=$root/build/check/sfml-2.6
prefix=$build-files
install_parts PLAY TESTS
if [ ! -d "$prefix" ]; then
    step "getting SFML 2.6"
    command -v micromamba >/dev/null || fail "this check needs micromamba"
    quietly micromamba create -y -p "$prefix" --override-channels -c conda-forge sfml=2.6
fi

step "building td-play"
quietly cmake --preset library -B "$build" -DTD_BUILD_PLAY=ON -DSFML_DIR="$prefix/lib/cmake/SFML"
quietly cmake --build "$build" --target td-play
expect_text libsfml-graphics.so.2.6 ldd "$build/bin/td-play"

for script in tests/play/test_*.py; do
    step "$script"
    TD_PLAY=$build/bin/td-play quietly python3 -B "$script"
done
