"""Runs `gcnsim check` over every kernel of Debian's rocSPARSE, and reports the count, the time and each alarm."""

# Needs: librocsparse0

import collections
import json
import re
import resource
import subprocess
import sys

LIBRARY = "/usr/lib/x86_64-linux-gnu/librocsparse.so.0"
TARGETS = ["gfx803", "gfx900", "gfx906", "gfx908", "gfx90a:xnack-", "gfx90a:xnack+"]


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    print(f"{'target':<16}{'kernels':>9}{'instructions':>14}{'CPU s':>8}{'errors':>8}{'warnings':>10}")
    for target in sys.argv[1:] or TARGETS:
        start = children_seconds()
        command = ["build/bin/gcnsim", "check", LIBRARY, "--gpu", target, "--no-notes", "--json"]
        report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
        print(f"{target:<16}{report['kernels']:>9}{report['instructions']:>14}{children_seconds() - start:>8.1f}"
              f"{report['errors']:>8}{report['warnings']:>10}", flush=True)
        alike: dict[tuple[str, str, str], list[dict[str, str]]] = collections.defaultdict(list)
        for finding in report["findings"]:
            mnemonics = " ".join(re.findall(r"`(\w+)", finding["message"])[:2])
            alike[finding["severity"], finding["kind"], mnemonics].append(finding)
        for (severity, kind, _), findings in sorted(alike.items()):
            print(f"    {len(findings)} x {severity} {kind}, as in {findings[0]['kernel']}:")
            print(f"      {findings[0]['message']}")


if __name__ == "__main__":
    main()
