"""The benchmark's boards, by family. Each family yields a name and cards, the easiest first."""

import itertools
import json
import math
import pathlib
import random

HARD_BOARDS = pathlib.Path(__file__).parents[3] / "data" / "hard-boards.jsonl"


def made_of(primes, largest):
    cards = [1]
    for prime in primes:
        cards = [card * prime**power for card in cards for power in range(largest.bit_length())
                 if card * prime**power <= largest]
    return sorted(cards)


def samples(name, pool, sizes, seed):
    for size in sizes:
        yield f"{size} of {name}", sorted(random.Random(f"{seed} {size}").sample(pool, size))


def up_to(sizes):
    return ((f"1-{n}", list(range(1, n + 1))) for n in sizes)


def consecutive(options):
    return up_to([100, 200, 300, 400, 600, 1000])


def sparse(options):
    for n in 300, 600, 1000, 1500:
        yield from samples(f"1-{n}", range(1, n + 1), [n * 7 // 10], options.seed)


def smooth(options):
    return samples("7-smooth to 20000", made_of([2, 3, 5, 7], 20000), [80, 120, 160, 200, 240],
                   options.seed)


def lattice(options):
    number = 735134400
    divisors = [d for d in made_of([2, 3, 5, 7, 11, 13, 17], number) if number % d == 0]
    return samples(f"divisors of {number}", divisors, [60, 90, 120, 150], options.seed)


def hard(options):
    """These are in no order of difficulty."""
    for line in HARD_BOARDS.read_text().splitlines():
        board = json.loads(line)
        yield f"{len(board['cards'])} of {board['sample_of']}", board["cards"]


def ladder(options):
    """1-n, each n a quarter more than the last, up to the most cards on a board."""
    sizes = (50 * math.ceil(options.start * 1.25**step / 50) for step in itertools.count())
    return up_to(itertools.takewhile(lambda n: n <= 5000, sizes))


FAMILIES = {family.__name__: family
            for family in (consecutive, sparse, smooth, lattice, hard, ladder)}
