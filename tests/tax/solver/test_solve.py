"""yaksu-cli solve."""

import json
import math
import unittest

from support.cli import CliTest
from support.paths import DATA

OPENING = "1 2 4 8 5 25"


def score(cards, order):
    """Plays `order` by the rules."""
    left = set(cards)
    for pick in order:
        tax = {card for card in left if card < pick and pick % card == 0}
        assert pick in left and tax, f"{pick} cannot be picked"
        left -= tax | {pick}
    return sum(order)


def tied_board(copies):
    primes = [n for n in range(5, 1000) if all(n % d for d in range(2, n))][:copies]
    return " ".join(str(prime * card) for prime in primes for card in (3, 18, 27, 72, 81, 1944))


class Solve(CliTest):
    def test_opening_board(self):
        rows = [(2, 35), (4, 29), (5, 13), (8, 33), (25, 33)]
        self.assertEqual(self.json("solve", OPENING, "--first"), {
            "cards": [1, 2, 4, 5, 8, 25], "best": 35, "proven": True, "upper_bound": 35,
            "order": [2, 8, 25], "sets": [[2, 8, 25]], "set_count": "1", "orders": "2",
            "orders_estimate": None, "first": [{"card": c, "best": b} for c, b in rows]})

    def test_text_for_people(self):
        english = self.text("solve", OPENING, "--first")
        for line in ("Best total: 35", "2 → 8 → 25", "{2, 8, 25}", "Optimal orders: 2", "35 ★"):
            self.assertIn(line, english)
        self.assertIn("최고 합: 35", self.text("solve", OPENING, language="ko"))
        self.assertIn("No card can be picked", self.text("solve", "2 3", "--first"))

    def test_after_moves_answers_are_of_whole_games(self):
        answer = self.json("solve", OPENING, "--after", "25", "--first")
        self.assertEqual((answer["best"], answer["order"], answer["sets"], answer["orders"]),
                         (33, [25, 8], [[8, 25]], "1"))
        self.assertEqual(answer["first"], [{"card": 4, "best": 29}, {"card": 8, "best": 33}])
        over = self.json("solve", OPENING, "--after", "25 8", "--first")
        self.assertEqual((over["best"], over["orders"], over["first"]), (33, "1", []))

    def test_no_count(self):
        answer = self.json("solve", "1-300", "--no-count", "--threads", 2)
        self.assertEqual((answer["best"], answer["orders"], answer["orders_estimate"]),
                         (28691, None, None))

    def test_separate_ones(self):
        answer = self.json("solve", "1 2 4 8 3 9 27", "--separate-ones")
        self.assertEqual((answer["best"], answer["orders"]), (40, "6"))

    def test_reference_boards(self):
        for line in (DATA / "small-boards.jsonl").read_text().splitlines()[::20]:
            known = json.loads(line)
            answer = self.json("solve", " ".join(map(str, known["cards"])), "--first")
            self.assertEqual({key: answer[key] for key in known}, known)

    def test_sets_are_listed_up_to_a_thousand(self):
        sets = self.json("solve", tied_board(9), "--no-count")["sets"]
        self.assertEqual(sets, sorted(map(list, set(map(tuple, sets)))))
        self.assertEqual(len(sets), 512)
        answer = self.json("solve", tied_board(100), "--no-count")
        self.assertEqual((answer["sets"], answer["set_count"]), (None, str(2**100)))

    def test_time_limit_leaves_a_legal_game_and_a_bound(self):
        for seconds in ("0", "0.2"):
            answer = self.json("solve", "1-5000", "--first", "--time-limit", seconds)
            self.assertFalse(answer["proven"])
            self.assertEqual(score(answer["cards"], answer["order"]), answer["best"])
            self.assertLess(answer["best"], answer["upper_bound"])
            self.assertEqual([answer[key] for key in ("sets", "set_count", "orders")], [None] * 3)
            self.assertFalse(answer["first"][0]["proven"])
        self.assertIn("No game scores more", self.text("solve", "1-5000", "--time-limit", "0"))

    def test_bad_input(self):
        self.refused("solve", "1 2 x4", naming="x4")
        self.refused("solve", OPENING, "--after", "8 4", naming="4")
        self.refused("solve", OPENING, "--threads", "0", naming="--threads")
        for seconds in ("-1", "soon", "5s", "", str(math.nan)):
            self.refused("solve", OPENING, f"--time-limit={seconds}", naming="time limit")


if __name__ == "__main__":
    unittest.main()
