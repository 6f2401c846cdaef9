"""Plays five endless rounds through ctypes: python3 autoplay.py [PATH_TO_libtd_c.so]

It makes the same moves as the C example, and ends with the same hash.
"""

import ctypes
import ctypes.util
import sys
from ctypes import byref, c_char_p, c_double, c_int32, c_int64, c_size_t, c_uint64, c_void_p, sizeof

LIST_TOWERS = 0
COMMAND_BUILD, COMMAND_NEXT_ROUND = 1, 6
ERROR_OCCUPIED, ERROR_NOT_ENOUGH_GOLD = 6, 9


def members(kind: type, names: str) -> list[tuple[str, type]]:
    return [(name, kind) for name in names.split()]


class Text(ctypes.Structure):
    _fields_ = members(c_void_p, "data") + members(c_size_t, "capacity length")


class Setup(ctypes.Structure):
    _fields_ = (
        [("seed", c_uint64), ("gold", c_double)]
        + members(c_int32, "has_gold lives mode pacing round level stage reserved")
        + [("difficulty", c_char_p), ("profile", c_void_p)]
    )


class Command(ctypes.Structure):
    _fields_ = (
        members(c_int32, "type kind row col stat levels targeting lives won has_scale")
        + members(c_double, "x y radius damage slow_factor slow_seconds gold progress")
        + members(c_double, "hp_scale attack_scale speed_scale regen_scale gold_scale")
    )


class Info(ctypes.Structure):
    _fields_ = (
        members(c_double, "time speed gold")
        + members(c_int64, "kills")
        + members(c_int32, "mode pacing difficulty state over paused lives round")
        + members(c_int32, "queued towers enemies events")
    )


class Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Game:
    """An endless game on the standard rules."""

    def __init__(self, library: ctypes.CDLL, seed: int) -> None:
        self.td = library
        self.td.td_status_message.restype = c_char_p
        self.message = ctypes.create_string_buffer(512)
        self.why = byref(Text(ctypes.addressof(self.message), len(self.message)))
        self.rules, self.game = c_void_p(), c_void_p()
        self.call("td_rules_load", None, c_size_t(0), byref(self.rules), self.why)
        setup = self.sized(Setup(seed=seed))
        self.call("td_game_create", self.rules, *setup, byref(self.game), self.why)

    @staticmethod
    def sized(struct: ctypes.Structure) -> tuple[object, c_size_t]:
        return byref(struct), c_size_t(sizeof(struct))

    def call(self, function: str, *arguments: object) -> None:
        self.message.value = b""
        if status := getattr(self.td, function)(*arguments):
            message = self.message.value or self.td.td_status_message(status)
            raise Refusal(status, message.decode())

    def close(self) -> None:
        self.td.td_game_free(self.game)
        self.td.td_rules_free(self.rules)

    def tower_kind(self, name: str) -> int:
        kind = c_int32()
        self.call("td_rules_find", self.rules, LIST_TOWERS, name.encode(), byref(kind))
        return kind.value

    def apply(self, command: Command) -> None:
        self.call("td_game_apply", self.game, *self.sized(command), self.why)

    def step(self, dt: float, speed: float = 1) -> None:
        self.call("td_game_step", self.game, c_double(dt), c_double(speed), self.why)

    def info(self) -> Info:
        info = Info()
        self.call("td_game_get_info", self.game, *self.sized(info))
        return info

    def hash(self) -> int:
        value = c_uint64()
        self.call("td_game_get_hash", self.game, byref(value))
        return value.value


def build_towers(game: Game) -> None:
    for col in range(1, 12):
        try:
            game.apply(Command(type=COMMAND_BUILD, kind=game.tower_kind("basic"), row=1, col=col))
        except Refusal as refusal:
            if refusal.status not in (ERROR_OCCUPIED, ERROR_NOT_ENOUGH_GOLD):
                raise


def main() -> None:
    path = sys.argv[1] if len(sys.argv) > 1 else ctypes.util.find_library("td_c")
    if path is None:
        sys.exit("libtd_c is not installed: give its path, such as build/release/lib/libtd_c.so")
    game = Game(ctypes.CDLL(path), seed=7)
    game.apply(Command(type=COMMAND_NEXT_ROUND))
    for number in range(1, 6):
        build_towers(game)
        while game.info().round == number and not game.info().over:
            game.step(1 / 60)
        print(f"round {number}: {game.info().towers} towers, {game.info().gold:.0f} gold")
    print(f"{game.info().kills} kills, hash {game.hash():016x}")
    game.close()


if __name__ == "__main__":
    main()
