"""Seeded random OpenCL C programs with no undefined behaviour, on the simulator and on the host.

A program keeps two variables of each type and changes them with random statements. The second of each starts the
same in all work-items, so that the compiler uses the scalar unit too. Every value that is assigned is also mixed into
a hash, so that a later statement cannot hide an error.
"""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from harness import EXACT, Failure, Workbench, call, clang_for, expect_same, random_inputs

WIDTHS = {"char": 8, "uchar": 8, "short": 16, "ushort": 16, "int": 32, "uint": 32, "long": 64, "ulong": 64}
REALS = ["half", "float", "double"]
VECTORS = ["short2", "ushort2", "uchar4", "half2", "float2"]
SCALARS = [*WIDTHS, *REALS]
TYPES = SCALARS + VECTORS
COMMON_TYPES = [*TYPES, "int", "uint", "uint", "ulong", "float", "float", "double"]
TABLE_SIZE = 11
MNEMONIC = re.compile(r"^\t([a-z]\w+?)(?:_e32|_e64|_sdwa|_dpp)?\s", re.MULTILINE)
RELATIONS = ["<", "<=", "==", "!=", ">", ">="]

PRELUDE = """#include "kernel.h"
#ifdef __AMDGCN__
#define get_local_id(dimension) __builtin_amdgcn_workitem_id_x()
#define get_group_id(dimension) __builtin_amdgcn_workgroup_id_x()
#define barrier(flags) (__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"), __builtin_amdgcn_s_barrier(), \\
                        __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"))
#endif
// Without f16 arithmetic, LLVM keeps f16 values in f32 and rounds them only on their way to memory.
#if defined(__GFX6__) || defined(__GFX7__)
#define ROUNDED volatile
#else
#define ROUNDED
#endif
#define E(name) __builtin_elementwise_##name
#define HELPER static inline __attribute__((overloadable))
// Which NaN an operation gives is not specified.
HELPER uint digest(float x) { return x != x ? 1 : as_uint(x); }
HELPER uint digest(half x) { return x != x ? 1 : as_ushort(x); }
HELPER uint digest(double x) { return x != x ? 1 : as_uint2(x).x * 3 + as_uint2(x).y; }
HELPER uint digest(ulong x) { return (uint)x * 3 + (uint)(x >> 32); }
HELPER uint digest(short2 x) { return as_uint(x); }
HELPER uint digest(ushort2 x) { return as_uint(x); }
HELPER uint digest(uchar4 x) { return as_uint(x); }
HELPER uint digest(half2 x) { return digest(x.x) * 3 + digest(x.y); }
HELPER uint digest(float2 x) { return digest(x.x) * 3 + digest(x.y); }
"""


