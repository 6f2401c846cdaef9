"""Runs td-sim in a folder of its own, and reads what it writes."""

import html.parser
import json
import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

TD_SIM = os.path.abspath(os.environ["TD_SIM"])


class Page(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def sim(self, command, status=0):
        done = subprocess.run(
            [TD_SIM, *shlex.split(command)], cwd=self.folder, capture_output=True, encoding="utf-8"
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status == 2 else done.stdout

    def json(self, command):
        return json.loads(self.sim(command + " --json"))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")

    def read(self, name):
        return (self.folder / name).read_text("utf-8")
