"""The native batch of episodes, in Gymnasium's terms. Both sorts of environment are built on it."""

import os
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from libtd._core import Environments, Rules
from libtd.commands import Command
from libtd.games import built_in
from libtd.values import Error

Observation = dict[str, NDArray[np.float32]]

# The bounds of version 1. Counts and levels end where td/limits.hpp ends them.
GAME_HIGH = [128, 1, 1, 128, 128, 128, 1, 1, 128, 1, 1]
TOWER_LOW = [-1, 0, 0, 0]
TOWER_HIGH = [2**16, 1, 70_000, 5]
ENEMY_HIGH = [500_000, 500_000, 128]
FIGURES = ("reward", "terminated", "truncated", "refused", "won", "kills", "lives", "round")
FIGURE_TYPES = (np.float64, np.bool_, np.bool_, np.bool_, np.bool_, np.int64, np.int64, np.int64)


class Step(NamedTuple):
    """Each array has a row for each environment."""

    observation: Observation
    mask: NDArray[np.int8]
    figures: NDArray[np.float64]


def box(rows: tuple[int, ...], low: list[int] | int, high: list[int]) -> spaces.Box:
    shape = (*rows, len(high))
    return spaces.Box(np.full(shape, low, np.float32), np.full(shape, high, np.float32))


def rules_from(rules: object, mode: str) -> Rules:
    if rules is None:
        return built_in("fords") if mode == "waves" else Rules()
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str | os.PathLike | dict):
        return Rules(rules)
    raise TypeError(f"rules must be Rules, a path or a dict, not {type(rules).__name__}")


class Batch:
    def __init__(
        self,
        mode: str,
        native: dict[str, Any],
        rules: object = None,
        difficulty: str | None = None,
        level: int | Iterable[int] | None = None,
        stage: str = "blitz",
        seconds: float = 0.25,
        render_mode: None = None,
    ) -> None:
        if mode not in ("endless", "campaign", "waves"):
            raise Error(f"mode must be endless, campaign or waves, not {mode!r}")
        if render_mode is not None:
            raise Error(f"render_mode must be None, not {render_mode!r}; td-play shows a script()")
        self.rules = rules_from(rules, mode)
        levels = list(level) if isinstance(level, Iterable) else [level]
        given = {"mode": mode, "difficulty": difficulty, "stage": stage, "seconds": seconds}
        self.native = Environments({"rules": self.rules, "levels": levels, **given, **native})
        self.size: int = native["num_envs"]
        boxes = {
            "game": box((), 0, GAME_HIGH),
            "towers": box((len(self.rules.plots),), TOWER_LOW, TOWER_HIGH),
            "enemies": box((self.rules.rows, self.rules.cols), 0, ENEMY_HIGH),
        }
        self.observation_space = spaces.Dict(list(boxes.items()))
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(self.native.action_count)
        self._shapes = {key: (self.size, *space.shape) for key, space in boxes.items()}
        self._last: Step | None = None

    @cached_property
    def commands(self) -> list[Command | None]:
        return [None, *self.native.game(0).actions()]

    @property
    def last(self) -> Step:
        if self._last is None:
            raise Error("call reset() first", "not_available")
        return self._last

    def reset(
        self, seeds: list[int | None], options: dict[str, Any] | None, chance: np.random.Generator
    ) -> Step:
        if options:
            raise Error(f"options must be empty, not {options!r}")
        if self._last is None:
            seeds = [int(chance.integers(2**63)) if seed is None else seed for seed in seeds]
        step = self._new_step()
        self.native.reset(seeds, (*step.observation.values(), step.mask, step.figures))
        self._last = step
        return step

    def step(self, actions: object, name: str, shape: tuple[int, ...]) -> Step:
        _ = self.last
        try:
            numbers = np.asarray(actions)
        except ValueError as error:
            raise Error(f"{name}: {error}") from None
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"{name} must be of integers, not {numbers.dtype}")
        if numbers.shape != shape:
            raise Error(f"{name} must have the shape {shape}, not {numbers.shape}")
        step = self._new_step()
        numbers = np.ascontiguousarray(numbers, np.int64)
        self.native.step(numbers, (*step.observation.values(), step.mask, step.figures))
        self._last = step
        return step

    # New arrays each time, so that what a caller keeps stays as it was.
    def _new_step(self) -> Step:
        return Step(
            {key: np.empty(shape, np.float32) for key, shape in self._shapes.items()},
            np.empty((self.size, self.native.action_count), np.int8),
            np.empty((self.size, len(FIGURES))),
        )
