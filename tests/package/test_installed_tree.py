"""This build, installed and then moved, serves a consumer outside the checkout."""

import json
import os
import shlex
import shutil
import tempfile
import unittest
from pathlib import Path

from support import EXAMPLES, ROOT, run

BUILD = Path(os.environ["TD_BUILD"])
CMAKE = os.environ["CMAKE"]


class InstalledTree(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.outside = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.outside)
        run(CMAKE, "--install", BUILD, "--prefix", cls.outside / "first")
        cls.prefix = (cls.outside / "first").rename(cls.outside / "moved here")
        cls.libraries = next(cls.prefix.rglob("pkgconfig")).parent

    def test_embed_builds_with_find_package(self):
        source = shutil.copytree(EXAMPLES / "embed", self.outside / "embed")
        run(CMAKE, "-S", source, "-B", source / "out", "-GNinja", CMAKE_PREFIX_PATH=self.prefix)
        run(CMAKE, "--build", source / "out")
        self.assertEqual(run(source / "out/embed"), run(BUILD / "examples/embed"))

    def test_the_c_example_builds_with_pkg_config(self):
        flags = run(
            "pkg-config", "--cflags", "--libs", "libtd-c", PKG_CONFIG_PATH=self.libraries / "pkgconfig"
        )
        program = self.outside / "autoplay"
        strict = ["-std=c99", "-Wall", "-Wpedantic", "-Wpadded", "-Werror"]
        run(os.environ["CC"], *strict, EXAMPLES / "c/main.c", "-o", program, *shlex.split(flags))
        self.assertEqual(
            run(program, LD_LIBRARY_PATH=self.libraries), run(BUILD / "examples/autoplay")
        )

    def test_the_c_library_exports_the_headers_functions_and_no_others(self):
        symbols = run("nm", "-D", "--defined-only", "-j", self.libraries / "libtd_c.so").split()
        headers = "".join(path.read_text() for path in self.prefix.glob("include/td/**/*.h"))
        declared = [part.split("(")[0].split()[-1] for part in headers.split("\nTD_C_API ")[1:]]
        self.assertCountEqual(symbols, declared)

    def test_no_text_names_the_checkout_or_a_dependency(self):
        for path in [*self.libraries.rglob("*.cmake"), *self.libraries.rglob("*.pc")]:
            for word in (str(ROOT) + "/", str(BUILD), "/first", "boost", "fmt", "fast_float"):
                self.assertNotIn(word, path.read_text(), path)

    def test_td_sim_runs_from_another_folder(self):
        if not (BUILD / "bin/td-sim").exists():
            self.skipTest("td-sim is not part of this build")
        script = ROOT / "tests/package/script.json"
        report = run(self.prefix / "bin/td-sim", "run", script, "--json")
        self.assertGreater(json.loads(report)["gold"], 0)
        rules = self.prefix / "share/libtd/rules"
        self.assertEqual(run(self.prefix / "bin/td-sim", "run", script, "--json", "--rules", rules), report)


if __name__ == "__main__":
    unittest.main()
