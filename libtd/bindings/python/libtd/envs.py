"""Gymnasium's environments: libtd/Endless-v1, libtd/Campaign-v1 and libtd/Waves-v1."""

import os
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from libtd._core import Game
from libtd.batch import FIGURE_TYPES, FIGURES, Batch, Observation, Step
from libtd.commands import Command
from libtd.values import Error

Info = dict[str, Any]
Flags = NDArray[np.bool_]

# With fewer, starting a thread takes longer than its share of a step.
ENVS_FOR_A_THREAD = 128


class TowerDefenceEnv(gymnasium.Env[Observation, int | np.int64], EzPickle):
    """One game. `gymnasium.make` adds the time limit."""

    def __init__(self, mode: str, **options: Any) -> None:
        EzPickle.__init__(self, mode, **options)
        native = {"num_envs": 1, "threads": 1, "restarts": False, "max_episode_steps": None}
        self._batch = Batch(mode, native, **options)
        self.rules = self._batch.rules
        self.observation_space = self._batch.observation_space
        self.action_space = self._batch.action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        observation, _, _, _, info = self._unpack(self._batch.reset([seed], options, self.np_random))
        return observation, info

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, Info]:
        return self._unpack(self._batch.step(action, "action", ()))

    @property
    def commands(self) -> list[Command | None]:
        """What each action does. The first, None, waits."""
        return self._batch.commands

    def action_masks(self) -> Flags:
        """The legal actions, under the name that maskable agents look for."""
        mask: Flags = self._batch.last.mask[0].astype(np.bool_)
        return mask

    def game(self) -> Game:
        """A copy of the game as it stands."""
        return self._batch.native.game(0)

    def script(self) -> str:
        """The episode so far, for `td-play --script` and `Game.replay`."""
        return self._batch.native.script(0)

    @staticmethod
    def _unpack(step: Step) -> tuple[Observation, float, bool, bool, Info]:
        reward, over, cut, refused, won, kills, lives, reached = step.figures[0].tolist()
        info = {"action_mask": step.mask[0], "refused": bool(refused), "won": bool(won)}
        info |= {"kills": int(kills), "lives": int(lives), "round": int(reached)}
        return {key: rows[0] for key, rows in step.observation.items()}, reward, bool(over), bool(cut), info


class TowerDefenceVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Many games, stepped in C++. One that has ended is reset by the next step."""

    def __init__(
        self,
        mode: str,
        num_envs: int = 1,
        threads: int | None = None,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        if threads is None:
            wanted = num_envs // ENVS_FOR_A_THREAD if isinstance(num_envs, int) else 1
            threads = max(1, min(os.cpu_count() or 1, wanted))
        native = {"num_envs": num_envs, "threads": threads, "max_episode_steps": max_episode_steps}
        self._batch = Batch(mode, native | {"restarts": True}, **options)
        self.rules = self._batch.rules
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.num_envs = int(num_envs)
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = self._batch.action_space
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """One seed gives the environments that one, the next, and so on."""
        if isinstance(seed, Sequence | np.ndarray):
            seeds = list(seed)
            if len(seeds) != self.num_envs:
                raise Error(f"seed must have {self.num_envs} entries, not {len(seeds)}")
        else:
            super().reset(seed=seed)
            seeds = [None if seed is None else seed + i for i in range(self.num_envs)]
        observation, _, _, _, info = self._unpack(self._batch.reset(seeds, options, self.np_random))
        return observation, info

    def step(self, actions: NDArray[np.int64]) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        return self._unpack(self._batch.step(actions, "actions", (self.num_envs,)))

    @property
    def commands(self) -> list[Command | None]:
        """What each action does. The first, None, waits."""
        return self._batch.commands

    def action_masks(self) -> Flags:
        """The legal actions of each environment."""
        return self._batch.last.mask.astype(np.bool_)

    def game(self, index: int) -> Game:
        """A copy of one game as it stands."""
        return self._batch.native.game(index)

    def script(self, index: int) -> str:
        """One episode so far. Ask for one that has ended before the next step resets it."""
        return self._batch.native.script(index)

    def _unpack(self, step: Step) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        columns = zip(FIGURES, FIGURE_TYPES, step.figures.T, strict=True)
        info: Info = {key: column.astype(dtype) for key, dtype, column in columns}
        reward, terminated, truncated = (info.pop(key) for key in FIGURES[:3])
        info["action_mask"] = step.mask
        # Gymnasium's way to say that every environment has each key.
        info |= dict.fromkeys([f"_{key}" for key in info], np.ones(self.num_envs, np.bool_))
        return step.observation, reward, terminated, truncated, info


def register() -> None:
    for mode in "endless", "campaign", "waves":
        gymnasium.register(
            f"libtd/{mode.title()}-v1",
            entry_point="libtd.envs:TowerDefenceEnv",
            vector_entry_point="libtd.envs:TowerDefenceVectorEnv",
            max_episode_steps=20_000,
            kwargs={"mode": mode},
        )
