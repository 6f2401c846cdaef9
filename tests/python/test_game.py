import ast
import copy
import dataclasses
import importlib.metadata
import pickle
import re
import subprocess
import sys
import unittest
from pathlib import Path

import numpy as np
import pandas
from support import ROOT, TUTORIAL, busy_game, td_sim, verify

import libtd as td


class Games(unittest.TestCase):
    def test_the_package_has_the_library_s_version(self):
        numbers = re.findall(r"VERSION_[A-Z]+ (\d+)", (ROOT / "libtd/include/td/version.h").read_text())
        self.assertEqual(importlib.metadata.version("libtd"), ".".join(numbers))

    def test_the_stubs_have_every_member_and_its_arguments(self):
        stub = ast.parse(Path(td.__file__).with_name("_core.pyi").read_text())
        for node in filter(lambda node: getattr(node, "name", "") in ("Rules", "Game"), stub.body):
            real = vars(getattr(td, node.name))
            members = {each.name: each for each in node.body if isinstance(each, ast.FunctionDef)}
            self.assertEqual(set(members), {name for name in real if name[0] != "_"} | {"__init__"})
            for name, member in members.items():
                if not isinstance(real[name], property):
                    wanted = [a.arg for a in member.args.args + member.args.kwonlyargs if a.arg != "self"]
                    self.assertEqual(re.findall(r"(\w+): ", real[name].__doc__), wanted)

    def test_the_tutorial_ends_with_the_hash_that_its_guide_shows(self):
        game = td.Game(td.Rules(TUTORIAL))
        plan = [td.Build("bow", 3, 4), td.Build("bow", 3, 6), td.Build("frost", 2, 6), td.NextRound()]
        plan += [td.Promote(3, 4, "storm"), td.Promote(3, 6, "storm")]
        while not game.over:
            if plan and game.check(plan[0]):
                game.apply(plan.pop(0))
            game.tick()
        ending = f"`{game.state} with {game.lives} lives, hash {game.hash():x}`"
        self.assertIn(ending, (ROOT / "docs/embedding.md").read_text())

    def test_the_guide_s_code_runs(self):
        blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
        self.assertGreaterEqual(len(blocks), 4)
        subprocess.run([sys.executable, "-c", "\n".join(blocks)], check=True, stdout=subprocess.DEVNULL)

    def test_rules_are_laid_in_order(self):
        rules = td.Rules({"towers": {"cannon": {"price": 1}}}, {"towers": {"cannon": {"price": 2}}})
        self.assertEqual(td.Game(rules).check(td.Build("cannon", 1, 10)).price, 2)
        self.assertNotEqual(rules, td.Rules())
        self.assertEqual(pickle.loads(pickle.dumps(rules)), rules)
        self.assertEqual(td.Rules(TUTORIAL / "ford.json"), td.Rules(str(TUTORIAL)))
        self.assertEqual(td.built_in("fords"), td.Rules(ROOT / "data/games/fords"))

    def test_a_refusal_has_its_code_and_changes_nothing(self):
        game = td.Game(gold=1)
        before = game.copy()
        quote = game.check(td.Build("cannon", 1, 10))
        self.assertEqual((bool(quote), quote.error), (False, "not_enough_gold"))
        with self.assertRaisesRegex(td.Error, r"^Build\(tower='cannon'") as caught:
            game.apply(td.Build("cannon", 1, 10))
        self.assertEqual(pickle.loads(pickle.dumps(caught.exception)).code, "not_enough_gold")
        self.assertEqual(game, before)

    def test_arrays_show_what_was_done(self):
        game = td.Game(td.Rules({"statuses": {"burn": {"damage": 1}}}), mode="hosted", gold=5000)
        self.assertEqual(game.enemies().shape, (0,))
        game.apply(td.Build("sniper", 1, 10))
        game.apply(td.Upgrade(1, 10, "range", levels=2))
        game.apply(td.SetTargeting(1, 10, "weakest"))
        for tag in range(70):
            game.apply(td.Spawn("tank" if tag % 2 else "fast", progress=2, tag=tag))
        first = game.enemies()[0]
        game.apply(td.Affect(first["id"], damage=3, statuses={"burn": 2}))
        [tower], enemies = game.towers(), game.enemies()
        self.assertEqual(game.rules.towers[tower["kind"]], "sniper")
        self.assertEqual(
            tower[["row", "col", "range_level", "rate_level", "targeting"]].item(), (1, 10, 2, 0, 4)
        )
        self.assertEqual(enemies["tag"].tolist(), list(range(70)))
        self.assertEqual(enemies[0][["hp", "statuses"]].item(), (first["hp"] - 3, 1))
        self.assertEqual(enemies[0][["x", "y"]].item(), game.rules.position(2))
        self.assertEqual(pandas.DataFrame(enemies).groupby("kind").size().tolist(), [35, 35])

    def test_the_host_s_commands_do_what_they_say(self):
        game = td.Game(mode="hosted", gold=500, lives=5)
        for command in td.Build("basic", 1, 10), td.Spawn("basic", hp=100), td.Spawn("basic", hp=100):
            game.apply(command)
        [tower], (first, second) = game.towers(), game.enemies()
        game.apply(td.Boost(tower["id"], seconds=5, damage=2))
        game.apply(
            td.DamageArea(first["x"], first["y"], radius=1, damage=10, slow_factor=0.5, slow_seconds=1)
        )
        game.apply(td.Remove(enemy=second["id"]))
        game.apply(td.Grant(lives=2))
        game.apply(td.SetNote("섬"))
        self.assertEqual(game.towers()[0]["damage"], 2 * tower["damage"])
        self.assertEqual(game.enemies()[["hp", "slowed"]].tolist(), [(first["hp"] - 10, True)])
        game.apply(td.EndGame(won=True))
        self.assertEqual((game.lives, game.note, game.state), (7, "섬", "won"))

    def test_events_add_up(self):
        game = busy_game(td.built_in("fords"), ticks=0)
        events, most = [], np.zeros(2)
        for _ in range(6000):
            game.tick()
            events += game.events()
            most = np.maximum(most, [len(game.projectiles()), len(game.enemies())])
        kills = [event for event in events if event["type"] == "enemy_killed"]
        self.assertEqual(len(kills), game.kills)
        self.assertEqual(" ".join(kills[0]), "type enemy kind rank at gold tower progress tag path")
        changes = {event["change"] for event in events if event["type"] == "projectile_changed"}
        self.assertEqual(changes, {"launched", "hit", "ended"})
        self.assertTrue(most.all())

    def test_the_legal_actions_are_those_that_check_accepts(self):
        for game in busy_game(), busy_game(mode="campaign", level=40), busy_game(td.built_in("rimefield")):
            self.assertEqual(game.legal().tolist(), [bool(game.check(action)) for action in game.actions()])

    def test_copies_pickles_and_saves_go_on_alike(self):
        for game in busy_game(), busy_game(mode="campaign", level=40), busy_game(td.built_in("jellies")):
            others = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
            others.append(td.Game.load(game.save(), game.rules))
            before = game.hash()
            for each in game, *others:
                self.assertEqual(each.hash(), before)
                for _ in range(300):
                    each.step()
            self.assertEqual(others, [game] * 5)
            self.assertNotEqual(game.hash(), before)

    def test_a_pickle_keeps_the_pause_the_end_and_the_recording(self):
        game = busy_game(mode="campaign", record=True)
        for command in td.Pause(), td.Resume(), td.EndGame():
            game.apply(command)
            again = pickle.loads(pickle.dumps(game))
            self.assertEqual((again, again.paused), (game, game.paused))
            self.assertEqual(td.Game.replay(again.script()), game)

    def test_a_recording_verifies_and_plays_back(self):
        game = busy_game(record=True)
        verify(game.script())
        self.assertEqual(td.Game.replay(game.script()), game)
        self.assertEqual(td.Game.replay(game.script(), frame=100), busy_game(ticks=100))
        with self.assertRaisesRegex(td.Error, "differs from the checkpoint"):
            td.Game.replay(game.script().replace('"seed": 7', '"seed": 8'))

    def test_a_save_of_other_rules_warns(self):
        with self.assertWarnsRegex(UserWarning, 'opened with "custom"'):
            td.Game.load(busy_game().save(), td.Rules({"towers": {"cannon": {"price": 1}}}))

    def test_a_batch_is_td_sim_s_and_loads_into_a_frame(self):
        results = td.simulate(td.Rules(TUTORIAL), bot="novice", iterations=20, seed=3)
        same = td_sim("waves", "--rules", TUTORIAL, "--bot", "novice", "--iterations", 20, "--seed", 3)
        for key in "win_rate", "round", "waves", "towers":
            self.assertEqual(results[key], same[key])
        self.assertEqual(pandas.DataFrame(results.tables["waves"])["wave"].tolist(), [1, 2, 3])
        self.assertIn("<svg", results.html)


