"""Prints what scripts can rely on in a gcnsim: its flags, and the keys and types of its JSON and explorer routes.

usage: python3 tests/compatibility/surface.py GCNSIM > tests/compatibility/RELEASE/surface.txt
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

FIRST = Path(__file__).resolve().parent / "646b146"
SNIPPET = """
v_lshlrev_b32 v0, 7, v0
ds_read_b32 v1, v0
v_add_co_u32 v2, vcc, 1, v0
s_add_u32 s0, s0, 1
v_mov_b32 v3, v1
"""
CAPTURE = ["capture/weigh_rows.s", "--launch", "capture/weigh_rows.yaml"]
COMMANDS = {
    "run": ["run", "-", "--json", "--registers", "--timeline"],
    "run kernel": ["run", *CAPTURE, "--json"],
    "run functional": ["run", "-", "--json", "--functional"],
    "check": ["check", "-", "--json"],
    "compare": ["compare", "-", "--json", "--set-b", "clock_mhz=900"],
    "schedule": ["schedule", "-", "--json"],
    "schedule orders": ["schedule", "-", "--json", "--orders", "2"],
    "sweep": ["sweep", "-", "--json", "--waves", "1,0"],
    "gpus": ["gpus", "--json"],
    "gpus one": ["gpus", "mi50", "--json"],
    "validate": ["validate", "--json", "--only", "gaps"],
    "validate results": ["validate", "probe-results.json", "--json", "--fit"],
    "exec probe": ["exec", "--json", "--gpu", "mi210", "--", "GCNSIM", "probe", "--only", "cycles.swap", "-o", "-"],
}
REQUESTS: list[tuple[str, dict[str, object]]] = [
    ("simulate", {}),
    ("range", {"instruction": 3}),
    ("move", {"instruction": 3, "to": 2}),
    ("repair", {}),
    ("schedule", {}),
    ("simulate", {"text": "v_nothing"}),
]


def run(gcnsim: str, words: list[str], text: str = SNIPPET) -> str:
    command = [gcnsim, *(gcnsim if word == "GCNSIM" else word for word in words)]
    return subprocess.run(command, cwd=FIRST, input=text, text=True, capture_output=True, check=False).stdout


def keys(value: object, path: str) -> Iterator[str]:
    kind = "number" if type(value) in (int, float) else type(value).__name__
    yield f"{path}: {kind}"
    if isinstance(value, dict):
        # Which causes a run meets is a result, and no part of the format.
        for key, entry in {} if path.endswith((".stalls", ".culprits")) else value.items():
            yield from keys(entry, f"{path}.{key}")
    elif isinstance(value, list):
        for entry in value:
            yield from keys(entry, path + "[]")


def flags(gcnsim: str) -> Iterator[str]:
    for command in re.findall(r"^  ([a-z]+)  ", run(gcnsim, ["--help"]), re.MULTILINE):
        for names, value in re.findall(r"^  (-\S+)( \S+)?", run(gcnsim, [command, "--help"]), re.MULTILINE):
            yield from (f"{command} {name}{' VALUE' if value else ''}" for name in names.split(","))


def routes(gcnsim: str) -> Iterator[str]:
    with subprocess.Popen([gcnsim, "explore", "--json"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = urlsplit(json.loads(server.stdout.readline())["url"])

            def ask(route: str, body: str | None = None) -> tuple[int, bytes]:
                connection = HTTPConnection(url.netloc)
                method = "POST" if body else "GET"
                connection.request(method, f"{route}?{url.query}", body, {"Content-Type": "application/json"})
                response = connection.getresponse()
                return response.status, response.read()

            yield f"GET / {ask('/')[0]}"
            request = {"text": SNIPPET, "gpu": "vega64", "waves": 1, "lesson": 0}
            for action, details in REQUESTS:
                status, answer = ask(f"/api/{action}", json.dumps(request | details))
                yield from keys(json.loads(answer), f"POST /api/{action} {status} ")
        finally:
            server.terminate()


def surface(gcnsim: str) -> set[str]:
    found = {*flags(gcnsim), *routes(gcnsim)}
    for name, words in COMMANDS.items():
        found.update(keys(json.loads(run(gcnsim, words)), f"JSON of {name} "))
    return found


if __name__ == "__main__":
    print(*sorted(surface(str(Path(sys.argv[1]).resolve()))), sep="\n")
