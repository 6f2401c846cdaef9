"""Shortcuts go by what is printed on the keys, whatever the layout."""

import subprocess
import unittest

from window import WindowTest

KINDS = ["basic", "rapid", "sniper", "cannon"]
TOP_ROW = ["10", "11", "12", "13"]  # X11's codes of the keys from 1 to 4.
UPGRADES = {"a": "damage", "s": "range", "d": "rate", "f": "splash", "z": "max_hp"}


class Keyboards(WindowTest):
    def use_layout(self, layout):
        subprocess.run(["setxkbmap", layout], env=self.environment, check=True)

    def try_digits(self):
        for keys in (TOP_ROW, "1234"):
            self.assertEqual([self.key(key).get("kind") for key in reversed(keys)], KINDS[::-1])

    def try_signs(self):
        self.assertEqual([self.key(key)["speed"] for key in ("period", "comma")], [2, 1])
        home = self.screen()["camera"]["zoom"]
        closer = self.key("plus")["camera"]["zoom"]
        self.assertGreater(closer, home)
        self.assertLess(self.key("minus")["camera"]["zoom"], closer)
        self.assertEqual(self.key("question")["overlay"], "help")
        self.key("Escape", "Home")

    def try_letters(self):
        self.key("4")
        self.tap(4, 4)
        before = self.tap(4, 4)["game"]["towers"][0]
        for key, stat in UPGRADES.items():
            after = self.key(key)["game"]["towers"][0]
            self.assertEqual([name for name in UPGRADES.values() if after[name] > before[name]], [stat])
            before = after
        for key in "xc":
            after = self.key(key)["game"]["towers"][0]
            self.assertGreater(after["invested"], before["invested"], key)
            before = after
        self.assertEqual(self.key("h")["toast"], "The tower is at full HP")
        left = self.key("q")["camera"]["azimuth"]
        self.assertNotEqual(self.key("e")["camera"]["azimuth"], left)
        self.assertEqual(self.key("v")["camera"]["projection"], "perspective")
        self.assertEqual(self.key("n")["game"]["round"], 1)
        self.assertTrue(self.key("space")["paused"])
        self.assertEqual(self.key("m")["overlay"], "menu")

    def try_layout(self, layout):
        self.use_layout(layout)
        self.launch_game(gold=100000, size="640x480")
        self.try_digits()
        self.try_signs()
        self.try_letters()

    def test_french(self):
        self.try_layout("fr")

    def test_german(self):
        self.try_layout("de")

    def test_the_layout_may_change_during_a_game(self):
        self.use_layout("us")
        self.launch_game(size="640x480")
        self.assertEqual(self.send("key", "1", "apostrophe", "comma", presses=2)["kind"], "basic")
        for layout in ("be", "es", "kr"):
            with self.subTest(layout):
                self.use_layout(layout)
                self.try_digits()
                self.try_signs()


if __name__ == "__main__":
    unittest.main()
