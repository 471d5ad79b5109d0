"""The kernels in opencl/: right results before and after scheduling, with nothing for `gcnsim check` to find."""

import re
from pathlib import Path

from harness import EXACT, HERE, Workbench, call, device_libraries, expect_same, random_inputs


def check_kernels(gcnsim: Path, target: str) -> str:
    source = "".join(file.read_text() for file in sorted((HERE / "opencl").glob("*.cl")))
    kernels = re.findall(r"^KERNEL\((\w+)", source, re.MULTILINE)
    with Workbench(gcnsim, source, random_inputs(1)) as bench:
        expected = bench.on_host(kernels)
        for level in ("-O2", "-O0"):
            assembly = bench.compile(target, level, EXACT + device_libraries(target, flush=target < "gfx900"))
            call(gcnsim, "check", assembly)
            for kernel in kernels:
                # Unoptimised code is long, so it runs without timing and is not scheduled.
                options = ["--functional"] if level == "-O0" else []
                expect_same(bench.on_gpu(assembly, kernel, *options), expected[kernel], f"{kernel} in {assembly}")
                if level == "-O0":
                    continue
                scheduled = bench.folder / f"{kernel}.s"
                call(gcnsim, "schedule", assembly, "--kernel", kernel, "--launch", bench.launch, "-o", scheduled)
                call(gcnsim, "check", scheduled, "--kernel", kernel)
                expect_same(bench.on_gpu(scheduled, kernel, "--functional"), expected[kernel], str(scheduled))
    return f"{target}: {len(kernels)} kernels agree with the host at -O0, at -O2 and after scheduling"
