"""Explain and the class’s views, by real clicks and keys."""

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

    def assert_replays(self, window, button, total, tab="Explain"):
        window.click(button)
        window.click("Pause")
        window.click("Show all")
        window.find(f"Your total: {total}")
        window.click(tab)

    def assert_reveals(self, window, *answers):
        """Each press of a clicker shows one answer, and Page Up gives the same screens back."""
        screens = []
        for answer in answers:
            window.settled_widgets()
            screens.append(window.text())
            self.assertNotIn(answer, screens[-1])
            window.key("Next")
            window.wait_for_text(answer)
        for screen in reversed(screens):
            window.key("Prior")
            window.wait_until(lambda: window.text() == screen, screen)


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
        window.click("Next")
        window.wait_for_text("best total 35")
        self.assertNotIn("Only a game that starts with", window.text())
        window.click("Show all")
        window.find("Guess for card 4: 30, wrong")
        window.wait_for_text("Only a game that starts with 2 reaches it")

        window.choose("Main menu", "Next Class")
        window.click("Explain")
        window.find("Guess for card 4: none")
        self.assertNotRegex(window.text(), "35|29|13|33")

    def test_by_keyboard_alone(self):
        window = self.open_board(OPENING, setup={"predict": True})
        window.key("alt+4")
        window.tab_to("Our guess")
        window.type("35\n")
        window.tab_to("Next")
        window.key("space")
        window.find("Guess for card 2: 35, right")
        window.key("alt+3")
        window.tab_to("Picks in order")
        window.type("5 8\n")
        window.tab_to("Group 1: total 13", key="shift+Tab")
        window.key("Return")
        window.tab_to("Review")
        window.key("space")
        window.find("The first mistake is pick 1.")
        window.tab_to("Group 1: total 13")
        window.key("Right", "Right", "Return")
        window.find(re.compile("^Pick 2, card 8"))

    def test_a_huge_board_claims_nothing_unproven(self):
        window = self.open_board("1-5000")
        window.click("Explain")
        window.click("Stop")
        window.find(re.compile("First card .* best total ≥"))
        window.find("Keep Searching")
        self.assertNotIn("The best total is", window.text())
        window.click("Proof")
        window.click("Show all")
        window.wait_for_text("cannot confirm the first card")


class Argument(ExplainTest):
    def test_a_clicker_reveals_one_thing_at_a_time(self):
        window = self.open_board(OPENING)
        window.key("F5")
        window.click("Explain")
        self.assertNotRegex(window.text(), "35|29|13|33")
        window.fill("Our guess", "33\n")
        self.assertNotRegex(window.text(), "35|29|13|wrong")
        self.assert_reveals(window, "best total 35", "best total 29", "best total 13",
                            "best total 33", "Only a game that starts with 2")
        window.click("Strategies")
        self.assert_reveals(window, "“Largest card” throughout: 33", "“Smallest card” throughout",
                            "“Largest prime” throughout: 13", "“Best gain” throughout: 33",
                            "“The best game” throughout: 35", "Smallest card: Right first card")
        window.click("Two rules")
        self.assert_reveals(window, "One shared 1. Optimal orders: 2",
                            "Separate ones. Optimal orders: 3", "need not go first")

    def test_a_right_first_card_is_not_called_a_success(self):
        window = self.open_board("1-12")
        window.click("Explain")
        window.click("Strategies")
        window.find("Replay “Largest prime” throughout: 33")
        window.find("Largest prime: Right first card")
        window.find("No strategy reaches 50: a right first card is not enough.")

    def test_strategies_replay_and_follow_the_board(self):
        window = self.open_board("1 2 4 3 9 27 5 25")
        window.click("Explain")
        window.click("Strategies")
        window.find("Smallest card: Wrong first card")
        self.assert_replays(window, "Replay “Smallest card” throughout: 36", 36)
        self.assert_replays(
            window, "Replay “Smallest card” with best play after its first card: 54", 54)

        window.click("Build")
        window.click("Text")
        window.fill("Cards as text", "1 2 4 8 5 25\n")
        window.click("Explain")
        window.find("Smallest card: Right first card")


