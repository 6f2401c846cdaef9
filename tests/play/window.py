"""Runs td-play on an X server of its own, and works its window with xdotool."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = os.environ["TD_PLAY"]
RULES = Path(__file__).parent / "rules"
PATIENCE = 180  # Seconds. Only a failing test waits this long.
# By their codes: on newer keymaps, xdotool holds Alt to type them by name.
F1, F11 = "67", "95"


def stop(process):
    process.terminate()
    process.wait()


class WindowTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset", "-nolisten", "tcp"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        cls.addClassCleanup(stop, server)
        with server.stdout:
            cls.display = ":" + server.stdout.readline().strip()

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.mirror = self.folder / "screen.json"
        self.environment = {**os.environ, "DISPLAY": self.display, "XDG_DATA_HOME": folder.name, "LANGUAGE": "en"}

    def launch(self, *arguments, size="900x600"):
        self.mirror.unlink(missing_ok=True)
        command = [PROGRAM, "--inspect", self.mirror, "--size", size, "--quality", "low", *arguments]
        self.process = subprocess.Popen(command, env=self.environment)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.until(lambda screen: True)
        self.find_window()

    def find_window(self):
        self.window = self.xdo("search", "--sync", "--onlyvisible", "--name", "Tower Defense").split()[0]
        self.xdo("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def script(self, entries=(), **setup):
        path = self.folder / "script.json"
        path.write_text(json.dumps({**setup, "script": list(entries)}))
        return path

    def launch_game(self, *arguments, size="900x600", **start):
        """Begins with this gold, lives or round, by taking over an empty replay."""
        self.launch("--script", self.script(start=start), *arguments, size=size)
        self.click("take_over")

    def xdo(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=PATIENCE)

    def until(self, wanted):
        """Returns the screen once it is as wanted."""
        deadline = time.monotonic() + PATIENCE
        screen = None
        while time.monotonic() < deadline:
            self.assertIsNone(self.process.poll(), "td-play has exited")
            if self.mirror.exists():
                screen = json.loads(self.mirror.read_text(encoding="utf-8"))
                if wanted(screen):
                    return screen
            time.sleep(0.02)
        self.fail(f"waited in vain, and last saw {screen}")

    def screen(self):
        return self.until(lambda screen: not screen["camera"]["moving"])

    def send(self, *arguments, presses=1):
        """Sends input, and returns the screen once td-play has taken it in."""
        before = self.screen()["presses"]
        self.xdo(*arguments)
        return self.until(lambda screen: screen["presses"] >= before + presses and not screen["camera"]["moving"])

    def key(self, *keys):
        return self.send("key", *keys, presses=len(keys))

    def at(self, x, y):
        return ["mousemove", "--window", self.window, x, y]

    def click(self, control):
        x, y, width, height = self.until(lambda screen: control in screen["controls"])["controls"][control]["rect"]
        return self.send(*self.at(x + width // 2, y + height // 2), "click", 1)

    def tap(self, row, col):
        return self.send(*self.at(*self.screen()["cells"][row][col]), "click", 1)

    def drag(self, button, dx, dy, held=None):
        x, y = self.screen()["cells"][8][6]
        moves = [*self.at(x, y), "mousedown", button, *self.at(x + dx, y + dy), "mouseup", button]
        return self.send(*(["keydown", held, *moves, "keyup", held] if held else moves))

    def quit(self):
        if self.screen()["screen"] == "game":
            self.key("m")
        x, y, _, _ = self.screen()["controls"]["quit"]["rect"]
        self.xdo(*self.at(x + 9, y + 9), "click", 1)
        self.assertEqual(self.process.wait(PATIENCE), 0)


def towers(screen):
    return [(tower["kind"], tower["row"], tower["col"]) for tower in screen["game"]["towers"]]
