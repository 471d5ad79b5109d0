"""`gcnsim schedule` on clang's default output, against the best of LLVM's own schedulers for each kernel."""

import subprocess
import sys

from _corpus import ONE_WAVE_A_SIMD, Kernel, gcnsim, geometric_mean, kernels

STRATEGIES = ["", "gcn-max-ilp", "gcn-iterative-ilp", "gcn-iterative-minreg",
              "gcn-iterative-max-occupancy-experimental"]


def cycles_by_strategy(kernel: Kernel) -> dict[str, int]:
    cycles = {}
    for strategy in STRATEGIES:
        try:
            assembly = kernel.assembly(strategy)
        except subprocess.CalledProcessError:
            continue  # the iterative ones crash on some kernels
        cycles[strategy] = gcnsim("run", assembly, *kernel.launch(), *ONE_WAVE_A_SIMD)["cycles"]
    return cycles


def main() -> None:
    ratios: dict[str, list[float]] = {"clang's default": [], "gcnsim schedule": [], "--rename --pipeline": []}
    for kernel in kernels(sys.argv[1:]):
        by_strategy = cycles_by_strategy(kernel)
        command = ["schedule", kernel.assembly(), *kernel.launch(), *ONE_WAVE_A_SIMD]
        rivals = [by_strategy[""], gcnsim(*command)["after"]["cycles"],
                  gcnsim(*command, "--rename", "--pipeline")["after"]["cycles"]]
        for row, cycles in zip(ratios.values(), rivals, strict=True):
            row.append(min(by_strategy.values()) / cycles)
    print(f"Speed against the best of LLVM's {len(STRATEGIES)} strategies for each kernel; one wave a SIMD, simulated.")
    print(f"{'':<22}{'geometric mean':>15}{'faster':>8}{'slower':>8}{'worst':>8}")
    for name, row in ratios.items():
        print(f"{name:<22}{geometric_mean(row):>15.3f}{sum(r > 1 for r in row):>8}{sum(r < 1 for r in row):>8}"
              f"{min(row):>8.3f}")


if __name__ == "__main__":
    main()
