"""Screenshots, and what td-play says when it cannot run."""

import struct
import subprocess
import unittest

from window import PATIENCE, PROGRAM, WindowTest


class CommandLine(WindowTest):
    def run_program(self, *arguments, **variables):
        environment = {**self.environment, **variables}
        return subprocess.run([PROGRAM, *arguments], env=environment, capture_output=True, text=True, timeout=PATIENCE)

    def screenshot(self, entries, *arguments):
        picture = self.folder / "shot.png"
        result = self.run_program("--script", self.script(entries), "--screenshot", picture, "--size", "420x960", *arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return picture.read_bytes()

    def test_a_screenshot_shows_the_last_state_in_the_language_and_quality_asked_for(self):
        build = [{"do": "build", "tower": "cannon", "row": 4, "col": 4}]
        plain = self.screenshot([], "--quality", "low")
        self.assertEqual(struct.unpack(">II", plain[16:24]), (420, 960))
        self.assertEqual(self.screenshot([], "--quality", "low"), plain)
        self.assertNotEqual(self.screenshot(build, "--quality", "low"), plain)
        self.assertNotEqual(self.screenshot([], "--quality", "low", "--lang", "ko"), plain)
        self.assertNotEqual(self.screenshot([], "--quality", "high"), plain)
        self.assertFalse((self.folder / "td").exists(), "it keeps no files")

    def test_a_built_in_game_opens_by_its_name_or_by_a_script_of_it(self):
        self.launch("--game", "fords")
        self.assertEqual(self.screen()["rules"], "fords")
        self.assertEqual(self.click("games")["rules"], "standard")
        self.quit()
        self.launch("--script", self.script(mode="waves", rules={"name": "jellies"}))
        screen = self.click("take_over")
        self.assertEqual((screen["rules"], screen["mode"]), ("jellies", "waves"))

    def test_bad_input_is_named_with_status_2(self):
        misspelt = self.script([{"do": "build", "tower": "canon", "row": 1, "col": 1}])
        for arguments, named in [
            (["--script", misspelt], "script[0].tower"),
            (["--script", self.folder / "absent.json"], "absent.json"),
            (["--rules", self.folder / "nowhere"], "nowhere"),
            (["--game", "chess"], "chess"),
            (["--size", "12x"], "--size"),
            (["--size", "640x"], "--size"),
            (["--lang", "fr"], "--lang"),
            (["--screenshot", self.folder / "no/shot.png", "--size", "200x200", "--quality", "low"], "no/shot.png"),
        ]:
            result = self.run_program(*arguments)
            self.assertEqual(result.returncode, 2, arguments)
            self.assertIn(named, result.stderr)

    def test_it_says_what_the_machine_lacks(self):
        for variables, named in [
            ({"DISPLAY": ""}, "cannot open a display"),
            ({"MESA_GL_VERSION_OVERRIDE": "1.4"}, "OpenGL"),
            ({"TD_FONT": str(self.folder / "none.ttf")}, "none.ttf"),
        ]:
            result = self.run_program(**variables)
            self.assertEqual(result.returncode, 1, variables)
            self.assertIn(named, result.stderr)


if __name__ == "__main__":
    unittest.main()
