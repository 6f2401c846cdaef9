"""Holds the built-in games to their targets, on seeds that they were not tuned on.

Usage: games.py TD_SIM [GAME...]
"""

import json
import subprocess
import sys

failures = []


def sim(command):
    done = subprocess.run([sys.argv[1], *command.split(), "--json"], check=True, stdout=subprocess.PIPE)
    return [json.loads(line) for line in done.stdout.splitlines()]


def hold(game, what, value, low, high):
    print(f"{game}: {what} {value:.3g}", flush=True)
    if not low <= value <= high:
        failures.append(f"{game}: {what} is {value:.3g}, outside {low:.3g} to {high:.3g}")


def families(game):
    """Each buildable kind, with its promotions."""
    with open(f"data/games/{game}/towers.json", encoding="utf-8") as file:
        towers = json.load(file)["towers"]
    return [
        [name, *kind.get("promotions", {})] for name, kind in towers.items() if kind.get("buildable", True)
    ]


def check(game):
    games = f"--game {game} --iterations 200 --seed 7001"
    [reference] = sim(f"waves {games} --bot reference,idle,expert")
    idle, expert = reference["others"]
    hold(game, "the idle bot's win rate", idle["win_rate"], 0, 0)
    hold(game, "the reference bot's win rate", reference["win_rate"], 0.5, 0.9)
    hold(game, "the expert's win rate", expert["win_rate"], 0.9, 1)
    hold(game, "the expert's minutes", expert["average_time_minutes"], 10, 20)

    spending = {tower["tower"]: tower["spending"] for tower in reference["towers"]}
    for family in families(game):
        hold(game, f"the share of {'+'.join(family)}", sum(map(spending.get, family)), 0.001, 0.4)

    [found] = sim(f"search {games} --shape one-kind")
    hold(game, "the best one-kind win rate", found["win_rate"], 0, reference["win_rate"] / 2)


for name in sys.argv[2:] or [game["name"] for game in sim("games")]:
    check(name)
for failure in failures:
    print("FAILED:", failure, file=sys.stderr)
sys.exit(1 if failures else 0)
