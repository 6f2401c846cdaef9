# Cross-builds td-play's libraries from Debian's sources into $libraries. It follows tests/wine.sh.
# shellcheck shell=bash disable=SC2154

work=$root/build/check/windows-libraries
libraries=$work/prefix

# Unpacks the upstream source of each package into $work/PACKAGE. Apt gets a list and a state of its
# own, made from the system's, so the system's stay as they are.
fetch_sources() {
    local apt=(apt-get -o Dir::Etc::SourceList="$outside/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$outside/lists" -o Dir::Cache="$outside/cache") package
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
        sort -u >"$outside/sources.list"
    mkdir -p "$outside/lists/partial"
    quietly "${apt[@]}" update
    for package in "$@"; do
        (cd "$outside" && quietly "${apt[@]}" source --tar-only "$package")
        mkdir -p "$work/$package"
        tar -xf "$outside/$package"_*.orig.tar.?z -C "$work/$package" --strip-components=1
    done
}

# install_with_cmake PACKAGE [CMAKE_OPTION...]
install_with_cmake() {
    local source=$work/$1
    shift
    quietly cmake -S "$source" -B "$source/build" -G Ninja "$toolchain" -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE=-DNDEBUG \
        -DCMAKE_{INSTALL_PREFIX,PREFIX_PATH}="$libraries" "$@"
    quietly cmake --build "$source/build" --target install
}

install_epoxy() {
    cat >"$work/mingw.ini" <<'INI'
[binaries]
c = 'x86_64-w64-mingw32-gcc-posix'
ar = 'x86_64-w64-mingw32-ar'
strip = 'x86_64-w64-mingw32-strip'
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
INI
    quietly meson setup "$work/libepoxy/build" "$work/libepoxy" --cross-file "$work/mingw.ini" \
        --prefix "$libraries" --buildtype plain -Dtests=false -Degl=no -Dglx=no -Dx11=false
    quietly meson install -C "$work/libepoxy/build"
}

build_windows_libraries() {
    [ ! -e "$work/complete" ] || return 0
    rm -rf "$work"
    fetch_sources freetype libsfml libepoxy
    install_with_cmake freetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
    install_with_cmake libsfml -DSFML_BUILD_{AUDIO,NETWORK}=OFF -DSFML_USE_SYSTEM_DEPS=ON
    # SFML spells a library as only a file system that ignores case would find it.
    sed -i s/OpenGL32/opengl32/ "$libraries"/lib/cmake/SFML/*.cmake
    install_epoxy
    # GLM is only headers, so the build machine's copy serves.
    (cd /usr && dpkg -L libglm-dev | sed -n 's,^/usr/\(include/glm\|.*/cmake/glm\)$,\1,p' |
        xargs cp -r --parents -t "$libraries")
    touch "$work/complete"
}
