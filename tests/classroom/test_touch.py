"""Lessons by touch alone, as on an interactive whiteboard."""

import math
import re

from hands import Pointer
from lessons import Day
from support.program import EVERY_ACTIVITY
from support.window import WindowTest
from touchscreen import TouchWindow


class Touch(WindowTest):
    window_class = TouchWindow

    def stroke(self, window, start, end):
        window.stroke((window.point(start), window.point(end)))

    def test_a_day_of_lessons(self):
        Day(Pointer(self.open(language="ko", size=(1024, 600)))).give()

    def test_one_finger_pans_and_two_zoom_and_neither_picks_a_card(self):
        board = self.folder / "large.txt"
        board.write_text("1-900")
        window = self.open(board, size=(1024, 600))
        window.find("Card 1")
        card = min(window.find_all(re.compile(r"^Card \d+$")),
                   key=lambda one: math.dist(one.box.centre, (512, 330))).name
        before = window.find(card).box
        x, y = before.centre
        window.stroke(((x, y), (x, y - 60)))
        window.wait_until(lambda: window.find(card).box.y < before.y - 40, "a pan")
        y -= 60
        for near, far, size in (30, 60, 2), (60, 45, 1.5):
            window.stroke(((x - near, y), (x - far, y)), ((x + near, y), (x + far, y)))
            window.wait_until(
                lambda: abs(window.find(card).box.width / before.width - size) < 0.2,
                f"a zoom to {size}")
        self.assertNotIn("If you pick", window.text())
        window.click(card)
        window.wait_for_text(re.compile(rf"If you pick {card.split()[1]}\b"))

    def test_a_finger_paints_numbers_and_carries_balls_and_scrolls_lists(self):
        window = self.open(size=(1024, 600), activities=EVERY_ACTIVITY)
        window.click("Build")
        window.click("Clear")
        self.stroke(window, "11", "15")
        window.find("5 cards, 65 in all")
        window.click("Pages", role="button")
        last = window.find("Page 6: Balance")
        self.assertLess(last.seen.height, last.box.height)
        self.stroke(window, "Page 4: Probability", "Page 2: Fibonacci Nim")
        window.wait_until(lambda: window.find(last.name).box.y < last.box.y - 20, "a scroll")
        window.click("Page 6: Balance")
        self.stroke(window, "Ball 3", "Right pan")
        window.find("Ball 3, on the right pan")
        x, y = window.point("Ball 5")
        window.stroke(((x - 6, y), (x + 6, y)))  # A tap that slips.
        window.find(re.compile("^Ball 5, on the "))
