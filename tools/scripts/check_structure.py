"""Holds the source to the structure that docs/architecture.md describes. Run it from the top of the checkout."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# From the top down. A file may include its own room and those below it.
ROOMS = [
    "tools/python",
    "tools/cli",
    "tools/web",
    "tools/hip",
    "tools/hardware",
    "tools/report",
    "tools/api",
    "scheduler",
    "scheduler/select",
    "scheduler/passes",
    "scheduler/order",
    "scheduler/analysis",
    "scheduler/emit",
    "scheduler/ir",
    "scheduler/verify",
    "sim",
    "isa",
]
LIBRARY = ("isa/", "sim/", "scheduler/", "tools/api/")
OPTION_NAMES = Path("tools/api/option_names.cpp")
# Flags of compilers, one that only gcnsim passes, and one of the survey, which is no part of the library.
OTHER_FLAGS = {"--offload-arch", "--cuda-device-only", "--hip-device-lib", "--hip-device-lib-path", "--target"}
OTHER_FLAGS |= {"--assembler-of-", "--at"}

# A pattern, the paths where it may stand, and what to do elsewhere.
HABITS = [
    (r"#include <llvm/", ("isa/reader/",), "LLVM stays inside the reader"),
    (r"([<>]=?|[=!]=) (isa::)?Generation::gfx", ("isa/features.hpp",), "ask the Features, and compare no generation"),
    (r"opcode(\.|->)name( [=!]= |\.(starts_with|ends_with|find|substr))", (), "ask Opcode::is(), and match no name"),
    (r"\b(from_chars|sscanf|strto[udl]+|sto[iudl]+|atoi)\(", ("isa/number_text.hpp",), "use isa/number_text.hpp"),
]


def level_of(path: str) -> int:
    return ROOMS.index(max((room for room in ROOMS if path.startswith(room + "/")), key=len))


def faults_of(path: str, line: str, known_flags: set[str]) -> Iterator[str]:
    included = re.match(r'#include "((isa|sim|scheduler|tools)/.*)"', line)
    if included and level_of(included[1]) < level_of(path):
        yield f"{included[1]} is in a room above this one"
    for pattern, homes, advice in HABITS:
        if re.search(pattern, line) and not path.startswith(homes):
            yield advice
    if path.startswith(LIBRARY) and not line.lstrip().startswith("//"):
        texts = " ".join(re.findall(r'"((?:[^"\\]|\\.)*)"', line))
        for flag in set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", texts)) - known_flags:
            yield f"{flag} needs a row in {OPTION_NAMES}"


def main() -> int:
    known_flags = OTHER_FLAGS | set(re.findall(r'\{"(--[a-z-]+)"', OPTION_NAMES.read_text()))
    faults = [
        f"{path}:{number}: {fault}"
        for folder in ("isa", "sim", "scheduler", "tools")
        for path in sorted(Path(folder).rglob("*.[ch]pp"))
        for number, line in enumerate(path.read_text().splitlines(), 1)
        for fault in faults_of(str(path), line, known_flags)
    ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
