"""What release 1.0.0 wrote opens without a warning, and plays on to that release's hashes."""

import json
import math
import os
import subprocess
import unittest
from pathlib import Path

TD_SIM = os.path.abspath(os.environ["TD_SIM"])
RELEASE = Path(__file__).resolve().parents[1] / "files/fixtures/1.0.0"
SLOT = "glidev.defense3d.save.v1.json"
SAVES = {
    "endless": "saves/endless.json",
    "frost": "saves/frost.json",
    "hosted": "saves/hosted.json",
    "campaign": "saves/campaign.json",
    "slot": f"player/{SLOT}",
    "battle": "player/battle.json",
    "frost-slot": f"player/rules-frost/{SLOT}",
}


def read(name):
    return json.loads((RELEASE / name).read_text("utf-8"))


def files(pattern):
    return sorted(path.relative_to(RELEASE).as_posix() for path in RELEASE.glob(pattern))


def rule_choices(name):
    """The standard rules are tried both as built in and as the release exported them."""
    return [["--rules", "frost"]] if "frost" in name else [[], ["--rules", "exported"]]


def kept_in(today, released):
    """Today's JSON without the keys that have been added since."""
    if isinstance(today, dict) and isinstance(released, dict):
        return {key: kept_in(today.get(key), value) for key, value in released.items()}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return list(map(kept_in, today, released))
    return today


def without_intervals(report):
    if isinstance(report, dict):
        return {
            key: without_intervals(value) for key, value in report.items() if not key.endswith("_interval")
        }
    return list(map(without_intervals, report)) if isinstance(report, list) else report


def intervals(report):
    rows = [report, *report["towers"], *report["leaks"]]
    return [value for row in rows for key, value in row.items() if key.endswith("_interval")]


class Released(unittest.TestCase):
    def sim(self, *arguments):
        command = [TD_SIM, *arguments, "--json"]
        done = subprocess.run(command, cwd=RELEASE, capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stderr), (0, ""), command)
        return json.loads(done.stdout.splitlines()[-1])

    def expect_verified(self, script, *options):
        checkpoints = [entry for entry in read(script)["script"] if entry["do"] == "checkpoint"]
        verdict = self.sim("verify", script, *options)
        self.assertEqual(verdict["checkpoints"], len(checkpoints), script)
        self.assertEqual(verdict["hash"], checkpoints[-1]["hash"], script)

    def test_the_saves_hold_what_is_promised(self):
        saves = [read(name) for name in SAVES.values()]
        self.assertEqual({save["mode"] for save in saves}, {"endless", "hosted", "campaign"})
        priorities = {tower["targeting"] for save in saves for tower in save["towers"]}
        self.assertEqual(len(priorities), 5)
        enemies = [(save["mode"], enemy) for save in saves for enemy in save["enemies"]]
        self.assertEqual(len({mode for mode, enemy in enemies if "slow" in enemy}), 3)
        bosses = [enemy["boss"]["kind"] for _, enemy in enemies if "boss" in enemy]
        self.assertEqual(bosses, ["buffer_overflow_titan"])

    def test_saves_play_on_to_the_released_hashes(self):
        for name, save in SAVES.items():
            for rules in rule_choices(name):
                self.expect_verified(f"onward/{name}.json", "--load", save, *rules)

    def test_recordings_meet_every_checkpoint(self):
        recordings = files("recordings/*.json") + files("player/**/replays/*.json")
        self.assertEqual(len(recordings), 7)
        for recording in recordings:
            for rules in rule_choices(recording):
                self.expect_verified(recording, *rules)

    def test_the_exported_rules_are_still_the_standard_ones(self):
        verdict = self.sim("validate", "exported")
        self.assertEqual((verdict["name"], verdict["fingerprint"]), ("standard", "0x320011a83351a0d9"))

    def test_shards_merge_into_the_released_report(self):
        released = read("shards/report.json")
        merged = kept_in(self.sim("merge", *files("shards/*.jsonl")), released)
        self.assertEqual(without_intervals(merged), without_intervals(released))
        # The release's intervals were too narrow. Today's hold them.
        self.assertEqual(len(intervals(merged)), 17)
        for (low, high), (old_low, old_high) in zip(intervals(merged), intervals(released)):
            self.assertLessEqual(low, old_low + 1e-9)
            self.assertGreaterEqual(
                math.inf if high is None else high + 1e-9, math.inf if old_high is None else old_high
            )


if __name__ == "__main__":
    unittest.main()
