"""The Probability page, by real clicks and keys."""

import json
import re

from support.window import WindowTest

SETUP = {"from": "cards", "outcomes": "1-10", "a": "even", "b": "at most 5", "p_a": "0.4",
         "p_b": "0.3", "p_both": "0.12", "ask": "both", "given": "all", "seed": 1}


class Probability(WindowTest):
    def open_page(self, **options):
        path = self.folder / "lesson.yaksu"
        page = {"activity": "probability", "name": "", "setup": SETUP, "moves": []}
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [page]}))
        return self.open(path, size=(1024, 600), **options)

    def test_opening_puzzle(self):
        window = self.open_page()
        window.find("P(A∩B) = ?")
        self.assertNotIn("1/5", window.text())
        window.click("Show Answers")
        window.find("P(A∩B) = 2/10 = 1/5")
        window.choose("Event", "A∪B", role="combo-box")
        window.find("P(A∪B) = 8/10 = 4/5")
        window.click("Given B")
        window.find("P(A|B) = 2/5")

        window.click("Card 6, only in A")
        window.find("P(A|B) = 3/6 = 1/2")
        window.click("Independence")
        self.assertNotIn("are independent", window.text())
        window.click("Show the working: Independent?")
        window.wait_for_text("They are equal, so A and B are independent.")
        self.assertNotIn("not exclusive", window.text())
        window.key("ctrl+z")
        window.wait_for_text("They differ")

        window.click("Formulas")
        window.key("F5", "Next", "Next")
        window.find("P(A∪B) = 1/2 + 1/2 − 1/5 = 4/5")
        window.find("P(A∩B) = P(A) × P(B|A) = 1/2 × 2/5 = 1/5")
        window.find("P(A|B) = P(A)P(B|A)/P(B) = ?")
        window.key("F5")

        window.click("Draws")
        window.click("Draw Once")
        window.click("+100")
        window.find(re.compile("Draw 101: .*"))
        frequency = re.compile(r"\d+/\d+ [=≈] 0\.\d+")
        before = window.find(frequency).name
        window.restart()
        window.click("Draws")
        self.assertEqual(window.find(frequency).name, before)

    def test_making_events(self):
        window = self.open_page()
        window.click("Events")
        window.fill("Outcomes", "1-12\n")
        window.choose("Event B", "multiples of k", role="combo-box")
        window.fill("Number k of B", "20\n")
        window.fill("Cards of A", "2 13\n")
        window.wait_for_text("Card 13 is not one of the outcomes.")
        window.click("Card 1 in A")
        window.wait_for_text("1, 2, 4, 6, 8, 10, 12")
        window.click("Diagram")
        window.find("Card 1, only in A")
        window.tab_to("Show Answers")
        window.key("space")
        window.find("A, Total: 7")
        window.click("Given B")
        window.wait_for_text("P(A|B) is undefined, because P(B) = 0.")

        window.click("Events")
        window.click("Probabilities")
        window.fill("P(A∩B)", "0.35\n")
        window.wait_for_text("cannot be more than P(B) = 3/10")
        window.fill("P(B)", "70%\n")
        window.click("Diagram")
        window.find("P(A|B) = 0.35/0.7 = 1/2")
