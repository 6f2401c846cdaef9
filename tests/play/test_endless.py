"""An endless game through the real window."""

import json
import unittest

from window import F1, WindowTest, towers


class Endless(WindowTest):
    def test_start_build_first_round_and_a_kill(self):
        self.launch(size="1280x720")
        self.assertEqual(self.click("start.normal")["game"]["gold"], 250)
        self.click("card.cannon")
        screen = self.tap(1, 1)
        self.assertEqual((towers(screen), screen["game"]["gold"]), ([("cannon", 1, 1)], 10))
        self.assertEqual(self.click("next_round")["game"]["round"], 1)
        self.assertGreater(self.until(lambda screen: screen["game"]["kills"])["game"]["gold"], 10)

    def test_choosing_upgrading_and_selling(self):
        self.launch_game(gold=100000)
        self.assertEqual([self.key(key)["kind"] for key in "4321"], ["cannon", "sniper", "rapid", "basic"])
        self.tap(4, 4)
        self.assertEqual(self.tap(4, 4)["selected"], [4, 4])
        self.assertEqual(self.click("upgrade.damage+1")["game"]["towers"][0]["damage"], 13)
        self.assertEqual(self.click("upgrade.damage+5")["game"]["towers"][0]["damage"], 38)
        self.assertAlmostEqual(self.key("s")["game"]["towers"][0]["range"], 2.8)
        self.assertEqual(self.key("shift+z")["game"]["towers"][0]["max_hp"], 458)
        self.assertEqual(self.click("heal")["toast"], "The tower is at full HP")

        screen = self.tap(10, 8)
        self.assertEqual((len(towers(screen)), screen.get("selected")), (1, None))
        self.tap(4, 4)
        screen = self.key("Escape")
        self.assertEqual((screen.get("selected"), screen["kind"]), (None, "basic"))
        self.assertNotIn("kind", self.key("Escape"))

        before = self.tap(4, 4)["game"]
        self.assertEqual(self.key("Delete")["question"], "Sell this upgraded tower?")
        after = self.click("yes")["game"]
        self.assertEqual(after["towers"], [])
        self.assertEqual(after["gold"], before["gold"] + before["towers"][0]["invested"] // 2)

    def test_healing(self):
        worn = [
            {"do": "build", "tower": "cannon", "row": 1, "col": 3},
            *[{"do": "next_round"}, {"do": "step", "dt": 0.025, "speed": 4, "frames": 60}] * 3,
        ]
        self.launch("--script", self.script(worn, start={"round": 30, "gold": 1000}))
        self.key("l")
        self.until(lambda screen: screen["game"]["time"] > 17.95)
        self.click("take_over")
        before = self.tap(1, 3)["game"]["towers"][0]
        self.assertLess(before["hp"], 290)
        after = self.key("space", "h", "m")["game"]["towers"][0]
        self.assertEqual(after["invested"], before["invested"] + 48)

    def test_speed_pause_focus_save_and_load(self):
        self.launch()
        self.key("3", "1")
        self.tap(1, 2)
        self.assertEqual([self.click(f"speed.{speed}")["speed"] for speed in (8, 4, 2, 1)], [8, 4, 2, 1])
        self.assertEqual(self.key("period", "period", "comma")["speed"], 2)
        self.key("n")
        self.until(lambda screen: screen["game"]["enemies"])
        saved = self.key("space")["game"]
        self.assertTrue(saved["paused"])
        self.assertEqual(self.click("save")["game"], saved)
        slot = json.loads((self.folder / "td/glidev.defense3d.save.v1.json").read_text())
        self.assertEqual((slot["speed"], slot["gold"]), (2, saved["gold"]))

        self.assertFalse(self.click("pause")["paused"])
        self.assertGreater(self.key("n")["game"]["round"], saved["round"])
        self.assertEqual(self.click("load")["game"], saved)

        self.key("space")
        self.xdo("windowunmap", self.window)
        self.until(lambda screen: screen["paused"])
        self.xdo("windowmap", "--sync", self.window)
        self.find_window()
        self.quit()
        self.launch()
        self.assertEqual(self.click("continue")["game"], saved)

    def test_game_over_restart_and_its_replay(self):
        leak = [{"do": "next_round"}, {"do": "step", "dt": 0.1, "speed": 8, "frames": 92}]
        self.launch("--script", self.script(leak, start={"lives": 1}))
        self.key("l")
        self.until(lambda screen: screen["game"]["time"] > 73)
        self.click("take_over")
        self.key("space")
        lost = self.until(lambda screen: "restart" in screen["controls"])["game"]
        self.assertEqual((lost["state"], lost["lives"]), ("gameover", 0))
        fresh = self.click("restart")["game"]
        self.assertEqual((fresh["state"], fresh["lives"], fresh["round"]), ("ready", 1000, 0))

        self.key("m")
        for control in ("to_start", "library", "replay.0", "speed.8"):
            self.click(control)
        self.assertEqual(self.until(lambda screen: not screen["replay"]["playing"])["game"], lost)

    def test_a_request_to_end_keeps_the_game(self):
        self.launch()
        self.key("2", "1")
        self.tap(4, 4)
        self.process.terminate()
        self.assertEqual(self.process.wait(), 0)
        self.launch()
        self.assertEqual(towers(self.click("recover")), [("basic", 4, 4)])

    def test_touch_in_portrait_after_a_resize(self):
        self.launch("--touch")
        self.click("start.easy")
        self.xdo("windowsize", self.window, 420, 860)
        self.until(lambda screen: screen["portrait"] and screen["height"] == 860)
        self.click("card.rapid")
        screen = self.tap(7, 6)
        self.assertEqual((screen["pending"], towers(screen)), ([7, 6], []))
        self.assertEqual(towers(self.tap(7, 6)), [("rapid", 7, 6)])
        self.tap(7, 6)
        self.assertEqual(self.click("upgrade.damage+1")["game"]["towers"][0]["damage"], 9)
        self.click("details.close")
        self.assertGreater(self.click("zoom_in")["camera"]["zoom"], 1.2)

    def test_help_and_remembered_settings(self):
        self.launch()
        self.assertEqual(self.key(F1)["overlay"], "help")
        self.assertEqual(self.key("Escape")["overlay"], "none")
        self.click("settings")
        self.assertEqual(self.click("settings.language.2")["language"], "ko")
        self.key("Escape")
        self.quit()
        self.launch()
        self.assertEqual(self.screen()["language"], "ko")


if __name__ == "__main__":
    unittest.main()
