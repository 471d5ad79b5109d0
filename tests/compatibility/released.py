"""What earlier releases wrote and offered still works. Each folder here holds one release's own output.

usage: GCNSIM=build/bin/gcnsim python3 tests/compatibility/released.py
"""

import json
import os
import re
import tempfile
import unittest
from pathlib import Path
from typing import Any

from surface import FIRST, run, surface

GCNSIM = str(Path(os.environ["GCNSIM"]).resolve())


def report(*words: str) -> Any:
    return json.loads(run(GCNSIM, [*words, "--json"]))


def figures_in(description: str) -> dict[str, float]:
    figures = {}
    section = ""
    for indent, key, value in re.findall(r"^( *)(\w+): *([\d.e+]*) *(?:#.*)?$", description, re.MULTILINE):
        if not value:
            section = key + "."
        elif key != "format":
            figures[(section if indent else "") + key] = float(value)
    return figures


class Released(unittest.TestCase):
    def test_flags_keys_and_routes_remain(self) -> None:
        released = set((FIRST / "surface.txt").read_text().splitlines())
        self.assertEqual(sorted(released - surface(GCNSIM)), [])

    def test_a_printed_description_loads_whole(self) -> None:
        printed = figures_in((FIRST / "gpu.yaml").read_text())
        loaded = report("gpus", "./gpu.yaml")["figures"]
        self.assertEqual(printed["clock_mhz"], 1234)
        self.assertEqual({key: loaded[key]["value"] for key in printed}, printed)

    def test_a_description_that_lacks_a_figure_gets_the_built_in_one(self) -> None:
        with tempfile.NamedTemporaryFile("w", suffix=".yaml") as older:
            older.write(re.sub(r"^ *barrier_release:.*\n", "", (FIRST / "gpu.yaml").read_text(), flags=re.MULTILINE))
            older.flush()
            loaded = report("gpus", older.name)["figures"]
        self.assertEqual(loaded["issue.barrier_release"], report("gpus", "mi210")["figures"]["issue.barrier_release"])

    def test_a_capture_computes_what_it_did(self) -> None:
        with tempfile.NamedTemporaryFile() as sums:
            launch = ["--launch", "capture/weigh_rows.yaml", "--dump", f"arg1={sums.name}"]
            self.assertEqual(report("run", "capture/weigh_rows.s", *launch)["findings"], [])
            self.assertEqual(Path(sums.name).read_bytes(), (FIRST / "capture/sums.bin").read_bytes())

    def test_every_probe_result_is_still_held_against_the_model(self) -> None:
        stored = json.loads((FIRST / "probe-results.json").read_text())["probes"]
        compared = report("validate", "probe-results.json")["probes"]
        self.assertGreater(len(stored), 50)
        self.assertEqual([row["name"] for row in compared], [row["name"] for row in stored])


if __name__ == "__main__":
    unittest.main()
