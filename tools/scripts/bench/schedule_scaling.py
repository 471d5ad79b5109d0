"""How the scheduler's CPU time grows with a kernel's size, for shapes that leave much in flight or branch often."""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

from _corpus import GCNSIM, children_seconds

STORE = "global_store_dword v1, v2, s[4:5] offset:{offset}"
ADD = "v_add_u32 v2, {constant}, v2"
GUARDED = ["v_cmp_gt_u32 vcc, {constant}, v0", "s_and_saveexec_b64 s[8:9], vcc", "s_cbranch_execz L{count}", STORE,
           "L{count}: s_or_b64 exec, exec, s[8:9]"]
LOAD = ["global_load_dword v{register}, v1, s[6:7] offset:{offset}", "s_waitcnt vmcnt(0)"]
SHAPES = {
    "guarded stores": GUARDED,
    "guarded stores in a loop": GUARDED,
    "plain stores": [ADD, STORE],
    "LDS and global stores": ["ds_write_b32 v1, v2 offset:{constant}*4", STORE, ADD],
    "load, wait, store": [*LOAD, "global_store_dword v1, v{register}, s[4:5] offset:{offset}"],
    "loads that nothing reads": [LOAD[0], "s_load_dword s1{register}, s[6:7], {offset}", "s_waitcnt lgkmcnt(0)"],
    "early exits": [STORE, "s_cmp_eq_u32 s10, 100+{count}", "s_cbranch_scc1 end", ADD],
    "small loops": ["s_mov_b32 s8, 1\nL{count}:", *LOAD, "v_add_u32 v2, v{register}, v2", "s_sub_u32 s8, s8, 1",
                    "s_cbranch_scc0 L{count}", STORE],
    "unexplained nops and waits": [ADD, "s_nop 1", ADD, "s_waitcnt expcnt(0)", STORE],
    "arithmetic": ["v_add_u32 v{register}, v{register}, v0"],
}
KERNEL = """.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
k: s_load_dwordx4 s[4:7], s[0:1], 0
s_mov_b32 s10, 1
v_lshlrev_b32 v1, 2, v0
v_mov_b32 v2, 0
s_waitcnt lgkmcnt(0)
top:
{body}
end: s_waitcnt vmcnt(0)
s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_group_segment_fixed_size 1024
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 32
.end_amdhsa_kernel
"""


def kernel_of(shape: str, size: int) -> str:
    lines = [line.format(count=count, constant=count % 60, offset=count * 4 % 4096, register=3 + count % 7)
             for count in range(size // len(SHAPES[shape])) for line in SHAPES[shape]]
    if shape.endswith("in a loop"):
        lines += ["s_sub_u32 s10, s10, 1", "s_cbranch_scc0 top"]
    return KERNEL.format(body="\n".join(lines))


def seconds_for(path: Path, repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = children_seconds()
        subprocess.run([os.environ.get("GCNSIM", GCNSIM), "schedule", path], check=True, stdout=subprocess.DEVNULL)
        times.append(children_seconds() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=500, help="instructions of the smaller kernel (%(default)s)")
    parser.add_argument("--repeats", type=int, default=1, help="runs of each, of which the fastest counts")
    options = parser.parse_args()
    print(f"| Shape | {options.size:,} instructions | {10 * options.size:,} | Ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "kernel.s")
        for shape in SHAPES:
            times = []
            for size in (options.size, 10 * options.size):
                path.write_text(kernel_of(shape, size))
                times.append(seconds_for(path, options.repeats))
            print(f"| {shape} | {times[0]:.2f} s | {times[1]:.2f} s | {times[1] / times[0]:.1f} |", flush=True)


if __name__ == "__main__":
    main()
