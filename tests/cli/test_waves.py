"""td-sim with rules that have only waves."""

import unittest

from support import json_from, td_sim
from test_commands import WithFolder

BROOK = {
    "base": "starter",
    "name": "brook",
    "map": {"rows": 6, "cols": 10, "paths": {"road": {"points": [{"x": 0, "y": 0.5}, {"x": 9, "y": 0.5}]}}},
    "towers": {"bow": {"price": 40, "damage": 10, "range": 2.5, "rate": 2}},
    "enemies": {"rat": {"hp": 20, "speed": 1.2, "gold": 4}},
    "difficulties": {"normal": {"lives": 20, "start_gold": 100}},
    "waves": {"list": [{"groups": [{"enemy": "rat", "count": 6, "gap": 1}], "reward": 20}]},
}
FIGHT = [
    {"do": "build", "tower": "bow", "row": 1, "col": 3},
    {"do": "next_round"},
    {"do": "tick", "frames": 1200},
]


class Waves(WithFolder):
    def setUp(self):
        super().setUp()
        self.rules = self.write("brook.json", BROOK)

    def script(self, entries):
        return self.write("script.json", {"mode": "waves", "script": entries})

    def test_validate_lists_the_mode(self):
        self.assertEqual(json_from("validate", self.rules)[0]["modes"], ["hosted", "waves"])
        self.assertRegex(td_sim("validate", self.rules).stdout, r"paths +road\n *waves +1\n")

    def test_validate_warns_of_an_enemy_that_nothing_can_hit(self):
        ghosts = self.write("ghosts.json", {"enemies": {"rat": {"traits": ["hidden"]}}})
        result = td_sim("validate", self.rules, ghosts)
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, r"warning: .*rat")

    def test_run_and_verify_play_ticks(self):
        [end] = json_from("run", self.script(FIGHT), "--rules", self.rules)
        self.assertEqual((end["state"], end["kills"], end["gold"]), ("won", 6, 100 - 40 + 6 * 4 + 20))
        table = td_sim("run", self.script(FIGHT), "--rules", self.rules).stdout
        [shown] = [word for word in table.split() if word.startswith("0x")]
        checkpoint = [{"do": "checkpoint", "hash": shown}]
        [verdict] = json_from("verify", self.script(FIGHT + checkpoint), "--rules", self.rules)
        self.assertEqual((verdict["ok"], verdict["frames"]), (True, 1200))
        self.assertEqual(
            td_sim("verify", self.script(FIGHT[1:] + checkpoint), "--rules", self.rules).returncode, 1
        )

    def test_commands_of_other_modes_refuse(self):
        rules = ["--rules", self.rules]
        self.expect_refusal(["endless", *rules], "no endless mode, but they have waves")
        self.expect_refusal(["balance", *rules], "no campaign mode, but they have waves")


if __name__ == "__main__":
    unittest.main()
