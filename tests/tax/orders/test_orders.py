"""yaksu-cli orders."""

import csv
import io
import itertools
import math

from support.cli import CliTest


def score(cards, order):
    """The total of a game played by the rules, or None if a pick is illegal."""
    left = set(cards)
    for pick in order:
        tax = {card for card in left if card < pick and pick % card == 0}
        if pick not in left or not tax:
            return None
        left -= tax | {pick}
    return sum(order)


class Orders(CliTest):
    def orders(self, *arguments):
        lines = self.text("orders", *arguments).splitlines()
        return [[int(card) for card in line.split(" ") if card] for line in lines]

    def test_the_opening_board(self):
        self.assertEqual(self.text("orders", "1 2 4 8 5 25"), "2 8 25\n2 25 8\n")
        self.assertEqual(self.json("orders", "1 2 4 8 5 25"), {"orders": [[2, 8, 25], [2, 25, 8]]})

    def test_every_optimal_order_in_numeric_order(self):
        cards = range(1, 13)
        best = [list(order) for order in itertools.permutations(cards, 5)
                if sum(order) == 50 and score(cards, order)]
        self.assertEqual(len(best), 8)
        self.assertEqual(self.orders("1-12"), best)

    def test_a_board_with_no_pick_has_the_empty_order(self):
        self.assertEqual(self.text("orders", "2 3"), "\n")
        self.assertEqual(self.json("orders", "2 3"), {"orders": [[]]})

    def test_separate_ones(self):
        self.assertEqual(self.orders("1 2 3", "--separate-ones"), [[2, 3], [3, 2]])

    def test_from_and_limit(self):
        whole = self.orders("1-30")
        self.assertEqual(len(whole), 2376)
        self.assertEqual(self.orders("1-30", "--from", "1,000", "--limit", "3"), whole[999:1002])
        self.assertEqual(self.orders("1-30", "--from", "2376", "--limit", "3"), whole[-1:])
        self.assertEqual(self.orders("1-30", "--limit", "0"), [])

    def test_stepping_and_jumping_agree(self):
        stepped = self.orders("1-100", "--from", "100000", "--limit", "3")
        self.assertEqual(self.orders("1-100", "--from", "100001", "--limit", "2"), stepped[1:])

    def test_the_last_of_very_many(self):
        answer = self.json("solve", "1-100")
        [last] = self.orders("1-100", "--from", answer["orders"])
        self.assertEqual(score(answer["cards"], last), answer["best"])
        self.refused("orders", "1-100", "--from", str(int(answer["orders"]) + 1),
                     naming=f"{int(answer['orders']):,}")

    def test_a_board_too_large_to_count_is_listed_from_its_start(self):
        first, second = self.orders("1-500", "--from", "5", "--limit", "2")
        self.assertLess(first, second)
        self.assertEqual(score(range(1, 501), first), sum(second))
        failed = self.run_cli("orders", "1-500", "--from", "10^9", "--time-limit", "1", status=1)
        self.assertEqual(failed.stdout, "")

    def test_bad_input(self):
        self.refused("orders", "1-12", "--from", "0", naming="--from")
        self.refused("orders", "1-12", "--from", "9", naming="8")
        self.refused("orders", "1-12", "--from", "x", naming="“x”")
        self.refused("orders", "1-12", "--limit", "-1", naming="-1")
        self.refused("orders", "1-12", "--csv", "--json", naming="--csv")

    def test_csv(self):
        table = self.text("orders", "1-30", "--csv")
        self.assertTrue(table.startswith("\ufeffPick 1,Pick 2,"))
        header, *rows = csv.reader(io.StringIO(table))
        self.assertEqual(len(header), 13)
        self.assertEqual([[int(card) for card in row] for row in rows], self.orders("1-30"))
        self.assertIn("1번째", self.text("orders", "1-12", "--csv", language="ko"))

    def test_the_limit_on_csv_rows(self):
        self.refused("orders", "1-50", "--csv", naming="100,000")
        table = self.text("orders", "1-50", "--csv", "--limit", "100000")
        self.assertEqual(len(table.splitlines()), 100001)

    def test_the_longest_orders(self):
        """Under separate ones every card but the 1 can be a pick."""
        primes = [n for n in range(2, 48600) if all(n % d for d in range(2, math.isqrt(n) + 1))]
        board = " ".join(map(str, [1, *primes]))
        self.assertEqual(len(primes), 4999)
        self.assertEqual(self.orders(board, "--separate-ones", "--limit", 2),
                         [primes, primes[:-2] + primes[:-3:-1]])

    def test_sets_too_large_to_list_are_refused(self):
        """One part with 1,024 optimal sets of 2,030 picks, which would take 2.6 GB."""
        primes = [n for n in range(5, 17500) if all(n % d for d in range(2, math.isqrt(n) + 1))]
        ties = [4 * p * card for p in primes[:10] for card in (3, 18, 27, 72, 81, 1944)]
        pairs = [4 * p**power for p in primes[10:2010] for power in (1, 2)]
        self.refused("orders", " ".join(map(str, [1, 2, 4, *ties, *pairs])), "--limit", 1,
                     naming="too many large optimal sets", status=1)

    def test_a_closed_pipe_ends_it_quietly(self):
        with self.start("orders", "1-100") as process:
            self.assertTrue(process.stdout.readline())
            process.stdout.close()
            self.assertFalse(process.stderr.read())
            self.assertEqual(process.wait(), 0)

    def test_the_time_limit_covers_reaching_the_first_order(self):
        """This board is quick to solve, but slow to set in order."""
        cards = (2**a * 3**b * 5**c for a in range(40) for b in range(26) for c in range(18))
        board = " ".join(str(card) for card in cards if card <= 10**12)
        self.refused("orders", board, "--from", 100000, "--time-limit", 0.2, naming="time ran out",
                     status=1)
