"""td-sim waves, and what the reports of every mode explain."""

import csv
import json
import unittest

from sim_folder import InFolder, Page

BROOK = {
    "base": "starter",
    "map": {"rows": 3, "cols": 10, "paths": {"road": {"points": [{"x": 0, "y": 1.5}, {"x": 10, "y": 1.5}]}}},
    # Any bow wins, wherever it stands, and nobody can pay for a palace.
    "towers": {
        "bow": {"price": 40, "damage": 40, "range": 9, "rate": 3},
        "palace": {"price": 1e9, "damage": 1, "range": 1, "rate": 1},
    },
    "enemies": {"rat": {"hp": 50, "speed": 1, "gold": 4}},
    "difficulties": {"normal": {"lives": 8, "start_gold": 100}},
    "waves": {"list": [{"groups": [{"enemy": "rat", "count": 5}], "reward": 20}] * 3},
}
IDLE_CAREER = "--bot idle --to 1 --each-level"


class Reports(InFolder):
    def setUp(self):
        super().setUp()
        self.write("brook.json", BROOK)

    def test_waves(self):
        lost = self.json("waves --rules brook.json --bot idle,reference --iterations 12")
        [won] = lost["others"]
        self.assertEqual((lost["mode"], lost["win_rate"], won["win_rate"]), ("waves", 0, 1))
        self.assertAlmostEqual(won["win_rate_interval"][0], 0.7575, 3)
        self.assertEqual([wave["lives_lost"] for wave in lost["waves"]], [5, 3, 0])
        self.assertEqual([wave["defeats"] for wave in lost["waves"]], [0, 12, 0])
        self.assertEqual([(kind["enemy"], kind["lives_lost"]) for kind in lost["leaks"]], [("rat", 8)])
        self.assertEqual(
            [(tower["spending"], tower["bought"]) for tower in won["towers"]], [(1, True), (0, False)]
        )
        self.assertEqual(won["wins"], [{"lives": 8, "games": 12}])
        self.assertEqual([wave["earned"] for wave in won["timeline"]], [40] * 3)
        self.assertEqual(won["damage"][0]["type"], "normal")
        self.assertAlmostEqual(sum(plot["share"] for plot in won["plots"]), 1)
        self.assertAlmostEqual(sum(cell["kills"] for cell in won["kills"]), 15)

    def test_a_tower_that_was_never_bought_is_said_to_be_so(self):
        text = self.sim("waves --rules brook.json --iterations 2 --html r.html")
        self.assertRegex(text, r"palace .* never bought")
        self.assertNotRegex(text, r"bow .* never bought")
        self.assertIn("never bought", Page(self.read("r.html")).text)

    def test_compare_and_sweep_play_waves(self):
        self.write("ghosts.json", {"enemies": {"rat": {"hp": 1e9}}})
        options = " --rules brook.json --iterations 20"
        compared = self.json("compare ghosts.json" + options)["others"][0]["differences"]
        self.assertEqual(
            self.json("sweep enemies.rat.hp 1e9" + options)["others"][0]["differences"], compared
        )
        self.assertEqual(
            [compared[0][key] for key in ("measure", "change", "significant")], ["win_rate", -1, True]
        )

    def test_waves_and_worth_merge_into_the_whole(self):
        for command in (
            "waves --rules brook.json --bot idle,reference --iterations 5",
            "balance --bot idle --from 3 --to 3 --each-level --worth --iterations 3",
        ):
            for part in 1, 2:
                self.write(f"part-{part}", self.sim(f"{command} --shard {part}/2"))
            self.assertEqual(
                self.sim("merge part-2 part-1 --json --html merged.html"),
                self.sim(command + " --json --html whole.html"),
            )
            self.assertEqual(self.read("merged.html"), self.read("whole.html"))

    def test_scripts_replay_waves(self):
        self.sim("waves --rules brook.json --bot idle,reference --iterations 2 --scripts runs --deaths lost")
        self.assertEqual(self.json("run runs/2/best.json --rules runs/2/rules")["state"], "won")
        self.assertEqual([len(list((self.folder / "lost" / one).glob("*.json"))) for one in "12"], [2, 0])
        self.sim("verify lost/1/round-002-run-0.json --rules brook.json")

    def test_stopped_games_have_not_ended(self):
        command = "endless --bot idle --max-rounds 2 --iterations 4"
        report = self.json(command)
        self.assertEqual(report["rounds"], [{"round": 2, "games": 4, "unfinished": 4}])
        self.assertEqual([row["round"] for row in report["timeline"]], [1])
        self.assertEqual(
            (report["round_interval"][1], report["average_time_minutes_interval"][1]), (None, None)
        )
        self.assertTrue(all(kind["leaks_interval"][1] > kind["leaks"] for kind in report["leaks"]))
        self.assertRegex(self.sim(command), r"2\.00\+ \(1\.\d\d or more\) +2\+")

    def test_every_mode_explains(self):
        for command, lives in {
            "waves --rules brook.json --bot idle": 8,
            "endless --bot idle --rules few.json": 8,
            f"balance {IDLE_CAREER} --rules few.json": 2,
        }.items():
            self.write("few.json", {"difficulties": {"normal": {"lives": 8}}, "campaign": {"lives": 2}})
            report = self.json(command + " --iterations 2 --html r.html")
            for table in "leaks", "paths", "timeline":
                self.assertEqual(
                    sum(row["lives_lost"] * row.get("games", 2) / 2 for row in report[table]), lives, command
                )
            self.assertGreater(report["timeline"][0]["idle"], 0)
            page = Page(self.read("r.html")).text
            for heading in "Where lives went", "Gold over time", "Damage by plot", "Where enemies die":
                self.assertIn(heading, page)

    def test_compare_judges_every_variant_beyond_chance(self):
        for name, deaths in {"any": [0, 1], "few": [0, 0.2]}.items():
            self.write(name + ".json", {"campaign": {"bands": {"early": {"deaths": deaths}}}})
        report = self.json("compare any.json few.json --bot idle --to 1 --iterations 5")
        self.assertEqual(
            [one["targets"][0]["verdict"] for one in (report, *report["others"])], ["met", "missed"]
        )
        # A level may lose 60% of its battles. To lose one of one says little, and ten of ten enough.
        command = f"compare any.json few.json {IDLE_CAREER} --check --iterations "
        self.assertIn("No target is missed beyond chance by few.json", self.sim(command + "1"))
        self.assertIn("Targets missed beyond chance by few.json\n  level 1", self.sim(command + "10", 1))

    def test_names_stay_text(self):
        name = '=<img src=x onerror="a">,&'
        rules = json.dumps(BROOK)
        for word in "bow", "rat", "road":
            rules = rules.replace(f'"{word}"', json.dumps(name))
        self.write("odd/a.json", rules)
        self.write(
            "odd/b.json",
            {
                "towers": {name: {"damage_type": name}},
                "map": {"paths": {"</title><script>": BROOK["map"]["paths"]["road"]}},
            },
        )
        self.sim("waves --rules odd --bot idle,reference --iterations 2 --html r.html --csv r.csv")
        page = Page(self.read("r.html"))
        self.assertIn(name, page.text)
        self.assertFalse({"img", "script", "link"} & set(page.tags))
        self.assertFalse({"src", "href", "onerror"} & page.attributes)
        rows = list(csv.reader(self.read("r.csv").splitlines()))
        self.assertEqual({len(row) for row in rows}, {7})
        self.assertLessEqual(
            {"towers", "leaks", "paths", "damage", "damage_types"},
            {row[1] for row in rows if row[2] == "'" + name},
        )
        self.assertFalse([cell for row in rows for cell in row if cell.startswith("=")])

    def test_bad_usage(self):
        for command, cause in {
            "waves": "waves",
            "waves --rules brook.json --check": "no targets",
            "waves --rules brook.json --difficulty easy": '"easy"',
            "waves --rules brook.json --max-rounds 3": "unknown option",
            "sweep enemies.rat.hp 1 --rules brook.json --mode waves --max-rounds 3": "rounds for endless",
            "sweep enemies.rat.hp 1 --rules brook.json --mode waves --worth": "campaign alone",
        }.items():
            self.assertIn(cause, self.sim(command, 2))


if __name__ == "__main__":
    unittest.main()
