"""What CMake does when td-play's libraries are missing, or of another version."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import ROOT, run

CMAKE = os.environ["CMAKE"]
ABSENT = {"SFML": "SFML 2.5 to 3", "glm": "GLM", "Freetype": "FreeType"}

# Like SFML's own files, these accept only their major version and its spelling of a component.
VERSION_FILE = """set(PACKAGE_VERSION {version})
if(NOT PACKAGE_FIND_VERSION OR PACKAGE_FIND_VERSION_MAJOR EQUAL {major})
    set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
"""
CONFIG_FILE = """if(NOT SFML_FIND_COMPONENTS STREQUAL "{component}")
    message(FATAL_ERROR "Unsupported SFML component")
endif()
add_library({target} INTERFACE IMPORTED)
target_compile_definitions({target} INTERFACE SFML_AT_HAND={version})
"""


class PlayDependencies(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.build = Path(folder.name)

    def configure(self, *options, **variables):
        command = [CMAKE, "--preset", "release", "-B", self.build, "-DTD_BUILD_TESTS=OFF", *options]
        environment = os.environ | variables
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)

    def sfml(self, version, component, target):
        folder = self.build / version / "lib/cmake/SFML"
        folder.mkdir(parents=True)
        names = {"version": version, "major": version[0], "component": component, "target": target}
        (folder / "SFMLConfigVersion.cmake").write_text(VERSION_FILE.format(**names))
        (folder / "SFMLConfig.cmake").write_text(CONFIG_FILE.format(**names))
        return folder

    def test_the_rest_builds_without_them_unless_td_play_was_asked_for(self):
        absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ABSENT]
        no_epoxy = {"PKG_CONFIG_LIBDIR": str(self.build), "PKG_CONFIG_PATH": ""}
        optional = self.configure(*absent, "--log-level=WARNING", **no_epoxy)
        self.assertEqual(optional.returncode, 0, optional.stderr)
        commands = run("ninja", "-C", self.build, "-t", "commands", "td_programs")
        self.assertIn("bin/td-sim", commands)
        self.assertNotIn("td-play", commands)

        needed = self.configure("-DTD_BUILD_PLAY=ON", **no_epoxy)
        self.assertNotEqual(needed.returncode, 0)
        for name in [*ABSENT.values(), "libepoxy"]:
            self.assertIn(name, optional.stderr)
            self.assertIn(name, needed.stderr)

    @unittest.skipUnless(os.environ["TD_HAS_PLAY"] == "1", "td-play is not part of this build")
    def test_the_sfml_that_is_pointed_to_is_used_whatever_its_version(self):
        self.sfml("3.1.0", "Graphics", "SFML::Graphics")
        older = self.sfml("2.6.2", "graphics", "sfml-graphics")
        for version, option in [
            ("3.1.0", f"-DCMAKE_PREFIX_PATH={self.build / '3.1.0'}"),
            ("2.6.2", f"-DSFML_DIR={older}"),
            ("2.6.2", "-DTD_BUILD_BENCH=OFF"),
        ]:
            result = self.configure(option)
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertIn(f"SFML_AT_HAND={version}", (self.build / "compile_commands.json").read_text())


if __name__ == "__main__":
    unittest.main()
