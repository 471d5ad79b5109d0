"""Reads a DLPack capsule, by the layout of dlpack.h in versions 0.8 and 1."""

import ctypes
from typing import Any, NamedTuple

CPU = 1
_READ_ONLY, _COPIED = 1, 2
_KINDS = {0: "int", 1: "uint", 2: "float", 4: "bfloat", 5: "complex"}
_NAMES = {6: "bool", 10: "float8_e4m3fn", 11: "float8_e4m3fnuz", 12: "float8_e5m2", 13: "float8_e5m2fnuz"}


class _Tensor(ctypes.Structure):
    _fields_ = [
        ("data", ctypes.c_size_t),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    ]


class _Versioned(ctypes.Structure):
    _fields_ = [
        ("major", ctypes.c_uint32),
        ("minor", ctypes.c_uint32),
        ("context", ctypes.c_void_p),
        ("deleter", ctypes.c_void_p),
        ("flags", ctypes.c_uint64),
        ("tensor", _Tensor),
    ]


class Exported(NamedTuple):
    pointer: int
    shape: tuple[int, ...]
    strides: tuple[int, ...] | None  # in bytes
    item_size: int
    dtype: str  # as NumPy would name it
    writable: bool
    capsule: object  # it is never consumed, so it keeps the memory for as long as it lives


_capsule_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def export(array: Any) -> Exported:
    try:
        capsule = array.__dlpack__(max_version=(1, 0))
    except TypeError:  # as the standard has an older producer answer
        capsule = array.__dlpack__()
    name = _capsule_name(capsule)
    address = _capsule_pointer(capsule, name)
    flags = 0
    if name == b"dltensor_versioned":
        managed = _Versioned.from_address(address)
        if managed.major != 1:
            raise BufferError(f"it speaks DLPack {managed.major}, and gcnsim speaks 0 and 1")
        tensor, flags = managed.tensor, managed.flags
    else:
        tensor = _Tensor.from_address(address)
    item_size = tensor.bits * tensor.lanes // 8
    dtype = _NAMES.get(tensor.code) or f"{_KINDS.get(tensor.code, 'opaque')}{tensor.bits}"
    return Exported(
        tensor.data + tensor.byte_offset,
        tuple(tensor.shape[: tensor.ndim]),
        tuple(stride * item_size for stride in tensor.strides[: tensor.ndim]) if tensor.strides else None,
        item_size,
        dtype,
        not flags & (_READ_ONLY | _COPIED),
        capsule,
    )
