"""The commands check, chains and find."""

import math
import sys

from support.cli import CliTest

OPENING = "1 2 4 8 5 25"


def first_primes(count, start=2):
    primes = []
    while len(primes) < count:
        if all(start % d for d in range(2, math.isqrt(start) + 1)):
            primes.append(start)
        start += 1
    return primes


class Check(CliTest):
    def test_losses(self):
        self.assertEqual(self.json("check", OPENING, "--moves", "5 8")["losses"], [22, 0])
        self.assertEqual(
            self.json("check", OPENING, "--moves", "25→8"),
            {"score": 33, "best": 35, "losses": [2, 0], "better": [2, None], "proven": True,
             "finished": True})

    def test_unfinished_game_is_not_called_optimal(self):
        self.assertFalse(self.json("check", OPENING, "--moves", "2")["finished"])
        self.assertIn("picks remain", self.text("check", OPENING, "--moves", "2"))

    def test_sentences(self):
        self.assertIn("first mistake is pick 1", self.text("check", OPENING, "--moves", "5 8"))
        self.assertIn("22만큼 손해", self.text("check", OPENING, "--moves", "5 8", language="ko"))

    def test_separate_ones(self):
        answer = self.json("check", "1 2 3", "--moves", "2 3", "--separate-ones")
        self.assertEqual(answer["losses"], [0, 0])
        self.refused("check", "1-6", "--moves", "5", "--separate-ones", naming="6")

    def test_saved_game(self):
        self.run_cli("save", OPENING, "--moves", "5 8", "-o", "game.yaksu")
        self.assertEqual(self.json("check", "--file", "game.yaksu")["losses"], [22, 0])

    def test_bad_moves(self):
        self.refused("check", OPENING, "--moves", "8 5", naming="5")
        self.refused("check", OPENING, "--moves", "8 2S", naming="2S")
        self.refused("check", OPENING, naming="--moves")


class Chains(CliTest):
    def test_opening_board(self):
        for words in (["2:3", "5:2"], ["5:2, 2:3"], ["２：３，５：２"]):
            self.assertEqual(self.json("chains", *words),
                             {"best": "35", "first": [2], "orders": "2"})
        self.assertEqual(self.json("chains", "2:3", "5:2", "--separate-ones"),
                         {"best": "35", "first": [2, 25], "orders": "3"})

    def test_at_the_limits(self):
        sys.set_int_max_str_digits(0)
        primes = first_primes(100, 998000)
        answer = self.json("chains", *(f"{p}:1000" for p in primes))
        self.assertEqual(int(answer["best"]), sum((p**1002 - p**2) // (p**2 - 1) for p in primes))
        self.assertEqual(answer["first"], [p * p for p in primes])
        self.assertEqual(int(answer["orders"]), math.factorial(50000) // math.factorial(500)**100)

    def test_refusals(self):
        for words, naming in (("4:2", "4:2"), ("1:2", "1:2"), ("3:2 2:1 3:4", "3"), ("2:0", "2:0"),
                              ("2:1,001", "1,000"), ("1000003:1", "999,999"), ("2", "“2”"),
                              ("2:x", "“x”"), ("", "2:3")):
            self.refused("chains", words, naming=naming)
        self.refused("chains", *(f"{p}:1" for p in first_primes(101)), naming="100")


class Find(CliTest):
    def test_seed_repeats(self):
        found = self.json("find", "several-sets", "--count", "3")
        lines = self.text("find", "several-sets", "--count", "3", "--seed", str(found["seed"]))
        self.assertEqual([[int(card) for card in line.split()] for line in lines.splitlines()],
                         found["boards"])

    def test_a_seed_gives_the_boards_that_it_always_gave(self):
        """A lesson saves its class set as a seed, and its keys must go on matching its sheets."""
        for recipe, second in [("all-fail", "1 5 6 7 10 20 21 25 28 30 35 70"),
                               ("prime-fails", "1 2 3 4 5 9 25 27"),
                               ("several-first", "1 2 3 4 7 9 49"),
                               ("several-sets", "1 2 4 6 7 11 12 18 22 24 46 66")]:
            boards = self.text("find", recipe, "--seed", "7", "--count", "2").splitlines()
            self.assertEqual(boards[1], second)

    def test_says_when_none_is_found(self):
        result = self.run_cli("find", "--size", "3", "--largest", "4", status=1)
        self.assertIn("No such board was found", result.stderr)

    def test_refusals(self):
        self.refused("find", "tricky", naming="all-fail")
        self.refused("find", "--size", "61", naming="60")
        self.refused("find", "several-first", "--size", "8", naming="5, 7, 9")
