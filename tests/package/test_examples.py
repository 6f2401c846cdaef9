"""The examples run, and the docs show them as they are."""

import os
import re
import sys
import unittest
from pathlib import Path

from support import EXAMPLES, ROOT, run

BUILT = Path(os.environ["TD_BUILD"]) / "examples"


class Examples(unittest.TestCase):
    def test_embed_is_short_and_kills(self):
        self.assertLess(len((EXAMPLES / "embed/main.cpp").read_text().splitlines()), 40)
        self.assertRegex(run(BUILT / "embed"), r"(?s)^\+7 gold.*\n[1-9]\d* kills, \d+ lives left\n$")

    def test_the_readme_shows_embed_as_it_is(self):
        if not (ROOT / "README.md").exists():
            self.skipTest("there is no README")
        self.assertIn((EXAMPLES / "embed/main.cpp").read_text(), (ROOT / "README.md").read_text())

    def test_the_tutorial_is_shown_as_it_is_and_wins(self):
        guide = (ROOT / "docs/embedding.md").read_text()
        for name in "rules/ford.json", "main.cpp", "CMakeLists.txt":
            self.assertIn((EXAMPLES / "tutorial" / name).read_text(), guide)
        self.assertLess(len((EXAMPLES / "tutorial/rules/ford.json").read_text().splitlines()), 60)
        self.assertIn(f"`{run(BUILT / 'ford', EXAMPLES / 'tutorial/rules').strip()}`", guide)

    def test_c_and_python_play_the_same_game(self):
        in_c = run(BUILT / "autoplay")
        in_python = run(sys.executable, EXAMPLES / "python/autoplay.py", os.environ["TD_C_LIBRARY"])
        self.assertRegex(in_c, r"round 5: \d+ towers, [1-9]\d* shots.*\n[1-9]\d* kills, hash \w{16}")
        self.assertEqual(in_c.splitlines()[-1], in_python.splitlines()[-1])

    def test_the_orchard_is_lost_without_towers(self):
        output = run(BUILT / "orchard", text="go\n" * 10)
        self.assertEqual(output.count("A mouse stole an apple!"), 5)
        self.assertTrue(output.endswith("The apples are gone.\n"))

    def test_the_orchard_can_be_won(self):
        opening = "slingshot 2 3\nslingshot 2 5\nslingshot 4 5\n"
        turn = "go\nowl 3 6\nhoneypot 3 5\nowl 4 6\nowl 4 7\nupgrade 3 6\n"
        self.assertTrue(run(BUILT / "orchard", text=opening + turn * 30).endswith("is safe.\n"))

    def test_the_orchard_charges_only_for_hail_that_falls(self):
        output = run(BUILT / "orchard", text="hail 99 99\nhail 1 1\ncannon 2 2\nowl 3 1\n")
        self.assertEqual(re.findall(r"apples, (\d+) gold", output), ["120", "120", "95", "95", "95"])
        self.assertIn("No: that cell cannot be built on.", output)


if __name__ == "__main__":
    unittest.main()
