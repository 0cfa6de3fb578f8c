"""Fibonacci Nim in the window, by real clicks and keys."""

import re

from support.lessons import page, write_lesson
from support.window import WindowTest


class Nim(WindowTest):
    def open_nim(self, **options):
        path = write_lesson(self.folder / "lesson.yaksu", page("nim", {"pile": 17}))
        return self.open(path, size=(1024, 600), **options)

    def test_two_teams_play_a_game_and_review_it(self):
        window = self.open_nim()
        window.fill("Stones", "1\n")
        window.wait_for_text("at least 2 stones")
        window.fill("Stones", "12\n")
        window.click("Players")
        window.fill("First player’s name", "<Owls> & Co\n")
        window.key("Escape")
        window.find("<Owls> & Co’s turn: take from 1 to 11")
        self.assertNotRegex(window.text(), "[Ww]inning|trap")

        window.click("Take 12, not allowed")
        window.wait_for_text("may not take the whole pile")
        window.click("Show Strategy")
        window.find("12 = 8 + 3 + 1")
        window.find("Take 1, a winning take")
        window.click("Take 4, the trap")
        window.wait_for_text("leaves 8, and B may then take up to 8")
        window.click("Take 4, the trap")
        window.click("Take 8, a winning take")
        window.click("Take")
        window.find("B wins!")
        window.click("Export the picture")
        window.click(re.compile(".*SVG.*"))
        window.choose_file(self.folder / "game.svg")
        window.wait_until((self.folder / "game.svg").exists, "the picture")

        window.restart()
        window.find("B wins!")
        window.click("Review")
        window.click("<Owls> & Co took 4 of 12: Gave the win away")
        window.find("12 stones")
        window.click("Undo")
        window.find("B wins!")

    def test_the_computer_answers_on_either_side(self):
        window = self.open_nim()
        window.choose("Players", "Against a perfect computer")
        window.key("Escape")
        window.fill("Stones to take", "2\n")
        window.find("13 stones")
        window.click("Undo")
        window.find("17 stones")

        window.choose("Players", "The computer moves first")
        window.key("Escape")
        window.find("B’s turn: take from 1 to 8")
        window.fill("Stones to take", "9\n")
        window.wait_for_text("at most 8", within="YkNoticeBar")
        window.click("Take 1")
        window.key("Right", "Right", "Right", "Right", "Return", "Return")
        window.find("Computer wins!")

    def test_a_class_finds_the_pattern(self):
        window = self.open_nim()
        window.click("Who Wins")
        self.assertNotRegex(window.text(), r"Pile \d+: ")
        window.click("Pile 13, closed")
        window.click("Next", times=7)
        window.find("Piles that B wins: 2, 3, 5, 8, 13")
        window.click("Pile 7: A wins")
        window.find("Taking 2 leaves 5, and whoever starts from there loses.")
        window.click("Pile 7: A wins")
        window.find("Pile 7, closed")

        window.key("F5")
        window.find("Pile 13, closed")
        self.assertNotRegex(window.text(), r"Pile \d+: |Taking")
        window.click("Pile 12, closed")
        window.wait_for_text("A trap: taking 4")
        window.key("Page_Down", "Page_Down")
        window.find("Why B wins from 3 stones")

        window.key("alt+4")
        self.assertNotIn("How A wins", window.text())
        window.key("Page_Down", "Page_Down")
        window.find("How A wins from 17 stones")
        window.click("After a take of 2, take 3 and leave 8")
        window.find("After a take of 3–6, take the rest and win")
        window.click("Take 4 and leave 13")
        window.wait_until_gone("After a take of 2, take 3 and leave 8")

        window.key("alt+5")
        window.find("5 stones: how many ways?")
        window.key(*["Page_Down"] * 4)
        window.find("5 stones: 3 + 2 = 5 ways")
        window.key("Page_Down")
        window.click("Month 11")
        window.key("Page_Down")
        window.find("Month 12: 144 + 89 = 233 pairs")
        window.key("Page_Down")
        self.assertNotIn("47²", window.text())
        window.key("F5")
        window.find("= 47²")
        window.fill("Number to test", "10^9999\n")
        window.wait_for_text("not a Fibonacci number")
        window.click("Copy the Working")
        self.assertIn("= 5" + "0" * 19997 + "4 ", window.clipboard().decode())

    def test_the_computer_waits_while_the_clicker_steps_back(self):
        window = self.open_nim()
        window.choose("Players", "Against a perfect computer")
        window.key("Escape")
        window.fill("Stones to take", "2\n")
        window.find("13 stones")
        window.key("F5", "Page_Up")
        window.find("15 stones")
        self.assertNotIn("is choosing", window.text())
        window.click("Take 1", times=2)
        window.key("Page_Up")
        window.find("17 stones")
        window.key("F5")
        window.find("13 stones")

    def test_every_reason_reads_from_the_back_row(self):
        step = {"view": "chart", "prompt": "?"}
        path = write_lesson(self.folder / "why.yaksu", page("nim", {"pile": 9, "chart": 30}, step))
        for language in "ko", "en":
            window = self.open(path, size=(1366, 768), language=language)
            window.key("F5")
            window.find(state="fullscreen")
            for pile in range(2, 31):
                window.key("Page_Down")
                seen = window.legibility()
                self.assertTrue(seen.whole and seen.reads_from_the_back_row, (language, pile, seen))

    def test_the_advice_gives_the_true_reason_for_the_limit(self):
        window = self.open_nim()
        for take, advice in ((2, "was 2, so you may take at most 4."),
                             (4, "was 4, so you may take at most 8."),
                             (7, "was 7, which allows up to 14, but the pile has only 4 left.")):
            window.fill("Stones to take", f"{take}\n")
            window.wait_for_text(advice)

    def test_the_tree_opens_whole_and_at_full_size_in_the_smallest_window(self):
        window = self.open_nim(language="ko")
        window.click("필승 전략")
        for pile in 17, 2, 8, 12, 13, 20, 21, 34, 100, 987, 1000:
            window.fill("돌", f"{pile}\n")
            window.find(f"돌 {pile:,}개로 시작")
            boxes = [one for one in window.find_all(within="YkCanvas") if one.box.width]
            self.assertGreater(len(boxes), 1, pile)
            for one in boxes:
                self.assertGreaterEqual(one.box.height, 33, (pile, one))
                self.assertEqual(one.seen, one.box, (pile, one))
