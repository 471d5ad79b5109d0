"""Times the Python package: a call on a 20-line snippet, and the ranking of 20 configurations of a 4096^3 GEMM.

Its arguments are a GPU, and --against-samples to hold each rough time against a sample, which takes minutes.
"""

import functools
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from typing import Any


def time_snippet() -> None:
    import gcnsim

    snippet = "".join(f"v_add_f32 v{line + 1}, v{line}, v0\n" for line in range(20))
    seconds = []
    for _ in range(200):
        start = time.perf_counter()
        gcnsim.run(snippet, gpu="mi300x")
        seconds.append(time.perf_counter() - start)
    print(f"A 20-line snippet: {1000 * statistics.median(seconds):.1f} ms a call, as the median of 200.")


def time_autotuning(gpu: str, against_samples: bool, side: int = 4096) -> None:
    import gcnsim.triton
    import kernels
    import numpy
    import triton

    configs = [
        triton.Config({"TILE_M": rows, "TILE_N": columns, "TILE_K": depth}, num_warps=warps, num_stages=2)
        for rows, columns in ((64, 64), (128, 64), (64, 128), (128, 128), (256, 128))
        for depth in (32, 64)
        for warps in (4, 8)
    ]
    tuned = triton.autotune(configs, key=["M"])(kernels.gemm)
    a, b, c = (numpy.ones((side, side), numpy.float16) for _ in range(3))

    def grid(meta: dict[str, Any]) -> tuple[int]:
        return (side // meta["TILE_M"] * (side // meta["TILE_N"]),)

    with gcnsim.triton.simulate(gpu, sample=True) as device:
        tuned[grid](a, b, c, side, side, side)
        print(f"Ranking {len(configs)} on {gpu} took {tuned.bench_time:.0f} s, with an empty Triton cache.")
        print(f"{len(device.trials)} of them were sampled. Simulated microseconds:")
        for config, (milliseconds, *_) in sorted(tuned.configs_timings.items(), key=lambda item: item[1]):
            launch = functools.partial(kernels.gemm[grid], a, b, c, side, side, side, **config.all_kwargs())
            sampled = f"{1e6 * device.time(launch):8.1f} sampled" if against_samples else ""
            print(f"{1000 * milliseconds:8.1f}{sampled}  {config.kwargs}, {config.num_warps} warps", flush=True)


def main() -> int:
    if "--inside" in sys.argv:
        time_snippet()
        gpus = [word for word in sys.argv[1:] if not word.startswith("-")]
        time_autotuning(gpus[0] if gpus else "mi300x", "--against-samples" in sys.argv)
        return 0
    subprocess.run(["tests/triton/python", "-c", ""], check=True)
    subprocess.run(["cmake", "-B", "build", "-DGCNSIM_TESTS=ON", "--log-level=WARNING"], check=True)
    abi = ["tests/triton/python", "-c", "import sysconfig; print(sysconfig.get_config_var('SOABI'))"]
    subprocess.run(["cmake", "--build", "build", "-t", f"core.{subprocess.getoutput(shlex.join(abi))}"], check=True)
    with tempfile.TemporaryDirectory() as cache:
        variables = os.environ | {"PYTHONPATH": "build/python:tests/triton", "TRITON_CACHE_DIR": cache}
        return subprocess.run(["tests/triton/python", __file__, "--inside", *sys.argv[1:]], env=variables).returncode


if __name__ == "__main__":
    sys.exit(main())
