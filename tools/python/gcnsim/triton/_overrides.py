"""Scheduled kernels, as TRITON_KERNEL_OVERRIDE loads them."""

import base64
import pathlib
import warnings
from collections.abc import Iterable, Mapping

from .._options import Path
from .._results import ScheduleResult
from ._launch import Kernel


def write_overrides(
    folder: Path, schedules: Mapping[Kernel, ScheduleResult], seen: Iterable[Kernel]
) -> list[pathlib.Path]:
    # Triton finds an override by a hash of the source and its specialisation, which leaves out num_warps and the like.
    builds: dict[str, set[str]] = {}
    for kernel in seen:
        builds.setdefault(kernel.source.hash(), set()).add(kernel.metadata.hash)
    written = []
    for kernel, schedule in schedules.items():
        if not schedule.changed:
            continue
        if len(builds[kernel.source.hash()]) > 1:
            warnings.warn(
                f"{kernel.name} with {kernel.config} gets no override: it was also built with other options, such as "
                "num_warps, and Triton would load one file for all of them. Launch only the chosen configuration.",
                stacklevel=3,
            )
            continue
        key = base64.b32encode(bytes.fromhex(kernel.source.hash())).decode().rstrip("=")
        path = pathlib.Path(folder, key, f"{kernel.source.name[:150]}.hsaco")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(schedule.code_object())
        written.append(path)
    return written
