"""Deletes each s_waitcnt and s_nop of clang's output in turn, and reports how many deletions `gcnsim check` catches.

Every s_nop counts as needed. Not every wait is: some are fences, and some are repeated by a later one. A wait counts
as needed if a walk over the text, which shares no code with gcnsim, then meets a register that is still being loaded.
"""

import collections
import json
import pathlib
import random
import re
import subprocess

GCNSIM = "build/bin/gcnsim"
TARGETS = ["gfx700", "gfx803", "gfx900", "gfx908", "gfx90a", "gfx942"]
CORPUS_KERNELS_PER_TARGET = 8
DELETIONS_PER_FILE = 60
REGISTER = re.compile(r"\b([vsa])(?:(\d+)\b|\[(\d+):(\d+)\])")
MEMORY = re.compile(r"(buffer|global|flat|scratch|ds|s|s_buffer)_(load|store|atomic|read|write|bpermute|add)\w*")

Registers = set[tuple[str, int]]


def compile_source(source: pathlib.Path, target: str) -> list[str]:
    libraries = ["-nogpulib"]
    if source.parent.name == "corpus":
        libraries = [f"--rocm-device-lib-path={next(pathlib.Path('/usr/lib').glob('**/amdgcn/bitcode'))}"]
    command = ["clang-19", "-x", "cl", "-cl-std=CL2.0", "-target", "amdgcn-amd-amdhsa", f"-mcpu={target}", "-O2", "-S"]
    text = subprocess.run([*command, *libraries, "-o", "-", source], capture_output=True, text=True, check=True).stdout
    return text.splitlines()


def registers(text: str) -> Registers:
    found = REGISTER.findall(text)
    return {(file, n) for file, one, low, high in found for n in range(int(one or low), int(one or high) + 1)}


def early_uses(lines: list[str]) -> int:
    """Counts reads of a register in flight, on the paths that take no branch."""
    queues: dict[str, list[Registers]] = collections.defaultdict(list)
    uses = 0
    for line in lines:
        name, _, operands = line.split(";")[0].strip().partition(" ")
        if name in ("s_branch", "s_endpgm", "s_setpc_b64", "s_swappc_b64"):
            queues.clear()
        elif name == "s_waitcnt":
            for counter, count in re.findall(r"(vmcnt|lgkmcnt)\((\d+)\)", operands):
                queue = queues["vector" if counter == "vmcnt" else "ds"]
                del queue[:max(len(queue) - int(count), 0)]
                if (counter, count) == ("lgkmcnt", "0"):
                    queues["scalar"].clear()
        elif line.startswith("\t") and not name.startswith("."):
            access = MEMORY.fullmatch(name) if not name.startswith("s_add") else None
            loads = access is not None and access[2] in ("load", "read", "bpermute")
            result, _, sources = operands.partition(",")
            touched = registers(sources if loads else operands)
            uses += any(touched & pending for queue in queues.values() for pending in queue)
            if access:
                kind = "ds" if access[1] == "ds" else "scalar" if access[1] in ("s", "s_buffer") else "vector"
                queues[kind].append(registers(result) if loads else set())
    return uses


def check(lines: list[str]) -> tuple[int, int]:
    command = [GCNSIM, "check", "-", "--json", "--no-notes"]
    done = subprocess.run(command, input="\n".join(lines), stdout=subprocess.PIPE, text=True, check=False)
    report = json.loads(done.stdout)
    return report["errors"], report["warnings"]


def main() -> None:
    chooser = random.Random(1)
    corpus = sorted(pathlib.Path("traces/corpus").glob("*.cl"))
    tally: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    alarms = 0
    for target in TARGETS:
        sources = [pathlib.Path("tests/isa/check/hazard_kernels.cl")]
        if target != "gfx942":  # Debian's device libraries lack it
            sources += chooser.sample(corpus, CORPUS_KERNELS_PER_TARGET)
        for source in sources:
            lines = compile_source(source, target)
            alarms += sum(check(lines))
            baseline = early_uses(lines)
            for mnemonic in ("s_nop", "s_waitcnt"):
                places = [i for i, line in enumerate(lines) if line.startswith(f"\t{mnemonic} ")]
                for place in chooser.sample(places, min(len(places), DELETIONS_PER_FILE)):
                    mutant = lines[:place] + lines[place + 1:]
                    is_needed = mnemonic == "s_nop" or early_uses(mutant) > baseline
                    errors, warnings = check(mutant)
                    outcome = "error" if errors else "warning" if warnings else "missed"
                    tally[mnemonic if is_needed else "other waits"][outcome] += 1
                    if is_needed and outcome == "missed":
                        print(f"missed: {source} for {target}, line {place + 1}: {lines[place].strip()}")
    print(f"findings before any deletion: {alarms}")
    print(f"{'deleted':<14}{'count':>7}{'error':>7}{'warning':>9}{'missed':>8}{'caught':>9}")
    for kind in ("s_nop", "s_waitcnt", "other waits"):
        counts = tally[kind]
        print(f"{kind:<14}{counts.total():>7}{counts['error']:>7}{counts['warning']:>9}{counts['missed']:>8}"
              f"{1 - counts['missed'] / counts.total():>9.1%}")


if __name__ == "__main__":
    main()
