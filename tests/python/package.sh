# Builds the Python package on the checkout's own libraries, and defines `python`, which has it.
# shellcheck shell=bash disable=SC2154
source .ci/conda.sh

use_python
work=$root/build/python
quietly ./dev build
quietly cmake --install build/release --component library --prefix "$work/libtd"
quietly "$TD_PYTHON" -m pip install --no-build-isolation --no-deps --no-index --upgrade \
    --target "$work/site" libtd/bindings/python "-Cbuild-dir=$work/module" \
    "-Ccmake.define.libtd_DIR=$work/libtd/lib/cmake/libtd" -Ccmake.define.TD_WERROR=ON

python() { PYTHONPATH=$work/site TD_SIM=$root/build/release/bin/td-sim "$TD_PYTHON" -B "$@"; }
