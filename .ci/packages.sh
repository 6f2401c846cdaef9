# The Debian and Ubuntu packages that each part of the project needs, and how ./dev installs them.
# shellcheck shell=bash

play_packages=(libcli11-dev libsfml-dev libglm-dev libepoxy-dev pkg-config fonts-nanum
    libfreetype-dev libx11-dev libgl1-mesa-dri libglx-mesa0)

# install_parts PART...: what the library needs, and what these parts need besides. MAYBE_PLAY is
# PLAY, but goes on if its packages cannot be had.
install_parts() {
    local packages=(g++ ninja-build libfmt-dev libfast-float-dev) part
    if command -v cmake >/dev/null; then
        refuse_old_cmake "$(cmake --version)" "yours is"
    else
        packages+=(cmake)
    fi
    for part in "$@"; do
        case $part in
        SIM) packages+=(libcli11-dev libpugixml-dev zlib1g-dev libzstd-dev) ;;
        PLAY) packages+=("${play_packages[@]}") ;;
        BENCH) packages+=(libbenchmark-dev) ;;
        TESTS)
            packages+=(libgtest-dev python3 python3-jsonschema
                pkg-config parallel xvfb xauth xdotool x11-xkb-utils libegl1 libegl-mesa0)
            ;;
        esac
    done
    # shellcheck disable=SC2046
    install_packages "${packages[@]}" $(boost_package)
    [[ " $* " != *" MAYBE_PLAY "* ]] || (install_packages "${play_packages[@]}") || true
}

# refuse_old_cmake TEXT WHOSE: stops if the first version in the text is too old.
refuse_old_cmake() {
    [[ $1 =~ ([0-9]+)\.([0-9]+) ]] || return 0
    [ $((BASH_REMATCH[1] * 100 + BASH_REMATCH[2])) -lt 325 ] || return 0
    echo "dev: libtd needs CMake 3.25 or later, and $2 ${BASH_REMATCH[0]}. Nothing was installed." \
        "Put a newer one first on your PATH; on Ubuntu 22.04: snap install cmake --classic" >&2
    exit 1
}

is_installed() { [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == *"ok installed"* ]]; }

# Names the package with Boost.JSON, if one is needed. Debian 12's default Boost is too old.
boost_package() {
    if grep -qsE '^#define BOOST_VERSION 1(08[1-9]|09[0-9]|[1-9][0-9]{2})' \
        /usr/include/boost/version.hpp /usr/local/include/boost/version.hpp; then
        return
    elif [ -f /usr/include/boost/version.hpp ]; then
        echo "dev: libtd needs Boost 1.81 or later, and apt would remove your older Boost to" \
            "install it. Yours stays; CMake downloads Boost 1.81 into the build folder." >&2
    elif grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release || grep -qs '^12\.' /etc/debian_version; then
        echo libboost1.81-dev
    else
        echo libboost-dev
    fi
}

# clang-tidy 22 passes over system headers, which halves its time. Ubuntu 24.04 does not have it.
tidy_package() {
    if apt-cache show clang-tidy-22 >/dev/null 2>&1; then echo clang-tidy-22; else echo clang-tidy-19; fi
}

# Installs those of the packages that are missing, and never removes one.
install_packages() {
    local missing=() as_root=(env DEBIAN_FRONTEND=noninteractive) package
    if ! command -v apt-get >/dev/null; then
        echo "dev: there is no apt here. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    for package in "$@"; do
        is_installed "$package" || [[ " ${missing[*]} " == *" $package "* ]] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "dev: installing ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo >/dev/null || refuse_install "that needs root, and there is no sudo" "${missing[@]}"
        as_root=(sudo "${as_root[@]}")
    fi
    # One unreachable source of the user's is no reason to stop: the install says if it mattered.
    "${as_root[@]}" apt-get update -qq >&2 || true
    if [[ " ${missing[*]} " == *" cmake "* ]]; then
        refuse_old_cmake "$(apt-cache show --no-all-versions cmake | grep ^Version:)" "apt offers"
    fi
    "${as_root[@]}" apt-get install -qq --no-remove --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2 ||
        refuse_install "apt failed. If it wanted to remove a package of yours, it was not allowed to" \
            "${missing[@]}"
}

refuse_install() {
    echo "dev: $1. To install the packages yourself, run as root:" >&2
    shift
    echo "    apt-get install $*" >&2
    exit 1
}
