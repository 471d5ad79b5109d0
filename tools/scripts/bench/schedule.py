"""Simulated gains of `gcnsim schedule` over clang's order on the corpus. Kernel names or targets narrow it."""

import sys
from collections import Counter

from _corpus import (
    ONE_FULL_UNIT,
    ONE_WAVE_A_SIMD,
    TARGETS,
    Kernel,
    children_seconds,
    gains_of,
    gcnsim,
    geometric_mean,
    kernels,
)

ALL_PASSES = ["--all-passes"]
COLUMNS = {
    "1 wave": ONE_WAVE_A_SIMD,
    "+passes": ONE_WAVE_A_SIMD + ALL_PASSES,
    "full": ONE_FULL_UNIT,
    "full+passes": ONE_FULL_UNIT + ALL_PASSES,
}


def gain(kernel: Kernel, flags: list[str], rejections: list[str], left: Counter[str]) -> list[float]:
    report = gcnsim("schedule", kernel.assembly(), *kernel.launch(), "--warm", *flags)
    for text in report["kernels"][0]["rejections"]:
        rejections.append(f"{kernel.name} {kernel.target} {' '.join(flags)}: {text}")
    if report["kernels"][0]["estimated"]:
        sys.exit(f"{kernel.name} does not run on {kernel.target}: {report['kernels'][0]['assumptions']}")
    if flags == COLUMNS["+passes"]:
        cycles = {"issue": 4 * report["after"]["instructions"], **report["after"]["stalls"]}
        left.update({cause: count / sum(cycles.values()) for cause, count in cycles.items()})
    return gains_of(report)


def print_row(name: str, rows: list[list[float]]) -> None:
    print(f"{name:<18}" + "".join(f"{geometric_mean(column):>13.3f}" for column in zip(*rows, strict=True)),
          flush=True)


def main() -> None:
    print("Cycles before over cycles after, with warm caches; means over the targets. 1 wave: one on each SIMD.")
    print(f"full: one full compute unit. +passes: {' '.join(ALL_PASSES)}.\n")
    print(f"{'kernel':<18}" + "".join(f"{name:>13}" for name in COLUMNS))
    chosen = kernels(sys.argv[1:])
    gains: dict[Kernel, list[float]] = {}
    results: list[list[list[float]]] = []
    rejections: list[str] = []
    left: Counter[str] = Counter()
    for name in dict.fromkeys(kernel.name for kernel in chosen):
        own = [kernel for kernel in chosen if kernel.name == name]
        for kernel in own:
            results.append([gain(kernel, flags, rejections, left) for flags in COLUMNS.values()])
            gains[kernel] = [column[0] for column in results[-1]]
        print_row(name, [gains[kernel] for kernel in own])
    print()
    for target in TARGETS:
        if rows := [row for kernel, row in gains.items() if kernel.target == target]:
            print_row(target, rows)
    print_row(f"all {len(gains)}", list(gains.values()))
    print(f"{'least':<18}" + "".join(f"{min(column):>13.3f}" for column in zip(*gains.values(), strict=True)))
    for corner, name in enumerate(("memory x2", "memory /2"), 1):
        print_row(name, [[column[corner] for column in row] for row in results])
    shares = (f"{cause} {share / len(gains):.0%}" for cause, share in left.most_common(9))
    print("\nWhere the time of '+passes' still goes, as a mean over the kernels:", ", ".join(shares))
    print(f"\n{len(rejections)} candidates failed verification. {children_seconds():.0f} s of CPU.")
    print(*rejections, sep="\n")


if __name__ == "__main__":
    main()
