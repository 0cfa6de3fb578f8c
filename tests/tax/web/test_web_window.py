"""From the window to the pupils' browsers and back."""

import re

from pupil import Pupil
from support.lessons import page, write_lesson
from support.window import WindowTest


class WholeWay(WindowTest):
    @classmethod
    def setUpClass(cls):
        cls.pupil = Pupil(cls.addClassCleanup)

    def hand_out(self, window, *options):
        window.click("Web Page for Pupils")
        for option in *options, "Save as Web Page…":
            window.click(option)
        window.choose_file(self.folder / "game.html")
        window.wait_for_text("Saved “game.html”.")
        self.pupil.open(self.folder / "game.html")

    def paste(self, window, lines):
        window.click("Marking")
        window.set_clipboard("\n".join(lines))
        window.click("Answers", state="editable")
        window.key("ctrl+v")
        window.wait_for_text(lines[-1])
        window.click("Mark")

    def test_a_class_set_is_played_and_marked(self):
        window, pupil = self.open(size=(1024, 600)), self.pupil
        window.click("Sheets")
        window.click("Class Set")
        self.hand_out(window, "Say when the best total is reached")
        self.assertEqual(len(pupil.texts("#numbers button")), 28)
        lines, totals, reached = [], {}, 0
        for name, number in ("Mina", 3), ("12번", 12), ("Jun", 28):
            pupil.choose(number)
            totals[name] = sum(pupil.play_greedily())
            reached += len(pupil.texts(".reached"))
            lines.append(pupil.sign(name))
        self.paste(window, lines)
        window.wait_for_text(f"{reached} of 3 reached the best total.")
        for name, total in totals.items():
            window.wait_for_text(f"Review {name}: {total} of ")

    def test_a_lessons_answers_go_to_their_own_pages(self):
        lesson = write_lesson(self.folder / "lesson.yaksu", page("tax", {"cards": "1-12"}),
                              page("tax", {"cards": "1-6"}, name="Small"))
        window, pupil = self.open(lesson), self.pupil
        window.click("Sheets")
        self.hand_out(window, "All the boards of the lesson")
        lines = []
        for name, number, picks in ("Mina", 201, (5, 4, 6)), ("Jun", 101, (12, 10)):
            pupil.choose(number)
            pupil.pick(*picks)
            lines.append(pupil.sign(name))
        self.paste(window, lines)
        window.wait_for_text("1 answer is marked on another page.")
        window.wait_for_text("0 of 1 reached the best total.")
        window.click("Small")
        window.click("Sheets")
        window.click("Marking")
        window.wait_for_text("1 of 1 reached the best total.")
        self.assertNotIn("Jun", window.text())

    def test_another_pages_class_set_is_found_for_its_answers(self):
        unstored = {"cards": "1-6", "sheets": {
            "title": "", "paper": "", "factors": False, "class_set": True, "count": 3,
            "recipe": "middle", "size": 10, "largest": 50, "seed": 1}}
        window = self.open(write_lesson(self.folder / "lesson.yaksu",
                                        page("tax", {"cards": "1-12"}), page("tax", unstored)))
        window.click("Sheets")
        self.paste(window, ["Mina #203: 99", "Jun #1: 11"])
        window.wait_for_text("0 of 1 reached the best total.")
        window.wait_for_text(re.compile(r"Mina.*\b99\b"), within="YkCanvas")
