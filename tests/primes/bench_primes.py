#!/usr/bin/python3
"""Times yaksu-cli's factor and primes beside coreutils' factor and primesieve, in one run.

Each figure is the least processor time of several alternating runs, start-up included.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile

RUNS = 3


def measure(command, given=""):
    """Returns the output, the processor seconds and an upper bound on the peak megabytes."""
    with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stdout:
        stdin.write(given.encode())
        stdin.seek(0)
        process = subprocess.Popen(command, stdin=stdin, stdout=stdout)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        if process.returncode != 0:
            sys.exit(f"{command} failed.")
        stdout.seek(0)
        return stdout.read(), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def race(name, ours, theirs, least_speed, given=""):
    """Prints how many times as fast we are, and returns whether that meets the target."""
    our_time = their_time = float("inf")
    for _ in range(RUNS):
        our_output, seconds, _ = measure(ours, given)
        our_time = min(our_time, seconds)
        their_output, seconds, _ = measure(theirs, given)
        their_time = min(their_time, seconds)
        if our_output != their_output:
            sys.exit(f"{name}: the answers differ.")
    speed = their_time / our_time
    print(f"{name}: {our_time:.3f} s against {their_time:.3f} s, {speed:.2f} times as fast "
          f"(target {least_speed})")
    return speed >= least_speed


def factor_inputs(factor, dice):
    odd = "".join(f"{dice.getrandbits(32) | 1 << 31 | 1}\n" for _ in range(50000))
    rows = [line.split() for line in measure([factor], odd)[0].splitlines()]
    primes = [int(row[1]) for row in rows if len(row) == 2]
    yield "2,000 products of two 32-bit primes", 2, (
        dice.choice(primes) * dice.choice(primes) for _ in range(2000))
    yield "20,000 random 64-bit numbers", 1, (dice.getrandbits(64) for _ in range(20000))
    yield "200,000 random 32-bit numbers", 1, (dice.getrandbits(32) for _ in range(200000))
    yield "1 to 1,000,000", 1, range(1, 1000001)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of a release build of yaksu-cli")
    parser.add_argument("--factor", default="factor", help="the path of coreutils' factor")
    parser.add_argument("--primesieve", default="primesieve", help="the path of primesieve")
    parser.add_argument("--seed", type=int, default=1, help="chooses the random numbers")
    options = parser.parse_args()

    # A child's peak counts this script's own memory too, so measure it while that is small.
    count = [options.cli, "primes", "1000000000", "--count"]
    megabytes = measure(count)[2]
    print(f"count the primes to 10^9: at most {megabytes:.1f} MB (target 20)")
    met = [megabytes < 20,
           race("count the primes to 10^9", count,
                [options.primesieve, "1000000000", "--threads=1", "--quiet"], 0.1)]
    for name, target, numbers in factor_inputs(options.factor, random.Random(options.seed)):
        given = "".join(f"{number}\n" for number in numbers)
        met.append(race(f"factor {name}", [options.cli, "factor"], [options.factor], target, given))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
