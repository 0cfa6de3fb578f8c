"""yaksu-cli nim and yaksu-cli fibonacci."""

import sys

from support.cli import CliTest

sys.set_int_max_str_digits(0)


class Nim(CliTest):
    def test_answers(self):
        self.assertEqual(self.json("nim", 17), {"wins": True, "takes": [1, 4], "terms": [13, 3, 1]})
        self.assertEqual(self.json("nim", "１３"), {"wins": False, "takes": [], "terms": [13]})
        self.assertEqual(self.json("nim", 17, "--limit", 3)["takes"], [1])
        self.assertEqual(self.json("nim", 17, "--limit", 99)["takes"], [1, 4, 17])
        self.assertEqual(self.json("nim", 1, "--limit", 1)["takes"], [1])
        self.assertEqual(self.json("nim", 12, "--after", 4)["takes"], [8])
        self.assertEqual(self.text("nim", 17).splitlines(),
                         ["17 = 13 + 3 + 1", "The player to move wins.", "Winning takes: 1, 4"])

    def test_no_reader_can_round_the_largest_pile(self):
        terms = self.json("nim", "10^18")["terms"]
        self.assertEqual(sum(map(int, terms)), 10**18)
        for term in terms:
            self.assertEqual(isinstance(term, str), int(term) > 2**53)

    def test_refusals_name_the_cause(self):
        self.refused("nim", 1, naming="at least 2 stones")
        self.refused("nim", "many", naming="many")
        self.refused("nim", 10**18 + 1, naming="1,000,000,000,000,000,000")
        self.refused("nim", naming="one number")
        self.refused("nim", 17, "--after", 17, naming="whole pile")
        self.refused("nim", 17, "--after", "1 3", naming="at most 2")
        self.refused("nim", 17, "--after", 0, naming="at least one")
        self.refused("nim", 17, "--after", "10 8", naming="only 7")
        self.refused("nim", 17, "--after", "10 7 1", naming="over")
        self.refused("nim", 17, "--limit", 4, "--after", 5, naming="at most 4")


class Fibonacci(CliTest):
    def test_working(self):
        self.assertEqual(self.json("fibonacci", 21),
                         {"is_fibonacci": True, "index": 8,
                          "plus_four": {"value": "2209", "root": "47"},
                          "minus_four": {"value": "2201", "root": None}})
        self.assertIn("2209 = 47²", self.text("fibonacci", 21))
        self.assertIn("between F(8) and F(9)", self.text("fibonacci", 22))
        self.assertIsNone(self.json("fibonacci", 22)["index"])

    def test_ten_thousand_digits(self):
        index, number, following = 1, 1, 1
        largest = 10**10000
        while following < largest:
            index, number, following = index + 1, following, number + following
        self.assertEqual(self.json("fibonacci", number)["index"], index)
        self.assertFalse(self.json("fibonacci", number + 1)["is_fibonacci"])
        self.refused("fibonacci", following, naming="10,000")
        self.refused("fibonacci", "rabbit", naming="rabbit")
