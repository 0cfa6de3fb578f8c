"""The Explain view and the board finder, by real clicks and keys."""

import json
import re

from support.window import WindowTest

OPENING = "1 2 4 8 5 25"


class ExplainTest(WindowTest):
    def open_board(self, cards, moves=(), setup=None, **options):
        page = {"activity": "tax", "name": "", "setup": {"cards": cards, **(setup or {})},
                "moves": list(moves)}
        path = self.folder / "board.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [page]}))
        return self.open(path, size=(1024, 600), **options)

    def assert_replays(self, window, button, total):
        window.click(button)
        while not window.has(f"Your total: {total}"):
            window.click("Step on")
        window.click("Explain")


class FirstCards(ExplainTest):
    def test_a_long_table_begins_with_its_best_row(self):
        for cards, row in ("1-30", "29: the collector takes 1; best total 301"), ("1-100", "97: "):
            window = self.open_board(cards)
            window.click("Explain")
            window.find(re.compile(f"^First card {row}"))

    def test_predict_then_reveal(self):
        window = self.open_board(OPENING)
        window.click("Explain")
        for card, tax, best in ((2, "1", 35), (4, "1, 2", 29), (5, "1", 13), (8, "1, 2, 4", 33),
                                (25, "1, 5", 33)):
            window.find(f"First card {card}: the collector takes {tax}; best total {best}")
        self.assert_replays(window, "Replay the best game after card 4", 29)

        window.click("Predict First")
        self.assertNotRegex(window.text(), "35|29|13|33")
        window.click("Guess for card 4: none")
        window.type("3o\n")
        window.wait_for_text("“3o” is not a number")
        window.fill("Our guess", "30\n")
        window.type("13\n")
        window.find("Guess for card 4: 30")
        window.click("Reveal card 5")
        window.find("Guess for card 5: 13, right")
        self.assertNotRegex(window.text(), "35|29|33")
        window.click("Reveal Next")
        window.wait_for_text("best total 35")
        self.assertNotIn("Only the first card", window.text())
        window.click("Reveal All")
        window.find("Guess for card 4: 30, wrong")
        window.wait_for_text("Only the first card 2 reaches it")

        window.choose("Main menu", "Next Class")
        window.click("Explain")
        window.find("Guess for card 4: none")
        self.assertNotRegex(window.text(), "35|29|13|33")

    def test_by_keyboard_alone(self):
        window = self.open_board(OPENING, setup={"predict": True})
        window.key("alt+4")
        window.tab_to("Our guess")
        window.type("35\n")
        window.tab_to("Reveal Next")
        window.key("space")
        window.find("Guess for card 2: 35, right")
        window.tab_to("First cards", key="shift+Tab")
        window.tab_to("Review", key="Right")
        window.key("space")
        window.tab_to("Picks in order")
        window.type("5 8\n")
        window.find("The first mistake is move 1.")
        window.tab_to("Next Move")
        window.key("space")
        window.find(re.compile("^Move 2, card 8"))

    def test_a_huge_board_claims_nothing_unproven(self):
        window = self.open_board("1-5000")
        window.click("Explain")
        window.click("Stop")
        window.find(re.compile("First card .* best total ≥"))
        window.find("Keep Searching")
        self.assertNotIn("The best total is", window.text())
        window.click("Why")
        for _ in range(3):
            window.click("Next Step")
        window.wait_for_text("cannot confirm the first card")