def element_of(vector: str) -> tuple[str, int]:
    return vector[:-1], int(vector[-1])


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.uniform = False  # whether the statement being made prefers the variables that start uniform

    def variable(self, kind: str) -> str:
        return f"{kind}_{1 if self.uniform else self.random.choice([0, 0, 1])}"

    def constant(self, kind: str) -> str:
        if kind in VECTORS:
            element, count = element_of(kind)
            return f"({kind})({', '.join(self.constant(element) for _ in range(count))})"
        if kind in REALS:
            return f"({kind})({self.random.choice([0.5, 1.0, -1.0, 2.0, -4.0, 0.15625, 3.0, 1000.0, -0.75])})"
        bits = self.random.getrandbits(self.random.choice([3, 6, 16, 32, 64]))
        mask = (1 << self.random.choice([8, 16, 24, 31, 32])) - 1
        return f"({kind}){self.random.choice([bits, bits, -bits, mask, mask + 1]) % (1 << 64)}UL"

    def value(self, kind: str, depth: int) -> str:
        if depth <= 0:
            return self.constant(kind) if self.random.random() < 0.2 else self.variable(kind)
        if self.random.random() < 0.1:
            return f"({self.condition(depth - 1)} ? {self.value(kind, depth - 1)} : {self.value(kind, depth - 1)})"
        forms = self.integer_forms if kind in WIDTHS else self.real_forms if kind in REALS else self.vector_forms
        # In a form, $a, $b and $c are operands of the same type, and @type is one of another.
        form = self.random.choice(forms(kind))
        form = re.sub(r"@(\w+)", lambda other: self.value(other[1], depth - 1), form)
        names = sorted(set(re.findall(r"\$([abc])", form)))
        depths = [depth - self.random.choice([1, 1, 2]) for _ in names]
        operands = "".join(f"{kind} {name}{depth} = {self.value(kind, low)}; "
                           for name, low in zip(names, depths, strict=True))
        result = re.sub(r"\$([abc])", lambda name: f"{name[1]}{depth}", form)
        return f"({{ {operands}{'ROUNDED ' * ('half' in kind)}{kind} result = ({kind})({result}); result; }})"

    def condition(self, depth: int) -> str:
        kind = self.random.choice(SCALARS)
        test = f"({self.value(kind, depth)} {self.random.choice(RELATIONS)} {self.value(kind, depth - 1)})"
        if self.random.random() < 0.2:
            return f"({test} {self.random.choice(['&&', '||', '^'])} !{self.condition(depth - 1)})"
        return test

    def integer_forms(self, kind: str) -> list[str]:
        width = WIDTHS[kind]
        wide = "(ulong)" if width == 64 else "(uint)"
        unsigned = f"(u{kind.removeprefix('u')})"
        shift = self.random.randrange(1, width)
        real = self.random.choice(REALS)
        vector = self.random.choice(VECTORS[:3])
        limit = 100 if width == 8 else 30000 if width == 16 or real == "half" else 2 ** (width - 2)
        lowest = -1 if kind.startswith("u") else -limit
        return [
            *(f"{wide}$a {operator} $b" for operator in "+-*&|^+-"),
            *(f"$a {operator} ($b == 0 || $b == ({kind})-1 ? 3 : $b)" for operator in "/%"),
            f"$a {self.random.choice('/%')} {self.random.randrange(2, 100)}",
            f"{wide}$a * $b + $c", f"{wide}$a + $b + $c", f"({wide}$a << {shift}) {self.random.choice('+|')} $b",
            "($a & $b) | (~$a & $c)", "~($a ^ $b)", "$a & ~$b", f"-{wide}$a", f"$a < 0 ? -{wide}$a : $a",
            f"{wide}$a << ($b & {width - 1})", f"$a >> ($b & {width - 1})", f"$a >> {shift}",
            f"$a >> {shift} & {(1 << self.random.randrange(1, 20)) - 1}",
            "E(min)($a, $b)", "E(max)(E(max)($a, $b), $c)", "E(max)(E(min)($a, $b), E(min)(E(max)($a, $b), $c))",
            # For gfx8, LLVM 19 drops the clamp of a 32-bit saturating sum when it folds a constant into it.
            f"E({self.random.choice(['add', 'sub'])}_sat)($a, $b)" if kind != "uint" else "$a",
            f"$a > $b ? {wide}$a - $b : {wide}$b - $a",
            f"__builtin_popcountg({unsigned}$a)",
            f"__builtin_{self.random.choice(['clz', 'ctz'])}g({unsigned}$a, {width})",
            f"__builtin_bitreverse{width}($a)", f"__builtin_rotateleft{width}($a, $b)", "__builtin_bswap32($a)",
            # With a 64-bit product, LLVM 19 may drop these masks when it forms v_mad_u64_u32.
            "(uint)($a & 0xffffff) * (uint)($b & 0xffffff) + (ulong)$c",
            "(ulong)@uint * @uint >> 32", "(long)@int * @int >> 32",
            "(ulong)((long)@int * @int) + $a", "(ulong)@uint * @uint + $a", f"{wide}$a + ($b < $c)",
            f"@{self.random.choice(list(WIDTHS))}", f"@{self.random.choice(list(WIDTHS))}",
            f"(@{vector}).y", f"as_uint(@{vector})",
            f"digest(@{real})", f"({{ {real} r = @{real}; r > {lowest}.0f && r < {limit}.0f ? ({kind})r : 7; }})",
            f"((global const {kind}*)words)[@uint % 4096]", f"table[@uint % {TABLE_SIZE}]",
            f"__builtin_isfpclass(@{real}, {self.random.getrandbits(8) << 2})",
        ]  # fmt: skip

    def real_forms(self, kind: str) -> list[str]:
        forms = [
            "$a + $b", "$a - $b", "$a * $b", "-$a * E(abs)($b)", "-E(abs)($a) + $b",
            # For gfx6, LLVM 19 expands the f64 ceil of -0.5 to +0, so that sign is hidden.
            f"E({self.random.choice(['floor', 'ceil', 'trunc', 'rint'])})($a){' + 0' * (kind == 'double')}",
            "E(copysign)($a, $b == $b ? $b : 1)",
            # Adding 0 hides which zero the minimum of -0 and +0 is, and multiplying quiets a signalling NaN.
            f"E({self.random.choice(['min', 'max'])})($a * 3, $b * 3) + 0", "$a < $b ? $a : $b",
            f"@{self.random.choice(list(WIDTHS) if kind != 'half' else ['short', 'uchar', 'ushort'])}",
            "@float", "(@half2).y" if kind != "double" else "(@float2).x",
        ]  # fmt: skip
        if kind != "half":
            bits = {"float": "as_float(@uint)", "double": "as_double(@ulong)"}[kind]
            ldexp = "__builtin_ldexp" + ("f" if kind == "float" else "")
            forms += ["$a / $b", f"$a / {bits}", f"{bits} / {bits}", "E(sqrt)(E(abs)($a))", "E(fma)($a, $b, -$c)"]
            forms += ["$a * $b + $c", "@double", "@half", bits, f"{ldexp}($a, @char)"]
        return forms

    def vector_forms(self, kind: str) -> list[str]:
        element, count = element_of(kind)
        forms = [f"({kind})({', '.join([f'@{element}'] * count)})", "$a.yx" if count == 2 else "$a.wxzy"]
        if element in REALS:
            return [*forms, "$a + $b", "$a * $b.yx", "$a - $b.xx", "-$a * $b"]
        forms += ["$a ^ $b", "$a >> $b", "E(min)($a, $b)", "E(max)($a, $b)", "E(add_sat)($a, $b)", "E(sub_sat)($a, $b)"]
        return forms + (["$a + $b", "$a * $b + $c", "$a << $b", "$a - $b"] if kind.startswith("u") else [])

    def statement(self, nesting: int) -> str:
        self.uniform = self.random.random() < 0.3
        choice = self.random.random()
        if choice < 0.12 and nesting < 2:
            head = f"if {self.condition(1)}"
            return f"{head} {{\n{self.block(2, nesting + 1)}}} else {{\n{self.block(1, nesting + 1)}}}\n"
        if choice < 0.2 and nesting < 2:
            head = f"for (uint trips = {self.value('uint', 1)} % 5; trips > 0; --trips)"
            return f"{head} {{\n{self.block(2, nesting + 1)}if {self.condition(0)} break;\n}}\n"
        if choice < 0.25:
            return f"table[{self.value('uint', 1)} % {TABLE_SIZE}] = {self.value('uint', 1)};\n"
        if choice < 0.29:
            operation = self.random.choice(["add", "sub"])
            place = self.random.choice(["uchar_0", "group"])
            return f"__atomic_fetch_{operation}(out + 8192 + {place}, hash, __ATOMIC_RELAXED);\n"
        if choice < 0.33:
            return f"hash += called({self.value('uint', 1)}, {self.value('double', 0)});\n"
        if choice < 0.39 and nesting == 0:
            kind = self.random.choice(TYPES)
            shared = f"((local {kind}*)shared)"
            exchange = f"{kind}_0 = {shared}[{self.value('uint', 1)} % BLOCK];"
            return f"{shared}[item] = {self.value(kind, 1)};\nbarrier(0);\n{exchange}\nbarrier(0);\n"
        kind = self.random.choice(COMMON_TYPES)
        name = f"{kind}_{int(self.uniform)}"
        cast = "(ulong)" if kind in WIDTHS else ""
        value = self.value(kind, self.random.choice([1, 2, 2, 3]))
        return f"{name} = {value};\nhash = hash * 31 + digest({cast}{name});\n"

    def block(self, count: int, nesting: int) -> str:
        return "".join(self.statement(nesting) for _ in range(count))

    def program(self, name: str) -> str:
        lines = [
            f"__attribute__((noinline)) static uint {name}_called(uint a, double b) {{",
            f"return a * {self.constant('uint')} + digest(b + a); }}",
            f"#define called {name}_called",
            f"KERNEL({name}, uint) {{",
            "local ulong shared[BLOCK];",
            "const uint item = get_local_id(0), group = get_group_id(0), id = group * BLOCK + item;",
            f"uint hash = 0, table[] = {{{', '.join(f'id * {i}' for i in range(TABLE_SIZE))}}};",
        ]
        for kind in TYPES:
            for number, index in enumerate(["id", "group"]):
                at = f"{index} + {self.random.randrange(2048)}"
                real = {"half": f"singles[{at}]", "float": f"singles[{at}]", "double": f"doubles[{at}]"}
                real |= {vector: f"({vector})(singles[{at}], singles[{at} + 1])" for vector in ("half2", "float2")}
                start = real.get(kind, f"((global const {kind}*)words)[{at}]")
                lines.append(f"{'ROUNDED ' * ('half' in kind)}{kind} {kind}_{number} = {start};")
        lines += [f"{self.statement(0)}out[{step} * 384 + id] = hash;" for step in range(14)]
        return "\n".join([*lines, "}", "#undef called", ""])


