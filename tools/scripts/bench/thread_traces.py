"""Holds the model against a folder of rocprofv3 thread traces, each a ui_output folder at any depth.

Every trace is followed along its paths. With --simulate, those whose names are in LAUNCHES are also simulated whole,
cold and warm. docs/accuracy.md says where each comes from.
"""

import argparse
import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from _corpus import GCNSIM


CLEARLY_APART = 1.1


@dataclass(frozen=True)
class Launch:
    gpu: str
    problem: str  # launches of one problem are versions to be ranked
    grid: list[int]
    block: int
    lds: int
    arguments: list[str]

    def text(self) -> str:
        return f"grid: {self.grid}\nblock: [{self.block}]\nlds: {self.lds}\nargs: [{', '.join(self.arguments)}]\n"


def words(*values: int, bits: int = 32) -> str:
    return f"{{type: u{bits}, value: {list(values)}}}"


def buffer(size: int) -> str:
    return f"{{type: u8, count: {size}}}"


def kittens(side: int, grid: list[int], lds: int, output_bytes: int) -> Launch:
    shape = words(1, 1, side, side, 0, bits=64)
    matrices = [word for size in (2, 2, output_bytes) for word in (buffer(side * side * size), shape)]
    return Launch("mi325x", f"{side} cubed", grid, 512, lds, matrices)


def rocblas(side: int) -> Launch:
    size = side * side
    arguments = [words(size, size, bits=64), *[buffer(2 * size)] * 4, words(0x3F800000, 0, *[side, size] * 4)]
    # The 37th column of workgroups takes code that the trace lacks, so it is left out.
    return Launch("mi325x", "", [32, 36], 256, 64256, [*arguments, words(side, side, 1, side, 3, 32, 37, 0, 0, 0)])


M, N, K, BATCH = 128, 512, 128, 128
BATCHED_BUFFERS = [buffer(2 * BATCH * size) for size in (M * K, N * K, M * N)]


def batched(grid: list[int], lds: int, strides_of_b: tuple[int, int]) -> Launch:
    strides = words(M * K, K, 1, N * K, *strides_of_b, M * N, N, 1, 0)
    return Launch("mi300x", "batched", grid, 256, lds, [words(M, N, K, BATCH), *BATCHED_BUFFERS, strides])


def composable_kernel() -> Launch:
    a, b, c = BATCHED_BUFFERS
    sizes = words(M, N, K, K, K, 0, N, 1, M * K, N * K, M * N, BATCH)
    return Launch("mi300x", "batched", [2, BATCH], 256, 65536, [a, b, words(0, 0), c, sizes])


def attention(length: int, heads: int) -> Launch:
    tensor = buffer(length * heads * 128 * 2)
    arguments = [*[tensor, words(0, 0)] * 3, tensor, words(0, length)]
    return Launch("mi350x", "", [length // 128 * heads], 256, 49152, arguments)


LAUNCHES = {
    "T04": kittens(1024, [256], 65536, 2),
    "T06": kittens(8192, [1024], 65536, 2),
    "T07": kittens(8192, [4096], 32768, 4),
    "T10": kittens(8192, [2048], 49152, 4),
    "T11": kittens(8192, [32, 64], 49152, 4),
    "T18": rocblas(8192),
    "T20": kittens(8192, [32, 32], 65536, 4),
    "T21": kittens(8192, [32, 32], 65536, 4),
    "T32": batched([4, 1, BATCH], 16384, (N, 1)),
    "T34": batched([4, 1, BATCH], 16384, (1, K)),
    "T40": composable_kernel(),
    "T54": batched([8, 2, BATCH], 2048, (N, 1)),
    "attention-big": attention(2048, 32),
    "attention-small": attention(1024, 16),
}


@dataclass(frozen=True)
class Side:
    cycles: int
    life: float
    trip: float | None  # of the loop where the hardware spends most


def compare(folder: Path, flags: list[str]) -> tuple[Side, Side]:
    report = json.loads(subprocess.check_output([GCNSIM, "trace", str(folder), "--json", *flags]))
    spent = [loop["trips"] * loop["cycles_per_trip"] for loop in report["hardware"]["loops"]]

    def side(figures: dict[str, Any]) -> Side:
        trip = figures["loops"][spent.index(max(spent))]["cycles_per_trip"] if spent else None
        return Side(figures["cycles"], figures["wave_cycles"] / figures["waves"], trip)

    return side(report["hardware"]), side(report["model"])


def simulate(folder: Path, flags: list[str]) -> tuple[Side, Side]:
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as launch:
        launch.write(LAUNCHES[folder.name].text())
        launch.flush()
        return compare(folder, ["--launch", launch.name, *flags])


def print_errors(title: str, results: dict[Path, tuple[Side, Side]]) -> None:
    print(f"\n{title}\n{'':44} {'life':>9} {'error':>7} {'trip':>7} {'error':>7}")
    lives, trips = [], []
    for folder, (hardware, model) in results.items():
        lives.append(model.life / hardware.life - 1)
        row = f"{folder.name[-44:]:44} {hardware.life:9.0f} {lives[-1]:+7.1%}"
        if hardware.trip and model.trip is not None:
            trips.append(model.trip / hardware.trip - 1)
            row += f" {hardware.trip:7.0f} {trips[-1]:+7.1%}"
        print(row)
    for what, errors in (("a trip", trips), ("a wave's life", lives)):
        if sizes := [abs(error) for error in errors]:
            print(f"{what}: median {statistics.median(sizes):.1%}, mean {statistics.mean(sizes):.1%} of {len(sizes)}")


def print_order(results: dict[Path, tuple[Side, Side]]) -> None:
    """Versions are ranked by the time in which the traced unit has waves, against the simulated launch's cycles."""
    pairs = wrong = 0
    for pair in itertools.combinations(results, 2):
        one, other = (LAUNCHES[folder.name] for folder in pair)
        if not one.problem or one.problem != other.problem:
            continue
        hardware, model = (results[pair[0]][i].cycles / results[pair[1]][i].cycles for i in (0, 1))
        if max(hardware, 1 / hardware) > CLEARLY_APART:
            pairs += 1
            if (hardware > 1) != (model > 1):
                wrong += 1
                print(f"wrong order: {pair[0].name} to {pair[1].name} is {hardware:.2f}, and {model:.2f} in the model")
    print(f"{pairs - wrong} of {pairs} pairs of versions that are over 10% apart are in the right order")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--simulate", nargs="*", metavar="NAME", help="all that have a launch, or only these")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="override a figure")
    options = parser.parse_args()
    folders = sorted(Path(path) for path, _, files in os.walk(options.folder, followlinks=True) if "code.json" in files)

    def flags_of(folder: Path) -> list[str]:
        gpu = ["--gpu", LAUNCHES[folder.name].gpu] if folder.name in LAUNCHES else []
        return gpu + [f"--set={setting}" for setting in options.set]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        if not options.simulate:
            followed = pool.map(lambda folder: compare(folder, flags_of(folder)), folders)
            print_errors("Following the traced paths", dict(zip(folders, followed, strict=True)))
        if options.simulate is None:
            return 0
        chosen = [folder for folder in folders if folder.name in (options.simulate or LAUNCHES)]
        for warm in (False, True):
            runs = pool.map(simulate, chosen, [flags_of(folder) + ["--warm"] * warm for folder in chosen])
            results = dict(zip(chosen, runs, strict=True))
            print_errors("Simulated, warm" if warm else "Simulated, cold", results)
            print_order(results)
    return 0


if __name__ == "__main__":
    sys.exit(main())
