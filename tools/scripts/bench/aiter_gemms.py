"""Runs hand-written GEMMs of ROCm/aiter, as shipped and as scheduled, and holds them against the CPU's product.

Takes aiter's `hsa` folder. Each kernel finds its arguments 16 bytes apart, in the order of aiter's csrc/py_itfs_cu.
"""

import argparse
import operator
import random
import re
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from _corpus import GCNSIM, LLVM

ROWS, COLUMNS, DEPTH = 256, 256, 1024
FP4 = [0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6]
Matrix = list[list[float]]


class Problem(NamedTuple):
    a: Matrix
    b: Matrix  # with k along its rows too
    arguments: list[bytes | int | float]  # after the result's pointer


def bf16(value: float) -> bytes:
    (bits,) = struct.unpack("I", struct.pack("f", value))
    return struct.pack("H", (bits + 0x7FFF + (bits >> 16 & 1)) >> 16)


def bf16_problem(numbers: random.Random) -> Problem:
    a, b = ([[float(numbers.randint(-1, 1)) for _ in range(DEPTH)] for _ in range(count)] for count in (ROWS, COLUMNS))
    a_bytes, b_bytes = (b"".join(bf16(value) for row in matrix for value in row) for matrix in (a, b))
    strides = [2 * COLUMNS, 0, 2 * COLUMNS, 0, 2 * DEPTH, 0, 2 * DEPTH, 0]
    return Problem(a, b, [0, a_bytes, b_bytes, 1.0, 0.0, *strides, ROWS, COLUMNS, DEPTH, 1, 1])


def fp4_problem(numbers: random.Random) -> Problem:
    runs = DEPTH // 32

    def matrix(count: int) -> tuple[Matrix, bytes, bytes]:
        codes = [[numbers.randrange(16) for _ in range(DEPTH)] for _ in range(count)]
        scales = [[numbers.randint(126, 128) for _ in range(runs)] for _ in range(count)]
        values = [
            [FP4[code] * 2.0 ** (scales[row][k // 32] - 127) for k, code in enumerate(codes[row])]
            for row in range(count)
        ]
        packed = bytes(row[k] | row[k + 1] << 4 for row in codes for k in range(0, DEPTH, 2))
        # The kernel reads the scales of 32 rows and 8 runs at once, a dword for each lane.
        shuffled = bytes(
            scales[first_row + lane % 16 + 16 * (byte % 2)][first_run + lane // 16 + 4 * (byte // 2)]
            for first_row in range(0, count, 32)
            for first_run in range(0, runs, 8)
            for lane in range(64)
            for byte in range(4)
        )
        return values, packed, shuffled

    (a, a_bytes, a_scales), (b, b_bytes, b_scales) = matrix(ROWS), matrix(COLUMNS)
    sizes = [0, 0, COLUMNS, 0, DEPTH, 0, DEPTH, 0, ROWS, COLUMNS, DEPTH]
    return Problem(a, b, [0, a_bytes, b_bytes, 1.0, 0.0, *sizes, a_scales, b_scales, runs, 0, runs, 0])


# The file, the rows and columns of a workgroup, and the inputs.
KERNELS: list[tuple[str, int, int, Callable[[random.Random], Problem]]] = [
    ("gfx942/bf16gemm/bf16gemm_fp32bf16_tn_64x64_pf3_splitk.co", 64, 64, bf16_problem),
    ("gfx950/bf16gemm/bf16gemm_fp32bf16_tn_64x64_pf3_splitk.co", 64, 64, bf16_problem),
    ("gfx950/bf16gemm/bf16gemm_bf16_tn_256x256.co", 256, 256, bf16_problem),
    ("gfx950/f4gemm/f4gemm_bf16_per1x32Fp4_noBpreShuffle_256x256.co", 256, 256, fp4_problem),
]


def launch_arguments(kernel: Path, values: Sequence[bytes | int | float], folder: Path) -> list[str]:
    """One for each in the metadata, which lists the padding too."""
    notes = subprocess.check_output([f"llvm-readelf-{LLVM}", "--notes", kernel], text=True)
    entries = []
    for offset, size in re.findall(r"\.offset: +(\d+)\s+\.size: +(\d+)", notes):
        slot, padding = divmod(int(offset), 16)
        value = values[slot] if padding == 0 and slot < len(values) else 0
        if isinstance(value, bytes):
            (folder / f"{slot}.bin").write_bytes(value)
            entries.append(f"{{name: buffer{slot}, type: u8, file: {slot}.bin}}")
        else:
            entries.append(f"{{type: {'f' if isinstance(value, float) else 'u'}{8 * int(size)}, value: {value}}}")
    return entries


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    root = parser.parse_args().folder
    failures = 0
    for name, rows, columns, make in KERNELS:
        problem = make(random.Random(1))
        expected = b"".join(bf16(sum(map(operator.mul, row, column))) for row in problem.a for column in problem.b)
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            arguments = launch_arguments(root / name, [bytes(len(expected)), *problem.arguments], folder)
            launch = folder / "launch.yaml"
            launch.write_text(
                f"grid: [{COLUMNS // columns}, {ROWS // rows}]\nblock: [256]\nargs: [{', '.join(arguments)}]\n"
            )
            scheduled = folder / "scheduled.s"
            command = [GCNSIM, "schedule", str(root / name), "--effort", "0", "-o", str(scheduled)]
            subprocess.run(command, check=True, capture_output=True)
            for version, kernel in (("as shipped", root / name), ("scheduled", scheduled)):
                command = [GCNSIM, "run", str(kernel), "--launch", str(launch), "--dump", f"buffer0={folder}/out"]
                done = subprocess.run(command, check=False, capture_output=True, text=True)
                agrees = done.returncode <= 1 and (folder / "out").read_bytes() == expected
                print(f"{name}, {version}: {'the same bits as the CPU' if agrees else f'WRONG {done.stderr[:300]}'}")
                failures += not agrees
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
