"""Worksheets, keys and plans of any page, and of whole lessons."""

import json
import re

from support.cli import CliTest
from support.lessons import READY, in_language, page, write_lesson
from support.pdf import pdf_text


def squeezed(text):
    return re.sub(r"\s+", "", text)


def texts_in(value):
    """Every text that a ready lesson gives in two languages."""
    if isinstance(value, dict) and "en" in value:
        return [value]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return [text for part in parts for text in texts_in(part)]


class Handouts(CliTest):
    def printed(self, kind, *options):
        self.text("export", kind, *options, "-o", "out.pdf")
        return squeezed(pdf_text(self.folder / "out.pdf", "-raw"))

    def test_both_languages_of_a_ready_lesson_give_the_same_numbers(self):
        for text in texts_in(list(READY.values())):
            with self.subTest(text["en"]):
                self.assertRegex(text["ko"], "[가-힣]")
                english, korean = ({*re.findall("[0-9]+", text[key])} for key in ("en", "ko"))
                self.assertEqual(english, korean)

    def test_every_ready_lesson_prints_whole_and_its_notes_only_in_the_plan(self):
        for name, lesson in in_language(READY, "ko").items():
            (self.folder / "a.yaksu").write_text(json.dumps(lesson))
            steps = [step for one in lesson["pages"] for step in one["steps"]]
            for kind in "worksheet", "key", "plan":
                with self.subTest(name, kind=kind):
                    text = self.printed(kind, "--file", "a.yaksu", "--page", "all", "--language",
                                        "ko")
                    self.assertIn(squeezed(lesson["title"]), text)
                    for step in steps:
                        self.assertIn(squeezed(step["prompt"]), text)
                        self.assertEqual(squeezed(step["note"]) in text, kind == "plan")

    def test_only_the_key_has_the_answer_and_neither_has_a_classs_results(self):
        setup = {"cards": "1 2 4 8 5 25", "attempts": [{"name": "Minsu", "picks": [25, 8]}]}
        step = {"view": "table", "prompt": "<i>Best</i> & why?"}
        write_lesson(self.folder / "a.yaksu", page("tax", setup, step, "review"),
                     page("primes", {"compare": ["84", "90"]}))
        for number, answer in ("1", "35"), ("2", "1,260"):
            sheet, key = (self.printed(kind, "--file", "a.yaksu", "--page", number)
                          for kind in ("worksheet", "key"))
            self.assertIn(answer, key)
            self.assertNotIn(answer, sheet)
            self.assertNotIn("Minsu", sheet + key)
            self.assertEqual("<i>Best</i>&why?" in sheet, number == "1")

    def test_a_step_with_no_question_and_no_picture_is_only_in_the_plan(self):
        steps = "play", "vote", {"view": "scoreboard", "prompt": "Totals?"}, "review"
        write_lesson(self.folder / "a.yaksu", page("tax", {"cards": "1-12"}, *steps))
        for kind in "worksheet", "key", "plan":
            text = self.printed(kind, "--file", "a.yaksu", "--page", "all")
            self.assertIn("Totals?", text)
            self.assertEqual(["Vote" in text, "Review" in text], [kind == "plan"] * 2)

    def test_a_step_has_one_number_on_every_sheet(self):
        asked = [{"view": view, "prompt": f"Ask{view}?"} for view in ("table", "review", "why")]
        write_lesson(self.folder / "a.yaksu",
                     page("tax", {"cards": "1-8"}, "play", "vote", asked[0], "scoreboard"),
                     page("tax", {"cards": "1-9"}, "vote", "review", *asked[1:]))
        for kind in "worksheet", "key", "plan":
            text = self.printed(kind, "--file", "a.yaksu", "--page", "all")
            self.assertEqual(re.findall(r"(\d)\.Ask(\w+)", text),
                             [("2", "table"), ("4", "review"), ("5", "why")], kind)

    def test_a_worksheet_shows_the_board_whatever_its_first_step(self):
        """No pick takes 97, so only a picture of the whole board has it."""
        for view in "vote", "table", "strategies", "tree", "why", "boxes", "what-if":
            write_lesson(self.folder / "a.yaksu", page("tax", {"cards": "2 4 8 97"}, view))
            self.assertIn("97", self.printed("worksheet", "--file", "a.yaksu", "--page", "1"), view)

    def test_two_views_with_one_picture_print_it_once(self):
        write_lesson(self.folder / "a.yaksu", page("tax", {"cards": "1-12"}, "boxes"),
                     page("tax", {"cards": "1-12"}, "build-proof",
                          {"view": "boxes", "prompt": "The same?"}))
        one, two = (self.printed("worksheet", "--file", "a.yaksu", "--page", number).count("atmost")
                    for number in "12")
        self.assertEqual((one, two), (2, 2))

    def test_the_longest_ready_lesson_is_tightened_to_whole_sheets_of_paper(self):
        for language in "en", "ko":
            lesson = in_language(READY["1-first-card"], language)
            (self.folder / "a.yaksu").write_text(json.dumps(lesson))
            for kind, pages in ("worksheet", 4), ("plan", 2):
                self.printed(kind, "--file", "a.yaksu", "--page", "all", "--language", language)
                self.assertEqual(pdf_text(self.folder / "out.pdf").count("\f"), pages, kind)

    def test_a_key_answers_every_question(self):
        write_lesson(self.folder / "a.yaksu", page("tax", {"cards": "1 2 4 8 5 25"}, "play"),
                     page("nim", {"pile": 10}, "play", {"view": "review", "prompt": "Where?"}))
        text = self.printed("key", "--file", "a.yaksu", "--page", "all")
        self.assertIn("2→8→25", text)
        self.assertIn("Where?Answerswillvary.", text)

    def test_a_title_is_put_on_one_line_and_an_empty_one_is_none(self):
        write_lesson(self.folder / "a.yaksu", page("nim", {"pile": 12}, name="Stones"))
        for title, printed in ("a\n" * 30, "a " * 29), (" ", "Stones –"):
            self.text("export", "plan", "--file", "a.yaksu", "--title", title, "-o", "out.pdf")
            self.assertIn(printed, pdf_text(self.folder / "out.pdf"))

    def test_a_key_does_not_repeat_what_its_picture_says(self):
        write_lesson(self.folder / "a.yaksu", page("tax", {"cards": "1-12"}, "why"))
        self.assertEqual(self.printed("key", "--file", "a.yaksu", "--page", "all").count("50"), 1)

    def test_separate_ones_are_never_ignored(self):
        write_lesson(self.folder / "a.yaksu", page("tax", {"cards": "1 2 4 3 9"}, "play"))
        self.assertIn("Separateones", self.printed("worksheet", "--file", "a.yaksu", "--page", "1",
                                                   "--separate-ones"))
        sheets = {"title": "", "paper": "", "factors": False, "class_set": True, "count": 2,
                  "recipe": "all-fail", "size": 12, "largest": 100, "seed": 1}
        write_lesson(self.folder / "a.yaksu", page("tax", {"cards": "1 2 4", "sheets": sheets}))
        self.refused("export", "key", "--file", "a.yaksu", "--separate-ones", "-o", "a.pdf",
                     naming="usual rule")

    def test_refusals(self):
        write_lesson(self.folder / "a.yaksu", page("nim", {"pile": 12}))
        self.refused("export", "plan", "1-12", "-o", "a.pdf", naming="--file")
        self.refused("export", "plan", "-o", "a.pdf", naming="--file")
        self.refused("export", "key", "--file", "a.yaksu", "--page", "2", "-o", "a.pdf",
                     naming="--page")
        self.refused("export", "key", "--file", "a.yaksu", "--factors", "-o", "a.pdf",
                     naming="--title")
        for option, cause in ((["--separate-ones"], "--title"), (["--paper", "a3"], "a4 or letter"),
                              (["--title", "a" * 999], "longer")):
            self.refused("export", "plan", "--file", "a.yaksu", *option, "-o", "a.pdf",
                         naming=cause)
