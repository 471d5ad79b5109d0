"""`run --sample` against the full run, on all cores. `large` adds GEMMs of 8192^3; kernel names narrow it."""

import json
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from _matrix import matrix_kernels
from _measure import CORES, GCNSIM, measure_once
from speed import compile_kernels, fir, matmul, nbody, spmv

Case = tuple[str, list[str]]
SIZES = {"gemm": (8192, 1024), "attention": (1024, 1000), "convolution": (131072, 128)}
LARGE = ("gemm_f16", "triton_gemm_f16", "triton_gemm_bf16_large", "triton_gemm_fp8")


def cases(folder: Path, large: bool) -> Iterator[Case]:
    for kernel in matrix_kernels():
        for size in [SIZES[kernel.kernel]] + ([(8192, 8192)] if large and kernel.name in LARGE else []):
            files = [str(kernel.assembly("gfx942")), "--launch", str(kernel.launch("gfx942", *size))]
            yield f"{kernel.name} {size[0]}x{size[1]}", [*files, "--gpu", "mi300x"]
    compile_kernels(folder / "kernels.s")
    for workload in (nbody(1 << 19, 256), fir(30 << 20), matmul(1280), spmv(2560, folder, scattered=False)):
        launch = folder / "launch.yaml"
        launch.write_text(json.dumps({"kernel": workload.kernel, **workload.launch}))
        yield workload.kernel, [str(folder / "kernels.s"), "--launch", str(launch), "--gpu", "r9-nano"]


def compare(name: str, arguments: list[str]) -> tuple[float, float]:
    command = [GCNSIM, "run", *arguments, "--json"]
    sample, full = measure_once([*command, "--sample"], len(CORES)), measure_once(command, len(CORES))
    report = json.loads(sample.output)
    error = report["cycles"] / json.loads(full.output)["cycles"] - 1
    facts = report.get("sample", {"workgroups_timed": 1, "workgroups": 1, "error": 0, "uneven": False})
    share = facts["workgroups_timed"] / facts["workgroups"]
    print(f"{name:36}{error:+7.1%}{facts['error']:10.1%}{share:7.0%}{sample.wall_seconds:8.1f}{full.wall_seconds:8.1f}"
          f"{'  uneven' if facts['uneven'] else ''}", flush=True)
    return abs(error), facts["error"]


def main() -> None:
    names = set(sys.argv[1:]) - {"large"}
    print(f"{'':36}{'error':>7}{'estimate':>10}{'timed':>7}{'s':>8}{'full s':>8}")
    with tempfile.TemporaryDirectory() as folder:
        chosen = (case for case in cases(Path(folder), "large" in sys.argv) if not names or case[0].split()[0] in names)
        rows = [compare(*case) for case in chosen]
    errors = [error for error, estimate in rows if estimate != 0]
    within = sum(error <= estimate for error, estimate in rows if estimate != 0)
    print(f"\n{len(errors)} sampled: mean error {statistics.mean(errors):.1%}, worst {max(errors):.1%}; "
          f"{within} within their estimate.")


if __name__ == "__main__":
    main()
