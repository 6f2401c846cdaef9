"""Shows a level of the campaign at which each tower kind, piece and skill is the best choice.

Usage: choices.py TD_SIM
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

CAMPAIGN = Path(__file__).parents[2] / "data/rules/campaign"
TOWERS = {"basic": 16, "rapid": 8, "sniper": 6, "cannon": 4}  # About as dear as each other.
# The level, and a pressure at which a plain defence there is in doubt.
KINDS = {"basic": (15, 3.6), "rapid": (22, 2.5), "sniper": (5, 3.45), "cannon": (18, 4.1)}
PIECES = {
    "tar_rounds": (60, 5.3),
    "scatter_shot": (73, 6.3),
    "overclock": (53, 4.55),
    "long_barrels": (89, 5.8),
    "rail_core": (98, 10.3),
    "shrapnel": (54, 5.55),
    "bunker_shell": (54, 4.95),
    "mortar_mount": (87, 8.9),
}
SKILLS = {
    "meteor": (18, 3.57, ["basic"]),
    "frost": (60, 4.27, ["rapid", "sniper"]),
    "repair": (27, 3.97, ["basic"]),
}
MARGIN = 0.15  # Three times the luck between two runs of 200 battles.
failures = []


def shipped(section):
    return json.loads((CAMPAIGN / f"{section}.json").read_text())["campaign"][section]


def defence(kinds):
    mixed = len(kinds) > 1
    stats = {"damage": 1, "rate": 1} | ({} if mixed else {"range": 0.5, "splash": 0.25})
    return {
        "mix": dict.fromkeys(kinds, 1),
        "places": [{"row": 9, "col": 6}],
        "towers": 8 if mixed else TOWERS[kinds[0]],
        "upgrades": {"share": 0.2, "after": 20, "stats": stats},
    }


def wins(level, pressure, kinds, changes):
    with tempfile.TemporaryDirectory() as scratch:
        rules, strategy = Path(scratch, "rules.json"), Path(scratch, "strategy.json")
        rules.write_text(json.dumps({"campaign": {"pressure": [[1, pressure]], **changes}}))
        strategy.write_text(json.dumps(defence(kinds)))
        options = f"--from {level} --to {level} --each-level --iterations 200 --seed 209 --json"
        files = [f"--rules={rules}", f"--strategy={strategy}"]
        command = [sys.argv[1], "balance", *options.split(), *files]
        report = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
    return json.loads(report)["survival_rate"]


def only(section, kept):
    return {section: {name: {"level": 1} if name == kept else None for name in shipped(section)}}


def judge(best, level, won):
    print(f"{best} at {level}: won", ", ".join(f"{name} {won[name]:.0%}" for name in won))
    if any(won[best] < rate + MARGIN for name, rate in won.items() if name != best):
        failures.append(f"{best} is not the best choice at level {level}")


for kind in TOWERS:
    level, pressure = KINDS[kind]
    judge(kind, level, {other: wins(level, pressure, [other], {}) for other in TOWERS})
for piece, spec in shipped("equipment").items():
    level, pressure = PIECES[piece]
    rivals = [name for name, its in shipped("equipment").items() if its["tower"] == spec["tower"]]
    tried = {name: only("equipment", name) for name in [*rivals, "none"]}
    judge(piece, level, {n: wins(level, pressure, [spec["tower"]], c) for n, c in tried.items()})
for skill in shipped("skills"):
    level, pressure, kinds = SKILLS[skill]
    tried = {name: only("skills", name) for name in shipped("skills")}
    judge(skill, level, {name: wins(level, pressure, kinds, c) for name, c in tried.items()})
for failure in failures:
    print("FAILED:", failure, file=sys.stderr)
sys.exit(1 if failures else 0)
