"""A cycle-level simulator and instruction scheduler for AMD's GCN and CDNA GPUs.

>>> import gcnsim
>>> gcnsim.run("v_add_f32 v1, v0, v0", iterations=100).instructions
100
"""

from ._commands import check, compare, run, schedule, sweep, trace
from ._errors import Error, InputError, KernelFault
from ._native.core import version as __version__
from ._options import Options
from ._records import Figures, Finding, Line, Location, Loop, ScheduledKernel, Side, SourceLine, SweepPoint, TraceSide
from ._results import CheckResult, CompareResult, Result, RunResult, ScheduleResult, SweepResult, TraceResult

__all__ = [
    "CheckResult",
    "CompareResult",
    "Error",
    "Figures",
    "Finding",
    "InputError",
    "KernelFault",
    "Line",
    "Location",
    "Loop",
    "Options",
    "Result",
    "RunResult",
    "ScheduleResult",
    "ScheduledKernel",
    "Side",
    "SourceLine",
    "SweepPoint",
    "SweepResult",
    "TraceResult",
    "TraceSide",
    "__version__",
    "check",
    "compare",
    "run",
    "schedule",
    "sweep",
    "trace",
]
