"""Turns recordings of won games into the build orders that test_games.py follows.

After retuning a game, record a good player where it is harder than in the test, and run this on it:

    td-sim waves --game NAME --bot expert --difficulty hard --iterations 5 --scripts /tmp/runs
    python3 tests/play/orders/make_orders.py /tmp/runs/BEST.json
"""

import json
import sys
from pathlib import Path

for path in sys.argv[1:]:
    recording = json.loads(Path(path).read_text(encoding="utf-8"))
    steps = [
        json.dumps([entry["do"], entry.get("tower", ""), entry["row"], entry["col"]])
        for entry in recording["script"]
        if entry["do"] in ("build", "promote", "sell")
    ]
    order = Path(__file__).with_name(recording["rules"]["name"] + ".json")
    order.write_text("[\n  " + ",\n  ".join(steps) + "\n]\n", encoding="utf-8")
