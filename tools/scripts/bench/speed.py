"""Measures the simulator's speed and memory, as multiples of llvm-mca-19's rate in the same run."""

import array
import json
import random
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from _measure import CORES, GCNSIM, ROOT, Usage, against_peer, measure, peer_block, rate


@dataclass
class Workload:
    kernel: str
    launch: dict[str, object]

    def buffer_mb(self, folder: Path) -> float:
        arguments = self.launch["args"]
        assert isinstance(arguments, list)
        sizes = [(folder / a["file"]).stat().st_size if "file" in a else 4 * a.get("count", 0) for a in arguments]
        return sum(sizes) / 1e6


def floats(count: int) -> dict[str, object]:
    return {"type": "f32", "count": count, "fill": "random"}


def integer(value: int) -> dict[str, object]:
    return {"type": "i32", "value": value}


def nbody(bodies: int, others: int = 2048) -> Workload:
    arguments = [floats(4 * bodies), floats(4 * bodies), integer(others)]
    return Workload("nbody", {"grid": [bodies // 256], "block": [256], "args": arguments})


def fir(outputs: int) -> Workload:
    arguments = [floats(outputs + 16), floats(16), floats(outputs), integer(16)]
    return Workload("fir", {"grid": [outputs // 256], "block": [256], "args": arguments})


def matmul(size: int) -> Workload:
    arguments = [floats(size * size)] * 3 + [integer(size)]
    return Workload("matmul", {"grid": [size // 16] * 2, "block": [16, 16], "args": arguments})


def spmv(side: int, folder: Path, scattered: bool) -> Workload:
    """The five-point Laplacian of a square mesh, or as many entries in random columns."""
    rows = side * side
    generator = random.Random(1)
    starts, columns = array.array("i", [0]), array.array("i")
    for row in range(rows):
        near = [c for c in (row - side, row - 1, row, row + 1, row + side) if 0 <= c < rows]
        columns.extend([generator.randrange(rows) for _ in near] if scattered else near)
        starts.append(len(columns))
    (folder / "starts.bin").write_bytes(starts.tobytes())
    (folder / "columns.bin").write_bytes(columns.tobytes())
    indices: list[dict[str, object]] = [{"type": "i32", "file": name} for name in ("starts.bin", "columns.bin")]
    arguments = indices + [floats(len(columns)), floats(rows), floats(rows)]
    return Workload("spmv", {"grid": [rows // 256], "block": [256], "args": arguments})


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.assembly = folder / "kernels.s"
        compile_kernels(self.assembly)
        self.block = folder / "block.s"
        self.block.write_text(peer_block())

    def command(self, workload: Workload, *options: str) -> list[str]:
        launch = self.folder / "launch.yaml"
        launch.write_text(json.dumps({"kernel": workload.kernel, **workload.launch}))
        return [GCNSIM, "run", str(self.assembly), "--launch", str(launch), "--gpu", "r9-nano", "--json", *options]

    def report(self, label: str, command: list[str], buffer_mb: float = 0) -> Usage:
        usage, ratio = against_peer(command)
        print(
            f"{label:52}{rate(usage) / 1e6:7.2f} M {ratio:6.1f} times"
            f"{usage.peak_mb - buffer_mb:6.0f} MB beyond its buffers",
            flush=True,
        )
        return usage

    def run(self, label: str, workload: Workload, *options: str) -> Usage:
        # Asking for registers makes it compute every result.
        usage = self.report(label, self.command(workload, "--registers", *options), workload.buffer_mb(self.folder))
        if not options:
            self.report("  cycles only", self.command(workload), workload.buffer_mb(self.folder))
        return usage

    def snippets(self) -> None:
        command = [GCNSIM, "run", str(self.block), "--gpu", "r9-nano", "--json", "--iterations", "200000"]
        self.report("the same block", command)
        example = [GCNSIM, "run", str(ROOT / "traces/examples/checksum.s")]
        seconds = []
        for _ in range(41):
            begin = time.perf_counter()
            subprocess.run(example, stdout=subprocess.DEVNULL, check=True)
            seconds.append(time.perf_counter() - begin)
        print(f"{'a 22-line snippet, from start to report':52}{1e3 * statistics.median(seconds):7.2f} ms")

    def whole_gpu(self) -> None:
        self.run("n-body, 16,384 x 2,048 pairs", nbody(16384))
        small = self.run("FIR, 1 M outputs, 16 taps", fir(1 << 20))
        large = self.run("FIR, 10 M outputs", fir(10 << 20))
        print(f"{'  its rate at ten times the grid':52}{100 * (rate(large) / rate(small) - 1):+7.0f} %")
        self.run("tiled matrix multiply, 512^3", matmul(512))
        self.run("CSR product, five-point Laplacian, 1 M rows", spmv(1024, self.folder, scattered=False))
        self.run("CSR product, 5 random columns, 1 M rows", spmv(1024, self.folder, scattered=True))

    def functional(self) -> None:
        one = self.run("n-body, --functional", nbody(32768), "--functional")
        if len(CORES) > 1:
            two = measure(self.command(nbody(32768), "--functional"), cores=2)
            print(f"{'  on two cores':52}{one.wall_seconds / two.wall_seconds:7.2f} times that, by the wall clock")

    def idle_units(self) -> None:
        command = [GCNSIM, "run", str(self.block), "--gpu", "mi300x", "--json", "--grid", "1", "--iterations", "200000"]
        self.block.write_text(self.block.read_text().replace("v_mad_f32", "v_fma_f32"))
        self.report("one wave on the MI300X's 304 units", command)
        self.report("one wave on an MI300X cut to one", [*command, "--set", "compute_units=1"])


def compile_kernels(assembly: Path) -> None:
    libraries = next(Path("/usr/lib").glob("*/amdgcn/bitcode"))
    options = ["-x", "cl", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx803", "-O2", "-S"]
    options += [f"--rocm-device-lib-path={libraries}", "-cl-fp32-correctly-rounded-divide-sqrt"]
    source = ROOT / "tools/scripts/bench/speed_kernels/kernels.cl"
    subprocess.run(["clang-19", *options, str(source), "-o", str(assembly)], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        bench.snippets()
        bench.whole_gpu()
        bench.functional()
        bench.idle_units()


if __name__ == "__main__":
    main()
