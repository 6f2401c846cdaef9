"""Measures the bots against their own restricted forms, and the search against a known exploit.

It plays the campaign's first edition, which has that exploit and is quick to learn.

Usage: bots.py TD_SIM
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

SNIPERS = {"mix": {"sniper": 1}, "places": [{"row": 10.5, "col": 6}]}
LUCK = 0.004  # Four battles in the thousand that each plays.
failures = []


def sim(command, *more):
    print(f"\ntd-sim {command}", *more, flush=True)
    with tempfile.TemporaryDirectory() as rules:
        Path(rules, "edition.json").write_text('{"edition": 1}')
        arguments = [*command.split(), f"--rules={rules}", *more, "--json"]
        done = subprocess.run([sys.argv[1], *arguments], check=True, stdout=subprocess.PIPE)
    report = json.loads(done.stdout)
    return [report, *report["others"]]


def losses(findings):
    lost = 1 - findings["survival_rate"]
    print(f"  {findings['bot']}: lost {lost:.1%}")
    return lost


def check_restricted_forms():
    each = "balance --each-level --iterations 10 --seed 204 "
    reference, *limited = sim(each + "--only any,basic,rapid,sniper,cannon")
    limited += sim(each + "--zone entrance,exit") + sim(each + "--no-upgrades")
    lost = losses(reference)
    for findings in limited:
        if losses(findings) + LUCK < lost:
            failures.append(f"{findings['bot']} loses less than the reference bot")
    novice, expert = sim(each + "--bot novice,expert")
    if not losses(novice) > lost >= losses(expert) - LUCK:
        failures.append("the novice, the reference bot and the expert are out of order")


def check_a_hard_campaign(folder):
    (folder / "hard.json").write_text(json.dumps({"campaign": {"pressure": [[1, 2.7]]}}))
    command = "balance --each-level --iterations 10 --seed 204 --zone anywhere,exit"
    reference, at_the_exit = sim(command, f"--rules={folder / 'hard.json'}")
    if losses(at_the_exit) + 4 * LUCK < losses(reference):  # Luck grows with the losses.
        failures.append("under more pressure, a stand at the exit beats the reference bot")


def check_search(folder):
    sim("search --out", str(folder))
    (folder / "snipers.json").write_text(json.dumps(SNIPERS))
    print((folder / "strategy.json").read_text())
    files = [f"--strategy={folder / name}" for name in ("strategy.json", "snipers.json")]
    found, snipers = sim("balance --from 81 --each-level --iterations 50 --seed 206", *files)
    if losses(found) > losses(snipers) + LUCK:
        failures.append("the search's strategy loses more endgame battles than the snipers")


check_restricted_forms()
with tempfile.TemporaryDirectory() as scratch:
    check_a_hard_campaign(Path(scratch))
    check_search(Path(scratch))
for failure in failures:
    print("FAILED:", failure, file=sys.stderr)
sys.exit(1 if failures else 0)
