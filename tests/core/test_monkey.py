"""Seeded random clicks and keys on every page. YAKSU_MONKEY="STEPS SEED" asks for another run."""

import os
import random
import re

import claims
from support.paths import DATA
from support.program import EVERY_ACTIVITY
from support.window import WindowTest

STEPS, SEED = map(int, os.environ.get("YAKSU_MONKEY", "150 1").split())

# What ends the program, leaves its window, or asks for a file.
AVOIDED = re.compile(r"^(Close|Minimize|Maximize|Language.*|About Yaksu|Keyboard Shortcuts)$|…$")
USABLE = {"button", "tab", "checkbox", "radio", "menu-item", "menu-item-checkbox", "list-item",
          "row", "switch", "combo-box", "option", "slider", "spin-button", "text-box", "grid-cell"}
KEYS = ("ctrl+z ctrl+z ctrl+y Tab shift+Tab Left Right Up Down Home End Escape plus minus 0 F5 F6 "
        "F9 Page_Down Page_Up ctrl+Page_Down ctrl+Page_Up alt+1 alt+2 alt+3 alt+4 alt+5 "
        "alt+6 alt+7").split()
TEXTS = ["1-12", "1-30", "1-300", "1-1500", "2 8 25", "0", "1", "2", "3", "7", "17", "60", "1000",
         "60, 45, 30", "1/2", "10^18", "18446744073709551615", "2S", "<b>&", "-3", ""]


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

    def test_random_use_brings_no_crash_complaint_or_stale_answer(self):
        window = self.open(animations=SEED % 2 == 0, activities=EVERY_ACTIVITY)
        chance, done, answers = random.Random(SEED), [], 0
        try:
            for step in range(STEPS):
                if step % 25 == 24:
                    window.key("Escape", *["ctrl+Page_Up"] * 6,
                               *["ctrl+Page_Down"] * (step // 25 % 6))
                if step % 500 == 499:
                    window.key("Escape", "Escape")
                    window.launch(DATA / "version-1.yaksu").wait()
                    print(f"# step {step + 1}: heap {window.vitals().heap:.1f} MB, resident "
                          f"{resident_megabytes(window.process)} MB, {answers} answers checked",
                          flush=True)
                done.append(self.act(window, chance))
                answers += claims.check(window)
        except AssertionError as error:
            raise AssertionError(f"After {len(done)} steps, ending in {done[-8:]}") from error
        window.check_log()
