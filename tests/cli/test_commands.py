"""td-sim's rounds, run, verify, export-rules and validate, as a user meets them."""

import json
import tempfile
import unittest
from pathlib import Path


from support import CASES, ROOT, json_from, rules_validator, td_sim

RESUME = {"do": "resume"}


class WithFolder(unittest.TestCase):
    def setUp(self):
        temporary = tempfile.TemporaryDirectory(suffix=" 한글")
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return path

    def expect_refusal(self, arguments, *parts):
        result = td_sim(*arguments)
        self.assertEqual((result.returncode, result.stdout), (2, ""), arguments)
        for part in parts:
            self.assertIn(part, result.stderr)


class Usage(WithFolder):
    def test_help_and_version(self):
        self.assertRegex(td_sim("--version").stdout, r"^td-sim \d+\.\d+\.\d+\n$")
        for command in ("rounds", "run", "verify", "export-rules", "validate"):
            self.assertIn(command, td_sim("--help").stdout)
            result = td_sim(command, "--help")
            self.assertEqual(result.returncode, 0)
            self.assertIn("--rules", result.stdout)

    def test_bad_usage_names_its_cause(self):
        self.expect_refusal([], "td-sim [OPTIONS]", "balance")
        self.expect_refusal(["round", 1], 'did you mean "rounds"')
        self.expect_refusal(["rounds"], "FROM")
        self.expect_refusal(["rounds", 0], "FROM", "from 1")
        self.expect_refusal(["rounds", 1.5], "whole number")
        self.expect_refusal(["rounds", 5, 4], "TO")
        self.expect_refusal(["rounds", 1, "--jsn"], 'did you mean "--json"')
        self.expect_refusal(["rounds", 1, "--difficulty", "brutal"], "easy, normal, hard")
        self.expect_refusal(["run", self.folder / "없다.json"], "없다.json", "cannot be read")
        self.expect_refusal(["rounds", 1, "--rules", self.folder / "none"], "cannot be read")

    def test_tables_are_aligned(self):
        lines = td_sim("rounds", 49, 50).stdout.splitlines()
        self.assertEqual(len(lines), 13)
        self.assertEqual(len({len(line) for line in lines}), 1)
        self.assertEqual(lines[7].split()[:6], ["50", "8.478", "2.912", "basic", "24", "288"])
        self.assertIn("not_enough_gold", td_sim("run", CASES / "economy.json").stdout)

    def test_output_that_cannot_be_written_is_an_error(self):
        with open("/dev/full", "w") as full:
            self.assertEqual(td_sim("rounds", 1, stdout=full).returncode, 2)


class Saves(WithFolder):
    def test_a_game_goes_on_exactly_after_a_trip_through_javascript(self):
        for case in ("fixed-pacing", "towers-fall", "round-9000"):
            whole = json.loads((CASES / f"{case}.json").read_text())
            cut = len(whole["script"]) - 1
            save = self.folder / "save.json"
            first = self.write("first.json", {**whole, "script": whole["script"][:cut]})
            json_from("run", first, "--save", save)
            # JavaScript holds every number as a double, and may order keys as it likes.
            save.write_text(json.dumps(json.loads(save.read_text(), parse_int=float), sort_keys=True))
            rest = self.write("rest.json", {"seed": 99, "script": [RESUME, *whole["script"][cut:]]})
            resumed = json_from("run", rest, "--load", save)[-1]
            unsaved = json_from("run", CASES / f"{case}.json")[-1]
            self.assertEqual({**resumed, "refused": []}, {**unsaved, "refused": []})

    def test_migrations_by_the_fixed_keys(self):
        path = self.folder / "save.json"
        json_from("run", CASES / "towers-fall.json", "--save", path)
        save = json.loads(path.read_text())
        kept, moved = save["towers"]
        del kept["levels"]["splash"]
        moved["row"] = 0
        self.write("save.json", {**save, "speed": 3})
        [report] = json_from("run", self.write("s.json", {"script": []}), "--load", path, "--save", path)
        self.assertTrue(report["paused"])
        self.assertEqual(report["gold"], save["gold"] + moved["invested"])
        after = json.loads(path.read_text())
        self.assertEqual((after["version"], after["speed"], len(after["towers"])), (1, 4, 1))

    def test_a_failed_run_leaves_the_old_save(self):
        save = self.write("save.json", "{broken")
        self.expect_refusal(["run", CASES / "economy.json", "--load", save, "--save", save], "save.json:1:2")
        self.assertEqual(save.read_text(), "{broken")
        self.assertEqual(td_sim("run", CASES / "economy.json", "--save", save / "x").returncode, 2)


