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
        window.find("probability of A and B equals what?")
        self.assertNotIn("1 over 5", window.text())
        window.click("Show all")
        window.find("probability of A and B equals 2 over 10 equals 1 over 5")
        window.choose("Event", "A∪B", role="combo-box")
        window.click("Show all")
        window.find("probability of A or B equals 8 over 10 equals 4 over 5")
        window.click("Given B")
        window.click("Show all")
        window.find("probability of A given B equals 2 over 5")

        window.click("Card 6, only in A")
        window.click("Show all")
        window.find("probability of A given B equals 3 over 6 equals 1 over 2")
        window.click("Formulas")
        window.click("Independence")
        self.assertNotIn("are independent", window.text())
        window.find("probability of A given not B: what?")
        window.click("Next")
        window.find("probability of A given not B: 1 over 2")
        window.wait_for_text("They are equal, so A and B are independent.")
        self.assertNotIn("not exclusive", window.text())
        window.key("ctrl+z")
        window.click("Next")
        window.wait_for_text("They differ")

        window.click("Four Rules")
        window.key("F5", "Next", "Next")
        window.wait_for_text("probability of A and B equals 1 over 2 plus 1 over 2 minus 1 over 5 "
                             "equals 4 over 5")
        window.find("probability of A and B equals probability of A times probability of B "
                    "given A equals 1 over 2 times 2 over 5 equals 1 over 5")
        window.find("probability of A given B equals probability of A times probability of B "
                    "given A over probability of B equals what?")
        window.key("F5")

        window.click("Draws")
        window.click("Draw Once")
        window.click("+100")
        window.find(re.compile("Draw 101: .*"))
        frequency = re.compile(r"\d+ over \d+ (equals|is about) 0\.\d+")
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
        window.tab_to("Next")
        window.key("space")
        window.find("A, Total: 7")
        window.click("Given B")
        self.assertNotIn("undefined", window.text())
        window.click("Show all")
        window.wait_for_text("P(A|B) is undefined, because P(B) = 0.")

        window.click("Events")
        window.click("Probabilities")
        window.fill("P(A∩B)", "0.35\n")
        window.wait_for_text("cannot be more than P(B) = 3/10")
        window.fill("P(B)", "70%\n")
        window.click("Diagram")
        window.click("Show all")
        window.find("probability of A given B equals 0.35 over 0.7 equals 1 over 2")

    def test_repeated_outcomes(self):
        window = self.open_page()
        window.click("Events")
        window.fill("Outcomes", "1 1 2 2 2 3\n")
        window.click("Diagram")
        window.click("Show all")
        window.find("probability of A and B equals 3 over 6 equals 1 over 2")

    def test_a_long_list_of_cards_keeps_its_place(self):
        window = self.open_page()
        window.click("Events")
        window.fill("Outcomes", "1-300\n")
        window.scroll("Card 25 in A", 30)
        window.click("Card 285 in A")
        window.wait_for_text("284-286")
        window.find("Card 285 in A")
        self.assertFalse(window.has("Card 25 in A"))

    def test_the_sum_of_two_dice(self):
        window = self.open_page()
        window.click("Events")
        window.choose("Examples", "The Sum of Two Dice")
        window.click("Cases")
        window.key("F5", "Next")
        window.find("All cases: 36")
        window.find("Cases of the event: ?")
        window.key("Next", "Next")
        self.assertEqual(len(window.find_all("7, in the event")), 6)
        window.find("Probability equals 6 over 36 equals 1 over 6")

        window.click("Draws")
        window.key("Next", "Next")
        window.click("Draw Once")
        window.find(re.compile("Draw 11: .*"))
        self.assertNotIn("1 over 6", window.text())

    def test_formulas_are_spoken_in_korean(self):
        window = self.open_page(language="ko")
        window.click("조건 B의 여사건")
        window.key("F5", "Next", "Next")
        formula = "B의 여사건일 때 A의 확률 즉 5분의 3"
        window.find(formula)
        window.wait_until(lambda: formula in window.spoken_names(), "the spoken formula")
