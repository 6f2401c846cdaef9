import copy
import pickle
import threading
import unittest
import warnings

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env, data_equivalence
from support import TUTORIAL, legal_at_random, verify

import libtd as td
from libtd.envs import TowerDefenceVectorEnv

CASES = [
    ("libtd/Endless-v1", {"difficulty": "hard"}),
    ("libtd/Campaign-v1", {"level": range(1, 101, 11)}),
    ("libtd/Waves-v1", {}),
    ("libtd/Waves-v1", {"rules": td.built_in("rimefield")}),
    ("libtd/Waves-v1", {"rules": TUTORIAL}),
]


def rollout(envs, steps):
    chance = np.random.default_rng(1)
    all_steps = [envs.reset(seed=5)]
    for _ in range(steps):
        all_steps.append(envs.step(legal_at_random(chance, all_steps[-1][-1]["action_mask"])))
    return all_steps


class Single(unittest.TestCase):
    def test_gymnasium_s_checker_has_not_even_a_warning(self):
        for name, options in CASES:
            with self.subTest(name), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(gymnasium.make(name, **options).unwrapped)

    def test_an_episode_keeps_to_its_spaces_its_mask_and_its_reward(self):
        chance = np.random.default_rng(2)
        for name, options in CASES:
            env = gymnasium.make(name, seconds=2, **options)
            observation, info = env.reset(seed=3)
            total, terminated = 0, False
            while not terminated:
                self.assertIn(observation, env.observation_space)
                observation, reward, terminated, _, info = env.step(
                    legal_at_random(chance, info["action_mask"])
                )
                self.assertFalse(info["refused"])
                total += reward
            first = td.Game.replay(env.unwrapped.script(), env.unwrapped.rules, frame=0)
            ending = info["lives"] / first.lives if info["won"] else -1
            self.assertAlmostEqual(total, info["kills"] / 100 + ending)
            self.assertEqual(info["action_mask"].nonzero()[0].tolist(), [0])

    def test_the_observation_is_as_documented(self):
        env = gymnasium.make("libtd/Campaign-v1", level=10, seconds=10).unwrapped
        observation, _ = env.reset(seed=1)
        rubble = observation["towers"][:, 0] == -1
        builds = [td.Build("rapid", *plot) for plot in env.rules.plots]
        self.assertEqual(
            rubble.tolist(), [env.game().check(build).error == "unbuildable" for build in builds]
        )
        self.assertTrue(rubble.any())
        plot = rubble.nonzero()[0][-1] + 1
        row, col = env.rules.plots[plot]
        for command in builds[plot], td.Upgrade(row, col, "range"), td.SetTargeting(row, col, "nearest"):
            env.step(env.commands.index(command))
        observation, *_ = env.step(1)
        game = env.game()
        [tower], enemies = game.towers(), game.enemies()
        np.testing.assert_allclose(observation["towers"][plot], [2, tower["hp"] / tower["max_hp"], 1, 2])
        counts = np.zeros((env.rules.rows, env.rules.cols))
        np.add.at(counts, (enemies["y"].astype(int), enemies["x"].astype(int)), 1)
        np.testing.assert_array_equal(observation["enemies"][..., 0], counts)
        self.assertAlmostEqual(
            observation["enemies"][..., 2].max(), np.log2(1 + enemies["hp"].max()), delta=0.09
        )
        lead = (enemies["progress"] / (enemies["progress"] + enemies["distance_left"])).max()
        np.testing.assert_allclose(observation["game"][[1, 2, 6, 7, 9]], [1, 1, lead, 0, 0.1], rtol=1e-6)
        self.assertAlmostEqual(observation["game"][4], np.log2(1 + len(enemies)), delta=0.09)

    def test_version_one_keeps_its_shapes_and_its_actions(self):
        env = gymnasium.make("libtd/Endless-v1").unwrapped
        shapes = {key: space.shape for key, space in env.observation_space.items()}
        self.assertEqual(
            shapes, {"game": (11,), "towers": (120, 4), "enemies": (env.rules.rows, env.rules.cols, 3)}
        )
        self.assertEqual(env.action_space.n, 2 + 120 * (4 + 7 + 2 + 5))
        self.assertEqual(env.commands[:3], [None, td.NextRound(), td.Build("basic", *env.rules.plots[0])])

    def test_an_illegal_action_waits_and_says_so(self):
        env, other = (gymnasium.make("libtd/Endless-v1").unwrapped for _ in range(2))
        for each in env, other:
            each.reset(seed=4)
            *_, info = each.step(1)
        for action in 1, env.action_space.n - 1:  # A call while enemies wait, and a missing tower's aim.
            self.assertEqual(info["action_mask"][action], 0)
            self.assertTrue(env.step(action)[-1]["refused"])
            other.step(0)
        self.assertEqual(env.game(), other.game())

    def test_a_seed_is_the_game_s_and_leads_on_to_others(self):
        env = gymnasium.make("libtd/Endless-v1").unwrapped
        env.reset(seed=7)
        self.assertEqual(env.game(), td.Game(seed=7))
        env.reset()
        self.assertNotEqual(env.game(), td.Game(seed=7))

    def test_idling_is_truncated(self):
        env = gymnasium.make("libtd/Waves-v1", max_episode_steps=3)
        env.reset(seed=1)
        self.assertEqual([env.step(0)[2:4] for _ in range(3)], [(False, False)] * 2 + [(False, True)])

    def test_an_episode_s_script_verifies(self):
        for (name, options), flags in zip(CASES[:3], [[], [], ["--game", "fords"]], strict=True):
            env = gymnasium.make(name, **options)
            rollout(env, 150)
            verify(env.unwrapped.script(), *flags)
            self.assertEqual(
                td.Game.replay(env.unwrapped.script(), env.unwrapped.rules), env.unwrapped.game()
            )

    def test_a_copy_is_a_new_environment_of_the_same_sort(self):
        env = gymnasium.make("libtd/Campaign-v1", level=30).unwrapped
        for other in copy.deepcopy(env), pickle.loads(pickle.dumps(env)):
            self.assertTrue(data_equivalence(rollout(other, 5), rollout(env, 5), exact=True))


