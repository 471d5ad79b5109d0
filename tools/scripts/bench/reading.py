"""How `gcnsim check` grows with the size of its input, beside llvm-mc, and how quickly it refuses a runaway file."""

import os
import subprocess
import tempfile
from pathlib import Path

from _corpus import LLVM

BODY = ["v_mad_f32 v{0}, v1, v2, v3", "s_add_u32 s{0}, s1, {1}", "v_add_u32 v{0}, {1}, v2", "v_mov_b32 v{0}, v3"]
RUNAWAYS = {
    ".rept 2000000000": ".rept 2000000000\ns_nop 0\n.endr\n",
    "a macro that calls itself": ".macro m\nm\n.endm\nm\n",
    "a macro that doubles 60 times": ".macro m n\n.if \\n\nm \\n-1\nm \\n-1\n.endif\n.endm\nm 60\n",
    "nested repeats of 10^9 instructions": ".rept 1000\n.rept 1000\n.rept 1000\ns_nop 0\n.endr\n.endr\n.endr\n",
    "a 16 GB .fill": "s_endpgm\n.fill 4000000000, 4, 0\n",
}


def measure(*command: str | Path, status: int = 0) -> tuple[float, float]:
    """The CPU seconds and peak MB of a command and its children."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, result, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(result) != status:
        raise SystemExit(f"{command} did not exit with status {status}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def write_forms(folder: Path, count: int) -> dict[str, tuple[Path, float]]:
    """The same code in each form, with the time that llvm-mc takes to assemble it."""
    lines = [BODY[i % len(BODY)].format(4 + i % 50, i) for i in range(count)]
    plain, macros, binary, listing = (folder / name for name in ("plain.s", "macros.s", "plain.o", "listing.txt"))
    plain.write_text("\n".join(lines) + "\ns_endpgm\n")
    macros.write_text(".macro do text:vararg\n\\text\n.endm\ndo " + "\ndo ".join(lines) + "\ns_endpgm\n")
    assemble = [f"llvm-mc-{LLVM}", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx900", "-filetype=obj", "-o", str(binary)]
    seconds, _ = measure(*assemble, plain)
    listing.write_bytes(subprocess.check_output([f"llvm-objdump-{LLVM}", "-d", binary]))
    return {path.name: (path, seconds) for path in (plain, macros, binary, listing)}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for count in (10_000, 100_000):
            for form, (path, peer) in write_forms(folder, count).items():
                seconds, megabytes = min(measure("build/bin/gcnsim", "check", path) for _ in range(3))
                print(f"{count:7} instructions, {form:12} {seconds:6.3f} s {megabytes:5.0f} MB",
                      f"{seconds / peer:5.1f}x llvm-mc")
        for what, text in RUNAWAYS.items():
            (folder / "runaway.s").write_text(text)
            seconds, megabytes = measure("build/bin/gcnsim", "check", folder / "runaway.s", status=2)
            print(f"refused {what:36} {seconds:6.3f} s {megabytes:5.0f} MB")


if __name__ == "__main__":
    main()
