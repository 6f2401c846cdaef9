"""Times the native vector environment on one core, against CartPole-v1 and its own bare C++ steps.

Each case's actions are chosen beforehand, so all that is timed is `step`. It exits with 1 if a ratio
misses its limit.
"""

import argparse
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import libtd
from libtd.envs import TowerDefenceVectorEnv

ENVS = 256
GAME_SECONDS = 400
TURNS = 32
MOST_TO_BARE = 3
CASES: list[tuple[str, str, dict[str, Any]]] = [
    ("endless", "Endless", {}),
    ("campaign, level 40", "Campaign", {"level": 40}),
    *((name, "Waves", {"rules": libtd.built_in(name)}) for name in ("fords", "jellies", "rimefield")),
]


def make(name: str, options: dict[str, Any]) -> TowerDefenceVectorEnv:
    envs = gymnasium.make_vec(f"libtd/{name}-v1", ENVS, threads=1, **options)
    assert isinstance(envs, TowerDefenceVectorEnv)
    return envs


def choose_actions(envs: TowerDefenceVectorEnv, steps: int, builder: bool) -> NDArray[np.int64]:
    """Random legal play. A builder only starts the game and buys, so it keeps its towers."""
    chance = np.random.default_rng(1)
    buys = libtd.Build | libtd.Upgrade | libtd.Promote
    wanted = np.array([not builder or isinstance(command, buys) for command in envs.commands])
    observation, info = envs.reset(seed=1)
    actions = np.zeros((steps, ENVS), np.int64)
    for row in actions:
        # The legal one that comes first in a shuffle of this step's.
        order = chance.permutation(np.flatnonzero(wanted))
        legal = info["action_mask"].view(np.bool_).take(order, axis=1)
        row[:] = np.where(legal.any(axis=1), order[legal.argmax(axis=1)], 0)
        if builder:
            row[observation["game"][:, 2] == 0] = 1
        observation, _, _, _, info = envs.step(row)
    return actions


def seconds_of(work: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def play_cart_pole(env: gymnasium.Env[Any, Any], actions: list[int]) -> None:
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()


def play_whole(envs: TowerDefenceVectorEnv, actions: NDArray[np.int64]) -> None:
    for row in actions:
        envs.step(row)


def measure(name: str, options: dict[str, Any], builder: bool) -> tuple[float, float, float]:
    """Seconds a step: whole, bare and CartPole's. They take turns, so a busy spell falls on all alike."""
    envs, twin, pole = make(name, options), make(name, options), gymnasium.make("CartPole-v1")
    actions = choose_actions(envs, round(GAME_SECONDS / options["seconds"]), builder)
    pushes = np.random.default_rng(1).integers(2, size=4000).tolist()
    for each in envs, twin, pole:
        each.reset(seed=1)
    whole = bare = cart = 0.0
    for turn in np.array_split(actions, TURNS):
        whole += seconds_of(play_whole, envs, turn)
        bare += seconds_of(twin._batch.native.step_bare, turn)
        cart += seconds_of(play_cart_pole, pole, pushes)
    if any(envs.game(i) != twin.game(i) for i in range(ENVS)):
        sys.exit("the bare steps played other games")
    return whole / actions.size, bare / actions.size, cart / (TURNS * len(pushes))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.25, help="game time between decisions")
    seconds = parser.parse_args().seconds
    print(f"{ENVS} environments, a decision each {seconds} s, for {GAME_SECONDS} s in {TURNS} turns")
    print(f"{'':30}{'steps a second':>16}{'to CartPole':>13}{'cost to bare':>14}")
    missed = False
    for label, name, options in CASES:
        for builder in False, True:
            whole, bare, cart = measure(name, {**options, "seconds": seconds}, builder)
            rate, to_pole, to_bare = 1 / whole, cart / whole, whole / bare
            case = f"{label}, {'builder' if builder else 'random'}"
            print(f"{case:30}{rate:16,.0f}{to_pole:12.1f}x{to_bare:13.2f}x", flush=True)
            missed = missed or to_bare > MOST_TO_BARE or to_pole <= 1
    print(f"{'limit':46}{'over 1x':>13}{MOST_TO_BARE:13}x")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
