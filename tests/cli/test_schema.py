"""The published schema and the loader take and refuse the same numbers and keys."""

import json
import math
import tempfile
import unittest
from pathlib import Path

from support import ROOT, rules_validator, td_sim

VALIDATOR = rules_validator(ROOT / "data/schemas")
# For objects whose keys must be names that the rules have.
KNOWN = {
    "campaign.towers": "basic",
    "campaign.gates": "syntax_error_dragon",
    "mix": "basic",
    "rounds[0]": "basic",
}


def parts(schema, place="", wrap=lambda value: value):
    """Each part of the schema, with its place and a function that makes a file of a value for it."""
    if "$ref" in schema:
        schema = VALIDATOR.schema["$defs"][schema["$ref"].split("/")[-1]]
    yield schema, place, wrap
    children = dict(schema.get("properties", {}))
    if isinstance(schema.get("additionalProperties"), dict):
        name = next((name for end, name in KNOWN.items() if place.endswith(end)), "new")
        children[name] = schema["additionalProperties"]
    for key, child in children.items():
        yield from parts(child, f"{place}.{key}".lstrip("."), lambda value, key=key: wrap({key: value}))
    for position, item in enumerate(
        schema.get("prefixItems", [schema["items"]] if "items" in schema else [])
    ):
        count = max(1, schema["minItems"])
        yield from parts(item, f"{place}[{position}]", lambda value, count=count: wrap([value] * count))


def edges(schema):
    whole = "integer" in schema["type"]
    low = schema.get("minimum", schema.get("exclusiveMinimum"))
    yield from (low, low - 1 if whole else math.nextafter(low, -math.inf))
    if "maximum" in schema:
        high = schema["maximum"]
        yield from (high, high + 1 if whole else math.nextafter(high, math.inf))


class Agreement(unittest.TestCase):
    def loader_says(self, rules):
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "rules.json").write_text(json.dumps(rules))
            result = td_sim("validate", folder)
        return result.stdout + result.stderr

    def test_on_both_sides_of_every_range(self):
        numbers = [part for part in parts(VALIDATOR.schema) if {"minimum", "exclusiveMinimum"} & set(part[0])]
        self.assertGreater(len(numbers), 200)
        for schema, place, wrap in numbers:
            for value in edges(schema):
                with self.subTest(place=place, value=value):
                    said = self.loader_says(wrap(value))
                    parent, _, key = place.rpartition(".")
                    refused = f" {place}: expected a" in said or f" {parent}: its {key} must" in said
                    faults = [error for error in VALIDATOR.iter_errors(wrap(value)) if error.schema is schema]
                    # A gate's level is also held to the campaign's last, which no schema can know.
                    if not (place.startswith("campaign.gates") and value == 1000):
                        self.assertEqual(refused, bool(faults))

    def test_on_every_key(self):
        for schema, place, wrap in parts(VALIDATOR.schema):
            if "properties" in schema and place:
                with self.subTest(place=place):
                    said = self.loader_says(wrap({key: 1 for key in [*schema["properties"], "zzz"]}))
                    self.assertEqual(said.count("unknown key"), said.count('unknown key "zzz"'), said)
                    self.assertIn(f' {place}.zzz: unknown key "zzz"', said)


if __name__ == "__main__":
    unittest.main()
