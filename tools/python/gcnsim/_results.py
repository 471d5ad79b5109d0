"""What the commands return. All times are simulated, except on the hardware's side of a trace."""

import html
import json
from contextlib import suppress
from typing import Any

from ._errors import InputError, with_keywords
from ._native import core
from ._records import (
    Figures,
    Finding,
    Json,
    Line,
    Loop,
    ScheduledKernel,
    Side,
    SourceLine,
    SweepPoint,
    TraceSide,
    flat_rows,
    record,
    records,
)
from ._tasks import wait


class Result:
    """`str()` gives the command's text, and `to_dict()` its JSON."""

    _table = ""  # the list of the JSON that rows() gives by default
    _headline: tuple[str, ...] = ()

    def __init__(self, outcome: core.Outcome) -> None:
        self._outcome: core.Outcome | None = outcome
        self._json = outcome.take_json()
        self._text = outcome.take_text().decode(errors="replace")
        self._read(self.to_dict())

    def _read(self, report: Json) -> None:
        raise NotImplementedError

    def to_dict(self) -> Json:
        report: Json = json.loads(self._json)
        return report

    def rows(self, table: str | None = None) -> list[Json]:
        """One list of `to_dict()` as flat rows, for `pandas.DataFrame`."""
        tables = self._tables()
        if (table or self._table) not in tables:
            raise InputError(f"there is no table {table!r}; there are {', '.join(tables)}")
        return flat_rows(tables[table or self._table])

    def _tables(self) -> dict[str, list[Json]]:
        return {
            key: value
            for key, value in self.to_dict().items()
            if isinstance(value, list) and all(isinstance(entry, dict) for entry in value)
        }

    def _kept(self) -> core.Outcome:
        if self._outcome is None:
            raise InputError("this result has only its figures left: it was pickled, or is an old launch; run it again")
        return self._outcome

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in self._headline)})"

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self._text)}</pre>"

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_outcome": None}


class PageResult(Result):
    def html(self) -> str:
        """The self-contained page of `--html`. It simulates again, to record the timeline."""
        return wait(self._kept().page()).take_text().decode(errors="replace")

    def _has_page(self) -> bool:
        return self._outcome is not None

    def _repr_html_(self) -> str:
        # The frame keeps the page's styles and scripts apart from the notebook's. Several kernels have no one page.
        with suppress(InputError):
            if self._has_page():
                return (
                    '<iframe title="gcnsim" sandbox="allow-scripts" style="width: 100%; height: 760px; border: 0" '
                    f'srcdoc="{html.escape(self.html())}"></iframe>'
                )
        return super()._repr_html_()


class RunResult(PageResult):
    """After a run that was not timed, `cycles`, `seconds` and `bottleneck` are None."""

    _table = "lines"
    _headline = ("kernel", "gpu", "cycles", "seconds", "bottleneck")

    def _read(self, report: Json) -> None:
        self.gpu: str = report["gpu"]
        self.target: str = report["target"]
        self.kernel: str = report["kernel"]
        self.cycles: int | None = report["cycles"]
        self.seconds: float | None = report["seconds"]
        self.waves: int = report["waves"]
        self.instructions: int = report["instructions"]
        self.flops: int = report["flops"]
        self.occupancy: int = report["occupancy"]
        self.sampled: bool = report["sampled"]
        self.bottleneck: str | None = report.get("bottleneck")
        self.explanation: str | None = report.get("explanation")
        self.stalls: dict[str, int] = report["stalls"]
        self.source_lines: list[SourceLine] = records(SourceLine, report["source_lines"])
        self.loops: list[Loop] = records(Loop, report["loops"])
        self.findings: list[Finding] = records(Finding, report["findings"])
        self.assumptions: list[str] = [with_keywords(text) for text in report["assumptions"]]

    @property
    def lines(self) -> list[Line]:
        return records(Line, self.to_dict()["lines"])

    def buffer(self, name: str | int) -> bytes:
        """What a buffer of the launch holds after the run, by name or argument index."""
        buffers = self._kept().buffers()
        for index, (own_name, argument, _) in enumerate(buffers):
            if str(name) in (own_name.decode(errors="replace"), str(argument)):
                return self._kept().buffer(index)
        names = ", ".join(own_name.decode(errors="replace") for own_name, _, _ in buffers)
        raise InputError(f"no buffer is named {name!r}; this run kept {names or 'none'}")

    def _has_page(self) -> bool:
        return self.cycles is not None and super()._has_page()


