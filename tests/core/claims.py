"""Checks the answers that workers have put on screen against yaksu-cli's for the open page."""

import configparser
import functools
import json
import re
import subprocess
import time

from support.desktop import wait_until
from support.paths import program

DRAFT_SECONDS = 0.15


@functools.cache
def ask(*words):
    done = subprocess.run([*program("yaksu-cli"), *words, "--json"], capture_output=True)
    return json.loads(done.stdout) if done.returncode == 0 else {}


def solve(setup, *words):
    rule = ["--separate-ones"] if "rule" in setup else []
    return ask("solve", *rule, "--time-limit", "3", *words, setup["cards"])


def is_best(setup, total, *words):
    answer = solve(setup, "--no-count", *words)
    return answer.get("best", 0) <= total <= answer.get("upper_bound", 0)


def is_best_from_here(page, total):
    picks = " ".join(str(move) for move in page["moves"] if move != "leftovers")
    return is_best(page["setup"], total, *(["--after", picks] if picks else []))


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
    ("tax", r"(?:^Best total\n|^The best total is | strategy reaches |^These reach "
            r"|· best total )N",
     lambda page, total: is_best(page["setup"], total)),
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


def check(window):
    """Returns how many answers are showing. The screen is read once, and only the draft is waited
    for, so an answer that was stale for a moment fails too."""
    text = window.text()
    if re.search("^Pause$", text, re.M):  # The page moves on by itself.
        return 0
    claims = [(activity, match, is_true) for activity, sentence, is_true in CLAIMS
              for match in re.finditer(sentence.replace("N", r"(\d+(?:,\d{3})*)"), text, re.M)]
    if claims:
        time.sleep(DRAFT_SECONDS)  # Or a stale answer would match the stale draft.
    for activity, match, is_true in claims:
        numbers = [int(number.replace(",", "")) for number in match.groups()]
        wait_until(lambda: (page := drafted_page(window)).get("activity") == activity
                   and is_true(page, *numbers),
                   lambda: f"“{match[0]}” to be true of {drafted_page(window)}")
    return len(claims)
