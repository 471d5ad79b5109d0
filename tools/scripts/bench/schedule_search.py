"""How good and how quick the scheduler's search is: against the optimum, from a shuffle, and on long code."""

import random
import subprocess
import sys

from _corpus import CACHE, GCNSIM, ONE_WAVE_A_SIMD, Kernel, children_seconds, gcnsim, geometric_mean, kernels

SMALL_BLOCKS = range(4, 13)
LONG_CODE = [1_000, 10_000]


def summary(ratios: list[float], tolerance: float) -> str:
    within = sum(ratio <= 1 + tolerance for ratio in ratios)
    return (f"{100 * (geometric_mean(ratios) - 1):+.2f}% on average, {100 * (max(ratios) - 1):+.1f}% at worst; "
            f"{within} of {len(ratios)} within {tolerance:.0%}")


def against_optimum(kernel: Kernel) -> list[float]:
    command = ["schedule", kernel.assembly(), *kernel.launch(), *ONE_WAVE_A_SIMD, "--orders", "1"]
    surveys = [gcnsim(*command, "--at", str(region["first_line"])) for region in gcnsim(*command)["regions"]
               if region["instructions"] in SMALL_BLOCKS]
    return [survey["searched_cycles"] / survey["orders"][0]["cycles"] for survey in surveys if survey["exhaustive"]]


def from_shuffle(kernel: Kernel) -> tuple[float, float]:
    """The shuffled kernel's cycles before and after scheduling, over those of the original after scheduling."""
    launch = [*kernel.launch(), *ONE_WAVE_A_SIMD]
    shuffled = str(CACHE / "shuffled.s")
    subprocess.run([GCNSIM, "schedule", kernel.assembly(), *launch, "--shuffle", "1", "-o", shuffled], check=True)
    reference = gcnsim("schedule", kernel.assembly(), *launch)["after"]["cycles"]
    report = gcnsim("schedule", shuffled, *launch)
    return report["before"]["cycles"] / reference, report["after"]["cycles"] / reference


def long_snippet(size: int) -> str:
    """One block of address arithmetic, loads, sums and scalar work."""
    pick = random.Random(size)
    lines: list[str] = []
    while len(lines) < size:
        address, data = 2 * pick.randrange(1, 9), pick.randrange(20, 40)
        total, scalar = pick.randrange(40, 60), pick.randrange(8, 24)
        lines += [f"v_add_co_u32 v{address}, vcc, s{scalar}, v0", f"v_addc_co_u32 v{address + 1}, vcc, 0, v1, vcc",
                  f"s_add_u32 s{scalar}, s{scalar}, 256", f"global_load_dword v{data}, v[{address}:{address + 1}], off",
                  "s_waitcnt vmcnt(0)", f"v_fma_f32 v{total}, v{data}, v{data}, v{total}",
                  f"v_mul_f32 v{data}, 0.5, v{total}", f"v_max_f32 v{pick.randrange(40, 60)}, v{data}, v{total}"]
    return "\n".join(lines[:size]) + "\n"


def seconds_for(size: int) -> float:
    path = CACHE / f"long{size}.s"
    path.write_text(long_snippet(size))
    start = children_seconds()
    if not gcnsim("schedule", str(path), "--gpu", "gfx900")["changed"]:
        sys.exit(f"{path} was not improved")
    return children_seconds() - start


def main() -> None:
    chosen = kernels(sys.argv[1:])
    optimum = [ratio for kernel in chosen for ratio in against_optimum(kernel)]
    print(f"Blocks of {SMALL_BLOCKS[0]} to {SMALL_BLOCKS[-1]} instructions, over the exhaustive optimum:",
          summary(optimum, 0.01), flush=True)
    shuffled, recovered = zip(*map(from_shuffle, chosen), strict=True)
    print("A random legal shuffle, over the scheduled original:", summary(list(shuffled), 0.02))
    print("The same, scheduled:", summary(list(recovered), 0.02), flush=True)
    short, long = map(seconds_for, LONG_CODE)
    print(f"{LONG_CODE[0]:,} instructions take {short:.2f} s of CPU, and {LONG_CODE[1]:,} take {long:.2f} s: "
          f"{long / short:.1f} times as long")


if __name__ == "__main__":
    main()
