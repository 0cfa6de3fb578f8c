"""yaksu-cli venn, against Python's own sets and fractions."""

import random
import re
from fractions import Fraction

from support.cli import CliTest


def cards(numbers):
    return " ".join(map(str, numbers))


def share(part, whole):
    return str(Fraction(len(part), len(whole))) if whole else None


def evaluate(side):
    """The value of a side of a worked line, such as "1/2 × 2/5 ÷ 1/2"."""
    code = re.sub(r"[\d/]+", r"Fraction('\g<0>')", side)
    return eval(code.translate(str.maketrans("×÷−", "*/-")))


class Venn(CliTest):
    def test_opening_example(self):
        self.assertEqual(
            self.json("venn", "--outcomes", "1-10", "--a", "2 4 6 8 10", "--b", "1-5"),
            {"a": "1/2", "b": "1/2", "both": "1/5", "either": "4/5", "a_given_b": "2/5",
             "b_given_a": "2/5", "independent": False, "exclusive": False})

    def test_each_repeat_is_an_outcome(self):
        answer = self.json("venn", "--outcomes", "1 1 2 2 2 3", "--a", "even", "--b", "1 2")
        self.assertEqual((answer["a"], answer["b"], answer["a_given_b"]), ("1/2", "5/6", "3/5"))

    def test_random_events(self):
        chance = random.Random(3)
        for _ in range(25):
            outcomes = chance.sample(range(1, 100), chance.randint(1, 8))
            a, b = (set(chance.sample(outcomes, chance.randint(0, len(outcomes)))) for _ in "ab")
            words = ["--outcomes", cards(outcomes), "--a", cards(a), "--b", cards(b)]
            self.assertEqual(self.json("venn", *words), {
                "a": share(a, outcomes), "b": share(b, outcomes), "both": share(a & b, outcomes),
                "either": share(a | b, outcomes), "a_given_b": share(a & b, b),
                "b_given_a": share(a & b, a), "exclusive": not a & b,
                "independent": len(a) * len(b) == len(a & b) * len(outcomes)})
            worked = re.findall(r"= ([-\d/ ×÷+−]+) = ([\d/]+)$", self.text("venn", *words), re.M)
            self.assertGreaterEqual(len(worked), 3)
            for left, right in worked:
                self.assertEqual(evaluate(left), Fraction(right), words)

    def test_rules_in_both_languages(self):
        for english, korean, count in [
                ("even", "짝수", 15), ("Odd", "홀수", 16), ("prime", "소수", 11),
                ("at most 7", "７ 이하", 7), ("at least 30", "30이상", 2),
                ("multiples of 4", "4의 배수", 7), ("divisors of 24", "24의 약수", 8)]:
            answer = self.json("venn", "--outcomes", "1-31", "--a", english, "--b", korean)
            self.assertEqual([answer[key] for key in ("a", "b", "both")], [f"{count}/31"] * 3)

    def test_three_probabilities(self):
        answer = self.json("venn", "--p-a", "1%", "--p-b", "0.059", "--p-both", "９／１０００")
        self.assertEqual((answer["a_given_b"], answer["b_given_a"]), ("9/59", "9/10"))
        exact = self.json("venn", "--p-a", "0.1", "--p-b", "0.7", "--p-both", "0.07")
        self.assertTrue(exact["independent"])

    def test_empty_event_is_explained(self):
        text = self.text("venn", "--outcomes", "1-6", "--a", "even", "--b", "")
        self.assertIn("P(A|B) is undefined, because P(B) = 0.", text)
        self.assertIn("only because an event has probability 0", text)

    def test_draws_repeat_by_seed(self):
        words = ["--outcomes", "1-10", "--a", "even", "--b", "1-5", "--draws", "1000", "--seed"]
        first, again, other = (self.json("venn", *words, seed)["draws"] for seed in (4, 4, 5))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        self.assertEqual(first["either"], first["a"] + first["b"] - first["both"])

    def test_refusals(self):
        for outcomes, a, naming in [("1-10", "2 12", "Card 12 is not one of the outcomes"),
                                    ("1-10", "multiples of 0", "Event A"), ("", "", "Outcomes"),
                                    ("1-10", "evens", "evens"), ("1-5001", "even", "5,000")]:
            self.refused("venn", "--outcomes", outcomes, "--a", a, "--b", "1", naming=naming)
        for a, b, both, naming in [("1.2", "0", "0", "more than 1"),
                                   ("1/2", "1/4", "1/3", "part of B"),
                                   ("0.9", "0.8", "0.5", "must be at least 7/10"),
                                   ("1/2", "x", "0", "P(B): “x”")]:
            self.refused("venn", "--p-a", a, "--p-b", b, "--p-both", both, naming=naming)
        self.refused("venn", "--outcomes", "1-6", "--a", "2", "4", "--b", "1", naming="quotes")
        self.refused("venn", "--outcomes", "1-6", "--p-a", "1", naming="either")
        self.refused("venn", "--outcomes", "1", "--a", "1", "--b", "1", "--draws", "100001",
                     naming="100,000")
