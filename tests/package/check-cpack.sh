#!/usr/bin/env bash
# The .tar.gz and the .deb hold the programs and the libraries, which work wherever they are put.
# packages: desktop-file-utils strace xvfb xauth
source tests/checks.sh

step "./dev package"
quietly ./dev package -B "$outside/packages"
mkdir "$outside/archive"
tar -xf "$outside"/packages/*.tar.gz -C "$outside/archive" --strip-components=1
dpkg-deb --extract "$outside"/packages/*.deb "$outside/deb"
expect_text libsfml-graphics dpkg-deb --field "$outside"/packages/*.deb Depends
cp tests/package/script.json "$outside"

for prefix in "$outside/archive" "$outside/deb/usr"; do
    step "${prefix#"$outside/"}: the programs run from another folder, with the font beside them"
    cd "$outside"
    expect_text "SIL Open Font License" cat "$prefix/share/libtd/fonts/LICENSE.txt"
    quietly desktop-file-validate "$prefix/share/applications/td-play.desktop"
    quietly "$prefix/bin/td-sim" validate "$prefix/share/libtd/rules"
    rm -f shot.png
    HOME=$outside XDG_DATA_HOME='' quietly xvfb-run -a strace -f -e trace=openat -o opened \
        "$prefix/bin/td-play" --script script.json --screenshot shot.png --size 640x400 --quality low
    expect_text "640 x 400" file shot.png
    grep -q "$prefix/.*NanumBarunGothic.ttf.* = [0-9]" opened || fail "td-play left its own font unread"
    ! grep -F "$root/" opened || fail "td-play reached into the checkout"
done

step "archive: a host builds on it"
build_host from-archive -DCMAKE_PREFIX_PATH="$outside/archive" -DWITH_EXTRAS=ON
expect_host_works from-archive
