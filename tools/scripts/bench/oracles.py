"""The large batch of the oracles in tests/kernels: other seeds than the tests use, and more targets."""

import subprocess
import sys

BATCHES = [
    ["math", "--seed", "1", "gfx700", "gfx900", "gfx90a"],
    # clang 19 itself crashes on the program of seed 1268, for gfx600.
    ["random", "--seed", "1000", "--programs", "268"],
    ["random", "--seed", "1272", "--programs", "128"],
]

if __name__ == "__main__":
    runs = [subprocess.run([sys.executable, "-B", "tests/kernels/run.py", *batch], check=False) for batch in BATCHES]
    sys.exit(max(run.returncode for run in runs))
