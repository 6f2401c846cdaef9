"""Trains an agent for Three Fords by the cross-entropy method, in plain NumPy.

Usage: train.py [SCRIPT], where one of the trained agent's games is written for td-play.
"""

import dataclasses
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

import libtd
from libtd.envs import TowerDefenceVectorEnv

Array = NDArray[Any]
Policy = Callable[[Array, Array], Array]
ENVS, ELITE, GENERATIONS = 256, 26, 40

envs = cast(
    TowerDefenceVectorEnv, gymnasium.make_vec("libtd/Waves-v1", ENVS, seconds=3, max_episode_steps=600)
)
chance = np.random.default_rng(0)

# An action is a verb, such as "build an archer", and a plot.
orders: list[tuple[str, dict[str, Any]]] = [
    (type(c).__name__, dataclasses.asdict(c) if dataclasses.is_dataclass(c) else {}) for c in envs.commands
]
plot_of = np.unique([str((o.pop("row", 0), o.pop("col", 0))) for _, o in orders], return_inverse=True)[1]
verb_of = np.unique([str(order) for order in orders], return_inverse=True)[1]
PLOTS, VERBS = plot_of.max() + 1, verb_of.max() + 1
SEEN = [0, 2, 3, 6]  # Gold, whether the game has begun, the wave, and how far the enemy has come.


def agents(weights: Array) -> Policy:
    """One for each row of weights. It takes the legal action that it scores highest."""
    by_plot, by_verb = weights[:, :PLOTS].take(plot_of, axis=1), weights[:, PLOTS:].reshape(ENVS, -1, VERBS)

    def choose(game: Array, mask: Array) -> Array:
        verbs = by_verb[:, 0] + np.einsum("ef,efv->ev", game[:, SEEN], by_verb[:, 1:]) / 2
        return np.asarray(np.where(mask, verbs.take(verb_of, axis=1) + by_plot, -np.inf).argmax(axis=1))

    return choose


def at_random(game: Array, mask: Array) -> Array:
    return np.asarray((chance.random(mask.shape, np.float32) + mask).argmax(axis=1))


def play(policy: Policy, seed: int, script: str | None = None) -> Array:
    """One episode in each environment: its reward, the wave that it reached, and whether it won."""
    observation, info = envs.reset(seed=seed)
    results: Array = np.zeros((3, ENVS))
    playing = np.ones(ENVS, bool)
    while playing.any():
        observation, reward, terminated, truncated, info = envs.step(
            policy(observation["game"], info["action_mask"])
        )
        results = np.where(playing, [results[0] + reward, info["round"], info["won"]], results)
        if script and playing[0] and (terminated[0] or truncated[0]):
            Path(script).write_text(envs.script(0))
        playing &= ~(terminated | truncated)
    return results


mean, spread = np.zeros(PLOTS + (1 + len(SEEN)) * VERBS), 1.0
for generation in range(GENERATIONS):
    tried = (mean + spread * chance.standard_normal((ENVS, mean.size))).astype(np.float32)
    rewards = play(agents(tried), generation * ENVS)[0]
    elite = tried[rewards.argsort()[-ELITE:]]
    mean, spread = elite.mean(axis=0), elite.std(axis=0) + 0.05
    print(
        f"generation {generation + 1}: reward {rewards.mean():.2f}, at best {rewards.max():.2f}", flush=True
    )

UNSEEN = 1_000_000
trained = play(agents(np.tile(mean, (ENVS, 1))), UNSEEN, sys.argv[1] if sys.argv[1:] else None)
random = play(at_random, UNSEEN)
for name, (rewards, waves, wins) in ("random", random), ("trained", trained):
    print(f"{name:10} wave {waves.mean():4.1f}, wins {wins.mean():4.0%}, reward {rewards.mean():.2f}")
for bot in "novice", "reference":
    found = libtd.simulate(envs.rules, bot=bot, iterations=100)
    print(f"{bot:10} wave {found['round']:4.1f}, wins {found['win_rate']:4.0%}")
# Reward alone would not do: an agent that never starts the game loses nothing.
gains = trained[:2] - random[:2]
leads, doubts = gains.mean(axis=1), 1.96 * gains.std(axis=1, ddof=1) / np.sqrt(ENVS)
print(f"its lead: {leads[0]:.2f} ± {doubts[0]:.2f} in reward, and {leads[1]:.2f} ± {doubts[1]:.2f} waves")
sys.exit(0 if (leads > doubts).all() else 1)
