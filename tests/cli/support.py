"""Runs td-sim as a user does. TD_SIM is its command, such as "wine td-sim.exe"."""

import json
import math
import os
import shlex
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests/golden/cases"


def td_sim(*arguments, **options):
    command = shlex.split(os.environ["TD_SIM"]) + [str(word) for word in arguments]
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(command, stderr=subprocess.PIPE, encoding="utf-8", **options)


def lines_of(text):
    return [json.loads(line) for line in text.splitlines()]


def json_from(*arguments):
    result = td_sim(*arguments, "--json")
    assert result.returncode == 0, result.stderr
    return lines_of(result.stdout)


def rules_validator(folder):
    import jsonschema  # Here, since the conformance cases also run where it is not installed.

    schemas = {path.name: json.loads(path.read_text()) for path in folder.iterdir()}
    # The campaign's definitions are brought in, so that no resolver has to find a file.
    text = json.dumps(schemas["rules.schema.json"]).replace("campaign.schema.json#", "#")
    schema = {**json.loads(text), "$defs": schemas["campaign.schema.json"]["$defs"]}
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def differences(actual, expected, place=""):
    """Numbers must agree to 1e-9, relatively, and all else exactly."""
    if isinstance(expected, dict) and isinstance(actual, dict) and list(actual) == list(expected):
        for key in expected:
            yield from differences(actual[key], expected[key], f"{place}.{key}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        for i, pair in enumerate(zip(actual, expected)):
            yield from differences(*pair, f"{place}[{i}]")
    elif {type(actual), type(expected)} <= {int, float}:
        if not math.isclose(actual, expected, rel_tol=1e-9):
            yield f"{place}: {actual}, expected {expected}"
    elif type(actual) is not type(expected) or actual != expected:
        yield f"{place}: {actual!r:.200}, expected {expected!r:.200}"
