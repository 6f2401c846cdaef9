"""Measures the campaign against each of its aims, and prints the figures in docs/balance.md.

Usage: balance.py TD_SIM [ARGUMENT...], where the arguments go to every run.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

Findings = dict[str, Any]
failures: list[str] = []


def balance(options: str) -> list[Findings]:
    print(f"\ntd-sim balance {options}", flush=True)
    command = [sys.argv[1], "balance", *options.split(), "--json", *sys.argv[2:]]
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return [report, *report["others"]]


def expect(holds: bool, aim: str) -> None:
    if not holds:
        failures.append(aim)


def percent(row: Findings, key: str) -> str:
    low, high = row[key + "_interval"]
    return f"{row[key]:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def lost(findings: Findings) -> float:
    return 1 - float(findings["survival_rate"])


def show_bands(findings: Findings) -> None:
    for band in findings["bands"]:
        low, high = band["hours_interval"]
        print(
            f"  {band['band']}: {band['battles']} battles, lost {percent(band, 'death_rate')},"
            f" {band['hours']:.2f} hours ({low:.2f} to {high:.2f})"
        )


def check_careers() -> None:
    [career] = balance("--iterations 180 --seed 221")
    # A commander crosses the first band in few battles, so it needs more of them.
    [early] = balance("--to 20 --iterations 380 --seed 202")
    for findings in career, early:
        show_bands(findings)
        failures.extend(findings["misses"])
    for band in early["bands"] + career["bands"][1:]:
        expect(band["battles"] >= 5000, f"{band['band']} is measured on 5,000 battles")
    for tower in career["towers"]:
        print(f"  spending on {tower['tower']}: {percent(tower, 'spending')}")
        expect(tower["spending"] >= 0.1, f"{tower['tower']} takes a tenth of the spending")
    print(f"  spending on upgrades: {percent(career, 'upgrade_spending')}")
    print(f"  deaths to spikes: {percent(career, 'spike_deaths')}")
    expect(career["spike_deaths"] >= 0.25, "spikes cause a quarter of the deaths")


def check_levels() -> Findings:
    [each] = balance("--each-level --iterations 100 --seed 203")
    failures.extend(each["misses"])
    for band in each["bands"]:
        own = each["levels"][band["first_level"] - 1 : band["last_level"]]
        worst = max(own, key=lambda level: level["death_rate"])
        print(f"  {band['band']}: lost {percent(band, 'death_rate')}")
        print(f"  hardest in {band['band']}: {worst['level']}, {percent(worst, 'death_rate')}")
    for before, level in zip(each["levels"], each["levels"][1:]):
        if level["named_boss"]:
            rates = percent(level, "death_rate"), percent(before, "death_rate")
            print(f"  boss at {level['level']}: {rates[0]}, after {rates[1]}")
    return each


def losses(findings: Findings, first: int, last: int) -> float:
    rates = [row["death_rate"] for row in findings["levels"] if first <= row["level"] <= last]
    return float(sum(rates) / len(rates))


def check_players(reference: Findings) -> Findings:
    variants = balance("--each-level --iterations 20 --seed 204 --bot idle,novice,expert")
    for findings in variants:
        bands = ", ".join(f"{band['death_rate']:.1%}" for band in findings["bands"])
        print(f"  {findings['bot']}: lost {lost(findings):.1%}; by band {bands}")
    idle, novice, expert = variants
    expect(lost(idle) == 1, "building nothing always loses")
    for band in reference["bands"]:
        name, levels = band["band"], (max(6, band["first_level"]), band["last_level"])
        usual = losses(reference, *levels)
        expect(losses(novice, *levels) > usual, f"{name}: the novice loses more")
        expect(losses(expert, *levels) <= usual / 2, f"{name}: the expert loses at most half")
    [start] = balance("--to 5 --each-level --iterations 300 --seed 205 --bot novice")
    print("  lost", ", ".join(f"{level['death_rate']:.1%}" for level in start["levels"]))
    expect(all(level["death_rate"] <= 0.1 for level in start["levels"]), "the novice gets started")
    return expert


def check_exploits(folder: Path, expert: Findings) -> None:
    for band, top in zip(expert["bands"][1:], (0.05, 0.1, 0.2)):
        levels = f"--from {band['first_level']} --to {band['last_level']}"
        for shape in "one-kind", "one-spot", "any":
            # As a shard, it leaves out the bot that it would play beside each find.
            search = f"search {levels} --shape {shape} --starts 4 --seed 206 --shard 1/1"
            command = [sys.argv[1], *search.split(), *sys.argv[2:]]
            shard = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
            finds = [json.loads(line) for line in shard.splitlines()[1:-1]]
            file = folder / f"{band['band']}-{shape}.json"
            file.write_text(max(finds, key=lambda find: find["merit"])["strategy"])
            [found] = balance(f"{levels} --each-level --iterations 20 --seed 207 --strategy {file}")
            print(f"  lost {lost(found):.1%}")
            expect(lost(found) >= band["death_rate"], f"the expert is not beaten by {file.stem}")
            expect(shape == "any" or lost(found) >= top, f"{file.stem} is no exploit")


check_careers()
with tempfile.TemporaryDirectory() as scratch:
    check_exploits(Path(scratch), check_players(check_levels()))
for failure in failures:
    print("FAILED:", failure, file=sys.stderr)
sys.exit(1 if failures else 0)
