"""Runs a page's Python blocks as one script. A comment that starts a line with `#>` is what it prints."""

import re
import subprocess
import sys
from pathlib import Path


def run_examples(page, heading, folder, after):
    part = Path(page).read_text().split(f"\n{heading}\n")[after]
    script = "".join(re.findall(r"```python\n(.*?)```", part, re.DOTALL))
    (folder / "example.py").write_text(script)
    (folder / "traces").symlink_to(Path("traces").resolve())
    printed = subprocess.check_output([sys.executable, "-B", "example.py"], cwd=folder, text=True)
    expected = re.findall(r"^#> (.*)", script, re.MULTILINE)
    assert expected and printed.splitlines() == expected
