"""Time and memory of a command, and the peer whose rate the speed benchmarks compare with."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
GCNSIM = str(ROOT / "build/bin/gcnsim")
REPEATS = 3
CORES = sorted(os.sched_getaffinity(0))


@dataclass
class Usage:
    output: str
    cpu_seconds: float
    wall_seconds: float
    peak_mb: float


def pinned(cores: int) -> Callable[[], None]:
    return lambda: os.sched_setaffinity(0, CORES[-cores:])


def measure_once(command: list[str], cores: int) -> Usage:
    with tempfile.TemporaryFile("w+") as output:
        begin = time.perf_counter()
        child = subprocess.Popen(command, stdout=output, preexec_fn=pinned(cores))
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - begin
        if status != 0:
            raise SystemExit(f"failed: {' '.join(command)}")
        output.seek(0)
        return Usage(output.read(), usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss * 1024 / 1e6)


def measure(command: list[str], cores: int = 1) -> Usage:
    """The fastest of a few runs."""
    runs = [measure_once(command, cores) for _ in range(REPEATS)]
    return min(runs, key=lambda run: run.cpu_seconds if cores == 1 else run.wall_seconds)


def rate(usage: Usage) -> float:
    return float(json.loads(usage.output)["instructions"]) / usage.cpu_seconds


def peer_block() -> str:
    return "".join(f"v_mad_f32 v{1 + i % 8}, v0, v{1 + i % 8}, v9\n" for i in range(100))


def peer_rate() -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".s") as block:
        block.write(peer_block())
        block.flush()
        peer = ["llvm-mca-19", "-mtriple=amdgcn", "-mcpu=gfx803", "-iterations=20000", "-all-views=false"]
        return 100 * 20000 / measure_once([*peer, block.name], 1).cpu_seconds


def against_peer(command: list[str]) -> tuple[Usage, float]:
    """The middle one of a few runs, and its rate over the peer's. A shared host's speed changes from second to second,
    so the peer runs just before and after each."""
    peers, runs = [peer_rate()], []
    for _ in range(REPEATS):
        usage = measure_once(command, 1)
        peers.append(peer_rate())
        runs.append((usage, 2 * rate(usage) / (peers[-2] + peers[-1])))
    return sorted(runs, key=lambda run: run[1])[REPEATS // 2]
