"""Checks the answers that workers have put on screen against yaksu-cli's for the open page."""

import configparser
import functools
import itertools
import json
import math
import re
import subprocess
import time

from support.desktop import wait_until
from support.paths import program

DRAFT_SECONDS = 0.15
BRUTE_FORCE_CARDS = 20
MATCHES_OF_A_SENTENCE = 5


@functools.cache
def ask(*words):
    done = subprocess.run([*program("yaksu-cli"), *words, "--json"], capture_output=True)
    return json.loads(done.stdout) if done.returncode == 0 else {}


def solve(setup, *words):
    rule = ["--separate-ones"] if "rule" in setup else []
    return ask("solve", *rule, "--time-limit", "3", *words, setup["cards"])


def holds_the_best(page, least, most):
    answer = solve(page["setup"], "--no-count")
    return least <= answer["upper_bound"] and answer["best"] <= most


def is_best(setup, total, *words):
    answer = solve(setup, "--no-count", *words)
    return answer.get("best", 0) <= total <= answer.get("upper_bound", 0)


def is_best_from_here(page, total):
    """A clicker may have stepped back through the game."""
    picks = [str(move) for move in page["moves"] if move != "leftovers"]
    lengths = range(len(picks) + 1) if page["presenting"] else [len(picks)]
    return any(is_best(page["setup"], total, *(["--after", " ".join(picks[:n])] if n else []))
               for n in lengths)


def is_best_after(page, card, total):
    return is_best(page["setup"], total, "--after", str(card))


def is_ceiling(page, total):
    answer = solve(page["setup"], "--no-count")
    return answer.get("best", total + 1) <= total <= sum(answer["cards"])


def is_floor(page, total):
    games = [page["moves"], *(one.get("picks", []) for one in own_attempts(page))]
    return total == max(sum(move for move in game if move != "leftovers") for game in games)


def best_if(cards, card, picked):
    """The best total of the games that pick the card, or of those that do not, by brute force."""
    @functools.cache
    def best(board, owed):
        totals = [-math.inf if owed else 0]
        for pick in board - (set() if picked else {card}):
            if (rest := frozenset(one for one in board if pick % one)) != board - {pick}:
                totals.append(pick + best(rest, owed and pick != card))
        return max(totals)
    return best(frozenset(cards), picked)


def is_what_if(page, card, total, best, picked):
    cards = solve(page["setup"], "--no-count").get("cards", [])
    return (page["setup"].get("what_if") == card and is_best(page["setup"], best)
            and (len(cards) > BRUTE_FORCE_CARDS or "rule" in page["setup"]
                 or best_if(cards, card, picked) == total))


def own_attempts(page):
    return [one for one in page["setup"].get("attempts", []) if "cards" not in one]


def score(attempt):
    return sum(attempt["picks"]) if "picks" in attempt else attempt["total"]


def is_highest_entry(page, total):
    return total == max(map(score, own_attempts(page)), default=None)


def is_hand_count(page, card, hands):
    return hands == sum(one["hands"] for one in page["setup"].get("votes", [])
                        if one["card"] == card)


def is_mark(page, total, best):
    return any(score(one) == total and is_best(one if "cards" in one else page["setup"], best)
               for one in page["setup"].get("attempts", []))


def is_order_count(page, count):
    return solve(page["setup"]).get("orders", "1") == str(count)


def is_prime_count(page, count, last):
    return (str(last) == page["setup"].get("count", "1000")
            and ask("primes", str(last), "--count")["count"] == count)


def is_rope_count(page, count):
    return ask("ropes", page["setup"]["ropes"], "--target",
               page["setup"]["target"]).get("ropes") == count


def is_time_count(page, count):
    return len(ask("ropes", page["setup"]["ropes"], "--list")["intervals"]) == count


def is_weighing_count(page, count):
    unknown = ["--unknown"] if page["setup"].get("unknown") else []
    return ask("balance", str(page["setup"]["balls"]), *unknown)["weighings"] == count


# An activity, a sentence of its views with N for a number, and whether that is true of a page.
CLAIMS = [
    ("tax", r"(?:^Best total(?:\n|: )|^(?:The|So the) best total is | strategy reaches "
            r"|^These reach |· best total |proved that the best total is "
            r"|^The best total is still )N(?![\d,]* (?:with one shared|to \d))",
     lambda page, total: is_best(page["setup"], total)),
    ("tax", r"^Best total[\n]N to N \(not proven\)", holds_the_best),
    ("tax", r"^First card N: .*; best total N$", is_best_after),
    ("tax", r"^(?:Ceiling |No game scores more than )N", is_ceiling),
    ("tax", r"^Floor: best game N", is_floor),
    ("tax", r"^With N, the best total is N: \S+ less than N",
     functools.partial(is_what_if, picked=True)),
    ("tax", r"^Without N, the best total is N: \S+ less than N",
     functools.partial(is_what_if, picked=False)),
    ("tax", r"^Can anyone beat N\?", is_highest_entry),
    ("tax", r"^Hands for card N: N$", is_hand_count),
    ("tax", r"^Review .*: N of N\. ", is_mark),
    ("tax", r"(?:^Optimal orders\n|^Start, )N(?: orders?)?$", is_order_count),
    ("tax", r"highest total from here, N", is_best_from_here),
    ("primes", r"^There are N primes up to N", is_prime_count),
    ("ropes", r"^N ropes measure ", is_rope_count),
    ("ropes", r"measure N different times", is_time_count),
    ("balance", r"^It takes N weighings", is_weighing_count),
]


def drafted_page(window):
    index = configparser.RawConfigParser()
    index.read(window.state_folder / "recent.ini")
    try:
        name = index.sections()[0]
        lesson = json.loads((window.state_folder / f"{name}.yaksu").read_text())
        return lesson["pages"][index.getint(name, "page")]
    except (IndexError, FileNotFoundError):  # The draft and the index are written one by one.
        return {}


def showing(text):
    return [(activity, match, is_true) for activity, sentence, is_true in CLAIMS
            for match in itertools.islice(
                re.finditer(r"(\d+(?:,\d{3})*)".join(re.split(r"\bN\b", sentence)), text, re.M),
                MATCHES_OF_A_SENTENCE)]


def numbers_of(match):
    return [int(number.replace(",", "")) for number in match.groups()]


def check(window):
    """Returns the sentences that it checked. The screen is read once, and only the draft is waited
    for, so an answer that was stale for a moment fails too."""
    text = window.text()
    if re.search("^Pause$", text, re.M):  # The page moves on by itself.
        return []
    claims = showing(text)
    presenting = {"presenting": "\nGo on\n" in text}
    if claims:
        time.sleep(DRAFT_SECONDS)  # Or a stale answer would match the stale draft.
    for activity, match, is_true in claims:
        wait_until(lambda: (page := drafted_page(window)).get("activity") == activity
                   and is_true(page | presenting, *numbers_of(match)),
                   lambda: f"“{match[0]}” to be true of {drafted_page(window)}")
    return [re.sub(r"\d+(,\d{3})*", "N", match[0]) for _, match, _ in claims]
