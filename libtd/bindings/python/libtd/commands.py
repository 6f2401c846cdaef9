"""Everything that can be done to a game. Each means what its namesake in td/commands.hpp does.

A kind is given by its name, or by its position in the rules' list.
"""

from dataclasses import dataclass, field

Kind = str | int


class Command:
    """What `Game.apply` and `Game.check` take."""


@dataclass(frozen=True)
class Build(Command):
    tower: Kind
    row: int
    col: int


@dataclass(frozen=True)
class Upgrade(Command):
    """Buys all the levels, or none."""

    row: int
    col: int
    stat: str
    """regen, max_hp, armor, damage, range, rate or splash."""
    levels: int = 1


@dataclass(frozen=True)
class Heal(Command):
    row: int
    col: int


@dataclass(frozen=True)
class Sell(Command):
    row: int
    col: int


@dataclass(frozen=True)
class SetTargeting(Command):
    row: int
    col: int
    targeting: str
    """first, last, nearest, strongest, weakest or random."""


@dataclass(frozen=True)
class Promote(Command):
    row: int
    col: int
    tower: Kind
    """One of `Game.tower_forms`."""


@dataclass(frozen=True)
class Rally(Command):
    """Moves a tower's guards to the place on a path that is nearest to the point."""

    row: int
    col: int
    x: float
    y: float


@dataclass(frozen=True)
class NextRound(Command):
    """Starts the game, or calls the next round or wave now."""


@dataclass(frozen=True)
class Hurry(Command):
    """Campaign: skips the rest of a recovery, for gold."""


@dataclass(frozen=True)
class UseSkill(Command):
    """Campaign: aims one of the commander's skills."""

    skill: Kind
    x: float
    y: float


@dataclass(frozen=True)
class Pause(Command):
    pass


@dataclass(frozen=True)
class Resume(Command):
    pass


@dataclass(frozen=True)
class SetNote(Command):
    """Keeps a string of yours with the game, in its saves and in its hash."""

    text: str


@dataclass(frozen=True)
class Spawn(Command):
    """Host: puts one enemy on a path. The five numbers from `hp` on multiply its kind's."""

    enemy: Kind
    path: Kind | None = None
    progress: float = 0
    boss: Kind | None = None
    tag: int = 0
    hp: float = 1
    attack: float = 1
    speed: float = 1
    regen: float = 1
    gold: float = 1


@dataclass(frozen=True)
class Grant(Command):
    """Host: gives gold and lives, or takes them if negative."""

    gold: float = 0
    lives: int = 0


@dataclass(frozen=True)
class DamageArea(Command):
    """Host: hits every enemy within the radius."""

    x: float
    y: float
    radius: float
    damage: float
    slow_factor: float = 1
    slow_seconds: float = 0


@dataclass(frozen=True)
class Affect(Command):
    """Host: lays a payload on the enemy with this id."""

    enemy: int
    damage: float = 0
    damage_type: str = "normal"
    heal: float = 0
    statuses: dict[str, float] = field(default_factory=dict)
    """Seconds, by the status's name."""
    push: float = 0
    slow_factor: float = 1
    slow_seconds: float = 0


@dataclass(frozen=True)
class Remove(Command):
    """Host: takes an enemy or a tower off the field. Give the id of one of the two."""

    enemy: int = 0
    tower: int = 0


@dataclass(frozen=True)
class Boost(Command):
    """Host: multiplies the numbers of the tower with this id, for a time."""

    tower: int
    seconds: float
    damage: float = 1
    rate: float = 1
    range: float = 1


@dataclass(frozen=True)
class EndGame(Command):
    """Host: ends the game. Campaign: gives the battle up."""

    won: bool = False
