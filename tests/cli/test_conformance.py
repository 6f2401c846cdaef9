"""Every case of tests/golden/cases, through td-sim."""

import unittest

from support import CASES, differences, json_from, lines_of


class Conformance(unittest.TestCase):
    def expect(self, file, *arguments):
        with self.subTest(file.name):
            found = list(differences(json_from(*arguments), lines_of(file.read_text())))
            self.assertEqual(found[:5], [])

    def test_scripts(self):
        scripts = sorted(CASES.glob("*.json"))
        self.assertGreaterEqual(len(scripts), 13)
        for script in scripts:
            self.expect(script.with_suffix(".expected.jsonl"), "run", script)

    def test_rounds(self):
        for name in ("easy", "normal", "hard"):
            self.expect(CASES / f"rounds-{name}.jsonl", "rounds", 1, 100, "--difficulty", name)

    def test_the_comparison_can_fail(self):
        for actual in ([{"a": 1.00000001}], [{"a": True}], [{"a": 1, "b": 1}], []):
            self.assertTrue(list(differences(actual, [{"a": 1}])), actual)


if __name__ == "__main__":
    unittest.main()
