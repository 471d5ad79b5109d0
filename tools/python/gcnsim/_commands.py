"""The commands. `program` is a path, assembly text, or the bytes of a code object."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ._axes import take_axes
from ._native import core
from ._options import Options, Path, Program, open_source, whole
from ._results import CheckResult, CompareResult, RunResult, ScheduleResult, SweepResult, TraceResult
from ._tasks import wait

if TYPE_CHECKING:
    from typing import Unpack


def run(program: Program, *, timed: bool = True, sample: bool = False, **options: Unpack[Options]) -> RunResult:
    """Simulates a launch, and updates the arrays in `args` in place.

    With `timed=False` it computes only results. With `sample=True` it times a part of a large launch, and leaves the
    arrays as they are.
    """
    source, memory = open_source(program, options)
    outcome = wait(core.run(source, bool(timed), bool(sample)))
    memory.write_back(outcome)
    return RunResult(outcome)


def check(
    program: Program,
    *,
    notes: bool = True,
    races: bool = False,
    disable: Sequence[str] = (),
    **options: Unpack[Options],
) -> CheckResult:
    """Finds missing waits and wait states; with a launch, races and stray accesses too. No array is changed."""
    source, _ = open_source(program, options)
    rules = [disable] if isinstance(disable, str) else list(disable)
    return CheckResult(wait(core.check(source, bool(notes), bool(races) or options.get("args") is not None, rules)))


def compare(
    a: Program,
    b: Program | None = None,
    *,
    for_b: Options | None = None,
    tolerance: float = 0,
    trust_rules: bool = False,
    **options: Unpack[Options],
) -> CompareResult:
    """Runs two versions on the same launch, and tries to prove them equal. No array is changed.

    `for_b` holds the options that differ for the second, which is the same program if `b` is left out.
    """
    options_b: dict[str, Any] = dict(options)
    for name, value in (for_b or {}).items():
        shared = options_b.get(name)
        options_b[name] = shared | value if isinstance(shared, dict) and isinstance(value, dict) else value
    first, second = open_source(a, options)[0], open_source(a if b is None else b, options_b)[0]
    return CompareResult(wait(core.compare(first, second, bool(trust_rules), float(tolerance))))


def schedule(
    program: Program,
    *,
    all_passes: bool = False,
    effort: int = 3,
    rename: bool = False,
    pipeline: bool = False,
    no_alias: bool = False,
    trust_rules: bool = False,
    range: str = "",
    **options: Unpack[Options],
) -> ScheduleResult:
    """Reorders instructions to cut stalls, and proves that the result does the same. No array is changed."""
    source, _ = open_source(program, options)
    effort = whole(effort, "effort", 0, 9)
    return ScheduleResult(
        wait(core.schedule(source, effort, rename, pipeline, no_alias, trust_rules, range, all_passes))
    )


def sweep(program: Program, *, shard: tuple[int, int] = (1, 1), **options: Any) -> SweepResult:
    """Times a kernel over a product of values, on all cores. No array is changed.

    A list or a range is an axis: for `gpu`, `grid`, `block`, `waves` or `iterations`, or inside `figures`, `symbols`,
    `defines` or `args`. A size of several dimensions is a tuple.
    """
    axes, shared = take_axes(options)
    source, _ = open_source(program, shared)
    return SweepResult(wait(core.sweep(source, axes, whole(shard[0], "shard"), whole(shard[1], "shard"))))


def trace(folder: Path, **options: Unpack[Options]) -> TraceResult:
    """Reads a thread trace of rocprofv3, with the model beside it."""
    return TraceResult(wait(core.trace(open_source(os.fspath(folder), options)[0])))
