"""Runs kernels whose MFMA operands and narrow numbers Triton laid out, and holds the results against NumPy's."""

import argparse
import itertools
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import triton
import triton.language as tl
from formats import magnitudes, pack_nibbles, random_matrix
from triton.backends.compiler import GPUTarget

# What each target's cases must have run between them, or they would prove less than they claim.
OLD = "32x32x2f32 16x16x4f32 4x4x1f32 32x32x8f16 16x16x16f16 4x4x4f16 32x32x8i8 16x16x16i8 4x4x4i8"
NEW = "32x32x2_f32 16x16x4_f32 4x4x1_16b_f32 4x4x4_16b_f16 4x4x4_16b_bf16 f64_16x16x4_f64"
EIGHT_BIT = "32x32x16_fp8_fp8 32x32x16_bf8_bf8 16x16x32_fp8_fp8 16x16x32_bf8_bf8"
EXPECTED = {
    "gfx908": f"{OLD} 32x32x4bf16 16x16x8bf16 4x4x2bf16",
    "gfx90a": f"{OLD} 32x32x8bf16_1k 16x16x16bf16_1k 4x4x4bf16_1k f64_16x16x4f64",
    "gfx942": f"{NEW} {EIGHT_BIT} 32x32x8_f16 16x16x16_bf16 32x32x16_i8 16x16x32_i8 32x32x4_xf32 v_cvt_pk_fp8_f32",
    "gfx950": f"{NEW} {EIGHT_BIT} 32x32x16_f16 16x16x32_f16 32x32x16_bf16 16x16x32_bf16 32x32x32_i8 16x16x64_i8 "
    "v_mfma_f32_32x32x64_f8f6f4 v_mfma_scale_f32_32x32x64_f8f6f4 v_mfma_scale_f32_16x16x128_f8f6f4 "
    "tr_b16 tr_b8 tr_b4 v_cvt_scalef32_pk_bf16_fp4 v_cvt_scalef32_pk_fp8_f32 v_cvt_scalef32_pk_f32_bf8",
}


@triton.jit
def product(a, b, c, M: tl.constexpr, N: tl.constexpr, K: tl.constexpr, STEP: tl.constexpr, PRECISION: tl.constexpr):
    rows, columns, ks = tl.arange(0, M)[:, None], tl.arange(0, N)[None, :], tl.arange(0, STEP)
    sums = tl.zeros((M, N), c.dtype.element_ty)
    for k in range(0, K, STEP):
        left = tl.load(a + rows * K + (k + ks)[None, :])
        right = tl.load(b + (k + ks)[:, None] * N + columns)
        sums = tl.dot(left, right, sums, input_precision=PRECISION, out_dtype=c.dtype.element_ty)
    tl.store(c + rows * N + columns, sums)


