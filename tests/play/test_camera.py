"""Both cameras through the real window."""

import unittest

from window import F11, WindowTest, towers


class Camera(WindowTest):
    def work_the_camera(self, projection, plot):
        home = self.screen()
        self.assertEqual(home["camera"]["projection"], projection)
        azimuth = home["camera"]["azimuth"]
        left = self.key("q")["camera"]["azimuth"]
        self.assertGreater(abs(left - azimuth), 5)
        self.assertGreater(abs(self.key("e")["camera"]["azimuth"] - left), 5)

        self.key("Home")
        for panned in (self.drag(3, 40, 0), self.drag(1, 40, 0, held="shift")):
            self.assertEqual(panned["camera"]["azimuth"], azimuth)
        self.assertAlmostEqual(panned["cells"][8][6][0] - home["cells"][8][6][0], 80, delta=8)

        turned = self.drag(1, 70, 25)["camera"]
        self.assertNotEqual(turned["azimuth"], azimuth)
        self.assertNotEqual(turned["elevation"], home["camera"]["elevation"])
        self.xdo("click", "--repeat", 2, "--delay", 1, 4)
        self.until(lambda screen: screen["camera"]["zoom"] > 1.2)

        self.assertEqual(towers(self.tap(*plot))[-1], ("basic", *plot))
        self.assertEqual(self.tap(*plot)["selected"], list(plot))
        self.assertEqual(self.key("Escape", "Home")["cells"], home["cells"])

    def test_both_orbit_pan_zoom_and_pick(self):
        self.launch()
        self.key("2", "1")
        self.work_the_camera("isometric", (7, 5))
        self.key("v")
        self.work_the_camera("perspective", (10, 7))
        self.assertEqual(len(towers(self.screen())), 2, "a drag builds nothing")

    def test_keys_work_when_they_type_korean(self):
        self.launch()
        self.key("2")

        def round_has_begun(screen):
            # xdotool lends this letter, which is on the N key, a spare key only for the delay:
            # a busy td-play can miss it, so it is typed until it arrives.
            self.xdo("key", "--delay", 300, "U315C")
            return screen["game"]["round"] > 0

        self.until(round_has_begun)

    def test_full_screen_and_back(self):
        self.launch()
        self.key("2", "1")
        for width in (1280, 900):
            self.xdo("key", F11)
            self.until(lambda screen, wanted=width: screen["width"] == wanted)
            self.find_window()
        self.assertEqual(towers(self.tap(7, 5)), [("basic", 7, 5)])


if __name__ == "__main__":
    unittest.main()
