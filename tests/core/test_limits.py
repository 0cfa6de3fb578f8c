"""Every command refuses whatever is past a limit of docs/limits.md, within 2 GB of memory."""

import json
import resource
import subprocess

from support.cli import CliTest
from support.paths import program

MEGABYTE = 2**20
BOARD_COMMANDS = [
    ["solve"], ["orders"], ["check", "--moves", "2"], ["save", "-o", "out.yaksu"],
    ["export", "board", "-o", "out.pdf"], ["export", "key", "-o", "out.pdf"]]


def page(activity="tax", moves=(), **setup):
    return {"activity": activity, "name": "", "moves": list(moves),
            "setup": {"cards": "1-6"} | setup if activity == "tax" else setup}


def lesson(*pages, **more):
    return json.dumps({"format": "yaksu", "version": 2, "pages": pages} | more)


def with_steps(count, **step):
    return lesson(page() | {"steps": [{"view": "play"} | step] * count})


def nested(depth):
    return [nested(depth - 1)] if depth else []


# Each holds what is past the limit, and a part of the message.
BOARDS = [
    ("1000000000001", "largest card"), ("2^99999999999", "largest card"),
    ("9" * 100000, "largest card"),
    ("1-5001", "5,000"), ("1-1000000000000", "5,000")]

ENTRY = {"name": "Mina", "picks": [5]}
FILES = [
    (lambda: "1 " * (MEGABYTE // 2 + 1), "1 MB"),
    (lambda: b"\xff" * (32 * MEGABYTE), "1 MB"),
    (lambda: lesson(page()) + " " * (32 * MEGABYTE), "32 MB"),
    (lambda: lesson(*[page()] * 101), "100 pages"),
    (lambda: lesson(page(moves=[2] * 100001)), "100,000 moves"),
    (lambda: lesson(page(other=[0] * 500000)), "500,000"),
    (lambda: lesson(page(other=nested(32))), "nested"),
    (lambda: '{"format": ' + "[" * (31 * MEGABYTE), "nested"),
    (lambda: lesson(*[page(cards="1-5000")] * 99, page(cards="1-5001")), "5,000"),
    (lambda: with_steps(31), "30 steps"),
    (lambda: with_steps(1, prompt="x" * 301), "300"),
    (lambda: with_steps(1, note="x" * 2001), "2,000"),
    (lambda: with_steps(1, minutes=121), "120"),
    (lambda: lesson(page(), classes=[""] * 13, **{"class": 1}), "12 classes"),
    (lambda: lesson(page() | {"kept": [{"board": f"1-{last}", "setup": {}, "moves": [2]}
                                       for last in range(7, 248)]}), "240"),
    (lambda: lesson(page(attempts=[ENTRY] * 41)), "40"),
    (lambda: lesson(page(attempts=[ENTRY | {"name": "x" * 101}])), "100"),
    (lambda: lesson(*[page(attempts=[ENTRY | {"cards": "1-5000"}] * 40)] * 100), "60 cards"),
    (lambda: lesson(page(votes=[{"card": 2, "hands": 1000}])), "999"),
    (lambda: lesson(page(proof=[{"cards": "2 3", "keys": "1", "at_most": 1}] * 27)), "26"),
    (lambda: lesson(page("nim", pile=10**18 + 1)), "pile"),
    (lambda: lesson(page("nim", pile=9, first="x" * 31)), "30 characters"),
    (lambda: lesson(page("nim", pile=9, chart=201)), "chart"),
    (lambda: lesson(page("nim", pile=9, stones=17)), "stones"),
    (lambda: lesson(page("nim", pile=9, month=91)), "month"),
    (lambda: lesson(page("nim", pile=9, tested="9" * 10001)), "10,000"),
    (lambda: lesson(page("ropes", ropes="60분, " * MEGABYTE, target="1")), "too many ropes"),
    (lambda: lesson(page("primes", compare=["2"] * 6)), "compare"),
    (lambda: lesson(page("primes", chart="1001")), "1,000"),
    (lambda: lesson(page("primes", count="1000000001")), "1,000,000,000"),
]

SHEET = ["export", "worksheet", "-o", "out.pdf"]
EVENTS = ["--a", "even", "--b", "odd"]
OTHERS = [
    (["orders", "1-100", "--csv"], "100,000"),
    (["export", "tree", "1-100", "-o", "out.svg"], "10,000"),
    (["export", "map", "1-100", "-o", "out.svg"], "2,000"),
    # No search proves this board within its time limit, which would end in status 1.
    (["orders", "1-5000", "--csv"], "100,000"),
    (["orders", "1-5000", "--csv", "--limit", "99999"], "64 MB"),
    (["export", "tree", "1-5000", "-o", "out.svg"], "10,000"),
    (["export", "map", "1-5000", "-o", "out.svg"], "give --time-limit"),
    (["export", "before", "1-6", "--set", 2**64, "-o", "out.svg"], "too large"),
    (["export", "tree", "1-28", "-o", "out.png"], "PNG"),
    (["export", "tree", "1-28", "-o", "out.pdf"], "PDF"),
    ([*SHEET, "1-6", "--title", "x" * 101], "100"),
    ([*SHEET, "--class-set", 101], "100"),
    ([*SHEET, "--class-set", 2, "--size", 61], "60"),
    ([*SHEET, "--easy", 50, "--middle", 50, "--hard", 1], "100"),
    (["export", "web", "1-101", "-o", "out.html"], "100"),
    (["find", "--size", 61], "60"),
    (["find", "--largest", 10**6 + 1], "1,000,000"),
    (["find", "--count", 1001], "1,000"),
    (["chains", "2:1001"], "1,000"),
    (["chains", "1000003:1"], "1000003"),
    (["chains", *(f"{n}:1" for n in range(2, 548) if all(n % d for d in range(2, n)))], "100"),
    (["nim", 10**18 + 1], "1,000,000,000,000,000,000"),
    (["fibonacci", "9" * 10001], "10,000"),
    (["factor", 2**64], "18,446,744,073,709,551,615"),
    (["gcd", 2, 2**64], "18,446,744,073,709,551,615"),
    (["gcd", *[6] * 1001], "1000"),
    (["primes", 10**9 + 1], "1,000,000,000"),
    (["primes", 10**9 + 1, "--count"], "1,000,000,000"),
    (["venn", "--outcomes", "1-5001", *EVENTS], "5,000"),
    (["venn", "--outcomes", 10**12 + 1, *EVENTS], "largest card"),
    (["venn", "--outcomes", "1-6", *EVENTS, "--draws", 100001], "100,000"),
    (["venn", "--p-a", "1/" + "9" * 21, "--p-b", 1, "--p-both", 0], "20"),
    (["ropes", "1,2,3,4,5,6,7", "--list"], "ropes"),
    (["ropes", ",".join(["60"] * 12), "--list"], "11"),
    (["ropes", "1,1,1,1,1,1,1,2,2", "--target", 1], "ropes"),
    (["ropes", f"1/{10**18 + 3},{10**18}", "--list"], "exact"),
    (["balance", 1001], "1,000"),
    (["balance", 1001, "--unknown"], "1,000"),
]


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2048 * MEGABYTE, 2048 * MEGABYTE))


