"""Runs rocSPARSE's CSR matrix-vector product under `gcnsim exec`, with and without --schedule, against the CPU's."""

# Needs: librocsparse-dev

import json
import resource
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
GCNSIM = str(ROOT / "build/bin/gcnsim")


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(program: str, options: list[str]) -> None:
    begin = children_seconds()
    command = [GCNSIM, "exec", "--gpu", "mi210", "--json", *options, "--", program]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0 or done.stderr != "right\n":
        raise SystemExit(f"failed: {' '.join(command)}\n{done.stderr}")
    print(f"{' '.join(['exec', *options])}: equal to the CPU's, in {children_seconds() - begin:.1f} s of CPU")
    for kernel in json.loads(done.stdout)["kernels"]:
        print(f"  {kernel['cycles']:>9,} simulated cycles  {kernel['bottleneck']:<20} {kernel['demangled'][:60]}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/csrmv"
        source = ROOT / "tools/scripts/bench/rocsparse/csrmv.hip"
        options = ["-std=c++17", "-O2", "-w", "--offload-arch=gfx90a", f"-I{ROOT}", "-lrocsparse"]
        subprocess.run(["hipcc", str(source), *options, "-o", program], check=True)
        run(program, [])
        run(program, ["--schedule"])


if __name__ == "__main__":
    main()
