"""Simulated gains of `gcnsim schedule --all-passes` on the MFMA kernels. Kernel names or targets narrow it."""

import sys

from _corpus import children_seconds, gains_of, gcnsim, geometric_mean
from _matrix import MatrixKernel, matrix_kernels

TARGETS = ["gfx90a", "gfx942", "gfx950"]
SIZES = {"gemm": (2048, 512), "attention": (1024, 8), "convolution": (4096, 64)}
HEADINGS = ["a workgroup", "memory x2", "memory /2", "whole GPU"]


def gains(kernel: MatrixKernel, target: str, rejections: list[str]) -> list[float]:
    files = [str(kernel.assembly(target)), "--launch", str(kernel.launch(target, *SIZES[kernel.kernel])), "--warm"]
    alone = gcnsim("schedule", *files, "--waves", str(kernel.settings.get("num_warps", 4)), "--all-passes")
    whole = gcnsim("schedule", *files, "--all-passes")
    for report in (alone, whole):
        rejections += [f"{kernel.name} {target}: {text}" for text in report["kernels"][0]["rejections"]]
    return [*gains_of(alone), gains_of(whole)[0]]


def print_row(name: str, rows: list[list[float]]) -> None:
    print(f"{name:26}" + "".join(f"{geometric_mean(column):12.3f}" for column in zip(*rows, strict=True)), flush=True)


def main() -> None:
    print("Cycles before over cycles after, with warm caches: for one workgroup alone, for the same schedule with")
    print("memory twice and half as fast, and for the whole launch.\n")
    print(" " * 26 + "".join(f"{heading:>12}" for heading in HEADINGS))
    targets = [target for target in TARGETS if target in sys.argv] or TARGETS
    kernels = matrix_kernels()
    rows: list[list[float]] = []
    rejections: list[str] = []
    for kernel in [kernel for kernel in kernels if kernel.name in sys.argv] or kernels:
        if own := [gains(kernel, target, rejections) for target in targets if kernel.runs_on(target)]:
            print_row(kernel.name, own)
            rows += own
    print_row(f"all {len(rows)}", rows)
    print(f"\n{len(rejections)} candidates failed verification. {children_seconds():.0f} s of CPU.")
    print(*rejections, sep="\n")


if __name__ == "__main__":
    main()