class Verify(WithFolder):
    RECORDING = ROOT / "tests/files/fixtures/script-v1-endless.json"

    def test_a_recording_passes(self):
        [verdict] = json_from("verify", self.RECORDING)
        self.assertEqual((verdict["ok"], verdict["checkpoints"]), (True, 3))

    def test_the_first_checkpoint_that_differs_is_named(self):
        script = json.loads(self.RECORDING.read_text())
        marks = [i for i, entry in enumerate(script["script"]) if entry["do"] == "checkpoint"]
        script["script"].insert(marks[0] + 1, {"do": "next_round"})
        result = td_sim("verify", self.write("changed.json", script))
        self.assertEqual(result.returncode, 1)
        self.assertIn(f"script[{marks[1] + 1}]: checkpoint 2 differs, at frame 1200", result.stdout)

    def test_a_script_without_checkpoints_does_not_pass(self):
        self.expect_refusal(["verify", CASES / "economy.json"], "no checkpoint")


class Rules(WithFolder):
    def test_the_export_is_the_standard_rules_and_fits_its_schema(self):
        [export] = json_from("export-rules", self.folder)
        self.assertEqual(json_from("validate", self.folder)[0]["name"], "standard")
        validator = rules_validator(self.folder / "schemas")
        for name in export["files"]:
            if not name.startswith("schemas/"):
                path = self.folder / name
                content = json.loads(path.read_text("utf-8"))
                self.assertTrue((path.parent / content["$schema"]).is_file())
                validator.validate(content)
        self.assertTrue(validator.is_valid({"towers": {"cannon": None, "basic": {"price": 1}}}))
        self.assertFalse(validator.is_valid({"towers": {"basic": {"prise": 1}}}))

    def test_the_export_overwrites_no_edit_unasked(self):
        edited = self.write("towers.json", "{}")
        self.expect_refusal(["export-rules", self.folder], "towers.json", "--force")
        self.assertEqual(list(self.folder.iterdir()), [edited])
        json_from("export-rules", self.folder, "--force")
        self.assertIn("cannon", edited.read_text())

    def test_the_export_carries_rules_that_were_laid_over(self):
        mine = self.write("mine/a.json", {"towers": {"cannon": {"price": 1}}}).parent
        json_from("export-rules", self.folder / "out", "--rules", mine)
        self.assertEqual(json_from("validate", self.folder / "out"), json_from("validate", mine))

    def test_a_folder_changes_every_command(self):
        self.write("mine/b.json", {"enemy_base": {"hp": 50}, "difficulties": {"normal": {"start_gold": 1}}})
        self.write("mine/a.json", {"enemy_base": {"hp": 40}})
        mine = self.write("mine/._a.json", "junk").parent
        self.assertEqual(json_from("--rules", mine, "rounds", 1)[0]["enemies"]["basic"]["hp"], 50)
        self.assertEqual(json_from("run", "--rules", mine, self.write("s.json", {"script": []}))[0]["gold"], 1)
        result = td_sim("verify", Verify.RECORDING, "--rules", mine)
        self.assertEqual(result.returncode, 1)
        self.assertIn('warning: made with the rules "standard" but opened with "custom"', result.stderr)

    def test_validate_lists_every_fault_of_every_file(self):
        self.write("a.json", '{"towers": {"basic": {"prise": 1,\n "range": -1}}}')
        self.write("b.json", '{"map": }')
        self.expect_refusal(
            ["validate", self.folder],
            'a.json:1:23: towers.basic.prise: unknown key "prise"; did you mean "price"?',
            "a.json:2:11: towers.basic.range",
            "b.json:1:9",
        )
        faults = json.loads(td_sim("validate", self.folder, "--json").stdout)["faults"]
        self.assertEqual([fault["place"] for fault in faults], ["towers.basic.prise", "towers.basic.range", "map"])


if __name__ == "__main__":
    unittest.main()