def is_sanitized():
    """A sanitizer reserves terabytes of addresses before the program starts."""
    with open(program("yaksu-cli")[0], "rb") as binary:
        return b"__asan_init" in binary.read()


class Limits(CliTest):
    cap = None if is_sanitized() else staticmethod(cap_memory)

    def check(self, words, cause, stdin=subprocess.DEVNULL):
        with self.subTest(" ".join(map(str, words))[:80], cause=cause):
            process = self.start(*words, preexec_fn=self.cap, stdin=stdin)
            output, message = process.communicate(timeout=300)
            self.assertEqual((process.returncode, output[:80]), (2, b""), message)
            self.assertIn(cause, message.decode())
            self.assertLess(len(message), 500)
            self.assertFalse(list(self.folder.glob("out.*")))

    def test_boards(self):
        for command in BOARD_COMMANDS:
            for board, cause in BOARDS:
                self.check([*command, board], cause)

    def test_files(self):
        for index, (contents, cause) in enumerate(FILES):
            # All read files through one function, so they take turns.
            command = BOARD_COMMANDS[index % len(BOARD_COMMANDS)]
            self.check([*command, "--file", self.write(f"file-{index}", contents())], cause)

    def test_questions(self):
        for questions, cause in [("Why?\n" * 13, "12"), ("왜\n" * 250000, "12"),
                                 ("x" * 301, "300")]:
            self.check([*SHEET, "1-6", "--questions", self.write("asked", questions)], cause)

    def test_answers(self):
        self.check(["mark", "1-6", "--answers", self.write("many", "A #1: 2\n" * 1001)], "1000")
        for filler in ", ab", '" ':
            line = self.write("long", "A #1: 2" + filler * (MEGABYTE // 5) + " 1")
            self.assertTrue(self.json("mark", "1-6", "--answers", line)["rows"][0]["error"])

    def test_other_commands(self):
        for words, cause in OTHERS:
            self.check(words, cause)

    def test_endless_input(self):
        readers = [([*command, "--file", "-"], "32 MB") for command in BOARD_COMMANDS]
        readers += [([*SHEET, "1-6", "--questions", "-"], "1 MB"), (["factor"], "too long"),
                    (["mark", "1-6", "--answers", "-"], "1 MB")]
        endless = ["sh", "-c", r"yes 1111111111111111 | tr -d '\n'"]
        for words, cause in readers:
            with subprocess.Popen(endless, stdout=subprocess.PIPE) as source:
                self.check(words, cause, stdin=source.stdout)
