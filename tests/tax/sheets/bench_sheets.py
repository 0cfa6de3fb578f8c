#!/usr/bin/python3
"""Times class sets through yaksu-cli: 30 boards of 12 cards up to 100 on which all four
strategies fail, with their worksheets and keys. Each figure includes both start-ups."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time

from pdf_text import pages

TARGET_SECONDS = 2
BOARDS = 30


def legal_first(cards):
    return [card for card in cards if any(card % other == 0 for other in cards if other < card)]


def strategy_cards(cards):
    """The first card of each of the four strategies, worked out afresh."""
    legal = legal_first(cards)
    primes = [card for card in legal if all(card % divisor for divisor in range(2, card))]
    gain = max(legal, key=lambda card: (2 * card - sum(d for d in cards if card % d == 0), card))
    return {legal[-1], legal[0], (primes or legal)[-1], gain}


def check(program, sheets, key):
    boards = [re.search(r"^(\d+ ){11}\d+$", sheet, re.M)[0] for sheet in sheets]
    if len(set(boards)) != BOARDS:
        sys.exit("The boards are not all different.")
    for number, board in enumerate(boards, 1):
        answer = json.loads(subprocess.check_output([program, "solve", board, "--first", "--json"]))
        optimal = {row["card"] for row in answer["first"] if row["best"] == answer["best"]}
        if optimal & strategy_cards(answer["cards"]):
            sys.exit(f"A strategy succeeds on {board}.")
        row = rf"^{number} {board.replace(' ', ', ')} .* {answer['best']}$"
        if not re.search(row, key[0], re.M):
            sys.exit(f"The key is wrong for {board}.")


def processor_seconds():
    return os.times().children_user + os.times().children_system


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default="build/yaksu-cli")
    program = parser.parse_args().program
    slowest = 0
    for language, seed in [("en", 101), ("ko", 202), ("ko", 303)]:
        with tempfile.TemporaryDirectory() as folder:
            start, before = time.perf_counter(), processor_seconds()
            for kind in ("worksheet", "key"):
                subprocess.run([program, "export", kind, "--class-set", str(BOARDS), "--recipe",
                                "all-fail", "--size", "12", "--largest", "100", "--seed", str(seed),
                                "--language", language, "-o", f"{folder}/{kind}.pdf"], check=True)
            seconds, busy = time.perf_counter() - start, processor_seconds() - before
            sheets, key = pages(f"{folder}/worksheet.pdf"), pages(f"{folder}/key.pdf")
        check(program, sheets, key)
        print(f"{BOARDS} boards with sheets and keys ({language}, {len(sheets) + len(key)} pages): "
              f"{seconds:.2f} s (target {TARGET_SECONDS} s), {busy:.2f} s of processor time")
        slowest = max(slowest, seconds)
    return int(slowest > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
