"""Holds every MFMA of gfx908 to gfx942 against AMD's matrix instruction calculator: its layouts, and its passes.

Takes a checkout of ROCm/amd_matrix_instruction_calculator. Random matrices go into the registers where the calculator
puts them, and the result must come out where it says.
"""

# Needs: python3-tabulate python3-joblib python3-typing-extensions

import argparse
import csv
import json
import random
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

GCNSIM = "build/bin/gcnsim"
DEBIANS_PYTHON = "/usr/bin/python3"  # which has the packages above
TARGETS = ["gfx908", "gfx90a", "gfx942"]
LANES = 64
# Where each operand starts among the registers that the kernel loads.
FIRST_REGISTER = {"A": 8, "B": 16, "k": 24, "C": 32, "D": 32}
REGISTERS = 64
# 1, 2, 3 and 4.
EIGHT_BIT = {"fp8": [0x40, 0x48, 0x4C, 0x50], "bf8": [0x40, 0x44, 0x46, 0x48]}


class Place(NamedTuple):
    register: int
    lane: int
    bit: int
    negated: bool


Element = tuple[int, int, int]  # block, row and column


def encoded(kind: str, value: int) -> int:
    if kind in EIGHT_BIT:
        return EIGHT_BIT[kind][abs(value) - 1] | (0x80 if value < 0 else 0)
    if kind == "bf16":
        return encoded("f32", value) >> 16
    code = {"f16": "e", "f32": "f", "xf32": "f", "f64": "d", "i8": "b", "i32": "i"}[kind]
    return int.from_bytes(struct.pack(code, value), "little")


