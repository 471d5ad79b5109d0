"""The math functions of rocm-device-libs, on the simulator, against the host's long double ones."""

import ctypes
import math
import random
import struct
from pathlib import Path

from harness import BLOCK, GRID, INPUTS, Failure, Workbench, device_libraries

# The largest error, in units in the last place, that the OpenCL C specification allows in both f32 and f64.
# tgamma is left out: for arguments near -32, the library overflows in its own arithmetic.
UNARY = {
    "sin": 4, "cos": 4, "tan": 5, "asin": 4, "acos": 4, "atan": 5, "sinh": 4, "cosh": 4, "tanh": 5, "asinh": 4,
    "acosh": 4, "atanh": 5, "exp": 3, "exp2": 3, "exp10": 3, "expm1": 3, "log": 3, "log2": 3, "log10": 3, "log1p": 2,
    "sqrt": 3, "cbrt": 2, "erf": 16, "erfc": 16, "round": 0, "rint": 0, "logb": 0,
}  # fmt: skip
BINARY = {"pow": 16, "atan2": 6, "hypot": 4, "fmod": 0, "remainder": 0, "fdim": 0.5, "fmax": 0}
BOUNDS = UNARY | BINARY
COUNT = GRID * BLOCK
# For each type: its input buffer, its struct code, its precision, and its least and greatest exponents.
FORMATS = {"float": ("singles", "f", 24, -126, 127), "double": ("doubles", "d", 53, -1022, 1023)}


def source() -> str:
    """One kernel for each type and each run of functions that fits the output buffer."""
    text = '#include "kernel.h"\n'
    for kind, (buffer, *_) in FORMATS.items():
        for number, names in enumerate(batches()):
            text += f"KERNEL({kind}_{number}_, {kind}) {{\n  const int i = get_global_id(0);\n"
            for place, name in enumerate(names):
                second = f", {buffer}[{COUNT} + i]" if name in BINARY else ""
                text += f"  out[{place * COUNT} + i] = {name}({buffer}[i]{second});\n"
            text += "}\n"
    return text


def batches() -> list[list[str]]:
    names = list(BOUNDS)
    return [names[first : first + 18] for first in range(0, len(names), 18)]


def arguments(kind: str, numbers: random.Random) -> bytes:
    """Small, middling and huge numbers, and the special ones. Denormals are left out, as some targets flush them."""
    _, code, _, least, greatest = FORMATS[kind]

    def one() -> float:
        if numbers.random() < 0.04:
            return numbers.choice([0.0, -0.0, 1.0, -1.0, 2.0, 0.5, math.inf, -math.inf, math.nan])
        exponent = numbers.choice([0, 0, numbers.randint(-8, 8), numbers.randint(least, greatest)])
        return math.ldexp(numbers.choice([-1, 1, 1]) * numbers.uniform(1, 1.999), exponent - (exponent == 0))

    return struct.pack(f"{INPUTS}{code}", *(one() for _ in range(INPUTS)))


def error_in_ulps(actual: float, exact: float, kind: str, flushes: bool) -> float:
    _, _, precision, least, greatest = FORMATS[kind]
    if math.isnan(exact) or math.isnan(actual):
        return 0 if math.isnan(exact) and math.isnan(actual) else math.inf
    if math.isinf(actual) or math.isinf(exact):
        return 0 if actual == exact or (abs(exact) / 2 >= 2.0**greatest and actual * exact > 0) else math.inf
    if flushes and actual == 0 and abs(exact) < 2.0**least:
        return 0
    exponent = max(math.frexp(exact)[1] - 1, least) if exact != 0 else least
    return abs(actual - exact) / math.ldexp(1, exponent - precision + 1)


def worst_error(name: str, kind: str, inputs: memoryview, results: memoryview, flushes: bool) -> float:
    host = ctypes.CDLL("libm.so.6")[f"{name}l"]
    host.restype = ctypes.c_longdouble
    worst = 0.0
    for i, actual in enumerate(results):
        operands = [inputs[i], inputs[COUNT + i]] if name in BINARY else [inputs[i]]
        exact = host(*map(ctypes.c_longdouble, operands))
        error = error_in_ulps(actual, exact, kind, flushes)
        if error > BOUNDS[name]:
            raise Failure(f"{kind} {name}{operands} is {actual!r}, not {exact!r}: {error:.1f} ULP, over {BOUNDS[name]}")
        worst = max(worst, error)
    return worst


def check_math(gcnsim: Path, target: str, seed: int) -> str:
    numbers = random.Random(seed)
    inputs = {"words": bytes(4)} | {buffer: arguments(kind, numbers) for kind, (buffer, *_) in FORMATS.items()}
    flush = target < "gfx900"
    worst = []
    with Workbench(gcnsim, source(), inputs) as bench:
        assembly = bench.compile(target, "-O2", device_libraries(target, flush))
        for kind, (buffer, code, *_) in FORMATS.items():
            for number, names in enumerate(batches()):
                results = memoryview(bench.on_gpu(assembly, f"{kind}_{number}_", "--functional")).cast(code)
                for place, name in enumerate(names):
                    own = results[place * COUNT : (place + 1) * COUNT]
                    operands = memoryview(inputs[buffer]).cast(code)
                    error = worst_error(name, kind, operands, own, flush and kind == "float")
                    worst.append((error, f"{kind} {name}"))
    error, name = max(worst)
    return f"{target}: {len(worst)} functions at {COUNT} points are within bounds; the worst is {name}, {error:.1f} ULP"
