"""Measures the campaign against each of its aims, and prints the figures in docs/balancing.md.

Usage: balance.py TD_SIM [ARGUMENT...], where the arguments go to every run.
"""

import json
import subprocess
import sys
from typing import Any

Findings = dict[str, Any]
failures: list[str] = []


def balance(options: str) -> list[Findings]:
    print(f"\ntd-sim balance {options}", flush=True)
    command = [sys.argv[1], "balance", "--json", *options.split(), *sys.argv[2:]]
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
    [career] = balance("--iterations 180 --seed 201")
    # A commander crosses the first band in few battles, so it needs more of them.
    [early] = balance("--to 20 --iterations 480 --seed 202")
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


def check_levels() -> None:
    [each] = balance("--each-level --iterations 400 --seed 203")
    failures.extend(each["misses"])
    for band in each["bands"]:
        own = each["levels"][band["first_level"] - 1 : band["last_level"]]
        worst = max(own, key=lambda level: level["death_rate"])
        print(f"  hardest in {band['band']}: {worst['level']}, {percent(worst, 'death_rate')}")
    for before, level in zip(each["levels"], each["levels"][1:]):
        if level["named_boss"]:
            rates = percent(level, "death_rate"), percent(before, "death_rate")
            print(f"  boss at {level['level']}: {rates[0]}, after {rates[1]}")


def check_players() -> None:
    def measure(options: str) -> list[Findings]:
        variants = balance(f"--each-level --iterations 10 --seed 204 {options}")
        for findings in variants:
            bands = ", ".join(f"{band['death_rate']:.1%}" for band in findings["bands"])
            print(f"  {findings['bot']}: lost {lost(findings):.1%}; by band {bands}")
        return variants

    idle, novice, reference, expert = measure("--bot idle,novice,reference,expert")
    expect(lost(idle) == 1, "building nothing always loses")
    expect(lost(novice) >= 2 * lost(reference), "the novice dies twice as often")
    expect(lost(expert) <= lost(reference) / 2, "the expert dies half as often")
    for limited in measure("--only basic,rapid,sniper,cannon") + measure("--zone entrance,exit"):
        expect(lost(limited) > lost(expert), f"the expert beats {limited['bot']}")
    expect(lost(measure("--no-upgrades")[0]) > lost(reference), "upgrades pay")


check_careers()
check_levels()
check_players()
for failure in failures:
    print("FAILED:", failure, file=sys.stderr)
sys.exit(1 if failures else 0)
