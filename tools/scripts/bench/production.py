"""Reads, checks, schedules, verifies and reassembles other people's kernels, and hipcc's output for our HIP programs.

Takes folders of assembly and code objects. The schedule counts as reassembled if llvm-mc accepts it, and LLVM's own
tools then show the input's instructions (in any order and registers; waits, nops and branches aside), descriptors and
metadata.
"""
# Needs: hipcc libamdhip64-dev

import argparse
import collections
import json
import os
import random
import re
import subprocess
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from _corpus import GCNSIM, LLVM, geometric_mean

REGISTERS = re.compile(r"\b[vsa](\d+\b|\[\d+:\d+\])")
SUFFIXES = {".s", ".co", ".hsaco"}
TARGETS = ["gfx900", "gfx803", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950"]
HIP_PROGRAMS = [Path("tests/tools/hip/programs", name) for name in ("kernels.hip", "module.hip", "runtime.hip")]
HIP_TARGET = "gfx90a"
HIP_FLAGS: list[list[str]] = [[], ["-g"], ["--cuda-device-only"], ["--cuda-device-only", "-g"]]
DEVICE_PART = re.compile(rb"BUNDLE____START__ hip[^\n]*\n(.*?)# __CLANG_OFFLOAD_BUNDLE____END__", re.DOTALL)
STATED_TARGET = re.compile(rb'^\s*\.amdgcn_target\s+"amdgcn-amd-amdhsa--([^"]+)"', re.MULTILINE)
HOLDS_A_DISTANCE = re.compile(r"s_(branch|cbranch_\w+|call_b64|add_[iu]32|addc_u32|sub_u32)$")


class StepError(Exception):
    """A step that went wrong, and why."""


@dataclass
class Result:
    path: Path
    valid: bool = True  # False if llvm-mc rejects it too, for every supported target
    kernels: int = 0
    passed: set[str] = field(default_factory=set)
    findings: collections.Counter[str] = field(default_factory=collections.Counter)
    gain: float = 1.0
    seconds: float = 0.0
    failure: str = ""


class Trial:
    """Takes one file through every step, within one time limit."""

    def __init__(self, path: Path, options: argparse.Namespace, scratch: Path) -> None:
        self.path, self.options, self.scratch = path, options, scratch
        self.deadline = time.monotonic() + options.timeout
        self.llvm = LLVM
        self.result = Result(path)
        self.symbols = [f"--defsym={symbol}" for symbol in options.defsym]
        self.folders = [f"-I{folder}" for folder in [path.parent, *options.include]]
        # A generated kernel may name its target only in its path.
        named = re.findall(r"gfx9(?:0[068a]|4[012]|50)", str(path))
        self.gpu = named[-1:] if path.suffix == ".s" and not STATED_TARGET.search(path.read_bytes()) else []

    def run(self, step: str, *command: str | Path, statuses: Sequence[int] = (0,)) -> subprocess.CompletedProcess[str]:
        try:
            done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False,
                                  timeout=max(self.deadline - time.monotonic(), 0.01))
        except subprocess.TimeoutExpired:
            raise StepError(f"{step}: not done after {self.options.timeout:g} s") from None
        if done.returncode not in statuses:
            errors = [line for line in done.stderr.splitlines() if "error" in line] or [done.stderr.strip()]
            raise StepError(f"{step}: status {done.returncode}: {errors[0].replace(str(self.path), '')[-300:]}")
        return done

    def gcnsim(self, command: str, *arguments: str | Path, statuses: Sequence[int] = (0,)) -> tuple[int, Any]:
        done = self.run(command, self.options.gcnsim, command, self.path, *arguments, *self.symbols, *self.folders,
                        *(f"--gpu={gpu}" for gpu in self.gpu), "--json", statuses=statuses)
        return done.returncode, json.loads(done.stdout)

    def assemble(self, source: Path, target: str, *flags: str) -> Path:
        stated = STATED_TARGET.search(source.read_bytes())
        processor, *features = (stated[1].decode() if stated else target).split(":")
        output = self.scratch / f"{source.stem[:40]}.o"
        self.llvm = "19" if processor in ("gfx940", "gfx941") else LLVM  # later versions dropped these targets
        self.run("llvm-mc", f"llvm-mc-{self.llvm}", "-triple=amdgcn-amd-amdhsa", f"-mcpu={processor}", "-filetype=obj",
                 *flags, "-mattr=" + ",".join(feature[-1] + feature[:-1] for feature in features), source, "-o", output)
        return output

    def original(self, target: str) -> Path | None:
        """The input as an object, if llvm-mc assembles it."""
        if self.path.suffix != ".s":
            return self.path
        source = self.path
        if part := DEVICE_PART.search(source.read_bytes()):
            source = self.scratch / "device.s"
            source.write_bytes(part[1])
        try:
            return self.assemble(source, target, *self.symbols, *self.folders)
        except StepError:
            if time.monotonic() > self.deadline:
                raise
            return None

    def contents(self, binary: Path) -> dict[str, object]:
        instructions: collections.Counter[str] = collections.Counter()
        for line in self.run("llvm-objdump", f"llvm-objdump-{self.llvm}", "-d", binary).stdout.splitlines():
            if not line.startswith("\t") or "//" not in line:
                continue
            name, _, operands = line.partition("//")[0].strip().partition(" ")
            if name not in ("s_nop", "s_waitcnt", "s_code_end") and not name.startswith(("s_branch", "s_cbranch")):
                name = re.sub(r"_e(32|64)$", "", name)
                instructions[name if HOLDS_A_DISTANCE.match(name) else f"{name} {REGISTERS.sub('', operands)}"] += 1
        data = self.run("llvm-objdump", f"llvm-objdump-{self.llvm}", "-d", "-j", ".rodata", binary,
                        statuses=(0, 1)).stdout
        # From gfx8 on, SGPRs are allocated in sixteens. Some kernels use more than they declare, within that.
        data = re.sub(r"(?<=next_free_sgpr )\d+", lambda count: str(-(-int(count[0]) // 16)), data)
        notes = self.run("llvm-readelf", f"llvm-readelf-{LLVM}", "--notes", binary).stdout
        return {"instructions": instructions, "descriptors": re.findall(r"\.amdhsa_.*", data),
                "metadata": re.findall(r"AMDGPU Metadata:(.*?)\n\.\.\.", notes, re.DOTALL)}

    def check(self) -> str:
        """Returns the target."""
        try:
            status, report = self.gcnsim("check", statuses=(0, 1))
        except StepError:
            stated = STATED_TARGET.search(self.path.read_bytes())
            supported = not stated or not re.match(rb"gfx1", stated[1])
            self.result.valid = supported and any(self.original(target) for target in self.gpu or TARGETS)
            raise
        self.result.kernels = report["kernels"]
        self.result.passed |= {"read", "clean"} if status == 0 else {"read"}
        self.result.findings.update(f"{finding['severity']} {finding.get('rule') or finding['kind']}"
                                    for finding in report["findings"] if finding["severity"] != "note")
        return str(report["target"])

    def schedule(self, target: str) -> None:
        output = self.scratch / "scheduled.s"
        _, report = self.gcnsim("schedule", f"--effort={self.options.effort}", "-o", output)
        self.result.passed |= {"scheduled"} | {step for step, key in [("proved", "verified"), ("changed", "changed")]
                                               if report[key]}
        self.result.gain = max(report["before"]["cycles"], 1) / max(report["after"]["cycles"], 1)
        after = self.contents(self.assemble(output, target))
        if original := self.original(target):
            before = self.contents(original)
            if different := [part for part in before if before[part] != after[part]]:
                raise StepError(f"reassembly: the {' and '.join(different)} differ")
        self.result.passed.add("reassembled")
        if not report["verified"]:
            raise StepError("schedule: not proved")


def try_file(path: Path, options: argparse.Namespace) -> Result:
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(path, options, Path(scratch))
        try:
            trial.schedule(trial.check())
        except StepError as error:
            trial.result.failure = str(error)
    trial.result.seconds = time.monotonic() - start
    return trial.result


def sample_of(folder: Path, options: argparse.Namespace) -> list[Path]:
    files = sorted(path for path in folder.rglob("*") if path.suffix in SUFFIXES and path.is_file())
    if not files:
        raise SystemExit(f"{folder} holds no file that ends in {', '.join(sorted(SUFFIXES))}")
    return random.Random(options.seed).sample(files, min(options.sample, len(files)))


def compile_hip_programs(folder: Path) -> list[Path]:
    outputs = []
    for source in HIP_PROGRAMS:
        for flags in HIP_FLAGS:
            outputs.append(folder / f"{source.stem}{''.join(flags)}.s")
            subprocess.run(["hipcc", "-std=c++17", "-O2", "-w", f"--offload-arch={HIP_TARGET}", "-S", *flags, source,
                            "-o", outputs[-1]], check=True)
    return outputs


def print_report(groups: dict[str, list[Result]]) -> None:
    steps = ["read", "clean", "scheduled", "proved", "reassembled", "changed"]
    print("| Folder | Files | Kernels | Read | `check` exits 0 | Scheduled | Proved | Reassembled | Changed | Gain",
          "| Time |")
    print("|---" * 11 + "|")
    valid = {name: [result for result in results if result.valid] for name, results in groups.items()}
    everything = [result for results in valid.values() for result in results]
    for name, results in {**valid, "All": everything}.items():
        counts = [len(results), sum(result.kernels for result in results),
                  *(sum(step in result.passed for result in results) for step in steps)]
        gain = geometric_mean([result.gain for result in results if "scheduled" in result.passed] or [1])
        print(f"| {name} | {' | '.join(map(str, counts))} | {gain - 1:.1%} | {sum(r.seconds for r in results):.0f} s |")
    print("\nGain is the geometric mean of cycles before over cycles after, simulated or estimated with no launch.")
    for name, results in groups.items():
        print(f"\n{name}")
        if skipped := len(results) - len(valid[name]):
            print(f"  left out: {skipped} files that llvm-mc does not assemble for a supported target either")
        for rule, count in sum((result.findings for result in results), collections.Counter[str]()).most_common():
            print(f"  {rule}: {count} in {sum(rule in result.findings for result in results)} files")
        for result in valid[name]:
            if result.failure:
                print(f"  FAILED {result.path}: {result.failure}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER", help="searched for .s, .co and .hsaco files")
    parser.add_argument("--sample", type=int, default=20, help="files from each folder (%(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--timeout", type=float, default=120, help="seconds for each file (%(default)s)")
    parser.add_argument("--effort", type=int, default=0, help="of the scheduler (%(default)s)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="files at a time")
    parser.add_argument("--defsym", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("-I", dest="include", action="append", default=[], metavar="DIR")
    parser.add_argument("--no-hip", action="store_true", help="leave out hipcc's output")
    parser.add_argument("--gcnsim", default=os.environ.get("GCNSIM", GCNSIM), help="the program (%(default)s)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        files = {str(folder): sample_of(folder, options) for folder in options.folders}
        if not options.no_hip:
            files["hipcc -S"] = compile_hip_programs(Path(scratch))
        pending = {name: [pool.submit(try_file, path, options) for path in paths] for name, paths in files.items()}
        groups = {name: [future.result() for future in futures] for name, futures in pending.items()}
    print_report(groups)
    if any(result.valid and result.failure for results in groups.values() for result in results):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
