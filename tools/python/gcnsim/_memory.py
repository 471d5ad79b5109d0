"""Lays the caller's arrays out as a launch's buffers, and brings the kernel's writes back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ._arrays import Array, hull, size_of
from ._errors import InputError
from ._native import core

# As in isa/address_map.hpp: far above the buffers that the simulator places, and as far apart as those.
_FIRST_ADDRESS = 0x400000000000
_GAP, _ALIGNMENT = 1 << 36, 1 << 16
_MOST_BYTES = 16 << 30


@dataclass(frozen=True)
class Value:
    type: str
    data: bytes

    @staticmethod
    def pointer(address: int) -> "Value":
        return Value("u64", address.to_bytes(8, "little"))

    def native(self, name: str) -> core.Argument:
        return core.Argument.value(name, self.type, self.data)


@dataclass(frozen=True)
class Buffer:
    name: str
    type: str
    snapshot: core.Snapshot
    address: int | None  # None leaves it to the simulator

    def native(self, name: str) -> core.Argument:
        return core.Argument.buffer(name, self.type, self.snapshot, self.address)


@dataclass
class _Block:
    """Arrays that share memory."""

    allocation: range
    arrays: dict[str, Array] = field(default_factory=dict)

    @property
    def extent(self) -> range:
        return hull(*(array.extent for array in self.arrays.values()))


def _blocks(arrays: dict[str, Array]) -> list[_Block]:
    blocks: list[_Block] = []
    for name, array in sorted(arrays.items(), key=lambda item: item[1].allocation.start):
        if not blocks or array.allocation.start >= blocks[-1].allocation.stop:
            blocks.append(_Block(array.allocation))
        blocks[-1].allocation = hull(blocks[-1].allocation, array.allocation)
        blocks[-1].arrays[name] = array
    # In the order of the arguments, so that addresses, and with them cycles, do not depend on the host's allocator.
    order = list(arrays).index
    for block in blocks:
        block.arrays = {name: block.arrays[name] for name in sorted(block.arrays, key=order)}
    return sorted(blocks, key=lambda block: order(next(iter(block.arrays))))


def take_snapshot(extent: range) -> core.Snapshot:
    return core.Snapshot(extent.start, len(extent))


class Memory:
    """`arrays` are the pointer arguments by name. Those named in `in_place` are none, and keep their host address."""

    def __init__(
        self,
        arrays: dict[str, Array],
        in_place: Sequence[str] = (),
        snapshot_of: Callable[[range], core.Snapshot] = take_snapshot,
    ) -> None:
        self.pointers: dict[str, Buffer | Value] = {}
        self.further: list[Buffer] = []  # that no argument points to the start of
        self._blocks: list[tuple[_Block, core.Snapshot]] = []
        blocks = _blocks(arrays)
        if sum(len(block.extent) for block in blocks) > _MOST_BYTES:
            raise InputError("the arrays pass the limit of 16 GiB in all; shrink the problem")
        used = 0
        for number, block in enumerate(blocks):
            extent = block.extent
            address: int | None = _FIRST_ADDRESS + number % 256 * _GAP + used + extent.start % 16
            used += len(extent) // _ALIGNMENT * _ALIGNMENT + 2 * _ALIGNMENT
            if any(name in in_place for name in block.arrays):
                address = extent.start
            elif [array.pointer for array in block.arrays.values()] == [extent.start]:
                address = None
            self._add(block, snapshot_of(extent), address, in_place)

    def _add(self, block: _Block, snapshot: core.Snapshot, address: int | None, in_place: Sequence[str]) -> None:
        extent = block.extent
        arguments = {name: array for name, array in block.arrays.items() if name not in in_place}
        for name, array in arguments.items():
            self.pointers[name] = Value.pointer((address or 0) + array.pointer - extent.start)
        at_start = [name for name, array in arguments.items() if array.pointer == extent.start]
        name = (at_start or list(block.arrays))[0]
        element_type = block.arrays[name].type
        buffer = Buffer(name, "u8" if len(extent) % size_of(element_type) else element_type, snapshot, address)
        if at_start:
            self.pointers[name] = buffer
        else:
            self.further.append(buffer)
        self._blocks.append((block, snapshot))

    def write_back(self, outcome: core.Outcome) -> None:
        """All of the kernel's writes, or none."""
        for block, snapshot in self._blocks:
            if not any(array.writable for array in block.arrays.values()) and outcome.changes(snapshot):
                name = next(iter(block.arrays))
                raise InputError(f"the kernel writes to '{name}', which is read-only; pass a copy")
        for block, snapshot in self._blocks:
            outcome.write_back(snapshot, block.extent.start)
