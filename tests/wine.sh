# What the checks that run Windows programs share. It follows tests/checks.sh.
# shellcheck shell=bash disable=SC2034,SC2154

toolchain=--toolchain=$root/libtd/cmake/toolchains/mingw.cmake
export WINEPREFIX=$root/build/check/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=" DISPLAY=
export LC_ALL=C.UTF-8
trap 'wineserver --wait; rm -rf "$outside"' EXIT
