import json
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

import libtd as td

ROOT = Path(__file__).parents[2]
TUTORIAL = ROOT / "docs/examples/tutorial/rules"


def td_sim(*arguments):
    return json.loads(subprocess.check_output([os.environ["TD_SIM"], *map(str, arguments), "--json"]))


def verify(script, *options):
    """Raises unless td-sim plays the script to the same checkpoints."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "script.json").write_text(script)
        return td_sim("verify", Path(folder, "script.json"), *options)


def busy_game(rules=None, ticks=900, **options):
    game = td.Game(rules, seed=7, gold=2000, lives=500, **options)
    actions = game.actions()
    chance = np.random.default_rng(1)
    for _ in range(6):
        builds = [actions[i] for i in game.legal().nonzero()[0] if isinstance(actions[i], td.Build)]
        if builds:
            game.apply(builds[chance.integers(len(builds))])
    game.apply(td.NextRound())
    for _ in range(ticks):
        game.tick()
    return game


def legal_at_random(chance, mask):
    return (chance.random(mask.shape, np.float32) + mask).argmax(axis=-1)
