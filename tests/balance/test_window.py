"""The balance in the window."""

import itertools
import json
import re

from PIL import ImageChops

from support.greyscale import grey, share
from support.window import WindowTest

SPOIL_FREED_MEMORY = {"MALLOC_PERTURB_": "165", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
TILTS = ("Left sinks", "Right sinks", "Stays level")


def weigh(window, number):
    """Returns the group that holds the heavier ball: 0 on the left, 1 on the right, 2 neither."""
    window.click("Weigh")
    return TILTS.index(window.wait_for_text(re.compile(rf"{number}\. .* against .*: (.*)"))[1])


class Balance(WindowTest):
    def open_puzzle(self, balls, goal=0, games=([],), **options):
        """A page for each list of moves."""
        path = self.folder / "balance.yaksu"
        setup = {"balls": balls, "goal": goal, "unknown": True, "adversary": True}
        path.write_text(json.dumps({"format": "yaksu", "version": 1, "pages": [
            {"activity": "balance", "name": "", "setup": setup, "moves": moves}
            for moves in games]}))
        return self.open(path, size=(1024, 600), **options)

    def test_the_opening_puzzle_is_solved_by_clicks(self):
        window = self.open(size=(1280, 700), activities=["balance"])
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
        window.find("At worst 2. None is better.")
        window.click("Empty the Pans")
        window.drag(f"Ball {first}", "Left pan")
        window.drag(f"Ball {first + 2}", "Right pan")
        window.find("This weighing is not needed.")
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
        window = self.open_puzzle(12, goal=3, animations=True, env=SPOIL_FREED_MEMORY)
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
        window.key(*["Next"] * 3)
        self.assertNotIn("It takes", window.text())
        window.key("Next")
        window.wait_for_text("It takes 3 weighings")
        window.click("1–4 against 5–8")
        window.wait_until_gone(re.compile("^Left sinks: "))
        window.click("After the weighings so far")
        window.wait_for_text("there are 20")
        window.fill("Number of balls", "1001\n")
        window.wait_for_text("1,000")
        window.fill("Number of balls", "1000\n")
        self.assertNotIn("there are 20", window.text())
        window.key(*["Next"] * 3)
        for step in "890–926 against", "964–976 against", "989–992 against", "997, 998 against":
            window.click(re.compile(f"^Stays level: {step}"))
        window.fill("Number of balls", "2\n")
        window.key("Next")
        window.wait_for_text("No plan can work")

    def test_a_balls_states_differ_without_colour(self):
        """Ball 5 is looked at in each state, so that its number makes no difference."""
        def load(left, right):
            return {"seed": 1, "left": left, "right": right}

        tilted = [{"weigh": "left_down"}, load("", "")]
        games = {"either": [], "on a pan": [load("5", "")],
                 "heavier": [load("5", "6"), *tilted], "lighter": [load("6", "5"), *tilted],
                 "normal": [load("6", "7"), *tilted]}
        for balls, dark in (12, False), (100, False), (100, True):
            window = self.open_puzzle(balls, games=games.values(), dark=dark)
            box, looks = window.find("Ball 5").box, {}
            for state in games:
                looks[state] = grey(window, box)
                window.key("ctrl+Page_Down")
            for pair in itertools.combinations(looks, 2):
                change = share(ImageChops.difference(*map(looks.get, pair)), 50, 255)
                # A class must tell these two apart in one tray, at a glance.
                least = 0.25 if pair == ("heavier", "lighter") else 0.03
                self.assertGreater(change, least, (balls, dark, pair))
