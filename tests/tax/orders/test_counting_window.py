import json
import re

from support.window import WindowTest

OFFER = re.compile(r"^Count Exactly( \(about \d+ (s|min)\))?$")
COUNTING = "Counting the orders…"


class Counting(WindowTest):
    def open_orders(self, cards):
        page = {"activity": "tax", "name": "", "setup": {"cards": cards}, "moves": []}
        lesson = self.folder / "board.yaksu"
        lesson.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [page]}))
        window = self.open(lesson)
        window.click("Orders", role="tab")
        return window

    def test_a_long_count_waits_to_be_asked_for(self):
        window = self.open_orders("1-285")
        window.find(OFFER, role="button")
        window.wait_for_text("estimate")
        window.click(OFFER, role="button")
        window.wait_for_text(COUNTING)
        window.click("Stop")
        window.find(OFFER, role="button")

    def test_a_count_that_cannot_fit_is_not_offered(self):
        window = self.open_orders("1-298")
        window.wait_for_text("estimate")
        window.settled_widgets()
        self.assertFalse(window.has(OFFER))
        self.assertFalse(window.has("Keep Searching"))
