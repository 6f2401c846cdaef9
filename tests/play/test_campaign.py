"""A battle through the real window."""

import unittest

from window import RULES, WindowTest


class Campaign(WindowTest):
    def test_a_battle_is_won_and_the_profile_outlasts_a_restart(self):
        self.launch("--rules", RULES / "short-battle")
        self.assertEqual(self.click("campaign")["shards"], 0)
        self.assertEqual(self.click("fight")["mode"], "campaign")
        self.click("card.rapid")
        self.tap(1, 1)
        self.tap(1, 4)
        self.click("speed.8")
        self.click("next_round")
        self.assertEqual(self.until(lambda screen: "campaign" in screen["controls"])["game"]["state"], "won")
        self.process.kill()
        self.process.wait()

        self.launch("--rules", RULES / "short-battle")
        self.assertGreater(self.click("campaign")["shards"], 0)


if __name__ == "__main__":
    unittest.main()
