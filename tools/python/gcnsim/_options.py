"""The keywords that every call takes."""

import difflib
import operator
import os
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict

from ._arguments import Arguments, bind, setting_text
from ._errors import InputError
from ._memory import Memory
from ._native import core

Path = str | os.PathLike[str]
Program = Path | bytes
_INSTRUCTION = re.compile(r"\s*(s|v|ds|buffer|tbuffer|global|flat|scratch|image)_\w+(\s|$)")


class Options(TypedDict, total=False):
    """Each is the command's flag of that name, unless a comment gives another."""

    gpu: Path
    figures: Mapping[str, float | str]  # --set
    kernel: str
    launch: Path
    grid: int | Sequence[int]
    block: int | Sequence[int]
    args: Arguments  # a list of all, or a dict by name or index
    lds: int  # dynamic LDS, in bytes
    waves: int
    iterations: int
    max_cycles: int
    warm: bool
    symbols: Mapping[str, int]  # --defsym
    defines: Mapping[str, object]  # -D; None defines a name alone
    cflags: Sequence[str]
    compiler: Path
    include_dirs: Sequence[Path]  # -I
    name: str  # for text, the file that it stands for: "kernel.hip" has it compiled


def whole(value: Any, name: str, least: int = 1, most: int = 2**32 - 1) -> int:
    if not hasattr(value, "__index__") or not least <= operator.index(value) <= most:
        raise InputError(f"`{name}` takes a whole number from {least} to {most}, not {value!r}")
    return operator.index(value)


def size(value: Any, name: str) -> list[int]:
    sides = [whole(side, name) for side in (value if isinstance(value, tuple | list) else [value])]
    if not 1 <= len(sides) <= 3:
        raise InputError(f"`{name}` takes 1 to 3 numbers, as in (16, 16)")
    return sides + [1] * (3 - len(sides))


def text(value: Any, name: str) -> bytes:
    if not isinstance(value, str | os.PathLike) or b"\0" in os.fsencode(value):
        raise InputError(f"`{name}` takes a name or a path, not {value!r}")
    return os.fsencode(value)


def _texts(value: Any, name: str) -> list[bytes]:
    return [text(one, name) for one in (value if isinstance(value, tuple | list) else [value])]


def items(value: Any, name: str) -> list[tuple[str, Any]]:
    if not isinstance(value, Mapping):
        raise InputError(f"`{name}` takes a dict, not {value!r}")
    return [(str(key), one) for key, one in value.items()]


_CONVERSIONS: dict[str, Callable[[Any, str], object]] = {
    **dict.fromkeys(("gpu", "kernel", "launch", "compiler"), text),
    **dict.fromkeys(("cflags", "include_dirs"), _texts),
    **dict.fromkeys(("grid", "block"), size),
    **dict.fromkeys(("waves", "iterations"), whole),
    "max_cycles": lambda value, name: whole(value, name, 1, 2**63 - 1),
    "warm": lambda value, _: bool(value),
    "figures": lambda value, name: [(key, setting_text(one)) for key, one in items(value, name)],
    "symbols": lambda value, name: [(key, whole(one, name, -(2**63), 2**63 - 1)) for key, one in items(value, name)],
    "defines": lambda value, name: [
        key if one is None else f"{key}={setting_text(one)}" for key, one in items(value, name)
    ],
}


def native_options(options: Mapping[str, Any], settings: Sequence[tuple[str, str]] = ()) -> core.Options:
    for name in options.keys() - Options.__annotations__.keys():
        near = difflib.get_close_matches(name, Options.__annotations__, 1)
        raise TypeError(f"there is no option {name!r}" + (f"; did you mean {near[0]!r}?" if near else ""))
    given = {name: value for name, value in options.items() if name in _CONVERSIONS and value is not None}
    return core.Options(args=list(settings), **{name: _CONVERSIONS[name](given[name], name) for name in given})


def _is_text(program: str) -> bool:
    return "\n" in program or (_INSTRUCTION.match(program) is not None and not os.path.exists(program))


def open_source(program: Program, options: Mapping[str, Any]) -> tuple[core.Source, Memory]:
    """A string is a path, unless it has several lines or starts with an instruction. Bytes are a file's contents."""
    name = options.get("name")
    if isinstance(program, str) and (name or _is_text(program)):
        program = program.encode(errors="surrogateescape")
    lds = options.get("lds")
    bound = bind(options.get("args"), None if lds is None else whole(lds, "lds", 0, 1 << 20))
    native = native_options(options, bound.settings)
    if isinstance(program, bytes):
        return core.Source(text(name or "input.s", "name"), program, native, bound.launch), bound.memory
    return core.Source(text(program, "program"), None, native, bound.launch), bound.memory
