"""The built-in games, as td-sim offers them."""

import json
import unittest

from sim_folder import InFolder

GAMES = ["fords", "jellies", "rimefield"]
ALONE_SECONDS = 7


class Games(InFolder):
    def exported(self, game):
        rules = {}
        for name in self.json(f"export-rules {game} --game {game}")["files"]:
            if not name.startswith("schemas/"):
                rules |= json.loads(self.read(f"{game}/{name}"))
        return rules

    def test_they_are_listed_and_an_unknown_one_is_refused(self):
        lines = [json.loads(line) for line in self.sim("games --json").splitlines()]
        self.assertEqual([line["name"] for line in lines], GAMES)
        self.assertIn("fords, jellies, rimefield", self.sim("validate --game ford", status=2))

    def test_an_export_is_the_same_game_and_takes_overlays(self):
        self.write("cheap/a.json", {"towers": {"wall": {"price": 1}}})
        self.sim("export-rules mine --game rimefield --rules cheap")
        laid = self.json("validate --game rimefield --rules cheap")["fingerprint"]
        self.assertEqual(self.json("validate mine")["fingerprint"], laid)
        self.assertNotEqual(self.json("validate --game rimefield")["fingerprint"], laid)

    def test_each_is_a_whole_game_in_both_languages(self):
        for game in GAMES:
            rules = self.exported(game)
            towers = rules["towers"]
            self.assertGreaterEqual(sum(kind.get("buildable", True) for kind in towers.values()), 6)
            self.assertGreaterEqual(len(rules["enemies"]), 8)
            self.assertEqual((len(rules["waves"]["list"]), len(rules["difficulties"])), (20, 3))
            for look in [rules["about"], *towers.values(), *rules["enemies"].values()]:
                for words in (look, look["translations"]["ko"]):
                    self.assertTrue(words["label"] and words["description"], look)
            for kind in towers.values():
                for promoted in map(towers.get, kind.get("promotions", {})):
                    self.assertNotEqual(kind["colour"], promoted["colour"])

    def test_each_new_enemy_comes_alone(self):
        for game in GAMES:
            rules = self.exported(game)
            met = set()
            for number, wave in enumerate(rules["waves"]["list"], 1):
                first, *others = wave["groups"]
                kind = first.get("enemy") or rules["bosses"][first["boss"]]["kind"]
                children = {child["enemy"] for child in rules["enemies"][kind].get("children", [])}
                where = f"{game}, wave {number}"
                if kind not in met:
                    self.assertEqual(first.get("count", 1), 1, where)
                    self.assertGreaterEqual(min(g["delay"] for g in others), ALONE_SECONDS, where)
                    met.add(kind)
                self.assertLessEqual(children | {g["enemy"] for g in others}, met, where)
            self.assertEqual(met, set(rules["enemies"]))

    def test_the_idle_bot_loses_even_on_easy(self):
        for game in GAMES:
            report = self.json(f"waves --game {game} --bot idle --difficulty easy --iterations 2")
            self.assertEqual(report["win_rate"], 0)


if __name__ == "__main__":
    unittest.main()