@dataclass
class Tally:
    runs: int = 0
    mnemonics: set[str] = field(default_factory=set)
    failures: list[str] = field(default_factory=list)


def check_programs(gcnsim: Path, seeds: range, builds: Sequence[tuple[str, str]], tally: Tally) -> None:
    """Compiles the programs of some seeds together, for each (target, level)."""
    kernels = [f"seed{seed}" for seed in seeds]
    source = PRELUDE + "".join(Generator(seed).program(kernel) for seed, kernel in zip(seeds, kernels, strict=True))
    flags = [*EXACT, "-Xclang", "-fdenormal-fp-math-f32=ieee"]
    try:
        with Workbench(gcnsim, source, random_inputs(seeds[0])) as bench:
            # The two compilers promote the operands of some builtins differently, so each is its own host.
            hosts = {
                clang: bench.on_host(kernels, clang) for clang in {tuple(clang_for(target)) for target, _ in builds}
            }
            for target, level in builds:
                # At -O3, atomics to one address are first combined across the wave with DPP.
                scan = ["-mllvm", "-amdgpu-atomic-optimizer-strategy=DPP"] if level == "-O3" else []
                assembly = bench.compile(target, level, flags + scan)
                tally.mnemonics.update(MNEMONIC.findall(assembly.read_text()))
                call(gcnsim, "check", assembly)
                for kernel in kernels:
                    tally.runs += 1
                    actual = bench.on_gpu(assembly, kernel, "--functional")
                    expect_same(actual, hosts[tuple(clang_for(target))][kernel], f"{kernel} in {assembly}")
    except Failure as failure:
        tally.failures.append(str(failure))
