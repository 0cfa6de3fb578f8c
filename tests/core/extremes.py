"""Lessons at each limit of docs/limits.md, at ten times a classroom's size, and at that size."""

import math

PRIMES = [n for n in range(2, 20000) if all(n % d for d in range(2, math.isqrt(n) + 1))]
REQUIRED = {
    "probability": {"from": "cards", "outcomes": "1-10", "a": "prime", "b": "multiples of 3",
                    "p_a": "0.4", "p_b": "0.3", "p_both": "0.1", "ask": "both", "given": "all",
                    "seed": 5},
    "balance": {"unknown": False, "adversary": False, "goal": 0},
}


def page(activity, moves=(), **setup):
    return {"activity": activity, "name": "", "setup": REQUIRED.get(activity, {}) | setup,
            "moves": list(moves)}


def text(cards):
    return " ".join(map(str, cards))


def divisors(*exponents):
    found = [1]
    for prime, most in zip(PRIMES, exponents):
        found = [one * prime ** exponent for one in found for exponent in range(most + 1)]
    return sorted(found)


def long_game(last, first=2):
    """Picks `first`, and then the smallest card that can be picked, again and again."""
    board, picks = set(range(1, last + 1)), []
    for card in first, *range(2, last + 1):
        if card in board and (tax := {one for one in board if one < card and card % one == 0}):
            board -= tax | {card}
            picks.append(card)
    return picks


def primes_lab(number, **setup):
    return page("primes", number=str(number), trial=str(number), **setup)


def chances(last, moves):
    return page("probability", moves, outcomes=f"1-{last}")


def with_steps(one, views):
    return one | {"steps": [{"view": view, "prompt": f"{n}. " + "왜 그럴까요? " * 5}
                            for n, view in enumerate(views, 1)]}


def classwork(last, shift=0):
    """A full scoreboard of different games, and a vote."""
    games = [long_game(last, first) for first in range(2, last + 1)]
    return {"attempts": [{"name": f"{n + 1}모둠", "picks": games[(n + shift) % len(games)]}
                         for n in range(40)],
            "votes": [{"card": card, "hands": card % 7 + shift + 1} for card in range(2, 13)]}


def taught_page(last, classes):
    """With 30 steps, and the work of every class."""
    one = with_steps(page("tax", cards=f"1-{last}", **classwork(last)), (TAX_VIEWS * 2)[:30])
    return one | {"kept": [{"class": n, "board": f"1-{last}", "setup": classwork(last, n),
                            "moves": []} for n in range(2, classes + 1)]}


TAX_VIEWS = ("play vote table strategies why build-proof what-if tree map before list build "
             "scoreboard review boxes rules").split()
LARGE_CARDS = text(divisors(6, 4, 2, 1, 1, 1, 1, 1, 1)[-5000:])
GAME = long_game(5000)
SMALL_TAKES = page("nim", [1] * 99990, pile=10 ** 18)

CLASSROOM = {
    "tax": [page("tax", long_game(48)[:9], cards="1-48", **classwork(48))],
    "tax_100": [page("tax", cards="1-100")],
    "nim": [page("nim", [2, 3, 1, 1], pile=40, computer="perfect")],
    "primes": [primes_lab(1001, compare=["120", "126", "450"], chart="120", count="100000")],
    "probability": [chances(36, [100, 1000])],
    "ropes": [page("ropes", ropes="60, 40, 30", target="35")],
    "balance": [page("balance", balls=12, unknown=True)],
}

TENFOLD = {
    "tax": [page("tax", long_game(1000)[:90], cards="1-1000")],
    "tax_counted": [page("tax", cards="1-190")],
    "nim": [page("nim", [2, 3, 1] + [1] * 60, pile=400, computer="none")],
    "primes": [primes_lab(10007 * 360, chart="1000", count="10000000")],
    "probability": [chances(360, [10000])],
    "ropes": [page("ropes", ropes="60, 45, 32, 7", target="11")],
    "balance": [page("balance", balls=120, unknown=True)],
}

LIMITS = {
    "tax_cards": [page("tax", cards="1-5000")],
    "tax_large_cards": [page("tax", cards=LARGE_CARDS)],
    "tax_chains": [page("tax", cards=text([1] + [p ** k for p in PRIMES[:1666]
                                                 for k in (1, 2, 3) if p ** k <= 10 ** 12]))],
    "tax_attempts": [page("tax", GAME, cards="1-5000", predict=True,
                          attempts=[{"name": "가" * 100, "picks": GAME}] * 40)],
    "tax_tree": [page("tax", cards="1-30")],
    "tax_sheets": [page("tax", cards="1-60", questions=["가나다 " * 75] * 12, sheets={
        "title": "가" * 100, "paper": "a4", "factors": True, "class_set": True, "count": 100,
        "recipe": "all-fail", "size": 60, "largest": 1000, "seed": 1})],
    "nim_moves": [SMALL_TAKES],
    "nim_stones": [page("nim", pile=150, computer="perfect", chart=200, opened="2-200", stones=16,
                        month=90, tested="9" * 10000)],
    "nim_pile": [page("nim", pile=10 ** 18, computer="perfect", month=12)],
    "primes_powers": [primes_lab(2 ** 63, chart="1000", count="1000000000",
                                 compare=[str(math.prod(PRIMES[k:k + 9])) for k in (0, 4, 8, 12)]
                                 + [str(2 ** 64 - 1)])],
    "primes_semiprime": [primes_lab(4294967279 * 4294967291)],
    "primes_divisors": [primes_lab(321253732800)],
    "probability_cards": [chances(5000, [1] * 99000)],
    "probability_diagram": [chances(200, [89000])],
    "probability_fractions": [page("probability", p_a=f"{4 * 10 ** 19}/{10 ** 20 - 1}", p_b="0.3",
                                   p_both=f"{10 ** 19}/{10 ** 20 - 3}", **{"from": "numbers"})],
    "ropes_unequal": [page("ropes", ropes="61, 53, 47, 37, 29, 17", target="1/2")],
    "ropes_equal": [page("ropes", ropes=", ".join(["60"] * 11), target="1")],
    "balance": [page("balance", balls=1000, unknown=True, adversary=True)],
    "balance_weighings": [page("balance", [{"left": "1", "right": "2", "seed": 500}]
                               + [{"weigh": "level"}, {"left": "1", "right": "2"}] * 98,
                               balls=1000, goal=99)],
    "balance_moves": [page("balance", [{"left": "1", "right": "2", "seed": 5}]
                           + [{"left": "1", "right": "3"}] * 99900, balls=1000)],
    "balance_pans": [page("balance", [{"left": text(range(1, n, 2)), "seed": 5,
                                       "right": text(range(2, n, 2))} for n in range(2, 1002)],
                          balls=1000)],
    "pages": [page("tax", cards=LARGE_CARDS)] * 96 + [SMALL_TAKES] * 4,
}
