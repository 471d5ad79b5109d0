"""The simulator's speed and memory on MFMA kernels on the MI300X, against llvm-mca-19. Kernel names narrow it."""

import json
import re
import statistics
import subprocess
import sys
from pathlib import Path

from _corpus import geometric_mean
from _matrix import MatrixKernel, matrix_kernels
from _measure import CORES, GCNSIM, REPEATS, against_peer, measure_once, pinned

SIZES = {"gemm": (4096, 1024), "attention": (2048, 16), "convolution": (32768, 128)}


def buffer_mb(launch: Path) -> float:
    sizes = {"u8": 1, "f16": 2, "f32": 4, "i32": 0}
    return float(sum(sizes[a["type"]] * a.get("count", 0) for a in json.loads(launch.read_text())["args"]) / 1e6)


def serial_share(command: list[str]) -> float:
    """Of the timed run on one core: its time outside the steps that all cores share."""
    log = subprocess.run([*command, "-vv"], capture_output=True, text=True, check=True, preexec_fn=pinned(1)).stderr
    shared, whole = re.findall(r"([\d.]+) s of the timed run's ([\d.]+) s", log)[-1]
    return 1 - float(shared) / float(whole)


def row(kernel: MatrixKernel) -> list[float]:
    launch = kernel.launch("gfx942", *SIZES[kernel.kernel])
    command = [GCNSIM, "run", str(kernel.assembly("gfx942")), "--launch", str(launch), "--gpu", "mi300x", "--json"]
    cycles, cycles_ratio = against_peer(command)
    results, results_ratio = against_peer([*command, "--registers"])
    pairs = [[measure_once(command, cores) for cores in (1, min(len(CORES), 2))] for _ in range(REPEATS)]
    same_bytes = all(run.output == cycles.output for pair in pairs for run in pair)
    if not same_bytes or json.loads(results.output)["stalls"] != json.loads(cycles.output)["stalls"]:
        sys.exit(f"{kernel.name}: the reports differ")
    gain = statistics.median(one.wall_seconds / two.wall_seconds for one, two in pairs)
    figures = [results_ratio, cycles_ratio, gain, serial_share(command), results.peak_mb - buffer_mb(launch)]
    print(f"{kernel.name:24}" + "{:9.2f}{:13.2f}{:11.2f}{:8.1%}{:6.0f}".format(*figures), flush=True)
    return figures


def main() -> None:
    print("Rates on one core are multiples of the peer's. MB: with results, beyond the buffers.\n")
    print(f"{'':24}{'results':>9}{'cycles only':>13}{'two cores':>11}{'serial':>8}{'MB':>6}")
    rows = [row(kernel) for kernel in matrix_kernels() if kernel.name in sys.argv[1:] or not sys.argv[1:]]
    results, cycles, two, serial, _ = zip(*rows, strict=True)
    print(f"{'geometric mean':24}" + "{:9.2f}{:13.2f}{:11.2f}".format(*map(geometric_mean, (results, cycles, two))))
    share = statistics.mean(serial)
    print(f"\nWith a serial share of {share:.1%}, Amdahl's law gives {16 / (1 + 15 * share):.1f} times on 16 cores.")


if __name__ == "__main__":
    main()
