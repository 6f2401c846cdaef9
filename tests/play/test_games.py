"""Each built-in game, won through the real window by following its build order."""

import json
import unittest
from pathlib import Path

from window import RULES, WindowTest, towers

GAMES = Path(__file__).parents[2] / "data/games"
ORDERS = Path(__file__).parent / "orders"


class Games(WindowTest):
    def begin(self, game):
        # Portrait is seen from above, where no tower hides the plot behind it.
        self.launch("--game", game, "--rules", RULES / "hurry", size="380x720")
        self.kinds = json.loads((GAMES / game / "towers.json").read_text(encoding="utf-8"))["towers"]
        self.cards = [name for name, kind in self.kinds.items() if kind.get("buildable", True)]
        self.click("waves.easy")
        self.click("speed.60")

    def price(self, step, screen):
        action, kind, *cell = step
        if action == "promote":
            standing = {(row, col): name for name, row, col in towers(screen)}
            return self.kinds[standing[tuple(cell)]]["promotions"][kind]
        return self.kinds[kind]["price"] if action == "build" else 0

    def carry_out(self, step, screen):
        """Returns whether it was done: in a maze, a walker may be in the way."""
        action, kind, row, col = step
        at = screen["cells"][row][col]
        for control in screen["controls"]:  # An enemy's card and a hint close when they are clicked.
            if control == "foe.close" or control.startswith("hint."):
                x, y, width, height = screen["controls"][control]["rect"]
                if x <= at[0] <= x + width and y <= at[1] <= y + height:
                    return self.carry_out(step, self.send(*self.at(*at), "click", 1))
        click = [*self.at(*at), "click", 1]
        if action == "build":
            pick = [] if screen.get("kind") == kind else ["key", self.cards.index(kind) + 1]
            return (kind, row, col) in towers(self.send(*pick, *click, presses=2 if pick else 1))
        if action == "promote":
            standing = next(name for name, *cell in towers(screen) if cell == [row, col])
            key = "op"[list(self.kinds[standing]["promotions"]).index(kind)]
            self.assertIn((kind, row, col), towers(self.send(*click, "key", key, "Escape", presses=3)))
        elif self.send(*click, "key", "Delete", presses=2)["question"]:
            self.key("Return")
        return True

    def buy(self, order):
        """Goes on with the order for as long as the gold lasts."""
        while order:
            screen = self.screen()
            # A sale waits for the gold of what follows it, so that no gap is left open.
            purchase = next((step for step in order if step[0] != "sell"), order[0])
            if screen["game"]["gold"] < self.price(purchase, screen) or not self.carry_out(order[0], screen):
                return
            order.pop(0)

    def win(self, game):
        order = json.loads((ORDERS / f"{game}.json").read_text(encoding="utf-8"))
        self.begin(game)
        self.buy(order)
        screen = self.key("n", "space")
        # The game runs only between two presses that are sent together, and all is bought in the pauses.
        # A slow machine therefore makes the test longer, and not the defence weaker.
        while order and screen["game"]["state"] == "playing":
            self.buy(order)
            screen = self.send("key", "space", "sleep", 0.2, "key", "space", presses=2)
        self.key("space")
        end = self.until(lambda screen: "restart" in screen["controls"])
        self.assertEqual(
            end["game"]["state"], "won", f"lost in wave {end['game']['round']}, with {order} to buy"
        )
        self.assertTrue(end["stars"] >= 1 and end["best"]["new"])

    def test_fords(self):
        self.win("fords")

    def test_jellies(self):
        self.win("jellies")

    def test_rimefield(self):
        self.win("rimefield")


if __name__ == "__main__":
    unittest.main()
