"""td-sim loses no file of the user's, and is silent about none that it passes over."""

import json
import os
import re
import resource
import shlex
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import ROOT

TD_SIM = os.path.abspath(os.environ["TD_SIM"])
QUICK = "endless --iterations 2 --max-rounds 2"
# Days of work, so only a refusal before the first game ends it in time.
ENDLESS_WORK = "endless --iterations 100000000"
PATIENCE = 300  # Seconds. Only a failing test waits this long.


class InFolder(unittest.TestCase):
    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = Path(temporary.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return path

    def read(self, name):
        return (self.folder / name).read_text("utf-8")

    def contents(self):
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def shell(self, line, **options):
        """Runs a line of bash in which td-sim is the program under test."""
        script = f'td-sim() {{ timeout {PATIENCE} {shlex.quote(TD_SIM)} "$@"; }}\n{line}'
        return subprocess.run(
            ["bash", "-c", script],
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
            check=False,
            **options,
        )

    def sim(self, arguments, **options):
        done = self.shell("td-sim " + arguments, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def expect_refusal(self, arguments, *parts):
        before = self.contents()
        done = self.shell("td-sim " + arguments)
        self.assertEqual((done.returncode, done.stdout), (2, ""), arguments)
        for part in parts:
            self.assertIn(part, done.stderr)
        self.assertEqual(self.contents(), before, arguments)


class Outputs(InFolder):
    def setUp(self):
        super().setUp()
        self.write("me.json", {"script": [{"do": "next_round"}]})
        self.write("mine/a.json", {"towers": {"basic": {"price": 40}}})

    def test_an_input_is_never_an_output_by_any_name(self):
        os.link(self.folder / "me.json", self.folder / "hard.json")
        (self.folder / "soft.json").symlink_to("me.json")
        for name in "me.json", "./mine/../me.json", "hard.json", "soft.json", "new/../me.json":
            self.expect_refusal(f"run me.json --save {name}", "--save would write over the script")
        for command in "run me.json --save", "battle --script", f"{QUICK} --csv", f"{QUICK} --html":
            for rules in "mine", "mine/a.json":
                self.expect_refusal(f"{command} mine/a.json --rules {rules}", "over a rule file")
        self.expect_refusal("compare mine --iterations 2 --csv mine/a.json", "over a rule file")
        self.sim(f"{QUICK} --shard 1/1 > shard")
        self.expect_refusal("merge shard --html shard", "--html would write over a shard")

    def test_a_save_goes_on_in_place(self):
        self.sim("run me.json --save x.json")
        self.write("on.json", {"script": [{"do": "resume"}, {"do": "next_round"}]})
        self.sim("run on.json --load x.json --save x.json")
        self.assertEqual(json.loads(self.read("x.json"))["round"], 2)

    def test_two_outputs_never_share_a_file(self):
        self.expect_refusal(f"{QUICK} --html r --csv ./r", "--html and --csv would both")
        self.expect_refusal(f"{QUICK} --csv runs/best.json --scripts runs", "--csv and --scripts")
        self.expect_refusal(f"{QUICK} --csv runs --deaths runs", "as a file", "as a folder")
        self.sim(f"{QUICK} --html /dev/null --csv /dev/null --scripts runs --deaths runs --rules mine")

    def test_nothing_lands_among_the_rules(self):
        (self.folder / "other").mkdir()
        (self.folder / "mine/linked").symlink_to("../other")
        for output in "mine/p.json", "mine/new/P.JSONC", "other/p.json":
            self.expect_refusal(f"run me.json --rules mine --save {output}", "among the rules")
        for option in "--scripts", "--deaths":
            self.expect_refusal(f"{QUICK} --rules mine {option} mine/runs", "among the rules")
        self.expect_refusal("export-rules mine --rules mine --force", "among the rules")
        self.sim(f"{QUICK} --rules mine --html mine/report.html --scripts mine/.runs")

    def test_the_rules_beside_earlier_runs_are_inputs_too(self):
        self.sim(f"{QUICK} --rules mine --scripts runs")
        self.expect_refusal(f"{QUICK} --rules runs/rules --scripts runs", "over a rule file")

    def test_a_read_only_file_is_kept_even_from_root(self):
        self.write("kept.json", "{}").chmod(0o444)
        for command in "run me.json --save", f"{ENDLESS_WORK} --csv", "tune --out", "battle --script":
            self.expect_refusal(f"{command} kept.json", "kept.json", "read-only")
        self.write("out/towers.json", "{}").chmod(0o444)
        self.expect_refusal("export-rules out --force", "read-only")

    def test_an_output_that_cannot_be_written_is_refused_before_any_work(self):
        for option in "--html", "--csv", "--scripts", "--deaths":
            for path in "me.json/r", "/proc/r":
                self.expect_refusal(f"{ENDLESS_WORK} {option} {path}", path, "cannot be written")
        self.expect_refusal(f"{ENDLESS_WORK} --html mine", "Is a directory")

    def test_a_stream_of_the_shell_is_added_to(self):
        table = self.sim(f"{QUICK} --csv r.csv").stdout
        for redirected, expected in {
            "/dev/stdout >> log": self.read("r.csv") + table,
            "log >> log": self.read("r.csv") + table,
            "/dev/stderr 2>> log": self.read("r.csv"),
            "/dev/fd/5 5>> log": self.read("r.csv"),
        }.items():
            self.write("log", "earlier\n")
            self.sim(f"{QUICK} --csv {redirected}")
            self.assertEqual(self.read("log"), "earlier\n" + expected, redirected)

    def test_files_are_written_though_nobody_reads_what_is_printed(self):
        self.write("long.json", {"rules": {"name": "x"}, "script": [{"do": "report"}] * 5000})
        self.write("mine/map.tmj", "{}")
        for number, command in enumerate(
            ["run long.json --save", "battle --json --script", f"{QUICK} --rules mine --html"]
        ):
            reader, writer = os.pipe()
            os.close(reader)
            words = [TD_SIM, *command.split(), str(number)]
            subprocess.run(words, cwd=self.folder, stdout=writer, stderr=writer, check=False)
            os.close(writer)
            self.assertTrue((self.folder / str(number)).exists(), command)

    def test_what_a_kill_left_is_cleared_and_nothing_else(self):
        def die_at_100_bytes():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

        words = [TD_SIM, "run", "me.json", "--save", "killed.json"]
        with subprocess.Popen(words, cwd=self.folder, preexec_fn=die_at_100_bytes) as killed:
            self.assertEqual(killed.wait(), -signal.SIGXFSZ)
        self.assertEqual(len(list(self.folder.glob("*.tmp"))), 1)
        self.write(f"p.json.{killed.pid}.tmp", "as release 1.0 named them")
        others = {f"notes.json.{killed.pid}.tmp", "p.json.old.tmp", f"p.json.{os.getpid()}.tmp"}
        for name in others:
            self.write(name, "mine")
        self.sim("run me.json --save p.json")
        self.assertEqual({path.name for path in self.folder.glob("*.tmp")}, others)

    def test_excel_gets_its_mark_and_is_pointed_to(self):
        self.write("한글/a.json", {"towers": {"basic": {"price": 40}}})
        compare = "compare 한글 --iterations 2 --max-rounds 2 --csv "
        self.assertIn("--excel", self.sim(compare + "plain.csv").stderr)
        self.assertNotIn("--excel", self.sim(compare + "excel.csv --excel").stderr)
        self.assertEqual(self.read("excel.csv"), "\ufeff" + self.read("plain.csv"))
        self.assertEqual(self.sim(f"{QUICK} --csv ascii.csv").stderr, "")
        self.expect_refusal(f"{QUICK} --excel", "--excel needs --csv")

    def test_the_slurm_recipe_takes_an_id_with_its_cluster(self):
        recipe = re.search(r"job=.*?(?=```)", (ROOT / "docs/balancing.md").read_text(), re.DOTALL)[0]
        for printed in "17", "17;north":
            stand_in = f'sbatch() {{ [ "$1" = --parsable ] && echo \'{printed}\' || echo "$1"; }}\n'
            self.assertEqual(self.shell(stand_in + recipe).stdout, "--dependency=afterok:17\n")


class RuleFolders(InFolder):
    def test_validate_lists_the_files_and_warns_of_one_that_is_undone(self):
        self.sim("export-rules out")
        self.assertEqual(self.sim("validate out").stderr, "")
        self.write("out/my-changes.json", {"towers": {"cannon": {"price": 120}}})
        for command in "validate out", "validate --rules out":
            done = self.sim(command)
            self.assertRegex(done.stdout, r"out/map.json\n +out/my-changes.json\n +out/rounds.json")
            [warning] = done.stderr.splitlines()
            self.assertIn("out/my-changes.json:1:33: warning: towers.cannon.price: 120", warning)
            self.assertIn("out/towers.json:17", warning)

    def test_a_map_that_is_not_read_is_named(self):
        self.write("mine/a.json", {})
        self.write("mine/notes.txt", "")
        self.write("mine/level.tmj", {"type": "map"})
        [warning] = self.sim("rounds 1 --rules mine").stderr.splitlines()
        self.assertIn("mine/level.tmj: warning: is not read: it is a Tiled map", warning)

    def test_links_lead_in_no_circle_and_to_nothing_above(self):
        self.write("package.json", {"version": "1.0.0"})
        self.write("shared/b.json", {"enemy_base": {"hp": 50}})
        mine = self.write("mine/sub/a.json", {}).parents[1]
        links = {"up": "..", "up2": "..", "root": "/", "sub/up": "..", "again": "sub"}
        for name, target in {**links, "x": "../shared", "y": "../shared", "x/back": "../mine"}.items():
            (mine / name).symlink_to(target)
        listed = re.findall(r"\S+\.json", self.sim("validate mine").stdout)
        self.assertEqual(listed, ["mine/sub/a.json", "mine/x/b.json"])

    def test_a_pipe_or_a_device_is_refused_at_once(self):
        (self.folder / "mine").mkdir()
        os.mkfifo(self.folder / "mine/towers.json")
        self.expect_refusal("validate mine", "mine/towers.json", "pipe")
        self.expect_refusal("export-rules mine", "mine/towers.json", "pipe")
        (self.folder / "mine/a.json").symlink_to("/dev/zero")
        self.expect_refusal("validate mine", "mine/a.json", "device")

    def test_no_name_steers_the_terminal(self):
        name = "a\u009b31m\u202eb"
        rules = {"name": name, "enemies": {name: {}}, "rounds": [{name: 3}]}
        self.write(f"{name}\x1b/r.json", rules)
        self.write("bad.json", {"towers": {"basic": {name: 1}}})
        mine = shlex.quote(f"{name}\x1b")
        for command in (
            f"validate {mine}",
            f"rounds 1 --rules {mine}",
            f"compare {mine} --iterations 2 --max-rounds 2 --csv /dev/stdout --html /dev/stdout",
            f"{QUICK} --rules {mine} --shard 1/1",
            "validate bad.json",
            f"run {mine}/none",
            f"rounds --{mine}",
        ):
            done = self.shell("td-sim " + command)
            self.assertIn("31m", done.stdout + done.stderr)
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x9b\u202e]")
        self.write("first.json", {"edition": 1})
        verdict = json.loads(self.sim(f"validate {mine} first.json --json").stdout)
        self.assertEqual((verdict["name"], verdict["fingerprint"]), (name, "0x16fa3a24396ed554"))


def memory_cap(size):
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (size, size))


class Memory(InFolder):
    SIZE = 8 << 20
    PROGRAM = 24 << 20  # What td-sim needs without any script.

    def script(self, before, item, after):
        return self.write("long.json", before + item * (self.SIZE // len(item)) + after)

    def test_a_script_loads_in_six_times_its_size(self):
        paused = '{"script":[{"do":"pause"},'
        for parts in (
            (paused, '{"do":"pause"},', "]}"),
            (paused, '{"do":"step","micros":[16667]},', "]}"),
            (paused + '{"do":"step","micros":[', "0,", "]}]}"),
            (paused, '{"do":"step","micros":[' + "16667," * 600 + "]},", "]}"),
        ):
            self.script(*parts)
            self.sim("run long.json", preexec_fn=memory_cap(self.PROGRAM + 6 * self.SIZE))

    def test_running_out_names_the_file(self):
        self.script('{"script":[', '{"do":"pause"},', "]}")
        for command in "run long.json", "validate long.json":
            done = self.shell("td-sim " + command, preexec_fn=memory_cap(self.PROGRAM + self.SIZE))
            self.assertEqual(done.returncode, 2)
            self.assertIn("long.json: there is not enough memory", done.stderr)


if __name__ == "__main__":
    unittest.main()
