"""The scheduler's corpus, compiled once and cached, and the few helpers that its benchmarks share."""

import json
import math
import resource
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

GCNSIM = "build/bin/gcnsim"
LLVM = Path(".llvm-version").read_text().strip()
CACHE = Path("build/bench/corpus")
TARGETS = ["gfx803", "gfx900", "gfx90a", "gfx942"]
ONE_WAVE_A_SIMD = ["--waves", "4"]
ONE_FULL_UNIT = ["--waves", "64"]  # the whole of every launch in the corpus, and more than one compute unit holds


@dataclass(frozen=True)
class Kernel:
    name: str
    target: str

    def launch(self) -> list[str]:
        return ["--launch", f"traces/corpus/{self.name}.yaml"]

    def assembly(self, strategy: str = "") -> str:
        """The path of clang's output, with one of LLVM's own schedulers if it is named."""
        source = Path(f"traces/corpus/{self.name}.cl")
        path = CACHE / f"{self.name}.{self.target}{'.' + strategy if strategy else ''}.s"
        if not path.exists() or path.stat().st_mtime < source.stat().st_mtime:
            CACHE.mkdir(parents=True, exist_ok=True)
            flags = ["-mllvm", f"-misched={strategy}"] if strategy else []
            subprocess.run(["traces/corpus/compile", self.target, str(source), "-o", str(path), *flags],
                           check=True, capture_output=True)
        return str(path)


def kernels(names: Sequence[str] = ()) -> list[Kernel]:
    """All of them, or those whose name or target is given."""
    sources = sorted(path.stem for path in Path("traces/corpus").glob("*.cl"))
    return [Kernel(name, target) for name in [n for n in sources if n in names] or sources
            for target in [t for t in TARGETS if t in names] or TARGETS]


def gcnsim(*arguments: str) -> Any:
    return json.loads(subprocess.run([GCNSIM, *arguments, "--json"], check=True, stdout=subprocess.PIPE).stdout)


def gains_of(report: Any) -> list[float]:
    """A schedule's gain; and that with memory twice as fast, and half as fast."""
    kernel = report["kernels"][0]
    others = [kernel["gain_with_faster_memory"] or 1.0, kernel["gain_with_slower_memory"] or 1.0]
    return [report["before"]["cycles"] / report["after"]["cycles"], *others]


def geometric_mean(values: Iterable[float]) -> float:
    logarithms = [math.log(value) for value in values]
    return math.exp(sum(logarithms) / len(logarithms))


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
