"""./dev, in a copy of its own, with stand-ins for apt, sudo and CMake that log their calls."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import ROOT

REAL_TOOLS = ["bash", "env", "dirname", "basename", "grep", "sed", "rm", "cat", "getconf"]


class Dev(unittest.TestCase):
    def setUp(self):
        self.home = Path(tempfile.mkdtemp(prefix="with space "))
        self.addCleanup(shutil.rmtree, self.home)
        shutil.copy(ROOT / "dev", self.home)
        shutil.copytree(ROOT / ".ci", self.home / ".ci")
        (self.home / "tools").mkdir()
        for tool in REAL_TOOLS:
            (self.home / "tools" / tool).symlink_to(shutil.which(tool))
        for tool in ("apt-get", "ctest"):
            self.script(f"tools/{tool}", f'echo "{tool} $*" >>"$HOME/calls"; echo chatter')
        self.cmake("3.25.1")
        self.script("tools/sudo", 'echo sudo >>"$HOME/calls"; exec "$@"')
        self.script("tools/id", "echo 1000")
        self.script("tools/dpkg-query", "exit 1")
        self.script("build/release/bin/td-bench", 'printf "[%s]" "$@"; exit 7')

    def script(self, name, body):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)

    def cmake(self, version):
        answer = f'[ "$1" = --version ] && echo cmake version {version} && exit'
        self.script("tools/cmake", f'{answer}; echo "cmake $*" >>"$HOME/calls"; echo chatter')

    def dev(self, *arguments, program="dev"):
        calls = self.home / "calls"
        calls.write_text("")
        environment = {"PATH": str(self.home / "tools"), "HOME": str(self.home)}
        result = subprocess.run(
            [self.home / program, *arguments], env=environment, cwd="/", capture_output=True, text=True, check=False
        )
        self.calls = calls.read_text()
        return result

    def test_the_program_gets_the_arguments_and_owns_the_output_and_status(self):
        result = self.dev("bench", "--one", "two words")
        self.assertEqual((result.stdout, result.returncode), ("[--one][two words]", 7))

    def test_bench_installs_no_graphics_and_removes_nothing(self):
        self.assertRegex(self.dev("bench").stderr, "dev: installing .*libbenchmark-dev")
        self.assertRegex(self.calls, "sudo\napt-get install .*--no-remove .*libbenchmark-dev")
        self.assertNotRegex(self.calls, "sfml|xvfb|nanum|gtest")
        self.assertRegex(self.calls, "PLAY=OFF .*BENCH=ON .*TESTS=OFF")

    def test_root_needs_no_sudo(self):
        self.script("tools/id", "echo 0")
        self.dev("bench")
        self.assertIn("apt-get install", self.calls)
        self.assertNotIn("sudo", self.calls)

    def test_only_missing_packages_are_installed(self):
        self.script("tools/dpkg-query", '[ "$4" = libsfml-dev ] || echo install ok installed')
        self.dev("bench")
        self.assertNotRegex(self.calls, "apt-get|sudo")
        self.assertIn("dev: installing libsfml-dev\n", self.dev("build").stderr)

    def test_without_apt_the_packages_are_listed_and_the_build_goes_on(self):
        (self.home / "tools/apt-get").unlink()
        result = self.dev("bench")
        self.assertRegex(result.stderr, "no apt.*libbenchmark-dev")
        self.assertEqual(result.returncode, 7)

    def test_a_refused_install_is_explained(self):
        self.script("tools/apt-get", "exit 100")
        result = self.dev("test")
        self.assertRegex(result.stderr, r"(?s)remove a package.*apt-get install g\+\+")
        self.assertEqual(result.returncode, 1)
        self.assertNotIn("cmake", self.calls.replace("apt-get", ""))

    def test_an_old_cmake_is_named_before_anything_is_installed(self):
        self.cmake("3.22.1")
        for command in ("play", "test", "check", "package", "docs", "lint"):
            result = self.dev(command)
            self.assertIn("CMake 3.25 or later, and yours is 3.22", result.stderr, command)
            self.assertEqual((result.returncode, self.calls), (1, ""), command)
        self.cmake("4.0.0")
        self.assertEqual(self.dev("bench").returncode, 7)
        self.assertNotRegex(self.calls, "apt-get install .* cmake")

    def test_an_old_cmake_is_not_installed(self):
        (self.home / "tools/cmake").unlink()
        self.script("tools/apt-cache", "echo Version: 3.22.1-1ubuntu1")
        self.assertIn("CMake 3.25 or later, and apt offers 3.22", self.dev("bench").stderr)
        self.assertNotIn("apt-get install", self.calls)
        self.script("tools/apt-cache", "echo Version: 3.25.1-1")
        self.dev("bench")
        self.assertRegex(self.calls, "apt-get install .* cmake")

    def test_only_play_and_ci_insist_on_td_play(self):
        self.script("tools/apt-get", 'case "$*" in *sfml*) exit 100; esac')
        for command in ("build", "test"):
            result = self.dev(command)
            self.assertEqual(result.returncode, 0)
            self.assertIn("libsfml-dev", result.stderr)
            self.assertIn("-DTD_BUILD_PLAY=AUTO", self.calls)
        self.assertEqual(self.dev("play").returncode, 1)

        (self.home / "tools/apt-get").unlink()
        self.dev("play")
        self.assertIn("-DTD_BUILD_PLAY=ON", self.calls)
        self.script("tools/python3", "true")
        self.dev(program=".ci/run")
        self.assertIn("-DTD_BUILD_PLAY=ON", self.calls)

    def test_parts_that_are_on_stay_on(self):
        (self.home / "build/release/build.ninja").touch()
        (self.home / "build/release/CMakeCache.txt").write_text("TD_BUILD_PLAY:BOOL=ON\n")
        self.dev("bench")
        self.assertRegex(self.calls, "SIM=OFF .*PLAY=ON .*BENCH=ON")

    def test_a_failed_check_fails_the_run_but_not_the_others(self):
        self.script("tests/a/check-bad.sh", "exit 1")
        self.script("tests/b/check-good.sh", "# Passes.\n# packages: extra-tool")
        result = self.dev("check")
        self.assertIn("checks: 1 passed, 1 failed", result.stdout)
        self.assertEqual(result.returncode, 1)
        self.assertIn("extra-tool", self.calls)
        self.assertEqual(self.dev("check", "good").returncode, 0)
        self.assertEqual(self.dev("check", "godo").returncode, 2)

    def test_an_unknown_command_is_bad_usage(self):
        self.assertEqual(self.dev("paly").returncode, 2)


if __name__ == "__main__":
    unittest.main()
