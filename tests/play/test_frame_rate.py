"""The game's frames are the setting's, however long the screen takes to show one."""

import unittest

from window import WindowTest


class FrameRate(WindowTest):
    def test_game_time_is_a_whole_number_of_frames(self):
        for choice, frame in ((0, 0.033333), (3, 0.006944)):
            with self.subTest(frame):
                self.launch(size="640x480")
                self.click("settings")
                self.click(f"settings.frame_cap.{choice}")
                self.key("Escape", "2", "n")
                time = self.until(lambda screen: screen["game"]["time"] > 0.5)["game"]["time"]
                self.assertAlmostEqual(time / frame, round(time / frame), delta=1e-6)
                self.process.kill()
                self.process.wait()


if __name__ == "__main__":
    unittest.main()
