"""`prove` and `export proof`. The JSON goes through a second checker, written from the rules."""
import random

from support.cli import CliTest
from support.pdf import pdf_text

WITH_CASES = "1 2 5 7 10 11 15 22"


class Prove(CliTest):
    def limit(self, cards, box):
        below = {card: {d for d in cards if d < card and card % d == 0} for card in box["cards"]}
        if box["keys"] is None:
            for card, divisors in below.items():
                for divisor in divisors:
                    self.assertTrue(any(other % divisor == 0 for other in below if other != card))
            return len(below) - 1
        keys = set(box["keys"])
        for card, divisors in below.items():
            covers = {d for d in divisors if not any(e > d and e % d == 0 for e in divisors)}
            self.assertTrue(card in keys or covers <= keys)
        return len(keys) + 1 - min(len(keys & (below[card] | {card})) for card in below)

    def ceiling(self, cards, proof, standing, yours=frozenset()):
        if "card" in proof:
            card = {proof["card"]}
            return max(self.ceiling(cards, proof["yours"], standing, yours | card),
                       self.ceiling(cards, proof["not_yours"], standing - card, yours))
        earlier = []
        for box in proof["boxes"]:
            inside = set(box["cards"])
            self.assertEqual(box["at_most"], self.limit(cards, box))
            self.assertTrue(all(other <= inside or not other & inside for other in earlier))
            earlier.append(inside)
            if len(inside & yours) > box["at_most"]:
                return 0
            ranked = sorted(inside & standing, key=lambda card: (card in yours, card), reverse=True)
            self.assertGreater(len(ranked), box["at_most"])
            standing = standing - set(ranked[box["at_most"]:])
        return sum(standing)

    def test_a_second_checker_accepts_the_proofs(self):
        chance = random.Random(15)
        smooth = [n for n in range(1, 200) if 2**7 * 3**4 * 5**3 % n == 0]
        boards = [list(range(1, n + 1)) for n in (12, 24, 30, 49, 54)]
        boards += [sorted(chance.sample(smooth, 18)) for _ in range(20)]
        for cards in boards:
            answer = self.json("prove", " ".join(map(str, cards)))
            standing = {card for card in cards if any(d < card and card % d == 0 for d in cards)}
            self.assertEqual(self.ceiling(cards, answer["proof"], standing), answer["best"])
            self.assertEqual(sum(answer["order"]), answer["best"])

    def test_json(self):
        self.assertEqual(self.json("prove", "1-12"), {
            "best": 50, "order": [11, 8, 9, 10, 12],
            "proof": {"boxes": [{"cards": [2, 3, 5, 7, 11], "keys": [1], "at_most": 1},
                                {"cards": [4, 6, 8, 12], "keys": [4, 6], "at_most": 2}]}})

    def test_words(self):
        words = self.text("prove", "1-12")
        for phrase in ("Box B: 4, 6, 8, 12. Keys: 4, 6.", "Keep 8, 12. Cross out 4, 6.",
                       "8 + 9 + 10 + 11 + 12 = 50", "11 → 8 → 9 → 10 → 12"):
            self.assertIn(phrase, words)
        self.assertIn("Case 2 of 2:", self.text("prove", WITH_CASES))
        self.assertIn("8, 12는 남기고 4, 6은 지워요", self.text("prove", "1-12", "--language", "ko"))

    def test_a_long_proof_is_summed_up(self):
        divisors = " ".join(str(d) for d in range(1, 721) if 720 % d == 0)
        self.assertNotIn("Case 1", self.text("prove", divisors))
        self.assertIn("Case 7", self.text("prove", divisors, "--whole"))

    def test_no_time_claims_nothing(self):
        self.assertIsNone(self.json("prove", "1-400", "--time-limit", "0.3")["proof"])
        self.assertNotIn("No game", self.text("prove", "1-400", "--time-limit", "0.3"))
        self.refused("export", "proof", "1-400", "--time-limit", "0.3", "-o", "p.png", naming="pro")

    def test_export(self):
        self.text("export", "proof", WITH_CASES, "-o", "proof.pdf")
        text = pdf_text(self.folder / "proof.pdf")
        self.assertIn("Case 2 of 2:", text)
        self.assertIn("So the best total is 54.", text)
