"""The rate at which MFMA's values are computed, against OpenBLAS's DGEMM on one core in the same run."""
# Needs: libopenblas0-serial

import array
import ctypes
import os
import tempfile
import time
from pathlib import Path

from _measure import GCNSIM, measure

SIDE = 1024
# The target, the opcode, and the registers of D, A and B.
FORMS = [
    ("gfx942", "v_mfma_f32_32x32x8_f16", 16, 2, 2),
    ("gfx942", "v_mfma_f32_16x16x16_f16", 4, 2, 2),
    ("gfx942", "v_mfma_f32_16x16x16_bf16", 4, 2, 2),
    ("gfx942", "v_mfma_f32_16x16x32_fp8_fp8", 4, 2, 2),
    ("gfx942", "v_mfma_i32_32x32x16_i8", 16, 2, 2),
    ("gfx942", "v_mfma_f32_32x32x2_f32", 16, 1, 1),
    ("gfx942", "v_mfma_f32_16x16x4_f32", 4, 1, 1),
    ("gfx942", "v_mfma_f64_16x16x4_f64", 8, 2, 2),
    ("gfx942", "v_mfma_f32_4x4x4_16b_f16", 4, 2, 2),
    ("gfx942", "v_smfmac_f32_32x32x16_f16", 16, 2, 4),
    ("gfx950", "v_mfma_f32_16x16x32_f16", 4, 4, 4),
    ("gfx950", "v_mfma_f32_16x16x128_f8f6f4", 4, 8, 8),
]


def dgemm_rate() -> float:
    # Debian's OpenBLAS takes a processor that is newer than itself for a very old one.
    flags = Path("/proc/cpuinfo").read_text()
    if "avx2" in flags:
        os.environ["OPENBLAS_CORETYPE"] = "SkylakeX" if "avx512vl" in flags else "Haswell"
    blas = ctypes.CDLL(str(next(Path("/usr/lib").glob("*/openblas-serial/libopenblas.so.0"))))
    matrices = [array.array("d", [0.5]) * SIDE**2 for _ in range(3)]
    a, b, c = (ctypes.c_void_p(matrix.buffer_info()[0]) for matrix in matrices)
    one, row_major, as_it_is = ctypes.c_double(1), 101, 111
    seconds = []
    for _ in range(10):
        begin = time.process_time()
        blas.cblas_dgemm(row_major, as_it_is, as_it_is, SIDE, SIDE, SIDE, one, a, SIDE, b, SIDE, one, c, SIDE)
        seconds.append(time.process_time() - begin)
    return 2 * SIDE**3 / min(seconds)


def registers(first: int, count: int) -> str:
    return f"v[{first}:{first + count - 1}]"


def mfma_rate(folder: Path, target: str, opcode: str, sums: int, a: int, b: int) -> float:
    shape = opcode.split("_")[3:5]
    rows, columns, depth = map(int, shape[0].split("x"))
    operations = 2 * rows * columns * depth * (16 if shape[1] == "16b" else 1)
    lines = [f"v_mov_b32 v{2 + i}, 0x30313233" for i in range(16)] + ["s_nop 7"]
    for i in range(256):
        result = registers(32 + i % 8 * sums, sums)
        last = "v1" if "smfmac" in opcode else result
        lines.append(f"{opcode} {result}, {registers(2, a)}, {registers(10, b)}, {last}")
    (folder / "loop.s").write_text("\n".join([*lines, *["s_nop 15"] * 2]))
    iterations = 3000
    command = [GCNSIM, "run", str(folder / "loop.s"), "--gpu", target, "--functional", "--iterations", str(iterations)]
    return operations * 256 * iterations / measure(command).cpu_seconds


def main() -> None:
    peer = dgemm_rate()
    print(f"{'OpenBLAS DGEMM, 1024^3':40}{peer / 1e9:7.1f} GFLOP/s")
    with tempfile.TemporaryDirectory() as folder:
        for form in FORMS:
            rate = mfma_rate(Path(folder), *form)
            print(f"{form[1]:40}{rate / 1e9:7.1f} GFLOP/s{rate / peer:6.2f} times", flush=True)


if __name__ == "__main__":
    main()
