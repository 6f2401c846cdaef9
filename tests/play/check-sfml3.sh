#!/usr/bin/env bash
# td-play builds and passes its window tests on Debian testing, whose SFML is 3. It needs root.
# packages: debootstrap debian-archive-keyring git
source tests/checks.sh

system=$root/build/check/debian-testing
[ "$(id -u)" -eq 0 ] || fail "only root can set up a system in a folder"

# The mounts are this command's own, and end with it.
inside() {
    unshare --mount --pid --fork --mount-proc="$system/proc" \
        chroot "$system" env -i -C /libtd PATH=/usr/sbin:/usr/bin HOME=/root LANG=C.UTF-8 "$@"
}

if [ ! -d "$system/libtd" ]; then
    step "setting up Debian testing"
    quietly debootstrap --variant=minbase testing "$system"
    mkdir "$system/libtd"
fi
find "$system/libtd" -mindepth 1 -maxdepth 1 ! -name build -exec rm -rf {} +
git ls-files -z --cached --others --exclude-standard |
    tar -c --null --ignore-failed-read --files-from - | tar -x -C "$system/libtd"

step "./dev play"
quietly inside ./dev play --version
expect_text libsfml-graphics.so.3 inside ldd build/release/bin/td-play

quietly inside bash -c 'source .ci/packages.sh && install_parts TESTS'
for script in tests/play/test_*.py; do
    step "$script"
    quietly inside TD_PLAY=/libtd/build/release/bin/td-play python3 -B "$script"
done
