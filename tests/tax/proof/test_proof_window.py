"""The Proof tab, by real clicks and keys."""

import json
import re

from support.window import WindowTest

WITH_CASES = "1 2 5 7 10 11 15 22"


class ProofTest(WindowTest):
    def open_view(self, view, cards, moves=(), **options):
        page = {"activity": "tax", "name": "", "setup": {"cards": cards}, "moves": list(moves)}
        path = self.folder / "board.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [page]}))
        window = self.open(path, **{"size": (1024, 600), **options})
        window.click("Proof")
        window.click(view)
        return window

    def assert_reveals(self, window, *answers):
        for answer in answers:
            window.settled_widgets()
            self.assertNotIn(answer, window.text())
            window.key("Next")
            window.wait_for_text(answer)


class Why(ProofTest):
    def test_a_clicker_tells_the_boxes(self):
        window = self.open_view("Boxes", "1-12", size=(1366, 768))
        window.key("F5")
        self.assert_reveals(window, "Cross out 1.", "Box A: 2, 3, 5, 7, 11", "at most 1", "Keep 11",
                            "Box B: 4, 6, 8, 12", "at most 2", "Keep 8, 12", "add up to", "= 50",
                            "So the best total is 50")
        self.assertTrue(window.legibility().whole and window.legibility().reads_from_the_back_row)
        window.click("Replay This Game")
        window.wait_for_text("Your total")

    def test_any_other_board_goes_case_by_case(self):
        window = self.open_view("Why", WITH_CASES)
        window.wait_for_text("never be yours")
        window.click("Show all")
        window.find("Case 1: at most 54")
        window.find(re.compile("^Case 2: at most"))

    def test_a_chain_board_asks_first_and_offers_the_boxes(self):
        window = self.open_view("Why", "1 2 4 8 5 25")
        window.key("F5")
        self.assert_reveals(window, "2, 4, 8 (length 3)", "Pick 4.", "No divisor left: 8",
                            "worth more:", "8 > 2 + 4 = 6", "how much can", "Worth: 25",
                            "Which chain gains", "Odd length: gains 2", "What is the best total",
                            "Best total: 35", "how many orders", "2 → 25 → 8")
        window.click("Formulas")
        window.wait_for_text(re.compile(r"Formula: .*2!.*1! × 1!.* = 2"))
        window.click("Prove the Total with Boxes")
        window.wait_for_text("never be yours")

    def test_a_long_proof_opens_on_request(self):
        window = self.open_view("Why", " ".join(str(d) for d in range(1, 721) if 720 % d == 0))
        window.wait_for_text("How high can any game score?")
        window.key("F5", "Next")
        window.wait_for_text("too many for one lesson")
        window.click("Whole Proof")
        window.wait_for_text("never be yours")

    def test_an_unsolved_board_claims_nothing(self):
        window = self.open_view("Boxes", "1-5000")
        window.click("Stop")
        window.wait_for_text("nothing to prove")


class Build(ProofTest):
    def test_keys_and_a_hint_meet_the_floor_and_are_saved(self):
        window = self.open_view("Build a proof", "1-12", moves=[11, 9, 8, 10, 12])
        window.find("Ceiling 77")
        window.click("Card 4")
        window.click("Card 6")
        window.wait_for_text("ceiling down to 67")
        window.click("Make the Box")
        window.find("Ceiling 67")
        window.click("Hint")
        window.find("Card 1, crossed out, a key")
        window.click("Make the Box")
        window.wait_for_text("You have proved that the best total is 50")
        window.restart()
        window.click("Proof")
        window.click("Build a proof")
        window.click("Remove box A")
        window.find("Ceiling 60")
        window.key("ctrl+z")
        window.find("Ceiling 50")


class WhatIf(ProofTest):
    def test_a_click_insists_or_gives_up(self):
        window = self.open_view("What if?", "1-12")
        window.click("Card 7")
        window.wait_for_text("With 7, the best total is 46: 4 less than 50.")
        window.find("Box A: 7, 11. Keys: 1. at most 1")
        window.click("Card 1")
        window.wait_for_text("No game gives you 1.")
        window.key("F5")
        window.click("Card 12")
        window.wait_for_text("if you give up 12?")
        self.assert_reveals(window, "Without 12, the best total is")
