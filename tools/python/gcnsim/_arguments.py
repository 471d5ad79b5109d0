"""From `args` to a launch."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ._arrays import ELEMENT_TYPES, Array, is_array, locate
from ._errors import InputError
from ._memory import Memory, Value
from ._native import core

Arguments = Sequence[Any] | Mapping[Any, Any]


@dataclass(frozen=True)
class BoundArguments:
    launch: core.Launch
    settings: list[tuple[str, str]]  # as --arg would give them
    memory: Memory


def by_key(arguments: Arguments | None) -> dict[str, Any]:
    if isinstance(arguments, Mapping):
        return {str(key): value for key, value in arguments.items()}
    if arguments is None or isinstance(arguments, list | tuple):
        return {str(index): value for index, value in enumerate(arguments or ())}
    raise InputError(f"`args` takes a list or a dict, not {type(arguments).__name__}")


def is_setting(value: object) -> bool:
    """numpy.float64 is a float too, but has a type of its own."""
    return isinstance(value, int | float | str | dict) and not hasattr(value, "dtype")


def setting_text(value: object) -> str:
    if isinstance(value, dict):
        return json.dumps(value, default=str)
    return str(int(value) if isinstance(value, bool) else value)


def _dense_array(key: str, value: object) -> Array:
    array = locate(value, f"argument {key}")
    if not array.contiguous:
        raise InputError(
            f"argument {key} is not C-contiguous, and a kernel gets only its pointer; pass a contiguous copy, or "
            "the array that it is a view of"
        )
    return array


def _value(key: str, value: Any) -> Value:
    if value is None:
        return Value.pointer(0)
    if isinstance(value, bytes | bytearray):
        return Value("u8", bytes(value))
    if hasattr(value, "dtype") and hasattr(value, "tobytes"):
        return Value(ELEMENT_TYPES.get(value.dtype.name, "u8"), value.tobytes())
    raise InputError(
        f"argument {key} is a {type(value).__name__}; give a number, a NumPy scalar, bytes, None, or an array: "
        "NumPy's, or any with DLPack"
    )


def bind(arguments: Arguments | None, lds: int | None) -> BoundArguments:
    values = by_key(arguments)
    labels = {key: f"arg{key}" if key.isdigit() else key for key in values}
    arrays = {labels[key]: _dense_array(key, value) for key, value in values.items() if is_array(value)}
    memory = Memory(arrays)
    given, settings = [], []
    for key, value in values.items():
        if is_setting(value):
            settings.append((key, setting_text(value)))
            given.append(core.Given(key, core.Argument(), "", "" if isinstance(value, str | dict) else settings[-1][1]))
            continue
        array = arrays.get(labels[key])
        entry = memory.pointers[labels[key]] if array else _value(key, value)
        # With no name, it takes its parameter's.
        given.append(core.Given(key, entry.native(""), array.type if array else "", ""))
    further = [buffer.native(buffer.name) for buffer in memory.further]
    return BoundArguments(core.Launch(given, isinstance(arguments, list | tuple), further, lds), settings, memory)