class Argument(ExplainTest):
    def test_a_clicker_goes_through_every_section(self):
        window = self.open_board(OPENING, setup={"predict": True})
        window.key("F5")
        window.click("Explain")
        window.click("Uncover")
        for shown in ("best total 35", "best total 29", "best total 13", "best total 33",
                      "Only the first card 2", "2, 4, 8 (length 3)", "No divisor left: 8",
                      "8 > 2 + 4 = 6", "Worth: 25", "Odd length: gains 2", "Best total: 35",
                      "2 → 25 → 8"):
            window.key("Next")
            window.wait_for_text(shown)
        self.assertNotIn("Formula:", window.text())
        window.click("Formulas")
        window.wait_for_text(re.compile(r"Formula: .*2!.*1! × 1!.* = 2"))

        window.key("Next")
        for verdict in ("Largest card: Fails", "Smallest card: Works", "Largest prime: Fails",
                        "Best gain: Fails"):
            window.find(verdict)
        window.key("Next")
        window.find("One shared 1. Optimal orders: 2")
        window.find("Separate ones. Optimal orders: 3")
        window.key("Prior", "Prior", "Prior")
        window.find("Step 6 of 7")

    def test_strategies_replay_and_follow_the_board(self):
        window = self.open_board("1 2 4 3 9 27 5 25")
        window.click("Explain")
        window.click("Strategies")
        window.find("Smallest card: Fails")
        self.assert_replays(window, "Replay “Smallest card” throughout: 36", 36)
        self.assert_replays(
            window, "Replay “Smallest card” with best play after its first card: 54", 54)

        window.click("Build")
        window.click("Finder")
        window.choose("Kind of board", "All four strategies fail")
        window.click("Another Board")
        window.wait_until(lambda: window.find("Seed", state="editable").text, "a board")
        seed = window.find("Seed", state="editable").text
        summary = window.wait_for_text(re.compile("12 cards.*")).group()
        window.click("Clear")
        window.fill("Seed", seed + "\n")
        window.wait_for_text(summary)
        window.fill("Largest card allowed", "12\n")
        window.wait_for_text("No such board was found")
        window.wait_for_text(summary)

        window.click("Explain")
        window.wait_until(lambda: window.text().count(": Fails") == 4, "four failures")


class Review(ExplainTest):
    def test_attempts_side_by_side(self):
        window = self.open_board(OPENING, moves=(5, 8))
        window.click("Explain")
        window.click("Review")
        window.find("Move 1, card 5, gave up 22. Card 2 would have kept 35 within reach.")
        window.click("Keep")
        window.type("<b>A & B\n")
        window.find("<b>A & B: total 13")

        window.fill("Picks in order", "25 5\n")
        window.wait_for_text("Card 5 has already gone")
        window.fill("Picks in order", "2-4\n")
        window.wait_for_text("Card 4 cannot be picked")
        window.fill("Picks in order", "2->25\n")
        window.find("No mistake so far, but picks remain.")
        window.find("Group 2: total 27, unfinished")
        window.click("Edit")
        window.fill("Picks in order", "2 25 8\n")
        window.find("This is an optimal order.")
        window.find("Group 2: total 35")

        window.click(re.compile("<b>A & B: Move 2"))
        window.find("Move 2, card 8, gave up nothing: 13 was still within reach.")
        window.click("Remove Attempt")
        self.assertNotIn("A & B", window.text())
        window.click("Undo")
        window.restart()
        window.click("Explain")
        window.click("Review")
        window.find("<b>A & B: total 13")
        window.click("Group 2: total 35")
        self.assert_replays(window, "Replay", 35)

    def test_every_section_fits_a_small_screen_in_korean(self):
        attempts = [{"name": f"{n}모둠", "picks": [11, 12]} for n in range(1, 9)]
        window = self.open_board("1-12", (9,), {"predict": True, "attempts": attempts},
                                 language="ko")
        window.click("풀이")
        for section, shown in (("첫 카드", "숫자 12 카드의 정답 보기"), ("이유", "4단계 중 1단계"),
                               ("전략", "가장 큰 소수: 성공"), ("두 규칙", "숫자 6 카드"),
                               ("복기", "8모둠: 합 23")):
            window.click(section, role="tab")
            window.wait_for_text(shown)
            for widget in window.find_all():
                self.assertLessEqual(widget.box.x + widget.box.width, 1024, widget)
                self.assertLessEqual(widget.box.y + widget.box.height, 600, widget)