class Vector(unittest.TestCase):
    def test_it_is_native_and_plays_as_single_ones_do_on_any_threads(self):
        for name, options in CASES:
            options = options | {"seconds": 4, "max_episode_steps": 25}
            plain = rollout(gymnasium.make_vec(name, 5, vectorization_mode="sync", **options), 80)
            self.assertTrue(any(step[2].any() or step[3].any() for step in plain[1:]))
            for threads in 1, 2, 7:
                envs = gymnasium.make_vec(name, 5, threads=threads, **options)
                self.assertIsInstance(envs, TowerDefenceVectorEnv)
                np.testing.assert_equal(rollout(envs, 80), plain)

    def test_gymnasium_s_wrappers_take_it(self):
        wrappers = gymnasium.wrappers.vector
        envs = gymnasium.make_vec("libtd/Waves-v1", 3, max_episode_steps=2)
        envs = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(wrappers.FlattenObservation(envs)))
        envs.reset(seed=1)
        envs.step([1, 0, 0])
        observation, _, _, truncated, infos = envs.step([0, 0, 0])
        self.assertIn(observation, envs.observation_space)
        self.assertTrue(truncated.all())
        self.assertEqual([(info["round"], info["episode"]["l"]) for info in infos], [(1, 2), (0, 2), (0, 2)])

    def test_a_step_releases_the_gil_and_refuses_a_second_caller(self):
        envs = gymnasium.make_vec("libtd/Endless-v1", 64, seconds=600, threads=1)
        envs.reset(seed=1)
        refusals, done = [], threading.Event()

        def meddle():
            while not done.is_set():
                try:
                    envs.game(0)
                except RuntimeError as error:
                    refusals.append(str(error))
                    done.set()

        meddler = threading.Thread(target=meddle)
        meddler.start()
        for _ in range(500):
            if not done.is_set():
                envs.step(np.ones(64, int))
        done.set()
        meddler.join()
        self.assertEqual(refusals, ["these environments are in use on another thread"])

    def test_bad_arguments_are_named_and_change_nothing(self):
        def make(**options):
            return gymnasium.make_vec("libtd/Campaign-v1", **{"num_envs": 3} | options)

        envs = make()
        with self.assertRaisesRegex(td.Error, "reset"):
            envs.step([0, 0, 0])
        envs.reset(seed=1)
        before = envs.game(0)
        for named, call in [
            (r"actions\[2\].* -1", lambda: envs.step([1, 1, -1])),
            (r"actions\[1\]", lambda: envs.step([1, 10**9, 1])),
            ("actions.*shape", lambda: envs.step([1, 1])),
            ("actions.*integers", lambda: envs.step([1.0, 1, 1])),
            ("actions", lambda: envs.step([1, [1], 1])),
            ("seed", lambda: envs.reset(seed=[1, 2])),
            ("seed", lambda: envs.reset(seed=[1, 2, "3"])),
            ("options", lambda: envs.reset(options={"level": 3})),
            ("index", lambda: envs.script(3)),
            ("num_envs", lambda: make(num_envs=0)),
            ("threads", lambda: make(threads=0)),
            ("seconds", lambda: make(seconds=0)),
            ("seconds", lambda: make(seconds=float("nan"))),
            ("level", lambda: make(level=[])),
            ("level", lambda: make(level=[1, 101])),
            ("levle", lambda: make(levle=5)),
            ("rules", lambda: make(rules=TUTORIAL)),
            (r"rules.*built_in\('fords'\)", lambda: make(rules="fords")),
            ("max_episode_steps", lambda: make(max_episode_steps=0)),
        ]:
            with self.subTest(named), self.assertRaisesRegex((td.Error, TypeError), named):
                call()
        self.assertEqual(envs.game(0), before)
