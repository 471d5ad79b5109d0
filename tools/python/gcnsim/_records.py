"""The parts of results. Their fields are keys of the commands' JSON, and pandas takes a list of any of them."""

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar, cast

Json = dict[str, Any]
Record = TypeVar("Record")


@dataclass(frozen=True)
class Location:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Line:
    """An instruction. Its stalls are cycles by cause, summed over the waves."""

    line: int
    text: str
    executed: int
    stalls: dict[str, int]
    source: Location | None = None


@dataclass(frozen=True)
class SourceLine:
    """The instructions that were compiled from one line. Line 0 has those of no line."""

    file: str
    line: int
    executed: int
    stalls: dict[str, int]


@dataclass(frozen=True)
class Loop:
    line: int
    trips: int
    cycles_per_trip: float
    floor: float | None = None  # what its busiest unit needs for a trip; a trace has none
    limiter: str | None = None
    source: Location | None = None


@dataclass(frozen=True)
class Finding:
    rule: str
    severity: str  # "error", "warning" or "note"
    line: int
    message: str
    cause_line: int | None = None
    source: Location | None = None
    cause_source: Location | None = None
    kernel: str | None = None


@dataclass(frozen=True)
class Side:
    """One version in a comparison."""

    file: str
    gpu: str
    kernel: str
    waves: int
    instructions: int
    cycles: int
    seconds: float
    occupancy: int
    stalls: dict[str, int]


@dataclass(frozen=True)
class Figures:
    cycles: int
    occupancy: int
    instructions: int
    vgprs: int
    sgprs: int
    stalls: dict[str, int]


@dataclass(frozen=True)
class ScheduledKernel:
    kernel: str
    before: Figures
    after: Figures
    changed: bool
    verified: bool
    estimated: bool  # the cycles come from no run
    proof: str
    notes: list[str]


@dataclass(frozen=True)
class SweepPoint:
    """One that failed has an `error`, and no figures."""

    point: int
    values: dict[str, str]
    error: str | None = None
    gpu: str | None = None
    cycles: int | None = None
    seconds: float | None = None
    instructions: int | None = None
    occupancy: int | None = None
    flops: int | None = None
    bottleneck: str | None = None
    stalls: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class TraceSide:
    waves: int
    instructions: int
    wave_cycles: int
    stalls: dict[str, int]
    loops: list[Loop]
    lines: list[Line]


_NESTED: dict[str, type] = {
    "source": Location,
    "cause_source": Location,
    "before": Figures,
    "after": Figures,
    "loops": Loop,
    "lines": Line,
}


def records(kind: type[Record], entries: list[Json]) -> list[Record]:
    names = [one.name for one in fields(cast(Any, kind))]
    return [kind(**{name: _field(name, entry[name]) for name in names if name in entry}) for entry in entries]


def record(kind: type[Record], entry: Json) -> Record:
    return records(kind, [entry])[0]


def _field(name: str, value: Any) -> Any:
    if name not in _NESTED or value is None:
        return value
    return records(_NESTED[name], value) if isinstance(value, list) else record(_NESTED[name], value)


def flat_rows(entries: list[Json]) -> list[Json]:
    """With a column for each nested key, such as "stalls.vmcnt". A cause that a row lacks has 0 cycles."""

    def flat(entry: Json, prefix: str) -> Json:
        row: Json = {}
        for key, value in entry.items():
            row |= flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
        return row

    rows = [flat(entry, "") for entry in entries]
    columns = {column: 0 if "stalls." in column else None for row in rows for column in row}
    groups = {column.split(".")[0] for column in columns if "." in column}
    kept = {column: absent for column, absent in columns.items() if column not in groups}
    return [{column: row.get(column, absent) for column, absent in kept.items()} for row in rows]
