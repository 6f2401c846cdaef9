#!/usr/bin/env bash
# Hosts build the library themselves, by add_subdirectory and by FetchContent from a git URL.
# packages: git
source tests/checks.sh

absent=(-DCMAKE_DISABLE_FIND_PACKAGE_{SFML,GTest,benchmark}"=ON")

step "add_subdirectory, under a debug host's -ffast-math -fno-exceptions -fno-rtti -Werror"
build_host subdirectory -DLIBTD_FOLDER="$root" -DCMAKE_BUILD_TYPE=Debug "${absent[@]}" \
    -DCMAKE_CXX_FLAGS_DEBUG= \
    -DCMAKE_CXX_FLAGS="-ffast-math -ffp-contract=fast -march=native -fno-exceptions -fno-rtti \
-Wall -Wextra -Wconversion -Werror"
expect_golden "$outside/subdirectory/golden"
built=$(cd "$outside/subdirectory" && find . -name '*.a' -o -name '*.so')
[ "$built" = ./libtd/libtd/libtd.a ] || fail "it built more than the library: $built"
quietly cmake --install "$outside/subdirectory" --prefix "$outside/nothing"
[ ! -e "$outside/nothing" ] || fail "libtd installed itself along with the host"

step "FetchContent, with the header dependencies missing from the system"
# The repository holds the files as they are now, committed or not.
mkdir "$outside/repository"
cp -r CMakeLists.txt LICENSE libtd client data "$outside/repository"
git=(git -C "$outside/repository" -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false)
quietly "${git[@]}" init --initial-branch=main
quietly "${git[@]}" add .
quietly "${git[@]}" commit --message=libtd
mkdir -p "$outside"/{boost,fmt/include,fast_float/include}
ln -s /usr/include/boost "$outside/boost"
ln -s /usr/include/fmt "$outside/fmt/include"
ln -s /usr/include/fast_float "$outside/fast_float/include"
build_host fetched -DLIBTD_GIT_URL="file://$outside/repository" -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_CXX_FLAGS_DEBUG= -DTD_ALWAYS_OPTIMISE=OFF -DWITH_EXTRAS=ON "${absent[@]}" \
    -DCMAKE_IGNORE_PATH="/usr/include;/usr/local/include;/include" \
    -DFETCHCONTENT_SOURCE_DIR_TD_BOOST="$outside/boost" -DLOCAL_DEPENDENCIES="fmt;fast_float"
expect_host_works fetched
for folder in boost fmt/include fast_float/include; do
    expect_text "-isystem $outside/$folder" ninja -C "$outside/fetched" -t commands td
done
