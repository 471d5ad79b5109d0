"""A compiled kernel, one launch of it, and its result."""

import json
import os
import pathlib
from dataclasses import dataclass, field
from typing import Any

from .._errors import InputError
from .._memory import Buffer, Value
from .._native import core
from .._options import Path, native_options
from .._results import CheckResult, RunResult, ScheduleResult
from .._tasks import wait


@dataclass(eq=False)
class Kernel:
    """One specialisation, as Triton compiled it."""

    name: str
    code: bytes
    lds: int
    prints: bool
    source: Any = None  # Triton's ASTSource
    metadata: Any = None

    @property
    def config(self) -> dict[str, Any]:
        names = list(self.source.signature)
        constants = getattr(self.source, "constants", {})
        return {
            **{names[path[0]]: value for path, value in constants.items() if len(path) == 1},
            "num_warps": self.metadata.num_warps,
            "num_stages": self.metadata.num_stages,
        }


@dataclass
class Inputs:
    """All that a launch starts from."""

    kernel: Kernel
    code: bytes  # the kernel's, or its schedule's
    options: dict[str, Any]
    arguments: list[tuple[str, Buffer | Value]]
    further: list[Buffer] = field(default_factory=list)

    @property
    def buffers(self) -> list[Buffer]:
        return [entry for _, entry in self.arguments if isinstance(entry, Buffer)] + self.further

    def source(self) -> core.Source:
        given = [
            core.Given(str(index), entry.native(name), "", "") for index, (name, entry) in enumerate(self.arguments)
        ]
        launch = core.Launch(given, True, [buffer.native(buffer.name) for buffer in self.further], self.kernel.lds)
        # A name in angle brackets is no file, so nothing is looked for beside it.
        return core.Source(f"<{self.kernel.name}>".encode(), self.code, native_options(self.options), launch)

    def save(self, stem: pathlib.Path) -> None:
        def described(name: str, entry: Buffer | Value) -> str:
            if isinstance(entry, Value):
                value = int.from_bytes(entry.data, "little")
                return f"  - {{name: {json.dumps(name)}, {_value_text(entry.type, value, len(entry.data))}}}\n"
            file = pathlib.Path(f"{stem}.{name}.bin")
            file.write_bytes(bytes_of(entry.snapshot))
            address = "" if entry.address is None else f", address: {entry.address:#x}"
            return f"  - {{name: {json.dumps(name)}, type: {entry.type}, file: {json.dumps(file.name)}{address}}}\n"

        text = f"# A launch of a Triton kernel.\ngrid: {self.options['grid']}\nblock: {self.options['block']}\n"
        text += f"lds: {self.kernel.lds}\nargs:\n" + "".join(described(*argument) for argument in self.arguments)
        if self.further:
            text += "buffers:\n" + "".join(described(buffer.name, buffer) for buffer in self.further)
        pathlib.Path(f"{stem}.s").write_bytes(wait(core.listing(self.source())).take_text())
        pathlib.Path(f"{stem}.yaml").write_text(text)


def bytes_of(snapshot: Any) -> memoryview:
    return memoryview(snapshot)


def _value_text(element_type: str, bits: int, size: int) -> str:
    """A float goes as its bits, so that nothing is rounded."""
    if element_type.startswith("i"):
        return f"type: {element_type}, value: {bits - (bits >> (8 * size - 1) << 8 * size)}"
    return f"type: u{8 * size}, value: {bits:#x}"


class Launch(RunResult):
    """The result of one launch. Its `source_lines` are those of the kernel's Python."""

    def __init__(
        self, outcome: core.Outcome, inputs: Inputs, check: CheckResult | None, schedule: ScheduleResult | None
    ) -> None:
        outcome.forget_memory()  # the caller's arrays have it
        super().__init__(outcome)
        self.grid: tuple[int, ...] = tuple(inputs.options["grid"])
        self.block: int = inputs.options["block"]
        self.lds: int = inputs.kernel.lds
        self.config: dict[str, Any] = inputs.kernel.config
        self.check = check
        self.schedule = schedule
        self._inputs: Inputs | None = inputs

    def save(self, folder: Path) -> tuple[pathlib.Path, pathlib.Path]:
        """Writes a capture, and returns the paths of its code and its launch file. It replaces no earlier one."""
        if self._inputs is None:
            raise InputError("this launch's inputs were let go to save memory; raise `keep_bytes`, or save it sooner")
        os.makedirs(folder, exist_ok=True)
        name, copy = self.kernel[:64], 1
        stem = pathlib.Path(folder, name)
        while any(other.startswith(stem.name + ".") for other in os.listdir(folder)):
            copy += 1
            stem = stem.with_name(f"{name}-{copy}")
        self._inputs.save(stem)
        return pathlib.Path(f"{stem}.s"), pathlib.Path(f"{stem}.yaml")

    def _forget_inputs(self) -> None:
        self._inputs = self._outcome = None

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_inputs": None}
