"""A deterministic tower defence library. Importing it registers its Gymnasium environments."""

from libtd import envs
from libtd._core import Game, Rules
from libtd.commands import (
    Affect,
    Boost,
    Build,
    Command,
    DamageArea,
    EndGame,
    Grant,
    Heal,
    Hurry,
    NextRound,
    Pause,
    Promote,
    Rally,
    Remove,
    Resume,
    Sell,
    SetNote,
    SetTargeting,
    Spawn,
    Upgrade,
    UseSkill,
)
from libtd.games import built_in
from libtd.simulator import Results, simulate
from libtd.values import Error, Quote

__all__ = [
    "Affect",
    "Boost",
    "Build",
    "Command",
    "DamageArea",
    "EndGame",
    "Error",
    "Game",
    "Grant",
    "Heal",
    "Hurry",
    "NextRound",
    "Pause",
    "Promote",
    "Quote",
    "Rally",
    "Remove",
    "Results",
    "Resume",
    "Rules",
    "Sell",
    "SetNote",
    "SetTargeting",
    "Spawn",
    "Upgrade",
    "UseSkill",
    "built_in",
    "simulate",
]

envs.register()
