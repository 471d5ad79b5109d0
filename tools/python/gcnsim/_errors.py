"""The exceptions, and their messages in the words of this package."""

import json
import re

from ._native import core


class Error(Exception):
    """Something that gcnsim has to tell. `file`, `line` and `column` are None where they are not known."""

    def __init__(self, text: str, file: str | None = None, line: int | None = None, column: int | None = None) -> None:
        super().__init__(text)
        self.file, self.line, self.column = file, line, column


class InputError(Error, ValueError):
    """Bad input, or something that is not supported."""


class KernelFault(Error):
    """The kernel faulted, deadlocked or reached a limit. No array was changed."""


_KEYWORDS = {
    "--arg": "args",
    "--cflag": "cflags",
    "--defsym": "symbols",
    "--functional": "timed=False",
    "--set": "figures",
    "-D": "defines",
    "-I": "include_dirs",
    **{
        "--" + name.replace("_", "-"): name
        for name in "all_passes block compiler effort gpu grid iterations kernel launch max_cycles no_alias range "
        "sample tolerance trust_rules warm waves".split()
    },
}


def with_keywords(message: str) -> str:
    """The simulator names a way out by its flag."""

    def keyword(flag: re.Match[str]) -> str:
        return f"`{_KEYWORDS[flag[0]]}`" if flag[0] in _KEYWORDS else flag[0]

    return re.sub(r"(?<!\S)--?[A-Za-z][\w-]*", keyword, message)


def failure_of(outcome: core.Outcome) -> Exception:
    error = json.loads(outcome.take_json())["error"]
    place = ":".join(str(error[part]) for part in ("file", "line", "column") if error[part] is not None)
    text = with_keywords(f"{place}: {error['message']}" if place else error["message"])
    if outcome.failure == "memory":
        return MemoryError(text)
    kind = {"input": InputError, "fault": KernelFault}.get(outcome.failure, Error)
    return kind(text, error["file"], error["line"], error["column"])
