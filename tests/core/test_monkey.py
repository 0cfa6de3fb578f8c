"""Seeded random clicks and keys on every page. YAKSU_MONKEY="STEPS SEED" asks for another run."""

import collections
import os
import random
import re
import shutil

import claims
from support.lessons import page, write_lesson
from support.paths import DATA
from support.program import EVERY_ACTIVITY
from support.window import WindowTest

STEPS, SEED = map(int, os.environ.get("YAKSU_MONKEY", "150 1").split())

# What ends the program, leaves its window, or asks for a file.
AVOIDED = re.compile(r"^(Close|Minimize|Maximize|Language.*|About Yaksu|Keyboard Shortcuts|Help)$"
                     r"|(?<!^Classes)…$")
USABLE = {"button", "tab", "checkbox", "radio", "menu-item", "menu-item-checkbox", "list-item",
          "row", "switch", "combo-box", "option", "slider", "spin-button", "text-box", "grid-cell"}
KEYS = ("ctrl+z ctrl+z ctrl+y Tab shift+Tab Left Right Up Down Home End Escape plus minus 0 F5 F6 "
        "F3 F7 F9 Page_Down Page_Down Page_Down Page_Up period "
        "ctrl+Page_Down ctrl+Page_Up alt+1 alt+2 alt+3 alt+4 alt+5 "
        "alt+6 alt+7").split()
TEXTS = ["1-12", "1-30", "1-300", "1-1500", "2 8 25", "0", "1", "2", "3", "7", "17", "60", "1000",
         "60, 45, 30", "1/2", "10^18", "18446744073709551615", "2S", "<b>&", "-3", "",
         "11 9 8", "25 8", "Mina #1: 11 12", "Jun #2: 4", "6 x 60"]
TAX_VIEWS = ("build play scoreboard vote review table strategies rules why boxes build-proof "
             "what-if tree map before list").split()
CLASSWORK = {"cards": "1-12", "what_if": 7, "votes": [{"card": 11, "hands": 9}],
             "attempts": [{"name": "A", "picks": [11, 12]}, {"name": "B", "total": 40},
                          {"name": "C", "picks": [25, 8], "board": 2, "cards": "1 2 4 5 8 25"}]}
PAGES = [page("tax", CLASSWORK, moves=[11, 9]),
         page("tax", CLASSWORK, *({"view": view, "prompt": "Why?"} for view in TAX_VIEWS)),
         *(page(activity, None) for activity in EVERY_ACTIVITY)]
OTHER_LESSONS = DATA / "version-1.yaksu", DATA / "version-2.yaksu"


def resident_megabytes(process):
    with open(f"/proc/{process.pid}/status") as status:
        return int(re.search(r"VmRSS:\s*(\d+)", status.read())[1]) // 1024


class Monkey(WindowTest):
    def act(self, window, chance):
        widgets = window.widgets()
        popover = [one for one in widgets if any("popover" in up.states for up in one.lineage)]
        usable = [one for one in popover or widgets
                  if one.role in USABLE and "enabled" in one.states and one.seen.width > 0
                  and not any(AVOIDED.search(up.name) for up in one.lineage)]
        # The frame is on every page, and would otherwise take most of the clicks.
        inside = [one for one in usable if one.is_within("YkViewStack") or one.role == "tab"]
        usable = inside if inside and chance.random() < 0.9 else usable
        roll = chance.random()
        if not usable or roll < 0.2:
            key = chance.choice(KEYS) if usable and not popover else "Escape"
            window.key(key)
            return key
        target = chance.choice(usable)
        if target.type == "YkAccessibleItem" and roll < 0.3:
            window.drag(target, chance.choice(usable), steps=2)
        else:
            window.click(target)
        if "editable" in target.states and "editable" in getattr(window.focused(), "states", ()):
            window.key("ctrl+a", "BackSpace")
            window.type(chance.choice(TEXTS) + "\n")
        elif target.type == "YkAccessibleItem" and roll > 0.7:
            window.key("Return")
        return target

    def wander(self, window, chance):
        """To any view of any page, and sometimes on to the next class or into presenting."""
        window.key("Escape", "Escape", "Escape")
        if chance.random() < 0.1 and window.has("Main menu"):
            window.choose("Main menu", "Next Class")
        number = chance.randrange(len(PAGES) if chance.random() < 0.6 else 2)
        window.desktop.xdotool("key", "--delay", 0, *["ctrl+Page_Up"] * len(PAGES),
                               *["ctrl+Page_Down"] * number)
        for within in "AdwHeaderBar", "YkViewStack":
            if tabs := window.find_all(role="tab", within=within):
                window.click(chance.choice(tabs))
        if window.has("Goals") and chance.random() < 0.7:
            window.click("Goals")
        elif chance.random() < 0.3:
            window.key("F5", "Page_Down")

    def test_random_use_brings_no_crash_complaint_or_stale_answer(self):
        lesson = write_lesson(self.folder / "lesson.yaksu", *PAGES)
        window = self.open(lesson, animations=SEED % 2 == 0)
        chance, done, answers = random.Random(SEED), [], collections.Counter()
        try:
            for step in range(STEPS):
                if step % 250 == 249:
                    window.key("Escape", "Escape")
                    other = self.folder / f"{step}.yaksu"  # A copy, since it may be saved over.
                    window.launch(shutil.copy(chance.choice(OTHER_LESSONS), other)
                                  if step % 1000 == 749 else write_lesson(other, *PAGES)).wait()
                    print(f"# step {step + 1}: heap {window.vitals().heap:.1f} MB, resident "
                          f"{resident_megabytes(window.process)} MB", flush=True)
                done.append(self.act(window, chance) if step % 8 else self.wander(window, chance))
                answers.update(claims.check(window))
        except AssertionError as error:
            raise AssertionError(f"After {len(done)} steps, ending in {done[-8:]}") from error
        window.check_log()
        print(f"# {answers.total()} answers checked: {dict(answers)}")
        self.assertTrue(answers)

    def test_each_kind_of_answer_is_recognised_and_a_wrong_one_is_not_believed(self):
        """Or a reworded sentence would go unchecked."""
        window = self.open(write_lesson(self.folder / "lesson.yaksu", PAGES[0]))
        for clicks, sentence in (
                (["Build", "Goals"], "Best total\nN"), (["Play", "Hint"], "from here, N"),
                (["Class"], "Can anyone beat N"), (["Show all"], "best total is N"),
                (["Vote"], "Hands for card N: N"),
                (["Explain"], "; best total N"), (["Proof", "Show all"], "Best total: N"),
                (["Boxes", "Show all"], "So the best total is N"),
                (["Build a proof"], "Ceiling N"), ([], "Floor: best game N"),
                (["What if?"], "With N"), (["Card 12, yours"], "Without N"),
                (["Orders"], "Optimal orders\nN"), (["Sheets", "Marking"], ": N of N")):
            for name in clicks:
                window.click(name)
            window.wait_until(lambda: sentence in "".join(claims.check(window)), sentence)
            drafted = claims.drafted_page(window) | {"presenting": False}
            for _, match, is_true in claims.showing(window.text()):
                wrong = [number + 100 for number in claims.numbers_of(match)]
                self.assertFalse(is_true(drafted, *wrong), match[0])
