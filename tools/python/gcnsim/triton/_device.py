"""A simulated GPU that Triton launches on."""

import json
import pathlib
import threading
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from .._arrays import Array
from .._errors import Error, InputError
from .._memory import Memory
from .._native import core
from .._options import Path, native_options, size, whole
from .._results import CheckResult, ScheduleResult
from .._tasks import wait
from ._driver import TARGETS, WAVE, Driver, installed
from ._history import History
from ._launch import Inputs, Kernel, Launch
from ._overrides import write_overrides
from ._signature import parameters
from ._tensors import as_triton_takes, locate_tensor


class CheckError(Error):
    """`check=True` found an error, such as a race. No array was changed, and `result` has all the findings."""

    def __init__(self, result: CheckResult) -> None:
        self.result = result
        self.findings = [finding for finding in result.findings if finding.severity == "error"]
        source = self.findings[0].source
        super().__init__(str(result), source.file if source else None, source.line if source else None)

    def __reduce__(self) -> tuple[Any, ...]:
        return CheckError, (self.result,)


class Device:
    """`launches` has a result for each launch, and `trials` for each that was only timed, as the autotuner's are."""

    def __init__(
        self, options: dict[str, Any], *, timed: bool, sample: bool, check: bool, passes: Any, keep_bytes: int
    ) -> None:
        gpu = json.loads(wait(core.describe_gpu(native_options(options))).take_json())
        if gpu["target"] not in TARGETS:
            raise InputError(f"{gpu['name']} is {gpu['target']}, and Triton compiles for {', '.join(TARGETS)}")
        if sample and not timed:
            raise InputError("`sample` extrapolates cycles, so it does not go with `timed=False`")
        self.gpu: str = gpu["name"]
        self.target: str = gpu["target"]
        self.launches: list[Launch] = []
        self.trials: list[Launch] = []
        self._driver = Driver(self, gpu)
        self._options, self._timed, self._sample, self._check, self._passes = options, timed, sample, check, passes
        self._setup = repr((options, passes))
        self._history = History(keep_bytes)
        self._exposed: dict[str, Array] = {}
        self._schedules: dict[Kernel, ScheduleResult] = {}
        self._code: dict[Kernel, bytes] = {}
        self._launched: set[Kernel] = set()
        self._in_trial = False
        self._trial_seconds: list[float] = []
        self._glimpses: int | None = None  # while rough times will do, how many launches have had one
        self._turn = threading.RLock()  # launches of several threads go one after another, as on one stream

    def time(self, call: Callable[[], object]) -> float:
        """The simulated seconds of the kernels that `call` launches, sampled where they are large.

        They change no array. Caches start cold, as in Triton's own benchmarks.
        """
        with self._turn:
            outer = self._in_trial, self._trial_seconds
            self._in_trial, self._trial_seconds = True, []
            try:
                call()
                return sum(self._trial_seconds)
            finally:
                self._in_trial, self._trial_seconds = outer

    def _roughly(self, measure: Callable[[], float]) -> tuple[float, bool]:
        """Lets `measure` time large launches by a glimpse, and says whether it did."""
        with self._turn:
            outer, self._glimpses = self._glimpses, 0
            try:
                return measure(), bool(self._glimpses)
            finally:
                self._glimpses = outer

    def expose(self, *arrays: Any) -> None:
        """Lets later kernels reach these arrays at their host addresses, as one needs that reads a pointer table."""
        for array in arrays:
            name = f"exposed.{len(self._exposed)}"
            self._exposed[name] = locate_tensor(as_triton_takes(array), name)

    def write_overrides(self, folder: Path) -> list[pathlib.Path]:
        """Writes the kernels that `schedule=True` made faster, for TRITON_OVERRIDE_DIR. Returns the files."""
        if self._passes is None:
            raise InputError("nothing was scheduled; pass `schedule=True` to simulate()")
        return write_overrides(folder, self._schedules, self._launched)

    def _launch(self, kernel: Kernel, grid: Sequence[int], arguments: Sequence[Any]) -> None:
        if kernel.metadata.target.arch != self.target:
            raise InputError(f"{kernel.name} was compiled for {kernel.metadata.target.arch}, and this is {self.target}")
        with self._turn:
            self._launched.add(kernel)
            inputs, memory = self._bind(kernel, grid, arguments)
            if self._glimpsed(inputs):
                return
            checked = self._checked(inputs) if self._check and not self._in_trial else None
            inputs.code = self._code_to_run(inputs)
            timed, sample = self._timed or self._in_trial, self._sample or self._in_trial
            outcome = wait(core.run(inputs.source(), timed, sample))
            if not sample:
                memory.write_back(outcome)
            launch = Launch(outcome, inputs, checked, self._schedules.get(kernel))
            (self.trials if self._in_trial else self.launches).append(launch)
            self._history.add(launch, inputs)
            if self._in_trial:
                self._trial_seconds.append(launch.seconds or 0)

    def _glimpsed(self, inputs: Inputs) -> bool:
        if self._glimpses is None or inputs.kernel.prints:
            return False
        seconds = json.loads(wait(core.glimpse(inputs.source())).take_json())
        if seconds is not None:
            self._glimpses += 1
            self._trial_seconds.append(seconds)
        return seconds is not None

    def _bind(self, kernel: Kernel, grid: Sequence[int], arguments: Sequence[Any]) -> tuple[Inputs, Memory]:
        flat = parameters(kernel.source.signature, arguments)
        arrays = {name: entry for name, entry in flat if isinstance(entry, Array)}
        memory = Memory(arrays | self._exposed, list(self._exposed), self._history.snapshot_of)
        entries = [(name, memory.pointers[name] if isinstance(entry, Array) else entry) for name, entry in flat]
        shape = {"grid": size(tuple(grid), "grid"), "block": WAVE * kernel.metadata.num_warps}
        return Inputs(kernel, kernel.code, self._options | shape, entries, memory.further), memory

    def _checked(self, inputs: Inputs) -> CheckResult | None:
        if inputs.kernel.prints:
            warnings.warn(f"{inputs.kernel.name} prints or asserts, so it is not checked", stacklevel=2)
            return None
        result = CheckResult(wait(core.check(inputs.source(), False, True, [])))
        if result.errors:
            raise CheckError(result)
        return result

    def _code_to_run(self, inputs: Inputs) -> bytes:
        """A kernel is tuned for its first launch. The proof holds for all."""
        kernel = inputs.kernel
        if self._passes is not None and kernel not in self._code and not kernel.prints:
            effort, all_passes = self._passes
            source = inputs.source()
            result = ScheduleResult(wait(core.schedule(source, effort, False, False, False, False, "", all_passes)))
            self._schedules[kernel] = result
            self._code[kernel] = result.code_object() if result.changed else kernel.code
        return self._code.get(kernel, kernel.code)


@contextmanager
def simulate(
    gpu: Path = "mi300x",
    *,
    figures: Mapping[str, float | str] | None = None,
    timed: bool = True,
    sample: bool = False,
    warm: bool = False,
    check: bool = False,
    schedule: bool = False,
    all_passes: bool = False,
    effort: int = 3,
    max_cycles: int | None = None,
    keep_bytes: int = 1 << 30,
) -> Iterator[Device]:
    """Inside it, Triton kernels run on the simulator, and update NumPy arrays and CPU tensors in place.

    `timed`, `sample` and `warm` are as in gcnsim.run. `check` raises a CheckError before a launch that races.
    `schedule`, or `all_passes`, runs each kernel as gcnsim.schedule leaves it. The latest launches keep up to
    `keep_bytes` of their inputs, for their pages and captures.
    """
    options = {"gpu": gpu, "figures": figures, "warm": warm, "max_cycles": max_cycles}
    passes = (whole(effort, "effort", 0, 9), bool(all_passes)) if schedule or all_passes else None
    device = Device(options, timed=timed, sample=sample, check=check, passes=passes, keep_bytes=keep_bytes)
    with installed(device._driver):
        yield device
