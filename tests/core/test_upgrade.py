"""A lesson made by clicks in the window of release 1.0.1 shows what it showed there."""

import json
import re
import shutil

from support.paths import DATA
from support.window import WindowTest

LESSON = DATA / "saved-by-1.0.1.yaksu"  # Never edit it.

# For each page: the tabs to click, and what 1.0.1 showed. It could find no set for the third.
SHOWN = [
    [([], "Your total: 33"), (["Explain"], "Guess for card 4: 30"),
     (["Class"], "<b>A & B: total 33"), (["Sheets"], "Why 2 < 5?"),
     (["Open a Board"], re.compile(r"1\D+2\D+3\D+5\D+13\D+21\D+35\D+46\D+65\D+78"))],
    [(["Sheets", "Open a Board"], re.compile(r"7\D+8\D+9\D+25\D+27\D+49\D+81"))],
    [],
    [(["Play"], "Your total: 5"),
     (["Sheets", "Open a Board"], re.compile(r"21\D+30\D+33\D+42\D+52\D+66\D+94"))],
    [([], "2모둠’s turn"), (["Who Wins"], "Piles that B wins: 2, 3, 13"),
     (["Fibonacci"], "7 stones: 8 + 5 = 13 ways"), (["Rabbits"], "Month 6: 8 + 5 = 13 pairs")],
    [([], "Split 20 another way"), (["GCD, LCM"], "60 = 2² × 3 × 5"),
     (["Find Primes"], "2 × 2 = 4"), (["Prime Test"], "101 ÷ 4 = 25, remainder 1")],
    [(["Find Primes", "Prime Test"], "101 ÷ 10 = 10, remainder 1")],
    [(["Factorise"], "720 = 2⁴ × 3² × 5"), (["Find Primes", "Prime Test"], "101 is prime")],
    [(["Draws"], "26 over 41")],
    [([], "You measured exactly 15 min.")],
    [([], "Still possible: 16 cases")],
]


class Upgrade(WindowTest):
    def test_a_lesson_of_1_0_1_shows_the_same_and_loses_nothing(self):
        path = shutil.copy(LESSON, self.folder / "old.yaksu")
        window = self.open(path)
        for views in SHOWN:
            for tabs, shown in views:
                for tab in tabs:
                    window.click(tab)
                window.wait_for_text(shown)
                if "Open a Board" in tabs:
                    window.key("Escape")
            window.key("ctrl+Page_Down")
        window.fill("Page name", "Last\n")
        window.key("ctrl+s")
        window.wait_until(lambda: "Last" in path.read_text(), "the save")

        expected = json.loads(LESSON.read_text())["pages"]
        expected[-1]["name"] = "Last"
        self.assertEqual(json.loads(path.read_text())["pages"], expected)
