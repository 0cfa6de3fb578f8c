"""yaksu-cli balance, with each printed plan tried on real weights."""

from support.cli import CliTest


def follow(node, odd, heavy):
    """The leaf that this odd ball leads to, and after how many weighings."""
    if "ball" in node:
        return node, 0
    assert len(node["left"]) == len(node["right"]) and not set(node["left"]) & set(node["right"])
    left, right = (sum(10 + (ball == odd) * (1 if heavy else -1) for ball in node[pan])
                   for pan in ("left", "right"))
    outcome = "left_down" if left > right else "right_down" if left < right else "level"
    leaf, weighings = follow(node[outcome], odd, heavy)
    return leaf, weighings + 1


class Balance(CliTest):
    def test_plans_find_every_odd_ball(self):
        for balls, unknown, fewest in (1, 0, 0), (9, 0, 2), (12, 1, 3), (13, 1, 4), (1000, 1, 7):
            answer = self.json("balance", balls, *["--unknown"] * unknown)
            self.assertEqual(answer["weighings"], fewest)
            for odd in range(1, balls + 1):
                for heavy in [True] + [False] * unknown:
                    leaf, weighings = follow(answer["plan"], odd, heavy)
                    self.assertEqual(leaf, {"ball": odd, "heavy": heavy})
                    self.assertLessEqual(weighings, fewest)

    def test_what_cannot_happen_is_null(self):
        self.assertIsNone(self.json("balance", 2)["plan"]["level"])
        self.assertEqual(self.json("balance", 2, "--unknown"), {"weighings": None, "plan": None})
        self.assertIn("No plan can work", self.text("balance", 2, "--unknown"))

    def test_text(self):
        self.assertIn("1–3 against 4–6\n  Left sinks: 1 against 2\n    Left sinks: Ball 1 is",
                      self.text("balance", "９"))
        self.assertIn("more than 9 of the 26 cases", self.text("balance", 13, "--unknown"))
        self.assertIn("1번 공", self.text("balance", 9, language="ko"))

    def test_refusals(self):
        self.refused("balance", 1001, naming="1,000")
        self.refused("balance", 0, naming="0")
        self.refused("balance", "nine", naming="nine")
        self.refused("balance", naming="how many balls")
