"""Times each command of yaksu-cli on a classroom's input and a large one.

Run it as tests/run THIS-FILE short, or with `large`. YAKSU_CLOCK=cpu gives processor time.
"""

import json
import os
import random
import resource
import shlex
import statistics
import time

from extremes import long_game, taught_page, text
from support.cli import CliTest
from support.lessons import READY, in_language, write_lesson

CHANCE = random.Random(2027)
SMALL = shlex.quote(text([1, *CHANCE.sample(range(2, 70), 23)]))
LARGE = shlex.quote(text([1, *CHANCE.sample(range(2, 700), 239)]))
COMMANDS = [
    ("solve --first", SMALL, LARGE),
    ("orders --limit 1000", SMALL, LARGE),
    ("orders --csv --limit 1000", SMALL, LARGE),
    ("check", f"1-48 --moves '{text(long_game(48))}'", f"1-480 --moves '{text(long_game(480))}'"),
    ("prove", SMALL, "1-100"),
    ("mark --answers answers.txt", "1-48", "1-100"),
    ("mark --answers set.txt", "--easy 8 --middle 14 --hard 6", "--class-set 100 --size 30"),
    ("save -o a.yaksu", SMALL, "1-5000"),
    ("chains", "2:5 3:3 7:2", "2:1000 3:999 5:998 999983:997"),
    ("find --seed 41", "--count 1", "--count 300 --size 30 --largest 400"),
    ("find hard --seed 41", "--count 1", "--count 300"),
    ("export proof -o a.pdf", SMALL, "1-40"),
    ("export key -o mixed.pdf", "--easy 8 --middle 14 --hard 6", "--easy 30 --middle 40 --hard 30"),
    ("export worksheet --page all -o a.pdf", "--file ready.yaksu", "--file long.yaksu"),
    ("export key --page all -o a.pdf", "--file ready.yaksu", "--file long.yaksu"),
    ("export plan -o a.pdf", "--file ready.yaksu", "--file long.yaksu"),
    ("export web -o a.html", "--file ready.yaksu", "--class-set 100 --size 30"),
    ("export board -o a.png", SMALL, LARGE),
    ("export tree -o a.pdf", "1-14", "1-22"),
    ("export map -o a.svg", "1-26", "1-39"),
    ("export before -o a.png", "1-60", LARGE),
    ("export worksheet -o a.pdf", SMALL, "--class-set 100 --size 30"),
    ("export key -o a.pdf", SMALL, "--class-set 100 --size 30"),
    ("export cards -o a.pdf", SMALL, "1-5000"),
    ("nim", "83", "999999999999999989"),
    ("fibonacci", "377", "7" * 10000),
    ("factor", "1001 360 97", "18446743979220271189"),
    ("gcd", "120 126 450", text(CHANCE.randrange(2 ** 64) for _ in range(1000))),
    ("primes", "1000", "999999999 --count"),
    ("venn --a prime --b odd", "--outcomes 1-36", "--outcomes 1-5000 --draws 100000"),
    ("ropes", "60,40,30 --target 35", "61,53,47,37,29,17 --target 1/2"),
    ("ropes --list", "60,40,30", "61,53,47,37,29,17"),
    ("balance --unknown", "12", "1000"),
]


def seconds():
    if os.environ.get("YAKSU_CLOCK") == "cpu":
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    return time.monotonic()


class Bench(CliTest):
    def setUp(self):
        super().setUp()
        (self.folder / "ready.yaksu").write_text(
            json.dumps(in_language(READY["1-first-card"], "ko")))
        write_lesson(self.folder / "long.yaksu", *(taught_page(last, 1) for last in range(12, 22)))
        (self.folder / "answers.txt").write_text(
            "".join(f"P{n} #1: {text(long_game(48, n))}\n" for n in range(2, 42)))
        (self.folder / "set.txt").write_text("".join(
            f"P{n} #{n}: {card}\n" for n in range(1, 29) for card in (n + 1, n + 2)))

    def milliseconds(self, line):
        start = seconds()
        self.run_cli(*shlex.split(line))
        return 1000 * (seconds() - start)

    def time_all(self, column, heading):
        print(f"# {heading}, median of 3, in ms")
        for row in COMMANDS:
            figure = statistics.median(self.milliseconds(f"{row[0]} {row[column]}")
                                       for _ in range(3))
            print(f"# {row[0]:<40}{figure:8.0f}", flush=True)

    def test_short(self):
        self.time_all(1, "A classroom's input (target 100)")

    def test_large(self):
        self.time_all(2, "A large input")
