#!/usr/bin/python3
"""Times class sets through yaksu-cli: 40 boards of mixed levels, with their worksheets and key.
Each figure includes both start-ups."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))
from printed import board_of, pages  # noqa: E402

TARGET_SECONDS = 2
LEVELS = {"easy": 12, "middle": 18, "hard": 10}
BOARDS = sum(LEVELS.values())


def check(program, sheets, key):
    boards = [board_of(sheet) for sheet in sheets]
    if len(set(boards)) != BOARDS:
        sys.exit("The boards are not all different.")
    for number, board in enumerate(boards, 1):
        best = json.loads(subprocess.check_output([program, "solve", board, "--json"]))["best"]
        row = rf"^{number} \S+ {board.replace(' ', ', ')} {best} "
        if not re.search(row, "\n".join(key), re.M):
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
                subprocess.run([program, "export", kind, "--seed", str(seed),
                                *(f"--{level}={count}" for level, count in LEVELS.items()),
                                "--language", language, "-o", f"{folder}/{kind}.pdf"], check=True)
            seconds, busy = time.perf_counter() - start, processor_seconds() - before
            sheets, key = pages(f"{folder}/worksheet.pdf"), pages(f"{folder}/key.pdf")
        check(program, sheets, key)
        print(f"{BOARDS} boards with sheets and key ({language}, {len(sheets) + len(key)} pages): "
              f"{seconds:.2f} s (target {TARGET_SECONDS} s), {busy:.2f} s of processor time")
        slowest = max(slowest, seconds)
    return int(slowest > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
