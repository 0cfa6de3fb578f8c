#!/usr/bin/env python3
"""Times yaksu-cli beside HiGHS and OR-Tools' CP-SAT, and holds their totals against each other.

Run it with a Python that has highspy and ortools; docs/solver.md says how. Yaksu's time is of a
whole run, which also lists every optimal set. A solver that fails on a board skips the larger
boards of that family. Totals that disagree end the benchmark.
"""

import argparse
import json
import pathlib
import resource
import subprocess
import sys
import time

from boards import FAMILIES

SOLVERS = ["yaksu", "highs", "cpsat"]
SHORT_FORM = ["consecutive", "sparse", "smooth", "lattice"]


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(solver, cards, options):
    if solver == "yaksu":
        command = [options.cli, "solve", "--file=-", "--json", "--no-count",
                   f"--time-limit={options.cap:g}", f"--threads={options.threads}"]
    else:
        command = [sys.executable, "-B", pathlib.Path(__file__).with_name("peer.py"), solver,
                   str(options.cap), str(options.peer_threads)]
    wall, cpu = time.perf_counter(), children_cpu()
    output = subprocess.run(command, input=" ".join(map(str, cards)), stdout=subprocess.PIPE,
                            text=True, check=True).stdout
    return {"wall": time.perf_counter() - wall, "cpu": children_cpu() - cpu, **json.loads(output)}


def check(name, answers):
    reached = [answer["upper_bound"] if answer["proven"] else answer.get("best", 0)
               for answer in answers.values()]
    bounds = {solver: answer["upper_bound"] for solver, answer in answers.items()}
    if any(bound is not None and bound < max(reached) for bound in bounds.values()):
        sys.exit(f"{name}: a game scores {max(reached)}, but the bounds are {bounds}.")


def cell(answer):
    if not answer:
        return "skipped"
    return f"{'' if answer['proven'] else '>'}{answer['wall']:.3f} ({answer['cpu']:.3f})"


def print_row(name, cells):
    print(f"{name:32}" + "".join(f"{text:>20}" for text in cells), flush=True)


def ratio(results, peer):
    """Over the boards that both ran and either proved. A failure counts as the time that it had."""
    pairs = [(answers["yaksu"], answers[peer]) for answers in results.values()
             if {"yaksu", peer} <= answers.keys()]
    pairs = [pair for pair in pairs if any(answer["proven"] for answer in pair)]
    if not pairs or peer == "yaksu":
        return ""
    wall, cpu = (sum(theirs[clock] for _, theirs in pairs) / sum(ours[clock] for ours, _ in pairs)
                 for clock in ("wall", "cpu"))
    signs = [sign for side, sign in enumerate("<>")
             if not all(pair[side]["proven"] for pair in pairs)]
    return f"{''.join(signs)}{wall:.1f}× ({cpu:.1f}×)"


def race(family, options):
    print_row(f"{family}: seconds (processor)", options.solvers)
    results, running = {}, list(options.solvers)
    for number, (name, cards) in enumerate(FAMILIES[family](options)):
        answers = {solver: run(solver, cards, options) for solver in running}
        results[number, name] = answers
        check(name, answers)
        print_row(name, [cell(answers.get(solver)) for solver in options.solvers])
        running = [solver for solver in running if family == "hard" or answers[solver]["proven"]]
        if not running:
            break
    if family == "ladder":
        print_row("largest proven", [
            next((name for (_, name), answers in reversed(results.items())
                  if answers.get(solver, {}).get("proven")), "none") for solver in options.solvers])
    print_row("times as long as Yaksu", [ratio(results, solver) for solver in options.solvers])
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of a release build of yaksu-cli")
    parser.add_argument("--families", nargs="+", choices=FAMILIES, default=SHORT_FORM,
                        help="all but hard and ladder, unless given")
    parser.add_argument("--solvers", nargs="+", choices=SOLVERS, default=SOLVERS)
    parser.add_argument("--cap", type=float, default=10, help="seconds for each run (10)")
    parser.add_argument("--threads", type=int, default=1, help="for Yaksu (1)")
    parser.add_argument("--peer-threads", type=int, default=1, help="for the peers (1)")
    parser.add_argument("--start", type=int, default=300, help="the ladder's first n (300)")
    parser.add_argument("--seed", type=int, default=1, help="chooses the random boards")
    options = parser.parse_args()
    for family in options.families:
        race(family, options)


if __name__ == "__main__":
    main()
