"""td-sim search and --strategy, run as a designer runs them."""

import json
import unittest

from sim_folder import InFolder, Page

SNIPERS = {"mix": {"sniper": 1}, "places": [{"row": 10.5, "col": 6}]}
SEARCH = "search --from 5 --to 6 --starts 3 --games 6 --iterations 8 --bot novice"


class Strategies(InFolder):
    def test_every_batch_command_plays_one(self):
        self.write("snipers.json", SNIPERS)
        self.write("dear/a.json", {"towers": {"sniper": {"price": 200}}})
        for command in (
            "balance --from 3 --to 3",
            "endless --max-rounds 3",
            "compare dear --max-rounds 3",
            "sweep towers.sniper.price 100 --max-rounds 3",
        ):
            report = self.json(command + " --iterations 2 --strategy snipers.json")
            for findings in [report, *report["others"]]:
                self.assertEqual([row["tower"] for row in findings["towers"] if row["bought"]], ["sniper"])
                self.assertEqual(json.loads(findings["strategy"]), SNIPERS)

    def test_several_are_variants_and_shards_carry_them(self):
        self.write("a.json", SNIPERS)
        self.write("b.json", '{"mix": {"basic": 1}} // </pre><script>')
        batch = "balance --from 3 --to 3 --iterations 2 --strategy a.json --strategy b.json"
        whole = self.json(batch + " --html page.html")
        self.assertEqual([whole["label"], whole["others"][0]["label"]], ["a.json", "b.json"])
        self.assertNotIn("script", Page(self.read("page.html")).tags)
        for shard in 1, 2:
            self.write(f"{shard}.jsonl", self.sim(f"{batch} --shard {shard}/2"))
        (self.folder / "a.json").unlink()
        self.assertEqual(self.json("merge 1.jsonl 2.jsonl"), whole)

    def test_bad_use_is_refused(self):
        self.write("a.json", '{\n"mix": {"snipper": 1}}')
        self.assertRegex(self.sim("balance --strategy a.json", 2), r"a\.json:2:.*mix\.snipper.*sniper")
        self.assertIn("absent.json", self.sim("balance --strategy absent.json", 2))
        self.write("a.json", SNIPERS)
        self.assertIn("--strategy", self.sim("balance --strategy a.json --csv a.json", 2))
        self.assertEqual(json.loads(self.read("a.json")), SNIPERS)
        self.assertIn("needs a search", self.sim("balance --out found", 2))
        self.assertIn("not a list", self.sim("search --only basic,rapid", 2))


class Search(InFolder):
    def test_it_writes_a_strategy_that_plays_as_confirmed_and_a_replay(self):
        report = self.json(SEARCH + " --out found")
        self.assertEqual(self.read("found/strategy.json"), report["strategy"])
        self.assertEqual(report["others"][0]["bot"], "novice")
        again = self.json(
            "balance --from 5 --to 6 --each-level --iterations 8 --bot novice --strategy found/strategy.json"
        )
        self.assertEqual(again["levels"], report["levels"])
        self.sim("verify found/replay.json")

    def test_shards_give_the_same_report(self):
        for shard in 1, 2:
            self.write(f"{shard}.jsonl", self.sim(f"{SEARCH} --shard {shard}/2"))
        self.assertEqual(self.json("merge 2.jsonl 1.jsonl --out found"), self.json(SEARCH))
        self.sim("verify found/replay.json")
        self.write("other.jsonl", self.sim(f"{SEARCH} --shape one-spot --shard 2/2"))
        self.assertIn("not of the same batch", self.sim("merge 1.jsonl other.jsonl", 2))

    def test_check_fails_on_an_exploit_only(self):
        easy = {"pressure": [[1, 0.3]], "bands": {"early": {"deaths": [0.6, 0.9]}}}
        self.write("a.json", {"campaign": easy})
        self.assertIn("under the target of 60%", self.sim(SEARCH + " --rules a.json --check", 1))
        self.write("a.json", {"campaign": {**easy, "pressure": [[1, 30]]}})
        self.assertIn("No exploit was found", self.sim(SEARCH + " --rules a.json --check"))


if __name__ == "__main__":
    unittest.main()
