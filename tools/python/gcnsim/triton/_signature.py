"""A launch's arguments as the kernel gets them, after third_party/amd/backend/driver.py of Triton."""

import ctypes
import struct
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .._arrays import Array
from .._memory import Value
from ._tensors import locate_tensor

Parameter = tuple[str, Array | Value]


def _scalar(kind: str, value: Any) -> Value:
    if kind == "fp64":
        return Value("f64", struct.pack("<d", value))
    if kind == "fp16":
        return Value("f16", struct.pack("<e", value))
    if kind in ("fp32", "f32", "bf16"):
        single = bytes(ctypes.c_float(value))
        return Value("bf16", single[2:]) if kind == "bf16" else Value("f32", single)
    bits = max(int(kind[1:]), 8)
    return Value(f"{kind[0]}{bits}", (int(value) % 2**bits).to_bytes(bits // 8, "little"))


def _flatten(name: str, kind: Any, value: Any) -> Iterator[Parameter]:
    if isinstance(kind, tuple):
        for index, (part_kind, part) in enumerate(zip(kind, value, strict=True)):
            yield from _flatten(f"{name}.{index}", part_kind, part)
    elif kind.startswith("tensordesc"):
        shape, strides = tuple(value.shape), tuple(value.strides)
        wide, narrow = ("i64",) * len(shape), ("i32",) * len(shape)
        parts = (value.base, shape, strides, value.padding == "nan", shape, strides)
        yield from _flatten(name, ("*", wide, wide, "u1", narrow, wide), parts)
    elif kind.startswith("*"):
        yield name, Value.pointer(value or 0) if isinstance(value, int | None) else locate_tensor(value, name)
    elif kind != "constexpr":
        yield name, _scalar(kind, value)


def parameters(signature: Mapping[Any, Any], arguments: Sequence[Any]) -> list[Parameter]:
    flat = [
        parameter
        for (name, kind), value in zip(signature.items(), arguments, strict=True)
        for parameter in _flatten(str(name), kind, value)
    ]
    # Triton's launcher passes null for the first too. The second is for its profiler.
    return [*flat, ("global.scratch", Value.pointer(0)), ("profile.scratch", Value.pointer(0))]
