"""The notes of the lessons on Nim, the ropes and the balance, against the solvers."""

from support.cli import CliTest
from support.lessons import READY, in_language


def steps(lesson, activity):
    for page in in_language(READY[lesson], "en")["pages"]:
        if page["activity"] == activity:
            yield from ((page["setup"], step["view"], step["note"]) for step in page["steps"])


def listed(numbers):
    return ", ".join(map(str, numbers[:-1])) + f" and {numbers[-1]}"


class Notes(CliTest):
    def test_nim(self):
        for setup, view, note in steps("5-nim", "nim"):
            answer = self.json("nim", setup["pile"])
            if view == "play":
                self.assertIn(f"A wins by taking {' or '.join(map(str, answer['takes']))}.", note)
            if view == "plan":
                self.assertIn(f"{'A' if answer['wins'] else 'B'} can force a win", note)
            if view == "chart":
                piles = range(2, setup["chart"] + 1)
                lost = [pile for pile in piles if not self.json("nim", pile)["wins"]]
                self.assertIn(f"B wins from {listed(lost)}.", note)

    def test_ropes(self):
        for setup, view, note in steps("7-ropes-and-balance", "ropes"):
            if view == "plan":
                answer = self.json("ropes", setup["ropes"], "--target", setup["target"])
                self.assertEqual("cannot be done" not in note, answer["possible"])
            if view == "times":
                times = self.json("ropes", setup["ropes"], "--list")["intervals"]
                self.assertIn(f"The times are {listed(times)} min.", note)

    def test_balance(self):
        for setup, view, note in steps("7-ropes-and-balance", "balance"):
            weighings = self.json("balance", setup["balls"])["weighings"]
            self.assertIn(setup["goal"], (0, weighings))
            if view == "plan" and weighings > 1:
                self.assertIn(f"takes {weighings} weighings", note)
