"""The Sheets tab and the ready lesson, by real clicks and keys, with no printer and no viewer."""

import json
import re

from printed import board_of, pages
from support.pdf import pdf_facts
from support.window import WindowTest

TITLE = "<b>1반 & 2반"


class Sheets(WindowTest):
    def save(self, window, name):
        window.click("Save as PDF…")
        window.choose_file(self.folder / name)
        window.wait_for_text(f"Saved “{name}”.")
        return pages(self.folder / name)

    def test_worksheets_today_and_keys_tomorrow(self):
        window = self.open(size=(1024, 600))
        window.click("Sheets")
        window.click("Add a Question")
        window.type("Not this one\n")
        window.fill("Question 2", " \n")  # A question left blank goes, and the rest move up.
        window.click("Remove question 3")
        window.fill("Question 1", " Why 2 < 5? \n")
        window.click("Add a Question")
        window.type("And then?")
        window.click("Copy the Questions")
        self.assertRegex(window.clipboard().decode(),
                         r"^1\. Why 2 < 5\?\n2\. In your best game.*\n3\. And then\?\n$")

        window.click("More Options")
        window.click("Letter")
        window.key("Escape")
        window.click("Class Set")
        window.choose("Kind of board", "All four strategies fail")
        window.fill("Boards", "3\n")
        window.click("Other Boards")
        window.find("1 / 3")
        window.click("Next Sheet")
        window.find("2 / 3")
        window.fill("Title", TITLE)  # Still being typed when Save is clicked.
        sheets = self.save(window, "sheets")
        self.assertEqual(len(sheets), 3)
        self.assertIn(TITLE, sheets[0])
        self.assertIn("1. Why 2 < 5?", sheets[2])
        self.assertIn("(letter)", pdf_facts(self.folder / "sheets"))

        window.restart()
        window.click("Sheets")
        window.click("Answer Key")
        overview = self.save(window, "key.pdf")[0]
        for number, sheet in enumerate(sheets, 1):
            self.assertRegex(overview, rf"\n{number} \S+ {board_of(sheet).replace(' ', ', ')} ")

        window.fill("Largest card", "5\n")
        window.wait_for_text("No such board has 12 cards up to 5.")
        self.assertNotIn("enabled", window.find("Print…").states)

    def test_a_board_of_the_set_opens_and_the_set_is_one_edit(self):
        window = self.open(size=(1024, 600))
        window.click("Sheets")
        window.click("Class Set")
        window.find("1 / 28")
        window.key("ctrl+z")
        window.wait_until_gone("Other Boards")
        window.key("ctrl+shift+z")
        window.click("Open a Board")
        cards = window.wait_for_text(re.compile(r"#3: (.*)"))
        window.click(cards[0])
        for card in cards[1].split(", "):
            window.find(f"Card {card}")

    def test_a_korean_question_breaks_only_between_words(self):
        page = {"activity": "tax", "name": "", "moves": [], "setup": {
            "cards": "1-6", "questions": ["가" * 36, " ".join(["가" * 12] * 3)]}}
        path = self.folder / "a.yaksu"
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [page]}))
        window = self.open(path, size=(1024, 600))
        window.click("Sheets")
        box = window.find("Question 2").box
        self.assertLess(box.width, 300, "A question with no spaces widens the panel.")
        window.click((box.x + box.width - 10, box.y + 16))
        window.type("!")
        self.assertRegex(window.find("Question 2").text, "^가{12} ?!")

    def test_a_missing_print_portal_is_reported(self):
        window = self.open(env={"GDK_DEBUG": "portals"})  # As in a Flatpak, but none answers.
        window.click("Sheets")
        window.click("Print…")
        window.wait_for_text("Could not print. Save as PDF instead.")

    def test_ready_lesson_prints_to_a_file(self):
        window = self.open(size=(1024, 600))
        window.choose("Ready Lessons", "The Best First Card")
        window.find("Learn the game")
        window.click("Sheets")
        window.click("Print…")
        window.click("Preview")  # Leads back to our own preview, and starts no viewer.
        window.wait_until_gone("Preview")
        window.click("Print…")
        window.click("Print to File")
        window.click("Print", role="button")
        printed = window.wait_until(lambda: [path for path in window.home.rglob("*.pdf")
                                             if b"%%EOF" in path.read_bytes()], "the printed file")
        [page] = pages(printed[0])
        self.assertIn("\n1 1 2 3 4 5 6\n", page)