class Case:
    def __init__(self, calculator: Path, target: str, name: str, modifiers: dict[str, int]) -> None:
        self.command = [DEBIANS_PYTHON, str(calculator), "-a", target, "-i", name]
        self.target, self.name, self.modifiers = target, name, modifiers
        self.sparse = "smfmac" in name
        self.lanes = [0] * LANES  # each holds all its registers
        self.random = random.Random(1)

    def ask(self, *options: str) -> str:
        return subprocess.check_output([*self.command, *options], text=True)

    def layout(self, operand: str) -> dict[Element, Place]:
        accepted = {"A": ["cbsz", "abid"], "k": ["cbsz", "abid"], "B": ["blgp"]}.get(operand, [])
        if "f64" in self.name:
            accepted = ["blgp"] if operand != "D" else []
        if self.sparse and operand == "A":
            accepted = []
        options = [f"--{key}={value}" for key, value in self.modifiers.items() if key in accepted]
        places = {}
        blocks = [0]
        for row in csv.reader(self.ask("--register-layout", "--csv", f"-{operand}", *options).splitlines()):
            if row and row[0].startswith("Block"):
                blocks = [int(number) for number in re.findall(r"\d+", ",".join(row))]
            if not row or not row[0].isdigit():
                continue
            for column, cell in enumerate(row[1:]):
                found = re.fullmatch(r"(-?)v(?:\[\d+:)?(\d+)\]?\{(\d+)\}(?:\.\[\d+:(\d+)\])?", cell)
                if found is None:
                    raise SystemExit(f"cannot read the calculator's '{cell}' for {self.name}")
                place = Place(int(found[2]), int(found[3]), int(found[4] or 0), found[1] == "-")
                places.update({(block, int(row[0]), column): place for block in blocks})
        return places

    def put(self, operand: str, place: Place, bits: int) -> None:
        self.lanes[place.lane] |= bits << 32 * (FIRST_REGISTER[operand] + place.register) + place.bit

    def fill(self, operand: str, kind: str) -> dict[Element, int]:
        stored: dict[Place, int] = {}
        values = {}
        for element, place in self.layout(operand).items():
            if place not in stored:
                stored[place] = self.random.choice([-4, -3, -2, -1, 1, 2, 3, 4])
                self.put(operand, place, encoded(kind, stored[place]))
            values[element] = -stored[place] if place.negated else stored[place]
        return values

    def fill_sparse(self, kind: str) -> dict[Element, int]:
        """Four elements in a row share a place for two values, and one for two indices."""
        places, indices = self.layout("A"), self.layout("k")
        values = dict.fromkeys(places, 0)
        for (block, row, k), place in places.items():
            for slot, index in enumerate(sorted(self.random.sample(range(4), 2)) if k % 4 == 0 else []):
                value = values[block, row, k + index] = self.random.choice([-3, -1, 2, 4])
                self.put("A", place, encoded(kind, value) << slot * (16 if "16" in kind else 8))
                self.put("k", indices[block, row, k], index << 2 * slot)
        return values

    def source(self, details: str) -> str:
        def operand(matrix: str, file: str = "v") -> str:
            found = re.search(rf"GPRs required for {matrix}: (\d+)", details)
            count = int(found[1]) if found else 0
            return f"{file}[{FIRST_REGISTER[matrix]}:{FIRST_REGISTER[matrix] + count - 1}]"

        def each(first: int, line: str) -> str:
            return "".join(line.format(number, 4 * number) + "\n" for number in range(first, REGISTERS))

        third = f"v{FIRST_REGISTER['k']}" if self.sparse else operand("D", "a")
        modifiers = " ".join(f"{key}:{value}" for key, value in self.modifiers.items())
        if "f64" in self.name and self.modifiers:
            modifiers = f"neg:[{','.join(str(self.modifiers['blgp'] >> bit & 1) for bit in range(3))}]"
        return (
            f'.amdgcn_target "amdgcn-amd-amdhsa--{self.target}:xnack-"\nproduct:\n'
            "s_load_dwordx2 s[0:1], s[0:1], 0\nv_lshlrev_b32 v0, 8, v0\ns_waitcnt 0\n"
            + each(8, "global_load_dword v{0}, v0, s[0:1] offset:{1}")
            + "s_waitcnt 0\n"
            + each(32, "v_accvgpr_write_b32 a{0}, v{0}")
            + f"s_nop 7\n{self.name} {operand('D', 'a')}, {operand('A')}, {operand('B')}, {third} {modifiers}\n"
            + "s_nop 15\ns_nop 7\n"
            + each(32, "v_accvgpr_read_b32 v{0}, a{0}")
            + "s_nop 7\n"
            + each(32, "global_store_dword v0, v{0}, s[0:1] offset:{1}")
            + "s_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel product\n.amdhsa_user_sgpr_kernarg_segment_ptr 1\n"
            + ".amdhsa_kernarg_size 8\n.amdhsa_next_free_sgpr 8\n"
            + (
                ".amdhsa_next_free_vgpr 64\n"
                if self.target == "gfx908"
                else ".amdhsa_next_free_vgpr 128\n.amdhsa_accum_offset 64\n"
            )
            + ".end_amdhsa_kernel\n"
        )

    def run(self, source: str) -> list[int]:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "in").write_bytes(b"".join(lane.to_bytes(4 * REGISTERS, "little") for lane in self.lanes))
            (folder / "a.s").write_text(source)
            (folder / "a.yaml").write_text("grid: [1]\nblock: [64]\nargs: [{name: data, type: u8, file: in}]\n")
            command = [GCNSIM, "run", f"{name}/a.s", "--launch", f"{name}/a.yaml", "--dump", f"data={name}/out"]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            data = (folder / "out").read_bytes()
        return [int.from_bytes(data[4 * REGISTERS * lane :][: 4 * REGISTERS], "little") for lane in range(LANES)]

    def cycles(self, source: str) -> int:
        """Of one, among many that do not depend on one another."""
        line = next(line for line in source.splitlines() if line.startswith(self.name))

        def total(count: int) -> int:
            command = [GCNSIM, "run", "-", "--gpu", self.target, "--json", "--iterations", str(count)]
            done = subprocess.run(command, input=line, capture_output=True, text=True, check=False)
            return int(json.loads(done.stdout)["cycles"])

        return (total(20) - total(10)) // 10

    def problems(self) -> list[str]:
        details = self.ask("--detail-instruction")
        sums, *inputs = re.findall(r"xf32|b?f16|[fi]32|f64|i8|[fb][pf]8", self.name)
        a = self.fill_sparse(inputs[0]) if self.sparse else self.fill("A", inputs[0])
        b = self.fill("B", inputs[-1])
        c = self.fill("D" if self.sparse else "C", sums)
        source = self.source(details)
        lanes = self.run(source)
        depth = 1 + max(k for _, _, k in a)
        wrong = 0
        for (block, row, column), place in self.layout("D").items():
            total = c[block, row, column] + sum(a[block, row, k] * b[block, k, column] for k in range(depth))
            bits = lanes[place.lane] >> 32 * (FIRST_REGISTER["D"] + place.register)
            wrong += bits % (1 << int(sums[1:])) != encoded(sums, total)
        problems = [f"{wrong} results differ"] if wrong else []
        if not self.modifiers and f"Execution cycles: {(cycles := self.cycles(source))}\n" not in details:
            problems.append(f"it takes {cycles} cycles, which is not the calculator's figure")
        return problems

    def variants(self) -> list[dict[str, int]]:
        details = self.ask("--detail-instruction")
        variants: list[dict[str, int]] = [{}]
        if self.sparse:
            return [*variants, {"abid": 1}, {"cbsz": 1, "abid": 1}]
        if "CBSZ and ABID bits supported: True" in details:
            variants.append({"cbsz": 1, "abid": 1})
        if "BLGP bits supported: True" in details:
            variants += [{"blgp": pattern} for pattern in self.random.sample(range(1, 8), 2)]
        return variants


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    calculator = parser.parse_args().checkout / "matrix_calculator.py"
    failures = 0
    for target in TARGETS:
        listed = subprocess.check_output([DEBIANS_PYTHON, calculator, "-a", target, "--list-instructions"], text=True)
        names = re.findall(r"v_\w+", listed)
        cases = [
            Case(calculator, target, name, own)
            for name in names
            for own in Case(calculator, target, name, {}).variants()
        ]
        agreed = 0
        for case in cases:
            problems = case.problems()
            agreed += not problems
            for problem in problems:
                print(f"  {target} {case.name} {case.modifiers}: {problem}")
        print(
            f"{target}: {len(names)} instructions; {agreed} of {len(cases)} cases agree with the calculator", flush=True
        )
        failures += len(cases) - agreed
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
