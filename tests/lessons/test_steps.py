"""Making steps, presenting them, and the guide."""

import json
import re

from PIL import ImageStat

from support.lessons import page, write_lesson
from support.paths import SOURCE
from support.window import WindowTest

QUESTION = "A question for the class"
CHAINS = {"cards": "1 2 4 8 5 25"}


class Editing(WindowTest):
    def saved_steps(self, window, path):
        window.key("ctrl+s")
        window.wait_until(lambda: "•" not in window.widgets()[0].name, "the lesson to be saved")
        return [(step["view"], step.get("prompt", ""), step.get("note", ""), step.get("minutes", 0))
                for step in json.loads(path.read_text())["pages"][0].get("steps", [])]

    def test_steps_are_added_edited_reordered_removed_and_brought_back(self):
        path = write_lesson(self.folder / "a.yaksu", page("tax", CHAINS))
        window = self.open(path, size=(1024, 600))
        window.click("Keep as a Step")
        window.type("How <b>high</b> & why?\n")
        window.click("Build")
        window.find("This step shows another view.")
        window.key("F7")
        window.type("Add a card\n")
        window.click("Note and Order")
        window.click("Note", state="editable")
        window.type("Wait for them.")
        window.fill("Planned minutes", "7\n")
        window.click("Move Earlier")
        window.key("Escape")
        window.find("Step 1 of 2")
        play, build = ("play", "How <b>high</b> & why?", "", 0), (
            "build", "Add a card", "Wait for them.", 7)
        self.assertEqual(self.saved_steps(window, path), [build, play])

        window.choose("Step 1 of 2", re.compile("<b>high</b> & why"))
        window.find("Your total: 0")
        window.click("Note and Order")
        window.click("Remove the step")
        window.find("Step 1 of 1")
        self.assertEqual(self.saved_steps(window, path), [build])
        window.click("Undo")
        self.assertEqual(self.saved_steps(window, path), [build, play])

    def test_a_step_past_the_limit_is_refused_and_nothing_is_lost(self):
        path = write_lesson(self.folder / "a.yaksu", page("tax", CHAINS, *["play"] * 30))
        window = self.open(path)
        window.find("Step 1 of 30")
        window.key("F7")
        window.wait_for_text(re.compile("30 steps"))
        window.click("Note and Order")
        window.click("Note", state="editable")
        window.type("Kept.")
        window.set_clipboard("x" * 2000)
        window.key("ctrl+v")
        window.wait_for_text(re.compile("2,?000"), within="YkNoticeBar")
        window.key("Escape")
        self.assertEqual(self.saved_steps(window, path),
                         [("play", "", "Kept.", 0)] + [("play", "", "", 0)] * 29)


class Presenting(WindowTest):
    def test_page_up_steps_back_through_a_saved_game_and_changes_nothing(self):
        played = page("tax", CHAINS, moves=[2, 25])
        window = self.open(write_lesson(self.folder / "a.yaksu", played))
        window.find("Your total: 27")
        window.key("F5")
        self.assertFalse(window.has("Sheets"))
        for key, total in ("Page_Up", 2), ("Page_Up", 0), ("Page_Down", 2), ("Page_Down", 27):
            window.key(key)
            window.find(f"Your total: {total}")
            self.assertNotIn("•", window.widgets()[0].name)

    def test_a_step_of_an_unknown_view_still_asks_its_question(self):
        steps = {"view": "hologram", "prompt": "First?"}, {"view": "sheets", "prompt": "Second?"}
        window = self.open(write_lesson(self.folder / "a.yaksu", page("tax", CHAINS, *steps)))
        window.find("Step 1 of 2")
        window.key("F5")
        for step in steps:
            window.find(step["prompt"])
            window.find("Your total: 0")
            window.click("Go on")

    def test_any_question_fits_above_its_picture(self):
        prompts = "몇 가지일까요? ", "약수" * 150, "W" * 300, "1, 2(둘), “3”… 카드를 골라요. " * 12
        steps = [{"view": "play", "prompt": prompt} for prompt in prompts]
        window = self.open(write_lesson(self.folder / "a.yaksu", page("tax", CHAINS, *steps)),
                           language="ko", size=(1024, 600))
        window.find("1단계 (모두 4단계)")
        window.key("F5")
        for prompt in prompts:
            question = window.find(prompt.strip())
            self.assertEqual(question.box, question.seen)
            self.assertEqual(window.widgets()[0].box[2:], (1024, 600))
            window.key("Page_Down")

    def test_a_notice_covers_nothing_and_goes_with_its_view(self):
        window = self.open(size=(1024, 600))
        window.choose("Export the picture", "Copy Picture")
        notice = window.find("The picture is copied.")
        views = next(one for one in window.widgets() if one.type == "YkViewStack")
        self.assertLessEqual(notice.box.y + notice.box.height, views.box.y)
        window.click("Build")
        self.assertFalse(window.has(notice.name))

    def test_the_screen_goes_blank_and_the_next_key_only_brings_it_back(self):
        steps = [{"view": "play", "prompt": prompt} for prompt in ("First?", "Second?")]
        window = self.open(write_lesson(self.folder / "a.yaksu", page("tax", CHAINS, *steps)))
        window.find("Step 1 of 2")
        window.key("F5")
        window.find(state="fullscreen")
        for key, back in ("period", "Page_Down"), ("b", "b"):
            window.key(key)
            window.wait_until(lambda: ImageStat.Stat(window.screenshot().convert("L")).mean[0] < 2,
                              "a black screen")
            window.key(back)
            window.wait_until_gone("Blank screen")
            window.find("First?")

    def test_leaving_full_screen_through_the_window_manager_ends_it(self):
        window = self.open()
        window.key("F5")
        window.find(state="fullscreen")
        window.desktop.run("wmctrl", "-r", ":ACTIVE:", "-b", "remove,fullscreen")
        window.find("Sheets", role="tab")
        self.assertFalse(window.has("Go on"))

    def test_the_rules_stay_beside_the_board(self):
        window = self.open(language="ko", size=(1024, 600))
        window.key("F5")
        window.click("규칙")
        rules = window.find(re.compile("진약수는 자기 자신을 뺀"))
        window.wait_until(lambda: sum(window.find(re.compile("25")).box[::2]) < rules.box.x,
                          "the board to make room")
        window.click(re.compile("25"), times=2)
        window.find(re.compile(": 25$"))
        window.find(rules.name)


class Guide(WindowTest):
    def test_every_page_opens_from_the_contents_in_the_programs_language(self):
        for language, contents in ("ko", "차례"), ("en", "Contents"):
            folder = SOURCE / "docs/guide" / language
            window = self.open(language=language)
            window.key("F1")
            links = re.findall(r"\[(.+?)]\(([\w-]+\.md)\)", (folder / "README.md").read_text())
            self.assertEqual({name for _, name in links} | {"README.md"},
                             {path.name for path in folder.glob("*.md")})
            for index, (_, name) in enumerate(links):
                window.find(contents)
                # The first link leads to the other language.
                window.key(*["Tab"] * (index + 2), "Return")
                window.find((folder / name).read_text().splitlines()[0].removeprefix("# "))
                self.assertNotRegex(window.text("YkGuideWindow"), r"\*\*|]\(|\|-|```")
                window.click(contents)
            window.key("Escape")