class BadArguments(unittest.TestCase):
    def test_each_is_named(self):
        game = td.Game()
        for named, call in [
            ("seed", lambda: td.Game(seed=-1)),
            ("seed", lambda: td.Game(seed=1.5)),
            ("mode", lambda: td.Game(mode="siege")),
            ("no waves mode", lambda: td.Game(mode="waves")),
            ("rules", lambda: td.Game("standard")),
            ("difficulty.*'easy'", lambda: td.Game(difficulty="gentle")),
            ("level", lambda: td.Game(mode="campaign", level=101)),
            ("level", lambda: td.Game(level=5)),
            ("gold", lambda: td.Game(gold=float("nan"))),
            ("dt", lambda: game.step("fast")),
            ("dt", lambda: game.step(-1)),
            ("speed", lambda: game.step(speed=1.7)),
            ("command", lambda: game.apply("build")),
            ("command", lambda: game.apply(td.NextRound)),
            ("Build.tower.*'cannon'", lambda: game.apply(td.Build("canon", 1, 1))),
            ("Build.row", lambda: game.check(td.Build(0, 2**70, 1))),
            ("Upgrade.stat", lambda: game.check(td.Upgrade(1, 1, "luck"))),
            ("SetNote.text", lambda: game.apply(td.SetNote("\ud800"))),
            ("record=True", game.script),
            ("text", lambda: td.Game.load(b"{}")),
            ("save:1:", lambda: td.Game.load("{")),
            (
                r"sources\[1\].*towers.cannon.price",
                lambda: td.Rules({}, {"towers": {"cannon": {"price": -1}}}),
            ),
            (r"sources\[0\]", lambda: td.Rules({"towers": object()})),
            ("no-such-file", lambda: td.Rules("no-such-file")),
            ("name.*'fords'", lambda: td.built_in("../rules")),
            (r"built_in\('fords'\)", lambda: td.Rules("fords")),
            ("bot", lambda: td.simulate(bot="me")),
            ("iterations", lambda: td.simulate(iterations=0)),
        ]:
            with self.subTest(named), self.assertRaisesRegex((td.Error, TypeError), named):
                call()

    def test_no_value_in_any_member_crashes(self):
        odd = [
            None,
            -1,
            0,
            2**63,
            10**400,
            float("nan"),
            float("inf"),
            "",
            "\0",
            b"x",
            [],
            {1: 2},
            np.zeros(2),
        ]
        game, named = busy_game(mode="hosted"), 0
        for kind in td.Command.__subclasses__():
            usual = {"stat": "range", "text": "", "damage_type": "normal", "statuses": {}}
            usual = {member.name: usual.get(member.name, 0) for member in dataclasses.fields(kind)}
            for member in usual:
                for value in odd:
                    try:
                        tried = game.copy()
                        tried.apply(kind(**usual | {member: value}))
                        tried.tick()
                    except (td.Error, TypeError) as error:
                        self.assertIn(kind.__name__, str(error))
                        named += 1
        self.assertGreater(named, 500)

    def test_an_object_that_was_never_made_is_refused(self):
        with self.assertRaisesRegex(TypeError, "rules"):
            td.Game(td.Rules.__new__(td.Rules))
        with self.assertRaises(TypeError):
            td.Game.__new__(td.Game).__setstate__(())
