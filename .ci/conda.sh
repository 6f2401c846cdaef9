# What comes from conda-forge, through micromamba.
# shellcheck shell=bash

# Large, and the same for every checkout.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/libtd

# conda_tool NAME=VERSION [PACKAGE...]: installs them into $tools/NAME, unless they are there.
conda_tool() {
    local prefix=$tools/${1%=*}
    [ "$(cat "$prefix/installed" 2>/dev/null)" != "$*" ] || return 0
    command -v micromamba >/dev/null || {
        echo "dev: this needs ${1%=*}, which ./dev fetches with micromamba, and there is no micromamba" >&2
        exit 1
    }
    echo "dev: installing $* from conda-forge into $prefix" >&2
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
    echo "$*" >"$prefix/installed"
}

use_ruff() {
    ! command -v ruff >/dev/null || return 0
    conda_tool ruff=0.16.9
    export PATH=$PATH:$tools/ruff/bin
}

# Sets TD_PYTHON, unless it is set, to a Python that can build, test and type-check the package.
use_python() {
    [ -z "${TD_PYTHON:-}" ] || return 0
    conda_tool gymnasium=1.3.0 nanobind=2.12.0 scikit-build-core=1.1.1 mypy=1.20.0 pandas pip
    export TD_PYTHON=$tools/gymnasium/bin/python
}
