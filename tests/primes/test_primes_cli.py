"""yaksu-cli factor, gcd and primes."""

import math

from support.cli import CliTest
from support.paths import DATA


class Factor(CliTest):
    def test_reference(self):
        rows = [line.split("\t") for line in (DATA / "primes.tsv").read_text().splitlines()[2:]]
        expected = "".join(f"{n}: {factors}\n".replace(" -", "") for n, _, factors, _ in rows)
        self.assertEqual(self.text("factor", *(row[0] for row in rows)), expected)
        self.assertEqual(self.text("factor", stdin=" \r\n".join(row[0] for row in rows)), expected)

    def test_words_that_straddle_a_read(self):
        numbers = range(1000000, 1030000)
        answers = self.json("factor", stdin="\n".join(map(str, numbers)))["numbers"]
        self.assertEqual([int(answer["n"]) for answer in answers], list(numbers))
        self.assertEqual([math.prod(map(int, a["factors"])) for a in answers], list(numbers))
        self.assertEqual(self.json("factor"), {"numbers": []})

    def test_answers_while_the_input_is_open(self):
        process = self.start("factor")
        process.stdin.write("１２\n".encode())
        process.stdin.flush()
        self.assertEqual(process.stdout.readline(), b"12: 2 2 3\n")

    def test_refusals_name_the_cause(self):
        self.refused("factor", 2**64, naming="18,446,744,073,709,551,615")
        self.refused("factor", "twelve", naming="twelve")
        self.refused("factor", "-3", naming="-3")
        self.refused("factor", stdin="9" * 100000, naming="too long")
        self.refused("factor", stdin="12".encode("utf-16-le"), naming="plain text")
        self.refused("factor", stdin=b"\xff\xfe\n")


class Gcd(CliTest):
    def test_answers(self):
        self.assertEqual(self.json("gcd", 84, 90), {"gcd": "6", "lcm": "1260"})
        numbers = [2**64 - 1, 2**64 - 4, 3 * 10**18]
        self.assertEqual(self.json("gcd", *numbers),
                         {"gcd": str(math.gcd(*numbers)), "lcm": str(math.lcm(*numbers))})
        self.assertIn("84 = 2² × 3 × 7", self.text("gcd", 84, 90))

    def test_refusals_name_the_cause(self):
        self.refused("gcd", 84, naming="from 2")
        self.refused("gcd", 84, 0, naming="0")


class Primes(CliTest):
    def test_lists(self):
        self.assertEqual(self.text("primes", 13), "2\n3\n5\n7\n11\n13\n")
        self.assertEqual(self.json("primes", 10), {"primes": [2, 3, 5, 7], "count": 4})
        self.assertEqual(self.json("primes", 1), {"primes": [], "count": 0})
        self.assertEqual(len(self.json("primes", "10^6")["primes"]), 78498)

    def test_counts(self):
        self.assertEqual(self.text("primes", "10^9", "--count"), "50847534\n")
        self.assertEqual(self.json("primes", 2, "--count"), {"count": 1})

    def test_refusals_name_the_cause(self):
        self.refused("primes", 10**9 + 1, naming="1,000,000,000")
        self.refused("primes", "all", naming="all")
