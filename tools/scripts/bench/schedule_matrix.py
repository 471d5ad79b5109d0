"""Simulated gains of `gcnsim schedule --all-passes` on the MFMA kernels. Kernel names or targets narrow it."""

import sys

from _corpus import children_seconds, gcnsim, geometric_mean
from _matrix import MatrixKernel, matrix_kernels

TARGETS = ["gfx90a", "gfx942", "gfx950"]
SIZES = {"gemm": (2048, 512), "attention": (1024, 8), "convolution": (4096, 64)}


def gains(kernel: MatrixKernel, target: str, rejections: list[str]) -> list[float]:
    """With one workgroup on a compute unit, and with as many as it holds, up to 32 waves."""
    files = [str(kernel.assembly(target)), "--launch", str(kernel.launch(target, *SIZES[kernel.kernel])), "--warm"]
    found = []
    for waves in (kernel.settings.get("num_warps", 4), 32):
        report = gcnsim("schedule", *files, "--waves", str(waves), "--all-passes")
        rejections += [f"{kernel.name} {target}: {text}" for text in report["kernels"][0]["rejections"]]
        found.append(report["before"]["cycles"] / report["after"]["cycles"])
    return found


def print_row(name: str, rows: list[list[float]]) -> None:
    print(f"{name:26}" + "".join(f"{geometric_mean(column):12.3f}" for column in zip(*rows, strict=True)), flush=True)


def main() -> None:
    print(f"Cycles before over cycles after, with warm caches.\n\n{'':26}{'a workgroup':>12}{'32 waves':>12}")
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
