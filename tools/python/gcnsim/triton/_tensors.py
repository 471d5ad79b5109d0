"""Gives arrays what Triton asks of a tensor."""

from dataclasses import replace
from typing import Any

import numpy
import triton
from triton.runtime.jit import TensorWrapper

from .._arrays import Array, is_array, locate
from .._errors import InputError


class Tensor(numpy.ndarray):
    """A view with the methods of PyTorch's that Triton, its autotuner and usual hooks call."""

    device = "cpu"

    def data_ptr(self) -> int:
        return int(self.ctypes.data)

    def element_size(self) -> int:
        return int(self.itemsize)

    def numel(self) -> int:
        return int(self.size)

    def stride(self, axis: int | None = None) -> Any:
        strides = tuple(stride // self.itemsize for stride in self.strides)
        return strides if axis is None else strides[axis]

    def zero_(self) -> None:
        self[...] = 0

    def clone(self) -> Any:
        return self.copy()

    def copy_(self, other: Any) -> None:
        self[...] = other


def tensor(array: Any, dtype: Any = None) -> Any:
    """A view of an array that has `data_ptr()` and `stride()`, as a `TensorDescriptor` needs.

    With a `dtype` of triton.language, such as `tl.bfloat16`, a kernel takes the array's bits for that type.
    """
    view = (array if isinstance(array, numpy.ndarray) else numpy.from_dlpack(array)).view(Tensor)
    if dtype is None:
        return view
    if dtype.primitive_bitwidth != 8 * view.itemsize:
        raise InputError(f"{dtype} has {dtype.primitive_bitwidth} bits, so an array of {view.dtype} cannot hold it")
    return triton.reinterpret(view, dtype)


def as_triton_takes(value: Any) -> Any:
    if isinstance(value, tuple):
        parts = [as_triton_takes(part) for part in value]
        return type(value)(*parts) if hasattr(value, "_fields") else tuple(parts)
    if isinstance(value, numpy.generic):
        return value.item()
    if is_array(value) and not hasattr(value, "data_ptr"):
        locate(value, "an argument")  # says why, if it cannot be taken
        return tensor(value)
    return value


def locate_tensor(value: Any, name: str) -> Array:
    while isinstance(value, TensorWrapper):
        value = value.base
    if not is_array(value):
        raise InputError(f"'{name}' is a {type(value).__name__}; give a NumPy array or a tensor on the CPU")
    # A kernel writes to a tensor that records gradients as to any other.
    array = locate(value.detach() if hasattr(value, "detach") else value, f"'{name}'")
    return array.whole() if array.extent else replace(array, allocation=array.extent)


def is_within_2gb(value: Any) -> bool:
    """Triton then uses buffer loads. Its own test imports PyTorch."""
    if hasattr(value, "ptr_range"):
        return bool(value.ptr_range() < 2**31)
    return is_array(value) and len(locate_tensor(value, "an argument").allocation) < 2**31