class CheckResult(Result):
    _table = "findings"
    _headline = ("target", "kernels", "errors", "warnings", "notes")

    def _read(self, report: Json) -> None:
        self.target: str = report["target"]
        self.kernels: int = report["kernels"]
        self.errors: int = report["errors"]
        self.warnings: int = report["warnings"]
        self.notes: int = report["notes"]
        self.findings: list[Finding] = records(Finding, report["findings"])
        self.assumptions: list[str] = [with_keywords(text) for text in report["assumptions"]]


class CompareResult(PageResult):
    _table = "sides"
    _headline = ("speedup", "same_results", "proved")

    def _read(self, report: Json) -> None:
        self.a: Side = record(Side, report["a"])
        self.b: Side = record(Side, report["b"])
        self.speedup: float = report["speedup"]
        self.same_results: bool = report["same_results"]
        self.differences: list[str] = report["differences"]
        self.largest_error: float = report["largest_error"]
        self.proved: bool = report["proved"]
        self.proof: str = report["proof"]

    def _tables(self) -> dict[str, list[Json]]:
        report = self.to_dict()
        return {"sides": [{"side": side} | report[side] for side in "ab"]}


class ScheduleResult(PageResult):
    _table = "kernels"
    _headline = ("speedup", "changed", "verified")

    def _read(self, report: Json) -> None:
        self.assembly: str = self._kept().assembly().decode(errors="surrogateescape")
        self.gpu: str = report["gpu"]
        self.before: Figures = record(Figures, report["before"])
        self.after: Figures = record(Figures, report["after"])
        self.speedup: float = self.before.cycles / self.after.cycles if self.after.cycles else 1.0
        self.changed: bool = report["changed"]
        self.verified: bool = report["verified"]
        self.kernels: list[ScheduledKernel] = records(ScheduledKernel, report["kernels"])

    def code_object(self) -> bytes:
        """The assembly as a code object that HIP loads."""
        return wait(self._kept().code_object()).take_text()


class SweepResult(Result):
    _table = "points"
    _headline = ("total_points",)

    def _read(self, report: Json) -> None:
        self.total_points: int = report["total_points"]
        self.points: list[SweepPoint] = records(SweepPoint, report["points"])

    def _tables(self) -> dict[str, list[Json]]:
        """Each axis is a column, of numbers where its values are."""

        def number_or_text(text: str) -> object:
            for kind in (int, float):
                with suppress(ValueError):
                    return kind(text)
            return text

        rows = []
        for point in self.to_dict()["points"]:
            values = {axis: number_or_text(text) for axis, text in point.pop("values").items()}
            rows.append(values | point | values)
        return {"points": rows}


class TraceResult(PageResult):
    """`hardware` is measured, and `model` simulated. Statistics alone, with no launch, give no model."""

    _table = "lines"
    _headline = ("kernel", "gpu")

    def _read(self, report: Json) -> None:
        self.gpu: str = report["gpu"]
        self.kernel: str = report["kernel"]
        self.hardware: TraceSide = record(TraceSide, report["hardware"])
        self.model: TraceSide | None = record(TraceSide, report["model"]) if report["model"] else None
        self.assumptions: list[str] = [with_keywords(text) for text in report["assumptions"]]

    def _tables(self) -> dict[str, list[Json]]:
        report = self.to_dict()
        sides = [side for side in ("hardware", "model") if report[side]]
        return {
            table: [{"side": side} | entry for side in sides for entry in report[side][table]]
            for table in ("lines", "loops", "source_lines")
        }
