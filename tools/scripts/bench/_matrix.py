"""The MFMA kernels of the benchmarks: HIP through clang, and Triton where micromamba can install it."""

import json
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from _corpus import LLVM

CACHE = Path("build/bench/matrix")
SOURCES = Path("traces/corpus/matrix")
HEAD = 64
Launch = dict[str, object]


def buffer(count: int, kind: str = "f16") -> Launch:
    return {"type": kind, "count": count, "fill": "random"}


def output(count: int, kind: str) -> Launch:
    return {"type": kind, "count": count}


def integers(*values: int) -> list[Launch]:
    return [{"type": "i32", "value": value} for value in values]


@dataclass(frozen=True)
class MatrixKernel:
    name: str
    kernel: str
    inputs: str = "f16"
    settings: dict[str, int] = field(default_factory=dict)  # macros for HIP; constants and options for Triton

    @property
    def is_triton(self) -> bool:
        return self.name.startswith("triton")

    def runs_on(self, target: str) -> bool:
        return self.inputs != "fp8" or target != "gfx90a"

    def assembly(self, target: str) -> Path:
        path = CACHE / f"{self.name}.{target}.s"
        sources = [*SOURCES.iterdir(), Path("tests/triton/kernels.py"), Path(__file__)]
        if not path.exists() or path.stat().st_mtime < max(source.stat().st_mtime for source in sources):
            CACHE.mkdir(parents=True, exist_ok=True)
            subprocess.run((self.triton_command if self.is_triton else self.clang_command)(target, path), check=True)
        return path

    def clang_command(self, target: str, path: Path) -> list[str]:
        macros = [f"-D{name}={value}" for name, value in {self.inputs.upper(): 1, **self.settings}.items()]
        flags = ["-x", "hip", f"--offload-arch={target}", "--cuda-device-only", "-nogpuinc", "-nogpulib", "-O3", "-S"]
        return [f"clang-{LLVM}", *flags, *macros, str(SOURCES / f"{self.kernel}.hip"), "-o", str(path)]

    def triton_command(self, target: str, path: Path) -> list[str]:
        kind = {"f16": "*fp16", "bf16": "*bf16", "fp8": "*fp8e4b8" if target == "gfx942" else "*fp8e4nv"}[self.inputs]
        inputs, result = ("ab", "c") if self.kernel == "gemm" else ("qkv", "output")
        described = json.dumps({**dict.fromkeys(inputs, kind), result: "*fp16", **self.settings})
        return ["tests/triton/python", "tests/triton/assemble.py", self.kernel, target, str(path), described]

    def launch(self, target: str, size: int, depth: int) -> Path:
        """Writes a launch file. A GEMM is size x size x depth; attention has `depth` heads of `size` tokens; a
        convolution has `depth` channels, 256 filters and images of 32x32, with `size` pixels in all."""
        kind = "u8" if self.inputs == "fp8" else "f16"
        result = "f16" if self.is_triton else "f32"
        if self.kernel == "gemm":
            arguments = [buffer(size * depth, kind)] * 2 + [output(size * size, result)]
            arguments += integers(*[size] * (2 if self.is_triton else 1), depth)
            tiles = [size // self.settings.get(name, self.settings.get("TILE", 128)) for name in ("TILE_N", "TILE_M")]
            grid = [tiles[0] * tiles[1]] if self.is_triton else tiles
        elif self.kernel == "attention":
            arguments = [buffer(size * depth * HEAD)] * 3 + [output(size * depth * HEAD, result), *integers(size)]
            grid = [size // 128, depth]
        else:
            arguments = [buffer(size * depth), buffer(256 * 9 * depth), output(size * 256, result)]
            arguments += integers(32, depth, 256)
            grid = [size // 64, 4]
        launch: Launch = {"grid": grid, "block": [64 * self.settings.get("num_warps", 4)], "args": arguments}
        assembly = self.assembly(target)
        if self.is_triton:
            launch["lds"] = int(assembly.read_text().split()[-1])
            arguments += [output(1, "u8")] * 2  # its two scratch pointers
        path = assembly.with_suffix(f".{size}x{depth}.yaml")
        path.write_text(json.dumps(launch))
        return path


SQUARE = {"TILE_M": 128, "TILE_N": 128, "TILE_K": 64}
KERNELS = [
    MatrixKernel("gemm_f16", "gemm"),
    MatrixKernel("gemm_bf16_16x16", "gemm", "bf16", {"SIDE": 16}),
    MatrixKernel("gemm_fp8", "gemm", "fp8"),
    MatrixKernel("gemm_one_stage", "gemm", settings={"STAGES": 1}),
    MatrixKernel("gemm_small_tile", "gemm", settings={"STAGES": 1, "TILE": 64, "SIDE": 16}),
    MatrixKernel("attention", "attention"),
    MatrixKernel("attention_causal", "attention", settings={"CAUSAL": 1}),
    MatrixKernel("convolution", "convolution"),
    MatrixKernel("triton_gemm_f16", "gemm", settings=SQUARE),
    MatrixKernel("triton_gemm_bf16_large", "gemm", "bf16",
                 {"TILE_M": 256, "TILE_N": 256, "TILE_K": 64, "num_warps": 8, "matrix_instr_nonkdim": 16}),
    MatrixKernel("triton_gemm_fp8", "gemm", "fp8", {**SQUARE, "TILE_K": 128}),
    MatrixKernel("triton_attention", "attention", settings={"HEAD": HEAD, "QUERIES": 128, "KEYS": 64}),
]


def matrix_kernels() -> list[MatrixKernel]:
    if shutil.which("micromamba") or Path("build/triton/complete").exists():
        return KERNELS
    print("Triton's kernels are left out: micromamba would install it from conda-forge.")
    return [kernel for kernel in KERNELS if not kernel.is_triton]
