from os import PathLike
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from libtd.commands import Command
from libtd.values import Quote

class Rules:
    """An immutable rule set."""

    def __init__(self, *sources: str | PathLike[str] | dict[str, Any]) -> None:
        """Lays rule files, folders of them and dicts over the standard rules, in order."""
    @property
    def name(self) -> str: ...
    @property
    def fingerprint(self) -> int: ...
    @property
    def modes(self) -> list[str]: ...
    @property
    def towers(self) -> list[str]:
        """A kind is a position in this list of names, or in one of the next four."""
    @property
    def enemies(self) -> list[str]: ...
    @property
    def statuses(self) -> list[str]: ...
    @property
    def difficulties(self) -> list[str]: ...
    @property
    def paths(self) -> list[str]: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...
    @property
    def plots(self) -> list[tuple[int, int]]:
        """The row and column of every cell that a tower can stand on."""
    @property
    def waves(self) -> int: ...
    @property
    def tick_seconds(self) -> float: ...
    def position(self, progress: float, path: str | int = 0) -> tuple[float, float]:
        """The x and y of an enemy that has walked this far."""

class Game:
    """A game in progress. The same arguments, commands and steps give the same game everywhere."""

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        mode: str | None = None,
        seed: int = 0,
        difficulty: str | None = None,
        level: int | None = None,
        stage: str = "blitz",
        gold: float | None = None,
        lives: int | None = None,
        record: bool = False,
    ) -> None:
        """Without a mode, it is the first that the rules offer of endless, waves, campaign and hosted."""
    @staticmethod
    def load(text: str, rules: Rules | None = None, *, record: bool = False) -> Game:
        """Opens a save, and resumes it."""
    @staticmethod
    def replay(script: str, rules: Rules | None = None, *, frame: int | None = None) -> Game:
        """The game at a script's end, or after that many frames. It goes on recording."""
    def step(self, dt: float = ..., speed: float = 1.0) -> None:
        """Advances by `dt` times `speed` seconds. The standard rules count at most 0.1 of `dt`."""
    def tick(self) -> None:
        """One pass, of `Rules.tick_seconds`."""
    def apply(self, command: Command) -> None:
        """Raises `Error` if it is refused."""
    def check(self, command: Command) -> Quote: ...
    def actions(self) -> list[Command]:
        """A player's commands: the same list for every game of these rules and this mode."""
    def legal(self) -> NDArray[np.bool_]:
        """Which of `actions()` would be accepted now."""
    def towers(self) -> NDArray[np.void]:
        """A structured array, in build order. Like the next four, it is a copy."""
    def enemies(self) -> NDArray[np.void]:
        """In spawn order."""
    def projectiles(self) -> NDArray[np.void]: ...
    def zones(self) -> NDArray[np.void]: ...
    def guards(self) -> NDArray[np.void]: ...
    def events(self) -> list[dict[str, Any]]:
        """What the last step did. Each has a "type", such as "enemy_killed"."""
    def hash(self) -> int: ...
    def copy(self) -> Game: ...
    def fork(self, seed: int) -> Game:
        """A copy in which all that a player cannot yet see is drawn anew. It does not record."""
    def save(self) -> str: ...
    def script(self) -> str:
        """The recording so far."""
    @property
    def rules(self) -> Rules: ...
    @property
    def mode(self) -> str: ...
    @property
    def state(self) -> str:
        """ready, playing, gameover or won."""
    @property
    def over(self) -> bool: ...
    @property
    def paused(self) -> bool: ...
    @property
    def time(self) -> float: ...
    @property
    def gold(self) -> float: ...
    @property
    def lives(self) -> int: ...
    @property
    def kills(self) -> int: ...
    @property
    def round(self) -> int: ...
    @property
    def queued(self) -> int: ...
    @property
    def next_wave_in(self) -> float | None: ...
    @property
    def stars(self) -> int: ...
    @property
    def note(self) -> str: ...
    @property
    def tower_forms(self) -> list[str]:
        """The names of a tower's `form`: the rules' kinds, and in a battle its specialisations."""
    @property
    def enemy_forms(self) -> list[str]: ...
    __hash__: ClassVar[None]  # type: ignore[assignment]

class Environments:
    def __init__(self, given: dict[str, Any], /) -> None: ...
    @property
    def action_count(self) -> int: ...
    def reset(self, seeds: list[int | None], arrays: tuple[NDArray[Any], ...], /) -> None: ...
    def step(self, actions: NDArray[np.int64], arrays: tuple[NDArray[Any], ...], /) -> None: ...
    def step_bare(self, actions: NDArray[np.int64], /) -> None: ...
    def game(self, index: int) -> Game: ...
    def script(self, index: int) -> str: ...

def simulate(given: dict[str, Any], /) -> tuple[str, str, str, str]: ...
