"""./dev turns on only the part that it runs, so none may lean on a target that another defines."""

import os
import tempfile
import unittest

from support import ROOT, run

PARTS = {"SIM": "td-sim", "PLAY": "td-play", "BENCH": "td-bench"}


class Parts(unittest.TestCase):
    def test_each_configures_alone(self):
        cmake = os.environ["CMAKE"]
        with tempfile.TemporaryDirectory() as build:
            for part, program in PARTS.items():
                if part == "PLAY" and os.environ["TD_HAS_PLAY"] == "0":
                    continue
                options = [f"-DTD_BUILD_{other}={other == part}" for other in [*PARTS, "TESTS"]]
                run(cmake, "-S", ROOT, "-B", build, *options)
                targets = run(cmake, "--build", build, "--target", "help")
                self.assertEqual([name for name in PARTS.values() if name in targets], [program])


if __name__ == "__main__":
    unittest.main()
