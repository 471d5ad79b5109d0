"""Where an array of any library lies in the host's memory."""

import math
from dataclasses import dataclass, replace
from typing import Any

from . import _dlpack
from ._errors import InputError

# By NumPy's name, or that of ml_dtypes.
ELEMENT_TYPES = {
    **{f"{kind}{bits}": f"{kind[0]}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)},
    **{f"float{bits}": f"f{bits}" for bits in (16, 32, 64)},
    "bool": "u8",
    "bfloat16": "bf16",
    "complex64": "f32",
    "complex128": "f64",
    "float8_e4m3fn": "fp8",
    "float8_e5m2": "bf8",
    "float8_e4m3fnuz": "fp8_fnuz",
    "float8_e5m2fnuz": "bf8_fnuz",
}


def size_of(element_type: str) -> int:
    return int("".join(filter(str.isdigit, element_type))) // 8


@dataclass(frozen=True)
class Array:
    pointer: int  # to its first element
    extent: range  # the bytes that its elements lie in
    allocation: range  # those of the array that it is a view of
    type: str
    writable: bool
    contiguous: bool
    owner: object  # keeps the memory

    def whole(self) -> "Array":
        """As a GPU has it, where a kernel may reach all that a view was cut from."""
        return replace(self, extent=self.allocation)


def is_array(value: object) -> bool:
    is_scalar = not hasattr(value, "__len__")
    return hasattr(value, "__dlpack__") or (hasattr(value, "__array_interface__") and not is_scalar)


def hull(*ranges: range) -> range:
    return range(min(part.start for part in ranges), max(part.stop for part in ranges))


def _view(exported: _dlpack.Exported) -> Array:
    pointer, shape, strides, item_size, dtype, writable, owner = exported
    dense = tuple(item_size * math.prod(shape[axis + 1 :]) for axis in range(len(shape)))
    axes = list(zip(shape, strides or dense, dense, strict=True))
    reaches = [(count - 1) * stride for count, stride, _ in axes]
    first = pointer + sum(reach for reach in reaches if reach < 0)
    end = pointer + sum(reach for reach in reaches if reach > 0) + item_size
    extent = range(pointer, pointer) if 0 in shape else range(first, end)
    contiguous = not extent or all(count == 1 or stride == wanted for count, stride, wanted in axes)
    return Array(pointer, extent, extent, ELEMENT_TYPES.get(dtype, "u8"), writable, contiguous, owner)


def _is_numpy(value: object) -> bool:
    return hasattr(value, "__array_interface__") and hasattr(value, "base")


def _numpy_view(array: Any) -> Array:
    interface = array.__array_interface__
    (pointer, read_only), dtype = interface["data"], getattr(array, "dtype", None)
    item_size = int(interface["typestr"][2:].split("[")[0] or 8)
    name = getattr(dtype, "name", "")
    layout = interface["shape"], interface.get("strides")
    return _view(_dlpack.Exported(pointer, *layout, item_size, name, not read_only, array))


def _from_numpy(array: Any, label: str) -> Array:
    if array.dtype.hasobject or array.dtype.kind in "TU":
        raise InputError(f"{label} holds Python objects or text ({array.dtype}); convert it to numbers")
    if not array.dtype.isnative:
        raise InputError(f"{label} is big-endian, and a GPU is not; convert it with astype('{array.dtype.name}')")
    view, root = _numpy_view(array), array
    while _is_numpy(root.base):
        root = root.base
    allocation = _numpy_view(root).extent
    is_within = allocation.start <= view.extent.start and view.extent.stop <= allocation.stop
    return replace(view, allocation=allocation) if is_within else view


def _from_dlpack(array: Any, label: str) -> Array:
    if hasattr(array, "__dlpack_device__") and array.__dlpack_device__()[0] != _dlpack.CPU:
        raise InputError(f"{label} is not in the host's memory; move it to the CPU")
    try:
        view = _view(_dlpack.export(array))
    except (BufferError, RuntimeError) as refusal:
        raise InputError(f"{label} cannot be shared: {refusal}") from refusal
    if not hasattr(array, "untyped_storage") or not view.extent:
        return view
    storage = array.untyped_storage()  # PyTorch's
    return replace(view, allocation=range(storage.data_ptr(), storage.data_ptr() + storage.nbytes()))


def locate(array: Any, label: str) -> Array:
    return _from_numpy(array, label) if _is_numpy(array) else _from_dlpack(array, label)
