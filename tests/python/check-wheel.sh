#!/usr/bin/env bash
# pip installs the package from a git URL and from its wheel, and td-play opens an episode.
# packages: git xvfb xauth
source tests/checks.sh
source .ci/conda.sh

use_python
quietly ./dev build
export TD_SIM=$root/build/release/bin/td-sim
pip() { "$1/bin/python" -m pip --cache-dir "$outside/cache" "${@:2}" --no-build-isolation --no-deps --no-index; }

step "from the last commit, by a git URL"
for name in git wheel; do
    quietly "$TD_PYTHON" -m venv --system-site-packages --without-pip "$outside/$name"
done
url="git+file://$root@$(git rev-parse HEAD)#subdirectory=libtd/bindings/python"
quietly pip "$outside/git" install "libtd @ $url"
expect_text "$outside/git" env -C / "$outside/git/bin/python" -c "import libtd; print(libtd.__file__)"

step "from the wheel that this made, which has the stubs and passes the tests"
quietly pip "$outside/wheel" install "$(find "$outside/cache" -name 'libtd-*.whl')"
quietly ls "$outside"/wheel/lib/*/site-packages/libtd/{py.typed,_core.pyi,LICENSE}
quietly "$outside/wheel/bin/python" -B -m unittest discover --start-directory tests/python

step "td-play opens an episode"
cd "$outside"
wheel/bin/python - <<'PYTHON'
import gymnasium

env = gymnasium.make("libtd:libtd/Waves-v1")
_, info = env.reset(seed=1)
for _ in range(200):
    *_, info = env.step(env.action_space.sample(info["action_mask"]))
open("episode.json", "w").write(env.unwrapped.script())
PYTHON
quietly xvfb-run -a "$root/build/release/bin/td-play" --script episode.json --screenshot episode.png
[ -s episode.png ] || fail "td-play drew nothing"
