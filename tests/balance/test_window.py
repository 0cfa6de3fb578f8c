"""The balance in the window."""

import json
import re

from support.window import WindowTest

SPOIL_FREED_MEMORY = {"MALLOC_PERTURB_": "165", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
TILTS = ("Left sinks", "Right sinks", "Stays level")


def weigh(window, number):
    """Returns the group that holds the heavier ball: 0 on the left, 1 on the right, 2 neither."""
    window.click("Weigh")
    return TILTS.index(window.wait_for_text(re.compile(rf"{number}\. .* against .*: (.*)"))[1])


class Balance(WindowTest):
    def test_the_opening_puzzle_is_solved_by_clicks(self):
        window = self.open(size=(1280, 700))
        window.click(re.compile("^Page .: Balance"))
        window.find("One ball in 9 is heavier. Find it in 2 weighings.")
        for name in ("Ball 1", "Ball 2", "Ball 3", "Ball 7", "Right pan",
                     "Ball 4", "Ball 5", "Ball 6"):
            window.click(name)
        window.click("Weigh")
        window.wait_for_text("The pans are uneven, 4 against 3")
        window.click("Ball 7, on the left pan")
        self.assertNotIn("At worst", window.text())
        window.click("Worst Case")
        window.wait_for_text("At worst 2")
        first = 1 + 3 * weigh(window, 1)
        window.find(f"May be heavier: {first}–{first + 2}")

        window.click("Empty the Pans")
        window.drag(f"Ball {first}", "Left pan")
        window.drag(f"Ball {first + 1}", "Right pan")
        odd = first + weigh(window, 2)
        window.click("Heavier ball")
        window.click(re.compile(rf"^Ball {odd}\b"), role="button")
        solved = f"Solved! Ball {odd} is heavier. You proved it in 2 weighings."
        window.find(solved)

        window.click("Restart")
        window.find("Still possible: 9 cases")
        window.key("ctrl+z")
        window.restart()
        window.find(solved)

    def test_keyboard_adversary_and_plans(self):
        path = self.folder / "balance.yaksu"
        setup = {"balls": 12, "goal": 3, "unknown": True, "adversary": True}
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [
            {"activity": "balance", "name": "", "setup": setup, "moves": []}]}))
        window = self.open(path, size=(1024, 600), animations=True, env=SPOIL_FREED_MEMORY)
        window.click("Weigh", times=4)  # Notices in quick succession must not outlive each other.
        window.wait_for_text("The pans are empty")
        window.click("Present")
        window.tab_to(re.compile("^(Ball \\d|Heavier ball|Left pan)"))
        window.key("End", "Return")
        window.find("Ball 12, on the left pan")
        window.click("Type the balls")
        window.fill("Balls on the right pan", "13\n")
        window.wait_for_text("There is no ball 13")
        window.fill("Balls on the right pan", "1\n")
        window.key("Escape", "Next")
        window.find("1. 12 against 1: Stays level")

        window.key("Prior", "Prior", "Prior")
        window.find("Ball 12")
        window.key("Next", "Next", "Next")
        window.click("Plan")
        self.assertNotIn("It takes", window.text())
        window.click("Uncover")
        window.wait_for_text("It takes 3 weighings")
        window.click("1–4 against 5–8")
        window.wait_until_gone(re.compile("^Left sinks: "))
        window.click("After the weighings so far")
        window.wait_for_text("there are 20")
        window.fill("Number of balls", "1001\n")
        window.wait_for_text("1,000")
        window.fill("Number of balls", "1000\n")
        for step in "890–926 against", "964–976 against", "989–992 against", "997, 998 against":
            window.click(re.compile(f"^Stays level: {step}"))
        window.fill("Number of balls", "2\n")
        window.wait_for_text("No plan can work")
