"""Compiles OpenCL C for a GPU and for the host, and runs both on the same inputs."""

import ctypes
import random
import struct
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
TARGETS = ["gfx600", "gfx700", "gfx803", "gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950"]
# As opencl/kernel.h says.
INPUTS, OUT_BYTES, N, GRID, BLOCK = 8192, 1 << 16, 300, 3, 128
# With these, both compilers must round as IEEE 754 says, so results are compared bit for bit.
EXACT = ["-ffp-contract=off", "-cl-fp32-correctly-rounded-divide-sqrt"]
OPENCL = ["-x", "cl", "-cl-std=CL1.2", "-w", "-I", str(HERE / "opencl")]
# The corpus is fixed, so its compiler is too. Only gfx950 needs a later one.
CLANG = ["clang-19", *OPENCL]
TODAYS_CLANG = [f"clang-{(HERE.parents[1] / '.llvm-version').read_text().strip()}", *OPENCL]


def clang_for(target: str) -> list[str]:
    return TODAYS_CLANG if target == "gfx950" else CLANG


class Failure(Exception):
    """A program that did not compile, run or agree."""


def call(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise Failure(f"{' '.join(map(str, command))}: status {done.returncode}\n{(done.stderr or done.stdout)[:2000]}")
    return done.stdout


def device_libraries(target: str, flush: bool) -> list[str]:
    """Links rocm-device-libs by hand, because Debian's has gfx940 but nothing later."""
    folder = next(Path("/usr/lib").glob("*/amdgcn/bitcode"))
    version = target.removeprefix("gfx").replace("942", "940").replace("950", "940")
    controls = [f"isa_version_{version}", f"daz_opt_{'on' if flush else 'off'}", "abi_version_500", "finite_only_off"]
    controls += ["correctly_rounded_sqrt_on", "unsafe_math_off", "wavefrontsize64_on"]
    names = ["opencl", "ocml", "ockl", *(f"oclc_{control}" for control in controls)]
    return [word for name in names for word in ("-Xclang", "-mlink-builtin-bitcode", "-Xclang", f"{folder}/{name}.bc")]


def random_inputs(seed: int) -> dict[str, bytes]:
    numbers = random.Random(seed)
    reals = [numbers.uniform(-2, 2) for _ in range(2 * INPUTS)]
    return {
        "words": numbers.randbytes(4 * INPUTS),
        "singles": struct.pack(f"{INPUTS}f", *reals[:INPUTS]),
        "doubles": struct.pack(f"{INPUTS}d", *reals[INPUTS:]),
    }


class Workbench:
    """One source file and one set of inputs, in a folder that is kept only if something fails."""

    def __init__(self, gcnsim: Path, source: str, inputs: dict[str, bytes]) -> None:
        self.gcnsim = gcnsim
        self.inputs = inputs
        self.folder = Path(tempfile.mkdtemp(prefix="gcnsim-oracle-"))
        self.source = self.folder / "source.cl"
        self.source.write_text(source)
        self.launch = self.folder / "launch.yaml"
        arguments = [f"{{name: out, type: u8, count: {OUT_BYTES}}}"]
        for name, data in inputs.items():
            (self.folder / name).write_bytes(data)
            arguments.append(f"{{name: {name}, type: u8, file: {name}}}")
        arguments.append(f"{{type: i32, value: {N}}}")
        self.launch.write_text(f"grid: [{GRID}]\nblock: [{BLOCK}]\nargs: [{', '.join(arguments)}]\n")

    def __enter__(self) -> "Workbench":
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure is None:
            for file in self.folder.iterdir():
                file.unlink()
            self.folder.rmdir()

    def compile(self, target: str, level: str, flags: Sequence[str]) -> Path:
        assembly = self.folder / f"{target}{level}.s"
        gpu = ["-target", "amdgcn-amd-amdhsa", f"-mcpu={target}", "-nogpulib", level, "-S"]
        call(*clang_for(target), *gpu, *flags, self.source, "-o", assembly)
        return assembly

    def on_gpu(self, assembly: Path, kernel: str, *options: str) -> bytes:
        out = self.folder / "out"
        launch = ["--kernel", kernel, "--launch", str(self.launch)]
        call(self.gcnsim, "run", assembly, *launch, "--dump", f"out={out}", *options)
        return out.read_bytes()

    def on_host(self, kernels: Sequence[str], clang: Sequence[str] = CLANG) -> dict[str, bytes]:
        library = self.folder / f"host.{clang[0]}.so"
        host = ["-O0", "-fPIC", "-shared", "-include", f"{HERE}/host/builtins.h", "-Xclang", "-cl-ext=+cl_khr_fp16"]
        call(*clang, *EXACT, *host, self.source, "-o", library, "-lm", *self._runtime())
        loaded = ctypes.CDLL(str(library))
        results = {}
        for kernel in kernels:
            contents = [bytes(OUT_BYTES), *self.inputs.values()]
            buffers = [ctypes.create_string_buffer(data, len(data)) for data in contents]
            pointers = (ctypes.c_void_p * len(buffers))(*map(ctypes.addressof, buffers))
            loaded.host_launch(loaded[kernel], pointers, N, GRID, BLOCK)
            results[kernel] = buffers[0].raw
        return results

    def _runtime(self) -> list[str | Path]:
        runtime = self.folder / "runtime.o"
        call("clang-19", "-c", "-fPIC", HERE / "host/runtime.c", "-o", runtime)
        return ["-x", "none", runtime]


def expect_same(actual: bytes, expected: bytes, what: str) -> None:
    if not any(expected):
        raise Failure(f"{what}: the host wrote nothing")
    if actual != expected:
        pairs = zip(memoryview(actual).cast("I"), memoryview(expected).cast("I"), strict=True)
        wrong = [(index, ours, host) for index, (ours, host) in enumerate(pairs) if ours != host]
        index, ours, host = wrong[0]
        raise Failure(f"{what}: {len(wrong)} dwords differ; dword {index} is {ours:#x}, but {host:#x} on the host")
