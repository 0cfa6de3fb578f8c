"""Times each command of yaksu-cli on a classroom's input and a large one: tests/run THIS-FILE."""

import random
import shlex
import statistics
import time

from extremes import long_game, text
from support.cli import CliTest

CHANCE = random.Random(2027)
SMALL = shlex.quote(text([1, *CHANCE.sample(range(2, 70), 23)]))
LARGE = shlex.quote(text([1, *CHANCE.sample(range(2, 700), 239)]))
COMMANDS = [
    ("solve --first", SMALL, LARGE),
    ("orders --limit 1000", SMALL, LARGE),
    ("orders --csv --limit 1000", SMALL, LARGE),
    ("check", f"1-48 --moves '{text(long_game(48))}'", f"1-480 --moves '{text(long_game(480))}'"),
    ("save -o a.yaksu", SMALL, "1-5000"),
    ("chains", "2:5 3:3 7:2", "2:1000 3:999 5:998 999983:997"),
    ("find --seed 41", "--count 1", "--count 300 --size 30 --largest 400"),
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


class Bench(CliTest):
    def milliseconds(self, line):
        start = time.monotonic()
        self.run_cli(*shlex.split(line))
        return 1000 * (time.monotonic() - start)

    def test_every_command(self):
        print(f"# {'median of 3, in ms':<28}{'classroom':>10}{'large':>10}  (target 100, none)")
        for command, *inputs in COMMANDS:
            figures = (statistics.median(self.milliseconds(f"{command} {one}") for _ in range(3))
                       for one in inputs)
            print(f"# {command:<28}" + "".join(f"{one:10.0f}" for one in figures), flush=True)
