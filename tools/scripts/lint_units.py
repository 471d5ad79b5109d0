"""Prints the translation units of a unity build that hold sources from the given folders, largest first."""

import json
import re
import sys
from pathlib import Path


def sources_of(unit: Path) -> list[Path]:
    if unit.parent.name != "Unity":
        return [unit]
    return [Path(name) for name in re.findall(r'#include "(.*)"', unit.read_text())]


def main(build: Path, folders: list[Path]) -> None:
    units = {Path(entry["file"]) for entry in json.loads((build / "compile_commands.json").read_text())}
    wanted = [unit for unit in units if any(s.is_relative_to(f) for s in sources_of(unit) for f in folders)]
    for unit in sorted(wanted, key=lambda unit: (-sum(s.stat().st_size for s in sources_of(unit)), unit)):
        print(unit)


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(folder).resolve() for folder in sys.argv[2:]])
