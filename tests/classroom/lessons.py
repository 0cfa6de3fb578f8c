"""A day of lessons, given with one hand of hands.py. YAKSU_SHOTS names a folder for screenshots."""

import itertools
import json
import os
import re
from pathlib import Path

from support.lessons import READY, in_language
from support.widgets import select


def number(digits):
    """Finds it in a name of either language."""
    return re.compile(rf"(?<!\d){digits}(?!\d)")


class Day:
    def __init__(self, hand):
        self.hand, self.window = hand, hand.window
        self.shots = itertools.count(1)
        self.ready = in_language(READY["1-first-card"], self.window.options["language"])

    def give(self):
        self.prepare()
        self.present(self.tax_collector)
        self.next_class()
        self.save_and_reopen()
        lessons = {"Fibonacci Nim": self.nim, "Primes Lab": self.primes,
                   "Probability": self.probability, "Ropes": self.ropes, "Balance": self.balance}
        for page, (activity, lesson) in enumerate(lessons.items(), 2):
            self.hand.add_page(page, activity)
            self.present(lesson)
        self.hand.choose("Main menu", "Ready Lessons", self.ready["title"])
        self.present(self.ready_lesson)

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
        if names:
            self.see(*names)

    def reveal(self, tab, answer):
        """Opens a view that is still a question, and goes on to its answer."""
        self.hand.show(tab)
        assert not self.shows(answer), f"{answer} shows unasked."
        self.go_on_until(answer)

    def shows(self, name):
        return select(self.window.settled_widgets(), self.hand.name(name))

    def go_on_until(self, name):
        for _ in range(20):
            self.hand.go_on()
            if self.shows(name):
                return self.see(name)
        raise AssertionError(f"Going on never showed {name}, only:\n{self.window.dump()}")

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
        self.hand.enter("Middle", "10")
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
        self.see("Your total: 56", "You scored 56. Can you score more?")
        self.press("Review")
        self.go_on_until(number("59"))
        self.show("Vote")
        self.press("Hands for card 25: 0")
        self.hand.enter("Hands", "12")
        self.see("Hands for card 25: 12")
        self.show("Scoreboard")
        self.hand.enter("Their total", "48")
        self.see("Can anyone beat 48?")
        self.reveal("Explain", number("59"))
        self.reveal("Strategies", re.compile(r": 56$"))
        self.reveal("Two rules", re.compile(r": 59$"))
        self.show("Proof")
        self.show("Boxes")
        self.go_on_until(re.compile(r"(So the best total is|그러므로 최고 합은) 59"))
        self.show("Build a proof", "Ceiling 75")
        self.press("Card 1, crossed out", "Make the Box")
        self.see("Ceiling 70")
        self.reveal("Orders", "6")
        self.see("3, 4, 25, 27")
        for picture, item in ("Map", "Start"), ("Before", "Card 3, may come next"), ("List", "CSV"):
            self.reveal(picture, item)
        self.show("Play")

    def next_class(self):
        self.hand.choose("Main menu", "Next Class")
        self.see("Your total: 0")
        self.press("Class 2")
        self.hand.choose_above(*(re.compile(f"^Open the class “Class {n}”|^“{n}반” 열기")
                                 for n in (2, 1)))
        self.see("Your total: 56")
        self.hand.dismiss()
        self.window.wait_until(lambda: self.window.find(state="active").type == "YkWindow")

    def ready_lesson(self):
        for step in [step for page in self.ready["pages"] for step in page["steps"]][1:3]:
            self.go_on_until(step["prompt"])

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
        self.reveal("Who Wins", re.compile("^(Pile 4|돌 4개): "))
        self.reveal("Strategy Tree", re.compile("^How A wins|갑이 이기는"))
        self.reveal("Fibonacci", re.compile(r"3 \+ 2 = 5"))
        self.show("Rabbits")
        self.hand.enter("Month", "6")
        self.go_on_until(number("13"))
        self.reveal("The square test", number("2209"))

    def primes(self):
        self.press("Split 360")
        self.go_on_until("360 = 2³ × 3² × 5")
        self.reveal("GCD, LCM", number("1,?260"))
        self.show("Find Primes")
        self.press("10")
        self.see("4, a multiple of 2")
        self.reveal("Prime Test", "97 is prime")
        self.reveal("Count Primes", number("168"))
        self.press("Count up to 10,000")
        self.go_on_until(number("1,229"))

    def probability(self):
        self.show("Events")
        self.press("Card 3 in A")
        self.see("Event A")
        for tab in "Cases", "Diagram", "Formulas", "Independence":
            self.reveal(tab, re.compile("3 over 10|10분의 3"))
        self.hand.see(re.compile("A: 2-4, 6, 8, 10"))
        self.show("Draws")
        self.press("+1,000")
        self.see(number("1,000"))

    def ropes(self):
        self.press("Rope 1, left end", "Rope 1, right end", "Rope 2, left end", "Let It Burn")
        self.see("0 min")
        self.press("Rope 2, right end", "Start the Stopwatch", "Let It Burn", "Stop the Stopwatch")
        self.see("15 min")
        self.reveal("Plan", re.compile("^45"))
        self.reveal("All Times", re.compile("^120"))

    def balance(self):
        self.press("Ball 1", "Ball 2", "Ball 3", "Right pan", "Ball 4", "Ball 5", "Ball 6", "Weigh")
        self.see("Weighings: 1 of 2")
        self.reveal("Plan", re.compile("1[–~]3.*4[–~]6"))
