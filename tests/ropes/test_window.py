"""The ropes in the window."""

import itertools
import json
import os
import re
from pathlib import Path

from PIL import ImageChops

from support.greyscale import grey, share
from support.widgets import Box
from support.window import WindowTest

ROPES = "Burning time of each rope"


def workers(window):
    """The processor seconds that each worker thread has had, and whether any is running."""
    seconds, running = {}, False
    for thread in Path(f"/proc/{window.process.pid}/task").iterdir():
        try:
            name, _, rest = (thread / "stat").read_text().rpartition(") ")
        except OSError:  # It has just ended.
            continue
        if "(pool" in name:
            fields = rest.split()
            seconds[thread.name] = int(fields[11]) / os.sysconf("SC_CLK_TCK")
            running |= fields[0] == "R"
    return seconds, running


class Ropes(WindowTest):
    def open_ropes(self, **options):
        """A new page, so that the opening puzzle is the product's own."""
        window = self.open(size=(1280, 700), activities=["ropes"], **options)
        window.find("Measure exactly 15 min.")
        return window

    def open_puzzle(self, ropes, target, **options):
        path = self.folder / "ropes.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [
            {"activity": "ropes", "name": "", "setup": {"ropes": ropes, "target": target},
             "moves": []}]}))
        return self.open(path, size=(1024, 600), **options)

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
        window = self.open_puzzle("10, 60", "45", animations=True)
        window.click("Present")
        window.tab_to("Rope 1, left end")
        window.key("Return", "Right", "Return", "Next")
        window.wait_for_text("5 min have passed")

        window.fill(ROPES, "60, 0\n")
        window.wait_for_text("Rope 2 has a burning time of 0")
        window.fill(ROPES, "60, 60\n")
        window.click("Plan")
        self.assertNotIn("2 ropes measure", window.text())
        window.key("Next", "Next")
        window.find("30 min: Rope 1 burns out. Light the other end of rope 2.")
        self.assertNotRegex(window.text(), "2 ropes measure|Stop the stopwatch")
        window.key("Next")
        window.wait_for_text("2 ropes measure 45 min, from 0 min to 45 min")
        window.fill("Time to measure", "20\n")
        self.assertNotIn("cannot measure", window.text())
        window.key("Next")
        window.wait_for_text("cannot measure 20 min")

        window.click("Present")
        window.click("All Times")
        chip = window.point("120 min, from the start, 2 ropes")
        window.fill(ROPES, "60")  # The click enters this, and so is stale.
        window.click(chip)
        window.wait_for_text("2 different times")
        self.assertEqual(window.find("Time to measure").text, "20")
        window.fill(ROPES, "60, 60\n")
        window.click("15 min, only between two burn-outs, 2 ropes")
        window.wait_for_text("from 30 min to 45 min")
        window.click("All Times")
        window.fill(ROPES, "60 " * 7 + "\n")
        window.wait_for_text("386 different times")
        window.click("Only from the start")
        window.click("Next")
        window.wait_for_text(re.compile(r"[1-9]\d–\d+ of 218"))

    def test_an_edit_ends_the_search_of_a_hidden_tab(self):
        for tab, field, answer in (("Plan", ROPES, "ruled out"),
                                   ("Plan", "Time to measure", None),
                                   ("All Times", ROPES, "different times")):
            with self.subTest(tab=tab, field=field):
                window = self.open_puzzle("2048 " * 11, "22527")  # Seconds of work.
                window.click(tab)
                window.click("Burn Ropes")
                window.fill(field, "60\n")
                before, _ = workers(window)
                self.assertTrue(before)
                window.wait_until(lambda: not workers(window)[1], "the workers to rest")
                self.assertLess(sum(seconds - before.get(thread, 0)
                                    for thread, seconds in workers(window)[0].items()), 0.2)
                if answer:  # The tab never saw the edit, and must still search again.
                    window.click("Undo")
                    window.click(tab)
                    window.wait_for_text(answer)

    def test_a_stopped_search_can_be_taken_up_again(self):
        window = self.open_puzzle("2048 " * 11, "22527")
        window.click("Plan")
        window.click("Stop")
        window.click("Keep Searching")
        window.find("Stop")

    def test_one_minute_is_singular(self):
        window = self.open_puzzle("1, 1", "1")
        for rope, advice in (1, "1 min has passed. Now"), (2, "2 min have passed, and"):
            window.click(f"Rope {rope}, left end")
            window.click("Let It Burn")
            window.wait_for_text(advice)

    def test_a_ropes_states_differ_without_colour(self):
        for dark in False, True:
            window = self.open_puzzle("60, 60", "15", dark=dark)
            left, right = (window.find(f"Rope 2, {end} end").box for end in ("left", "right"))
            # Between the matches, whose going would show as a change whatever the flames do.
            lane = Box(left.x + left.width - 6, left.y - 12, right.x - left.x - left.width + 12,
                       left.height + 12)
            looks = {}
            for state, clicks in (("unlit", []),
                                  ("burning from one end", ["Rope 2, left end"]),
                                  ("burning from both ends", ["Rope 2, right end"]),
                                  ("burnt out", ["Let It Burn"])):
                for name in clicks:
                    window.click(name)
                window.find(f"Rope 2, 60 min, {state}")
                looks[state] = grey(window, lane)
            for one, other in itertools.combinations(looks, 2):
                change = share(ImageChops.difference(looks[one], looks[other]), 120, 255)
                self.assertGreater(change, 0.002, (dark, one, other))
