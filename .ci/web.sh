# What ./dev needs for the browser: Emscripten, FreeType's source, and the tools that check the page.
# shellcheck shell=bash disable=SC2154

least_emscripten=4

use_emscripten() {
    local major
    major=$(emcc -dumpversion 2>/dev/null) || major=0
    [ "${major%%.*}" -lt $least_emscripten ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "dev: the browser build needs Emscripten $least_emscripten or later, and there is" \
            "$([ "$major" = 0 ] && echo none || echo "only $major") on your PATH. Install it with emsdk" \
            "(https://emscripten.org/docs/getting_started/downloads.html) and source emsdk_env.sh," \
            "or install micromamba, with which ./dev fetches it." >&2
        exit 1
    fi
    conda_tool emscripten=4.0.9
    conda_tool binaryen=121 # The one that comes with it cannot optimise what it compiles.
    export PATH=$tools/emscripten/bin:$PATH EM_BINARYEN_ROOT=$tools/binaryen
}

# unpack_debian_source PACKAGE FOLDER: its upstream source. Apt gets a list and a state of its own,
# made from the system's, so the system's stay as they are.
unpack_debian_source() (
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User=root)
    mkdir -p "$work/lists/partial" "$work/source"
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Identifier: Packages' "Release: $(. /etc/os-release && echo "$VERSION_CODENAME")" |
        sort -u >"$work/sources.list"
    "${apt[@]}" update >&2 || true # Not every source of the user's has source packages.
    cd "$work" && "${apt[@]}" source --tar-only "$1" >&2 &&
        tar -xf "$1"_*.orig.tar.?z -C source --strip-components=1 &&
        mkdir -p "$(dirname "$2")" && mv source "$2"
)

configure_web() {
    local options=()
    use_emscripten
    install_parts
    install_packages libglm-dev fonts-nanum libharfbuzz-bin python3 xz-utils
    # Without apt's copy, CMake downloads the pinned release.
    if [ -d "$tools/freetype" ] ||
        { command -v apt-get >/dev/null && unpack_debian_source freetype "$tools/freetype"; }; then
        options+=("-DFETCHCONTENT_SOURCE_DIR_TD_FREETYPE=$tools/freetype")
    fi
    emcmake cmake -S "$root" --preset web --log-level=WARNING "${options[@]}" >/dev/null
}

# build_web TARGET...
build_web() {
    {
        configure_web
        cmake --build "$root/build/web" --parallel "$(job_count)" --target "$@"
    } >&2
}

install_node_modules() {
    local folder=$root/tests/web
    command -v npm >/dev/null || install_packages nodejs npm
    [ "$folder/node_modules/.package-lock.json" -nt "$folder/package-lock.json" ] ||
        npm --prefix "$folder" ci --no-audit --no-fund --ignore-scripts >&2
}

install_lint_tools() {
    install_parts SIM PLAY BENCH TESTS
    install_packages clang-19 clang-format-19 mypy
    install_packages "$(tidy_package)"
    use_ruff
    use_python
    (configure_web >&2) # Emscripten's own linker and Python must not stay on the PATH.
    install_node_modules
}
