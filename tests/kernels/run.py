"""Holds gcnsim's results against the host's. A failure leaves its files in the folder that it names."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from harness import TARGETS, Failure
from math_functions import check_math
from random_programs import Tally, check_programs
from written_kernels import check_kernels

LEVELS = ["-O0", "-O1", "-O2", "-O3", "-Os"]
SEEDS_IN_A_FILE = 4


def check_random(gcnsim: Path, targets: list[str], first_seed: int, programs: int) -> str:
    """Each program is compiled for every target, at levels that rotate from target to target and file to file."""
    tally = Tally()
    for first in range(first_seed, first_seed + programs, SEEDS_IN_A_FILE):
        turn = first // SEEDS_IN_A_FILE
        builds = [(target, LEVELS[(turn + place) % len(LEVELS)]) for place, target in enumerate(targets)]
        check_programs(gcnsim, range(first, first + SEEDS_IN_A_FILE), builds, tally)
    summary = f"{programs} random programs, {tally.runs} runs, {len(tally.mnemonics)} mnemonics"
    if tally.failures:
        raise Failure("\n".join([*tally.failures, f"{summary}: {len(tally.failures)} failed"]))
    return f"{summary}: all agree with the host"


def passes(check: Callable[..., str], *arguments: object) -> bool:
    try:
        print(check(*arguments), flush=True)
    except Failure as failure:
        print(f"FAILED: {failure}", flush=True)
        return False
    return True


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("oracle", choices=["kernels", "random", "math"])
    parser.add_argument("targets", nargs="*", default=TARGETS)
    parser.add_argument("--gcnsim", type=Path, default=Path("build/bin/gcnsim"))
    parser.add_argument("--seed", type=int, default=0, help="of the first random program, or of the math inputs")
    parser.add_argument("--programs", type=int, default=8, help="how many random programs")
    options = parser.parse_intermixed_args(arguments)
    if options.oracle == "random":
        results = [passes(check_random, options.gcnsim, options.targets, options.seed, options.programs)]
    elif options.oracle == "math":
        results = [passes(check_math, options.gcnsim, target, options.seed) for target in options.targets]
    else:
        results = [passes(check_kernels, options.gcnsim, target) for target in options.targets]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
