"""td-sim's campaign and simulation commands, run as a designer runs them."""

import csv
import json
import os
import shlex
import subprocess
import unittest

from sim_folder import TD_SIM, InFolder, Page

# The reference bot learns each band and each gate anew, so most tests keep to one, or to the novice.
CAREER = "balance --from 18 --to 19 --iterations 5 --seed 3"
ENDLESS = "endless --bot novice,reference --speed 8 --max-rounds 9 --iterations 5"


class Commands(InFolder):
    def test_monster(self):
        boss = self.json("monster 50 --rank boss")
        figures = [boss[key] for key in ("hp", "atk", "def", "exp", "gold", "xp_to_next")]
        self.assertEqual(figures, [15500, 310, 204, 3900, 1550, 108366])

    def test_battle_events(self):
        self.write("easy.json", {"campaign": {"pressure": [[1, 0.5]]}})
        text = self.sim("battle --level 30 --stage blitz --seed 2 --json --rules easy.json")
        lines = [json.loads(line) for line in text.splitlines()]
        of = lambda event: [line for line in lines if line["event"] == event]
        ticks = [line["tick"] for line in lines]
        self.assertEqual(ticks, sorted(ticks))
        spikes = [line["tick"] for line in of("stage_transition") if line["mood"] == "spike"]
        self.assertTrue(spikes)
        self.assertEqual([line["tick"] + 1800 for line in of("exp_density_boost")], spikes)
        self.assertEqual({line["spike"] for line in of("scripted_spawn")}, {True, False})
        self.assertLessEqual(max(line["alive"] for line in of("spawn")), 30)
        self.assertEqual(len(of("permanent_reward")), 1)
        self.assertEqual((lines[-1]["event"], lines[-1]["won"]), ("end", True))

    def test_a_report_names_a_command_that_makes_it_again(self):
        self.write("it's mine/a.json", {"campaign": {"gold": 420}})
        report = self.json(CAREER + ' --threads=3 --rules "it\'s mine"')
        self.assertEqual(self.json(report["command"].removeprefix("td-sim")), report)
        self.assertIn("420", report["rules"]["files"][0]["text"])
        self.assertLessEqual(
            {"average_deaths", "average_time_minutes", "survival_rate", "death_causes", "battles"},
            report.keys(),
        )

    def test_target_error_equals_the_count_that_it_stopped_at(self):
        report = self.json("balance --from 30 --to 30 --target-error 0.1 --iterations 60")
        self.assertEqual(self.json(f"balance --from 30 --to 30 --iterations {report['iterations']}"), report)

    def test_check(self):
        for deaths, status in ([0, 1], 0), ([0.9, 1], 1):
            self.write("a.json", {"campaign": {"bands": {"early": {"deaths": deaths}}}})
            self.sim("balance --to 3 --bot novice --iterations 2 --rules a.json --check", status)
        self.sim("balance --to 3 --bot novice --iterations 2 --rules a.json")
        self.write("a.json", {"campaign": {"bands": {"early": {"deaths": [0, 1], "hours": [8, 9]}}}})
        self.assertIn("target is 8 to 9", self.sim("balance --to 20 --iterations 1 --rules a.json --check", 1))

    def test_compare_and_sweep_agree(self):
        self.write("cheap/a.json", {"campaign": {"towers": {"cannon": {"price": 120}}}})
        options = " --from 2 --to 2 --iterations 8"
        compared = self.json("compare cheap" + options)["others"][0]["differences"]
        swept = self.json("sweep campaign.towers.cannon.price 120" + options)["others"][0]
        self.assertEqual(swept["differences"], compared)
        cannon = next(row for row in compared if row["tower"] == "cannon")
        self.assertGreater(cannon["change_interval"][0], 0)
        endless = self.json("sweep towers.cannon.price 120,480 --iterations 2 --max-rounds 5")
        self.assertEqual([other["differences"][0]["measure"] for other in endless["others"]], ["round"] * 2)

    def test_compare_plays_the_mode_that_the_rules_differ_in(self):
        self.sim("export-rules mine")
        self.write("mine/towers.json", self.read("mine/towers.json").replace("240", "60"))
        self.write("hopeless.json", {"difficulties": {"normal": {"lives": 1, "hp": 50}}, "campaign": {"gold": 1}})
        self.write("none.json", {"campaign": None, "bosses": None})
        for command in "compare mine", "compare none.json", "sweep towers.cannon.price 60":
            report = self.json(command + " --rules hopeless.json --bot idle --iterations 1")
            self.assertEqual(report["mode"], "endless", command)

    def test_other_rules_are_compared_with_the_same_bot(self):
        self.write("same.json", {"name": "same"})
        report = self.json("compare same.json --bot idle,novice --to 1 --iterations 3")
        minutes = [other["differences"][1]["change"] for other in report["others"]]
        self.assertEqual([change == 0 for change in minutes], [False, True, True])

    def test_no_death_so_far_is_not_taken_for_certainty(self):
        self.write("same.json", {"name": "same"})
        command = "compare same.json --to 1 --each-level --bot idle --target-error 0.5 --iterations 60"
        self.assertEqual(self.json(command)["iterations"], 60)

    def test_a_folder_keeps_nothing_of_an_earlier_run(self):
        self.write("a.json", {"campaign": {"gold": 1}})
        self.write("b.json", {"campaign": {"lives": 1}})
        command = "balance --to 1 --each-level --bot idle --deaths out --rules a.json"
        self.sim(command + " --rules b.json --iterations 2")
        self.sim(command + " --iterations 1")
        [death] = (self.folder / "out").glob("*.json")
        self.sim(f"verify out/{death.name} --rules out/rules")

    def test_an_option_does_not_take_the_next_for_its_value(self):
        self.assertIn("--html: needs a value", self.sim("balance --to 1 --html --json", 2))

    def test_scripts_replay_the_runs(self):
        self.write("short.json", {"difficulties": {"normal": {"lives": 1, "hp": 2}}})
        report = self.json("endless --bot novice --speed 8 --iterations 5 --rules short.json --scripts runs --deaths lost")
        for run, key in ("worst", "min"), ("median", "median"), ("best", "max"):
            self.assertEqual(self.json(f"run runs/{run}.json --rules runs/rules")["round"], report[key])
        self.assertEqual(len(list((self.folder / "lost").glob("*.json"))), 5)
        report = self.json("balance --from 20 --to 20 --each-level --bot novice --iterations 4 --scripts battles --deaths fallen")
        self.assertEqual(len(list((self.folder / "fallen").glob("*.json"))), 4 * report["average_deaths"])
        self.assertEqual(self.json("run battles/worst.json")["state"], "gameover")

    def test_names_stay_text(self):
        name = '=<img src=x onerror="a">,&'
        self.write(f"{name[0]}1+1/a.json", {"name": name, "$comment": "</pre><script>"})
        self.sim("compare =1+1 --mode campaign --to 2 --bot novice --iterations 2 --html r.html --csv r.csv")
        page = Page(self.read("r.html"))
        self.assertIn(name, page.text)
        self.assertGreaterEqual(page.tags.count("svg"), 4)
        self.assertFalse({"img", "script", "link"} & set(page.tags))
        self.assertFalse({"src", "href", "onerror"} & page.attributes)
        rows = list(csv.reader(self.read("r.csv").splitlines()))
        self.assertEqual({len(row) for row in rows}, {7})
        self.assertIn(["'=1+1", "batch", "", "rules", "'" + name, "", ""], rows)

    def test_shards_from_gnu_parallel_merge_into_the_whole(self):
        self.write("hard.json", {"campaign": {"lives": 1, "gold": 300}})
        self.write("snipers.json", {"mix": {"sniper": 1}})
        over_a_gate = "balance --from 20 --to 21 --iterations 5 --rules hard.json --strategy snipers.json"
        for command, count in (CAREER + " --rules hard.json", 2), (over_a_gate, 3), (ENDLESS, 7):
            job = f"{shlex.quote(TD_SIM)} {command} --threads 1 --shard {{}}/{count} > part-{{}}"
            parts = [str(index) for index in range(count, 0, -1)]
            subprocess.run(["parallel", "--will-cite", "-j2", job, ":::", *parts], cwd=self.folder, check=True,
                           env={**os.environ, "PARALLEL_HOME": str(self.folder)})
            files = " ".join("part-" + part for part in parts)
            self.assertEqual(self.sim(f"merge {files} --json --html merged.html"), self.sim(command + " --json --html whole.html"))
            self.assertEqual(self.read("merged.html"), self.read("whole.html"))

    def test_merge_refuses_bad_shards(self):
        self.write("other.json", {"campaign": {"gold": 401}})
        batch = "balance --to 1 --bot novice --iterations 4 --shard "
        for name, rest in {"a": "1/2", "b": "2/2", "seed": "2/2 --seed 2", "rules": "2/2 --rules other.json", "third": "2/3"}.items():
            self.write(name, self.sim(batch + rest))
        whole = self.read("b")
        self.write("cut", whole[:-60])
        self.write("edited", whole.replace('"lives":', '"lives":1', 1))
        self.write("empty", "")
        self.write("future", whole.replace('"version":2', '"version":9', 1))
        for files, cause in {
            "a": "shard 2/2 is missing",
            "a b a": "repeats shard 1",
            "a seed": "seed: is not of the same batch",
            "a rules": "rules: is not of the same batch",
            "a third": "third: is not of the same batch",
            "a cut": "ends too soon",
            "a empty": "ends too soon",
            "a edited": "checksum",
            "a future": "version",
            "a other.json": "not a shard",
            "a absent": "cannot be opened",
        }.items():
            self.assertIn(cause, self.sim("merge " + files, 2))
        self.write("b", whole.replace("\n", "\r\n"))
        self.sim("merge a b")

    def test_tune_writes_only_a_file_of_curves(self):
        self.write("mine/a.json", {"campaign": {"gold": 420, "pressure": [[1, 1]]}})
        self.assertIn("holds more than", self.sim("tune --rules mine", 2))
        bands = {"early": {"levels": [1, 3]}, "middle": None, "late": None, "endgame": None}
        gone = {key: {"$replace": True} for key in ("gates", "perks", "skills", "equipment")}
        self.write("mine/a.json", {"campaign": {"bands": bands, **gone}})
        printed = self.json("tune --rules mine --rounds 1 --battles 1 --threads 1")
        self.assertEqual(json.loads(self.read("mine/campaign/curves.json")), printed)
        self.sim("validate mine")

    def test_bad_usage(self):
        for command, cause in {
            "monster 101": "level 101",
            "battle --stage long": "standard or blitz",
            "balance --from 9 --to 3": "less than the first",
            "balance --bot novice,exprt": '"expert"',
            "balance --only laser": "laser",
            "balance --shard 3/2": "I/N",
            "balance --shard 1/2 --target-error 0.1": "cannot be split",
            "balance --shard 1/2 --html a": "merge",
            "endless --speed 3": "speed",
            "endless --check": "no targets",
            "sweep towers.canon.price 1": "cannon",
            "sweep towers.cannon.price 1 --speed 8 --from 3": "campaign alone",
            "compare absent": "absent",
            "tune": "--out",
        }.items():
            self.assertIn(cause, self.sim(command, 2))


if __name__ == "__main__":
    unittest.main()