@triton.jit
def scaled_product(
    a,
    a_scales,
    b,
    b_scales,
    c,
    SIZE: tl.constexpr,
    K: tl.constexpr,
    A: tl.constexpr,
    B: tl.constexpr,
    ALONG_K: tl.constexpr,
):
    A_WIDTH: tl.constexpr = K // 2 if A == "e2m1" else K
    B_HEIGHT: tl.constexpr = K // 2 if B == "e2m1" and ALONG_K else K
    B_WIDTH: tl.constexpr = SIZE if ALONG_K else SIZE // 2
    rows = tl.arange(0, SIZE)[:, None]
    left = tl.load(a + rows * A_WIDTH + tl.arange(0, A_WIDTH)[None, :])
    right = tl.load(b + tl.arange(0, B_HEIGHT)[:, None] * B_WIDTH + tl.arange(0, B_WIDTH)[None, :])
    scales = rows * (K // 32) + tl.arange(0, K // 32)[None, :]
    left_scales = None if A == "bf16" else tl.load(a_scales + scales)
    sums = tl.dot_scaled(left, left_scales, A, right, tl.load(b_scales + scales), B, rhs_k_pack=ALONG_K)
    tl.store(c + rows * SIZE + tl.arange(0, SIZE)[None, :], sums)


@triton.jit
def convert(source, destination, COUNT: tl.constexpr):
    places = tl.arange(0, COUNT)
    tl.store(destination + places, tl.load(source + places).to(destination.dtype.element_ty))


class Runner:
    def __init__(self, gcnsim, target):
        self.gcnsim, self.target = gcnsim, target
        self.random = np.random.default_rng(1)
        self.mnemonics = set()
        self.cases = self.failures = 0

    def expect(self, expected, kernel, arguments, constants, **options):
        """`arguments` are pairs of a type and an array. The last is the result."""
        signature = dict(
            zip(kernel.arg_names, [f"*{name}" for name, _ in arguments] + ["constexpr"] * len(constants), strict=True)
        )
        aligned = {(place,): [["tt.divisibility", 16]] for place in range(len(arguments))}
        source = triton.compiler.ASTSource(kernel, signature, constants, aligned)
        compiled = triton.compile(source, GPUTarget("hip", self.target, 64), options)
        self.mnemonics.update(re.findall(r"^\t(\w+)", compiled.asm["amdgcn"], re.MULTILINE))
        actual = self.run(compiled, [array for _, array in arguments])
        self.cases += 1
        if not np.array_equal(actual, expected):
            self.failures += 1
            types = [name for name, _ in arguments]
            print(f"FAILED: {self.target} {types} {constants} {options}: {np.sum(actual != expected)} results differ")

    def run(self, compiled, arrays):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "kernel.hsaco").write_bytes(compiled.asm["hsaco"])
            entries = []
            for place, array in enumerate(arrays):
                (folder / f"{place}.bin").write_bytes(array.tobytes())
                entries.append(f"{{name: a{place}, type: u8, file: {place}.bin}}")
            # Triton adds two pointers to scratch memory, which these kernels do not use.
            entries += ["{type: u8, count: 4}"] * 2
            (folder / "launch.yaml").write_text(
                f"grid: [1]\nblock: [{64 * compiled.metadata.num_warps}]\nlds: {compiled.metadata.shared}\n"
                f"args: [{', '.join(entries)}]\n"
            )
            command = [self.gcnsim, "run", folder / "kernel.hsaco", "--launch", folder / "launch.yaml"]
            subprocess.run(
                [*command, "--dump", f"a{len(arrays) - 1}={folder}/out"], check=True, stdout=subprocess.DEVNULL
            )
            return np.fromfile(folder / "out", arrays[-1].dtype).reshape(arrays[-1].shape)

    def product(self, a_type, b_type, rows, columns, step, precision="ieee", **options):
        depth = 2 * step
        a, a_values = random_matrix(self.random, a_type, (rows, depth))
        b, b_values = random_matrix(self.random, b_type, (depth, columns))
        sums, dtype = {"i8": ("i32", np.int32), "fp64": ("fp64", np.float64)}.get(a_type, ("fp32", np.float32))
        arguments = [(a_type, a), (b_type, b), (sums, np.zeros((rows, columns), dtype))]
        constants = {"M": rows, "N": columns, "K": depth, "STEP": step, "PRECISION": precision}
        self.expect(a_values @ b_values, product, arguments, constants, num_warps=1, **options)

    def scaled_product(self, a_type, b_type, tile, along_k=True):
        depth, size = 256, 4 * tile
        a, a_values = random_matrix(self.random, a_type, (size, depth))
        b, b_values = random_matrix(self.random, b_type, (depth, size))
        scales = self.random.integers(126, 129, (2, size, depth // 32)).astype(np.uint8)
        a_factors, b_factors = np.repeat(2.0 ** (scales - 127.0), 32, axis=2)
        expected = (a_values * (1 if a_type == "bf16" else a_factors)) @ (b_values * b_factors.T)
        arguments = [
            ("bf16" if a_type == "bf16" else "u8", pack_nibbles(a, 1) if a_type == "e2m1" else a),
            ("u8", scales[0]),
            ("u8", pack_nibbles(b, 0 if along_k else 1) if b_type == "e2m1" else b),
            ("u8", scales[1]),
            ("fp32", np.zeros((size, size), np.float32)),
        ]
        constants = {"SIZE": size, "K": depth, "A": a_type, "B": b_type, "ALONG_K": along_k}
        self.expect(expected, scaled_product, arguments, constants, num_warps=4, matrix_instr_nonkdim=tile)

    def conversions(self, name):
        """Every finite number, and the numbers at and beside the ties between them."""
        table = magnitudes(name)[: {"fp8e4nv": 127, "fp8e5": 124}.get(name, 128)]
        codes = np.resize(np.arange(len(table), dtype=np.uint8), 512)
        self.expect(
            table[codes], convert, [(name, codes), ("fp32", np.zeros(512, np.float32))], {"COUNT": 512}, num_warps=1
        )
        lower = np.resize(np.arange(1, len(table) - 1), 512)
        side = np.arange(512) // (len(table) - 2) % 3 - 1
        values = -((table[lower] + table[lower + 1]) / 2 * (1 + side * 2.0**-20)).astype(np.float32)
        nearest = (128 + lower + np.where(side == 0, lower % 2, side > 0)).astype(np.uint8)
        self.expect(nearest, convert, [("fp32", values), (name, np.zeros(512, np.uint8))], {"COUNT": 512}, num_warps=1)


def run_cases(runner):
    target = runner.target
    eight_bit = {"gfx942": ["fp8e4b8", "fp8e5b16"], "gfx950": ["fp8e4nv", "fp8e5"]}.get(target, [])
    for size in (16, 32):
        for name in ("fp32", "fp16", "bf16", "i8"):
            runner.product(name, name, size, 2 * size, 64, matrix_instr_nonkdim=size)
        # Not fp8 with bf8: Triton 3.6 swaps the two operands of those, and leaves the opcode as it was.
        for name in eight_bit:
            runner.product(name, name, size, size, 32, matrix_instr_nonkdim=size)
        if target == "gfx942":
            runner.product("fp32", "fp32", size, size, 32, "tf32", matrix_instr_nonkdim=size)
    for name in ("fp32", "fp16", "bf16", "i8"):
        runner.product(name, name, 4, 64, 64)
        runner.product(name, name, 64, 4, 64)
    if target != "gfx908":
        runner.product("fp64", "fp64", 16, 32, 16)
    for name in eight_bit:
        runner.conversions(name)
    if target != "gfx950":
        return
    for size in (16, 32):
        runner.product("fp8e4nv", "fp8e5", size, 2 * size, 128, matrix_instr_nonkdim=size)
        for a_type, b_type in itertools.product(["e4m3", "e5m2", "e2m1"], repeat=2):
            runner.scaled_product(a_type, b_type, size)
        runner.scaled_product("bf16", "e2m1", size)
    runner.scaled_product("e2m1", "e2m1", 32, along_k=False)
    os.environ["TRITON_HIP_USE_ASYNC_COPY"] = "1"
    runner.product("fp16", "fp16", 64, 64, 64, num_stages=2)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=EXPECTED)
    parser.add_argument("--gcnsim", default="build/bin/gcnsim")
    options = parser.parse_args()
    runner = Runner(options.gcnsim, options.target)
    run_cases(runner)
    missing = [
        end for end in EXPECTED[options.target].split() if not any(name.endswith(end) for name in runner.mnemonics)
    ]
    forms = sorted(name for name in runner.mnemonics if re.search("mfma|_tr_|scalef32|lds", name))
    print(f"{runner.cases - runner.failures} of {runner.cases} kernels agree with NumPy. They ran {' '.join(forms)}")
    if missing:
        print(f"FAILED: no kernel ran {' '.join(missing)}")
    return 1 if runner.failures or missing else 0


if __name__ == "__main__":
    sys.exit(main())
