"""What is on screen is what gets saved, whatever is still being typed."""

import json

from support.window import WindowTest


class Typing(WindowTest):
    def open_page(self, activity="tax", **more):
        self.path = self.folder / "a.yaksu"
        page = {"activity": activity, "name": "A", "setup": None, "moves": []} | more
        self.path.write_text(json.dumps({"format": "yaksu", "version": 2, "pages": [page]}))
        window = self.open(self.path)
        window.find("Page 1: A")
        return window

    def saved_page(self, window):
        before = self.path.stat().st_ino
        window.key("ctrl+s")
        window.wait_until(lambda: self.path.stat().st_ino != before, "the save")
        return json.loads(self.path.read_text())["pages"][0]

    def wait_for_draft(self, window, text):
        window.wait_until(lambda: any(text in draft.read_text()
                                      for draft in window.state_folder.glob("*.yaksu")), text)

    def test_too_long_a_question_is_refused_at_once_and_blocks_nothing(self):
        window = self.open_page(setup={"cards": "1-6", "questions": ["One", "Two", "Three"]})
        window.click("Sheets")
        window.set_clipboard("x" * 297)
        window.click("Question 1")
        window.key("ctrl+End", "ctrl+v")
        window.wait_for_text("Onexxx")
        window.type("\bxy")
        self.wait_for_draft(window, "One" + "x" * 297)
        window.wait_for_text("limit of 300 characters")
        window.click("Question 2")
        window.key("ctrl+a", "BackSpace")
        self.wait_for_draft(window, 'x","Three"')
        window.type("Again")
        shown = [window.find(f"Question {number}").text for number in (1, 2, 3)]
        self.assertEqual(shown, ["One" + "x" * 297, "Again", "Three"])
        self.assertEqual(self.saved_page(window)["setup"]["questions"], shown)

    def test_words_outlive_a_crash_and_are_undone_as_one(self):
        window = self.open_page(steps=[{"view": "play"}])
        window.fill("Page name", "Two ")
        self.wait_for_draft(window, '"Two"')
        window.type("words")
        window.find("Page 1: Two words")
        window.click("Undo")
        window.find("Page 1: A")
        window.click("Note and Order")
        window.click("Note")
        window.type("Half a no")
        self.wait_for_draft(window, "Half a no")
        window.kill()
        window.start()
        self.assertEqual(self.saved_page(window)["steps"][0]["note"], "Half a no")

    def test_a_number_waits_for_its_last_digit_or_any_action(self):
        window = self.open_page("nim", setup={"pile": 17})
        window.fill("Stones", "2")
        window.key("ctrl+a", "End")
        window.type("5")
        self.assertNotIn("enabled", window.find("Undo").states)
        self.assertEqual(self.saved_page(window)["setup"]["pile"], 25)
        window.fill("Stones", "31")
        window.process.terminate()
        window.wait_for_exit()
        window.start()
        self.assertEqual(self.saved_page(window)["setup"]["pile"], 31)
