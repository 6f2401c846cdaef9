#!/usr/bin/env bash
# td-play cross-builds with MinGW, and draws screenshots under Wine.
# packages: g++-mingw-w64-x86-64-posix wine wine64 meson pkg-config libglm-dev fonts-nanum
# packages: xvfb xauth libgl1 libgl1-mesa-dri libglx-mesa0 python3 python3-pil
source tests/checks.sh
source tests/wine.sh
source tests/package/windows_libraries.sh

step "SFML, FreeType and libepoxy, from Debian's sources"
build_windows_libraries

step "cross-building"
PKG_CONFIG_LIBDIR=$libraries/lib/pkgconfig build_library windows-play "$toolchain" \
    -DTD_BUILD_PLAY=ON -DCMAKE_PREFIX_PATH="$libraries" -DSFML_STATIC_LIBRARIES=ON \
    -DCMAKE_CXX_FLAGS_RELEASE=-O1
cp "$libraries"/bin/*.dll tests/package/script.json "$outside"
cp "$outside/windows-play/share/libtd/fonts/NanumBarunGothic.ttf" "$outside/글꼴.ttf"
cd "$outside"
quietly wineboot --init
wineserver --wait

# draw FILE: the file must show an island, which no blank or flat picture has the colours for.
draw() {
    quietly xvfb-run -a -s "-screen 0 1280x900x24" sh -c 'wine "$@" && wineserver --wait' - \
        windows-play/bin/td-play.exe --script script.json --size 800x500 --screenshot "$1"
    /usr/bin/python3 - "$1" <<'PYTHON' || fail "$1 is not the picture"
import sys
from PIL import Image
picture = Image.open(sys.argv[1])
sys.exit(picture.size != (800, 500) or len(set(picture.crop((250, 150, 550, 350)).getdata())) < 1000)
PYTHON
}

step "a screenshot, with the installed font"
draw shot.png
cp shot.png "$root/build/check/windows-play"

step "a screenshot and a font with Korean names"
mkdir 그림
TD_FONT=글꼴.ttf draw 그림/화면.png
