"""The balance simulator: many games, played by libtd's bots."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from libtd import _core
from libtd.values import as_json


class Results(Mapping[str, Any]):
    """What a batch found, under the keys of `td-sim --json`."""

    def __init__(self, report: str, text: str, csv: str, html: str) -> None:
        self._report: dict[str, Any] = json.loads(report)
        self._text = text
        self.csv = csv
        """Every figure, one a line."""
        self.html = html
        """One page with charts."""

    def __getitem__(self, key: str) -> Any:
        return self._report[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._report)

    def __len__(self) -> int:
        return len(self._report)

    def __repr__(self) -> str:
        return self._text

    @property
    def tables(self) -> dict[str, list[dict[str, Any]]]:
        """The keys whose values are rows: `pandas.DataFrame(results.tables["towers"])`."""
        return {
            key: rows
            for key, rows in self._report.items()
            if isinstance(rows, list) and rows and isinstance(rows[0], dict)
        }


def simulate(
    rules: _core.Rules | None = None,
    *,
    mode: str | None = None,
    bot: str = "reference",
    strategy: dict[str, Any] | None = None,
    iterations: int = 100,
    seed: int = 1,
    difficulty: str | None = None,
    speed: float = 1,
    max_rounds: int = 300,
    first_level: int = 1,
    last_level: int | None = None,
    each_level: bool = False,
    stage: str = "blitz",
    threads: int = 0,
) -> Results:
    """Plays `iterations` games, or in the campaign that many commanders' careers.

    `bot` is idle, novice, reference or expert, and `strategy` a strategy file's contents. `threads`
    changes no result; 0 is one for each core. Ctrl-C stops it after the games in progress.
    """
    given = dict(locals())
    if strategy is not None:
        given["strategy"] = as_json(strategy, "strategy")
    return Results(*_core.simulate(given))
