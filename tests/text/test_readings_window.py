"""Text with two readings offers both to click."""

from support.paths import DATA
from support.window import WindowTest


class Readings(WindowTest):
    def test_typed_text(self):
        window = self.open(size=(1024, 600))
        window.click("Build")
        window.click("Text")
        window.fill("Cards as text", "12, 120,240")
        window.find("12, 120240", role="button")
        window.click("12, 120, 240", role="button")
        window.wait_for_text("3 cards, 372 in all")
        self.assertNotIn("Which is meant?", window.text())

    def test_an_opened_file(self):
        window = self.open(DATA / "files/two-columns.csv", size=(1024, 600), language="ko")
        window.find("25, 1125, 5625", role="button")
        window.click("1, 5, 25, 125, 625", role="button")
        window.wait_for_text("two-columns")
        window.wait_for_text("625")

    def test_a_field(self):
        page = '{"activity": "probability", "name": "", "moves": [], "setup": {%s}}' % (
            '"from": "cards", "outcomes": "1-10", "a": "even", "b": "odd", "p_a": "1", "p_b": "1",'
            '"p_both": "1", "ask": "both", "given": "all", "seed": 1')
        path = self.folder / "lesson.yaksu"
        path.write_text('{"format": "yaksu", "version": 1, "pages": [%s]}' % page)
        window = self.open(path)
        window.click("Events")
        window.fill("Outcomes", "7 100,500\n")
        window.click("7, 100, 500", role="button")
        window.find("Card 500 in A")
