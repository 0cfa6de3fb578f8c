"""Classes, and results that belong to their board, in the window."""

import json
import re

from support.paths import DATA
from support.window import WindowTest


class Classes(WindowTest):
    def test_each_class_keeps_its_game(self):
        window = self.open()
        window.click("Card 25", times=2)
        self.assertFalse(window.has("Class 1"))
        window.choose("Main menu", "Next Class")
        window.find("Your total: 0")
        window.click("Card 8", times=2)
        window.click("Class 2")
        window.fill("Name of class 1", "<b>3반")
        window.click("Open the class “<b>3반”")
        window.find("Your total: 25")
        window.click("Delete the class “<b>3반”")
        window.find("Your total: 8")
        window.click("Undo Deleting")
        window.find("Your total: 25")
        window.fill("Name of class 2", "Last")
        window.key("Escape")
        window.wait_until_gone("Name of class 2")

        window.restart()
        window.find("Your total: 25")
        window.click("<b>3반")
        window.click("Open the class “Last”")
        window.find("Your total: 8")
        for _ in range(10):
            window.click("Next Class")
        window.wait_for_text("The lesson is full.")
        window.wait_until(lambda: (last := window.find("Name of class 12")).seen == last.box)
        window.key("Escape")
        window.wait_for_window()
        window.choose("Main menu", "Next Class")
        window.wait_for_text("at most 12 classes")
        window.find("Class 12")

    def test_another_class_always_finds_the_answers_hidden(self):
        window = self.open()
        window.click("Card 25", times=2)
        window.click("Proof")
        window.click("Boxes")
        window.find("Show all")
        question = window.text(within="YkViewStack")
        for button in "Delete the class “Class 1”", "Next Class", "Open the class “Class 1”":
            with self.subTest(button):
                window.click("Show all")
                window.wait_for_text("35", within="YkViewStack")
                window.choose("Main menu", "Classes…")
                window.click(button)
                window.key("Escape")
                window.wait_for_window()
                window.click("Proof")
                window.click("Boxes")
                window.wait_until(lambda: window.text(within="YkViewStack") == question)

    def test_a_stray_click_on_the_chart_only_hides_results(self):
        path = self.folder / "a.yaksu"
        page = {"activity": "tax", "name": "", "moves": [25],
                "setup": {"cards": "25 8 5 4 2 1", "guesses": [{"card": 8, "total": 33}]}}
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [page]}))
        window = self.open(path)
        window.find("Your total: 25")
        for _ in range(2):
            window.click("Build")
            window.click(re.compile("^(Card )?77$"))
            window.restart()
        window.find("Your total: 25")
        window.key("ctrl+s")
        window.wait_for_text("Saved")
        saved, = json.loads(path.read_text())["pages"]
        self.assertEqual(saved["setup"]["guesses"], page["setup"]["guesses"])

    def test_a_copy_for_a_colleague_has_steps_and_no_results(self):
        path = self.folder / "mine.yaksu"
        path.write_bytes((DATA / "version-2.yaksu").read_bytes())
        window = self.open(path)
        window.find("2학년 3반")
        window.choose("Main menu", "Save a Copy Without Results…")
        window.accept_file(window.click)
        window.wait_for_text("Saved “mine (no results).yaksu”.")
        copy = (self.folder / "mine (no results).yaksu").read_text()
        self.assertIn("몇 점까지", copy)
        self.assertNotRegex(copy, "[12]모둠|3반|leftovers")
        window.find("mine.yaksu – Yaksu")
        window.find("2학년 3반")
