# Runs the window tests on another SFML than the system's. It follows tests/checks.sh.
# shellcheck shell=bash disable=SC2154

# test_on_sfml VERSION [PREFIX]: without the prefix of an installed one, takes conda-forge's.
test_on_sfml() {
    local build=$root/build/check/sfml-$1 prefix=${2:-$root/build/check/sfml-$1-files} config script
    source .ci/packages.sh
    install_parts PLAY TESTS
    if [ ! -d "$prefix" ]; then
        step "getting SFML $1"
        command -v micromamba >/dev/null || fail "this check needs micromamba"
        quietly micromamba create -y -p "$prefix" --override-channels -c conda-forge "sfml=$1"
    fi
    config=$(find "$prefix" -name SFMLConfig.cmake -print -quit)
    expect_text "set(PACKAGE_VERSION \"$1." cat "${config%.cmake}Version.cmake"

    step "building td-play"
    quietly cmake --preset library -B "$build" -DTD_BUILD_PLAY=ON -DSFML_DIR="$(dirname "$config")"
    quietly cmake --build "$build" --target td-play
    expect_text "libsfml-graphics.so.$1" ldd "$build/bin/td-play"

    for script in tests/play/test_*.py; do
        step "$script"
        TD_PLAY=$build/bin/td-play quietly python3 -B "$script"
    done
}
