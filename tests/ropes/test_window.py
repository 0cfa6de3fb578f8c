"""The ropes in the window."""

import json
import re

from support.window import WindowTest


class Ropes(WindowTest):
    def open_ropes(self, **options):
        """The page of a new lesson, so that the opening puzzle is the product's own."""
        window = self.open(size=(1280, 700), **options)
        window.click(re.compile("^Page .: Ropes"))
        window.find("Measure exactly 15 min.")
        return window

    def test_the_opening_puzzle_is_solved_by_clicks(self):
        window = self.open_ropes()
        window.click("Let It Burn")
        window.wait_for_text("Nothing is burning")
        for name in ("Rope 1, left end", "Rope 1, right end", "Rope 2, left end", "Let It Burn",
                     "Rope 2, right end", "Start the Stopwatch"):
            window.click(name)
        window.wait_for_text("30 min have passed")
        window.click("Let It Burn")
        window.wait_for_text("45 min have passed")
        self.assertNotIn("Solved", window.text())
        window.click("Stop the Stopwatch")
        window.find("Solved! You measured exactly 15 min.")

        window.click("Restart")
        window.find("Measure exactly 15 min.")
        window.key("ctrl+z")
        window.restart()
        window.find("Solved! You measured exactly 15 min.")

    def test_keyboard_plans_and_lists(self):
        path = self.folder / "ropes.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [
            {"activity": "ropes", "name": "", "setup": {"ropes": "10, 60", "target": "45"},
             "moves": []}]}))
        window = self.open(path, size=(1024, 600), animations=True)
        window.click("Present")
        window.tab_to("Rope 1, left end")
        window.key("Return", "Right", "Return", "Next")
        window.wait_for_text("5 min have passed")

        window.fill("Burning time of each rope", "60, 0\n")
        window.wait_for_text("Rope 2 has a burning time of 0")
        window.fill("Burning time of each rope", "60, 60\n")
        window.click("Plan")
        self.assertNotIn("ropes measure", window.text())
        window.click("Uncover")
        window.wait_for_text("2 ropes measure 45 min, from 0 min to 45 min")
        window.find("30 min: Rope 1 burns out. Light the other end of rope 2.")
        window.key("Next", "Next")
        self.assertNotIn("enabled", window.find("Next Step").states)
        window.fill("Time to measure", "20\n")
        window.wait_for_text("cannot measure 20 min")

        window.click("Present")
        window.click("All Times")
        chip = window.point("120 min, from the start, 2 ropes")
        window.fill("Burning time of each rope", "60")  # The click enters this, and so is stale.
        window.click(chip)
        window.wait_for_text("2 different times")
        self.assertEqual(window.find("Time to measure").text, "20")
        window.fill("Burning time of each rope", "60, 60\n")
        window.click("15 min, only between two burn-outs, 2 ropes")
        window.wait_for_text("from 30 min to 45 min")
        window.click("All Times")
        window.fill("Burning time of each rope", "60 " * 7 + "\n")
        window.wait_for_text("386 different times")
        window.click("Only from the start")
        window.click("Longer times")
        window.wait_for_text(re.compile(r"[1-9]\d–\d+ of 218"))