class Class(ExplainTest):
    def test_a_vote_is_tapped_or_typed(self):
        window = self.open_board(OPENING)
        window.click("Class")
        window.click("Vote")
        window.click("Hands for card 8: 0", times=3)
        window.click("One hand fewer")
        window.find("Hands for card 8: 2")
        window.fill("Hands", "7\n")
        window.type("1000\n")
        window.wait_for_text("999")
        window.fill("Hands", "12\n")
        window.click("Hands for card 4: 0")
        window.key("plus")
        window.find("Fit the picture")
        window.key("0")
        window.wait_until_gone("Fit the picture")
        window.type("10\n")
        window.restart()
        window.click("Class")
        window.click("Vote")
        window.find("Hands for card 4: 10")
        window.find("Hands for card 8: 7")
        window.find("Hands for card 25: 12")

    def test_the_scoreboard_tells_nothing_until_asked(self):
        window = self.open_board(OPENING)
        window.key("F5")
        window.click("Class")
        window.fill("Picks in order", "25 5\n")
        window.wait_for_text("Pick 2 breaks the rules. Card 5 has already gone")
        window.fill("Picks in order", "25->8\n")
        window.find("Can anyone beat 33?")
        self.assert_reveals(window, "25 → 8", "The best total is 35.")

        window.key("Next", "Next")
        window.fill("Group’s name", "<b>A & B\n")
        window.type("36\n")
        window.find("Can anyone beat 36?")
        window.find("<b>A & B: total 36, not checked")
        self.assertNotRegex(window.text(), "35|→")
        window.key("Next", "Next")
        window.click("<b>A & B: total 36, which no game reaches")
        window.fill("Picks in order", "5 8\n")
        window.click("<b>A & B: total 13")
        window.fill("Group’s name", "B\n")
        window.click("B: total 13")
        window.click("Remove the entry")
        self.assertNotIn("total 13", window.text())
        window.click("Undo")
        window.click("B: total 13")
        window.click("Review", role="button")
        self.assert_reveals(window, "Starting with 5 gave up 22", "Could this game",
                            "Starting with 25 gave up 2")

    def test_games_side_by_side_each_on_its_own_board(self):
        attempts = [{"name": "A", "picks": [2, 25]}, {"name": "B", "picks": [2, 25, 8]},
                    {"name": "C", "picks": [11, 12], "board": 7, "cards": "1-12"}]
        window = self.open_board(OPENING, (5, 8), {"attempts": attempts})
        window.click("Review")
        window.find("Starting with 5 gave up 22. Card 2 would have kept 35 within reach.")
        window.click(re.compile("Played game: Pick 2"))
        window.find("Pick 2, card 8, gave up nothing: 13 was still within reach.")
        window.click("A: total 27")
        window.find("No mistake so far, but picks remain.")
        window.click("C: total 23")
        window.wait_for_text(re.compile("^Pick 2, card 12, gave up 17. .* kept 50", re.M))
        window.click("Played game: total 13")
        window.click("Move to the Scoreboard")
        window.find("Group 4: total 13")
        self.assertNotIn("C: total", window.text())
        window.click("B: total 35")
        window.click("Review", role="button")
        window.find("This is an optimal order.")
        self.assert_replays(window, "Replay", 35, "Class")

    def test_every_view_fits_a_small_screen_in_korean(self):
        attempts = [{"name": f"{n}모둠", "picks": [11, 12]} for n in range(1, 41)]
        window = self.open_board("1-12", (9,), {"predict": True, "attempts": attempts},
                                 language="ko")
        for tab, view, shown in (("풀이", "첫 카드", "첫 카드 12의 답 보기"),
                                 ("풀이", "전략", "가장 큰 소수: 첫 카드는 맞아요"),
                                 ("우리 반", "손들기", "12에 손 든 사람"),
                                 ("우리 반", "점수판", "40모둠: 합 23"),
                                 ("우리 반", "복기", "처음에 9를 골라서")):
            window.click(tab, role="tab")
            window.click(view, role="tab")
            window.wait_for_text(shown)
            for widget in window.find_all():
                self.assertLessEqual(widget.box.x + widget.box.width, 1024, widget)
                self.assertLessEqual(widget.box.y + widget.box.height, 600, widget)
