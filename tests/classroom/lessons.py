"""A day of lessons, given with one hand of hands.py. YAKSU_SHOTS names a folder for screenshots."""

import itertools
import json
import os
import re
from pathlib import Path


def number(digits):
    """Finds it in a name of either language."""
    return re.compile(rf"(?<!\d){digits}(?!\d)")


class Day:
    def __init__(self, hand):
        self.hand, self.window = hand, hand.window
        self.shots = itertools.count(1)

    def give(self):
        self.prepare()
        self.present(self.tax_collector)
        self.save_and_reopen()
        lessons = {"Fibonacci Nim": self.nim, "Primes Lab": self.primes,
                   "Probability": self.probability, "Ropes": self.ropes, "Balance": self.balance}
        for page, (activity, lesson) in enumerate(lessons.items(), 2):
            self.hand.add_page(page, activity)
            self.present(lesson)

    def press(self, *names):
        for name in names:
            self.hand.press(name)

    def see(self, *names):
        for name in names:
            self.hand.see(name)
        if folder := os.environ.get("YAKSU_SHOTS"):
            self.window.screenshot(Path(folder) / "{}-{}-{:02}.png".format(
                self.window.options["language"], type(self.hand).__name__, next(self.shots)))

    def show(self, tab, *names):
        self.hand.show(tab)
        if self.window.has(self.hand.name("The answers are covered")):
            self.press("Uncover")
        if names:
            self.see(*names)

    def present(self, lesson):
        self.hand.present()
        self.window.find(state="fullscreen")
        lesson()
        self.hand.present()
        self.window.wait_until(lambda: not self.window.has(state="fullscreen"), "a window")

    def written(self, ending):
        """Accepts the dialog's folder and name, and returns what the file then holds."""
        self.hand.accept_file()
        path, = self.window.wait_until(
            lambda: list(self.window.dialog_folder.glob(f"*.{ending}")), f"a {ending} file")
        return path.read_bytes()

    def prepare(self):
        self.show("Build")
        self.press("Clear", *map(str, (1, 2, 3, 4, 5, 9, 25, 27)))
        self.see("Card 27")
        self.show("Sheets")
        self.press("Class Set")
        self.hand.enter("Boards", "24")
        self.see("1 / 24")
        self.press("Save as PDF…")
        assert self.written("pdf").startswith(b"%PDF")
        self.press("Answer Key")
        self.see(re.compile(r"^1 / \d+$"))
        self.show("Play")

    def tax_collector(self):
        self.press("Card 27")
        self.see("Card 25")
        self.press("Pick", "Card 25", "Pick", "Card 4", "Pick")
        self.see("Your total: 56", "Game over. You beat the collector, 56 to 20.")
        self.press("Review")
        self.show("Explain")
        self.show("Review", number("59"))
        self.show("First cards", "Replay the best game after card 3")
        self.show("Why")
        self.press("Next Step", "Next Step")
        self.see(re.compile(r"^Step 3 of|3단계|3 / "))
        self.show("Strategies", re.compile(r": 56$"))
        self.show("Two rules", re.compile(r": 59$"))
        self.show("Orders", "6", "3, 4, 25, 27")
        for picture, item in ("Map", "Start"), ("Before", "Card 3, may come next"), ("List", "CSV"):
            self.press(picture)
            self.see(item)
        self.show("Play")

    def save_and_reopen(self):
        self.hand.save()
        assert json.loads(self.written("yaksu"))["pages"][0]["moves"] == [27, 25, 4]
        self.hand.quit()
        self.window.start()
        self.see("Your total: 56")
        self.hand.choose("Main menu", "New Lesson")
        self.hand.see("Your total: 0")
        self.hand.choose("Main menu", "Recent Lessons", re.compile(r"^[^•]*\.yaksu$"))
        self.hand.see("Your total: 56")

    def nim(self):
        self.hand.enter("Stones", "12")
        self.press("Take 2", "Take", "Show Strategy")
        self.see("10 = 8 + 2")
        self.press("Show Strategy", "Take 2", "Take", "Take 3", "Take", "Take 5", "Take")
        self.show("Review", number("12"))
        self.show("Who Wins")
        self.press("Open All")
        self.see("Close All")
        self.show("Strategy Tree", "Start with 12")
        self.show("Fibonacci")
        self.press("Add a Stone")
        self.see(re.compile(r"5 \+ 3 = 8"))
        self.press("Rabbits")
        self.hand.enter("Month", "6")
        self.see(number("13"))
        self.press("The square test")
        self.see(number("2209"))

    def primes(self):
        self.press("Split 360", "Split All")
        self.see("360 = 2³ × 3² × 5")
        self.show("GCD, LCM")
        self.press("Show Answers")
        self.see(number("1,?260"))
        self.show("Prime Test")
        self.press("Go to √n")
        self.see("Divide by 9")
        self.show("Sieve")
        self.press("Skip Ahead", "Skip Ahead")
        self.see("Odd only")
        self.show("Count Primes")
        self.press("Count up to 10,000")
        self.see(number("1,229"))

    def probability(self):
        self.show("Events")
        self.press("Card 3 in A")
        self.see("Event A")
        for tab in "Diagram", "Formulas", "Independence":
            self.show(tab)
            self.press("Show Answers")
            self.see(re.compile("3 over 10|10분의 3"))
        self.hand.see(re.compile("A: 2-4, 6, 8, 10"))
        self.show("Draws")
        self.press("+1,000")
        self.see(number("1,000"))

    def ropes(self):
        self.press("Rope 1, left end", "Rope 1, right end", "Rope 2, left end", "Let It Burn")
        self.see("0 min")
        self.press("Rope 2, right end", "Start the Stopwatch", "Let It Burn", "Stop the Stopwatch")
        self.see("15 min")
        self.show("Plan", "Next Step")
        self.show("All Times", re.compile(r"^120"))

    def balance(self):
        self.press("Ball 1", "Ball 2", "Ball 3", "Right pan", "Ball 4", "Ball 5", "Ball 6", "Weigh")
        self.see("Weighings: 1 of 2")
        self.show("Plan", re.compile("1–3.*4–6"))
