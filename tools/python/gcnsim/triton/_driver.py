"""Triton's driver interface, and the few places where Triton reaches past it for PyTorch or a real clock."""

import json
import sys
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

import triton
import triton.testing
from triton.backends.amd.compiler import HIPBackend
from triton.backends.amd.driver import ty_to_cpp
from triton.backends.compiler import GPUTarget
from triton.backends.driver import DriverBase
from triton.runtime.autotuner import Autotuner, Heuristics
from triton.runtime.jit import JITFunction

from .._errors import InputError
from .._native import core
from .._options import open_source
from .._tasks import wait
from ._launch import Kernel
from ._ranking import rank
from ._tensors import as_triton_takes, is_within_2gb

if TYPE_CHECKING:
    from ._device import Device

TARGETS = ("gfx908", "gfx90a", "gfx942", "gfx950")
WAVE = 64

# For each autotuner, its choices on each simulated GPU. They stay out of its own cache, which is a real GPU's.
_choices: "weakref.WeakKeyDictionary[Any, dict[str, dict[Any, Any]]]" = weakref.WeakKeyDictionary()


class Launcher:
    """Triton keeps it with the compiled kernel, so it outlives a Device."""

    def __init__(self, source: Any, metadata: Any) -> None:
        self.source, self.metadata = source, metadata

    def __call__(self, x: int, y: int, z: int, _stream: int, kernel: Kernel, _packed: Any, *rest: Any) -> None:
        launch_metadata, on_enter, on_exit, *arguments = rest
        driver = triton.runtime.driver._active
        if not isinstance(driver, Driver):
            raise InputError("this kernel was loaded on the simulator; launch it inside gcnsim.triton.simulate()")
        kernel.source, kernel.metadata = self.source, self.metadata
        if on_enter is not None:
            on_enter(launch_metadata)
        if 0 not in (x, y, z):
            driver.device._launch(kernel, (x, y, z), [as_triton_takes(argument) for argument in arguments])
        if on_exit is not None:
            on_exit(launch_metadata)


class Driver(DriverBase):
    launcher_cls = Launcher

    def __init__(self, device: "Device", gpu: dict[str, Any]) -> None:
        self.device, self.gpu, self.utils = device, gpu, self

    @classmethod
    def is_active(cls) -> bool:
        return isinstance(triton.runtime.driver._active, cls)

    def map_python_to_cpp_type(self, ty: str) -> str:
        return str(ty_to_cpp(ty))

    def get_current_target(self) -> Any:
        return GPUTarget("hip", self.gpu["target"], WAVE)

    def get_current_device(self) -> int:
        """Triton caches kernels and limits by this number, so each target has its own, and none is a real GPU's."""
        return -1 - TARGETS.index(self.gpu["target"])

    def set_current_device(self, _device: int) -> None:
        """There is one."""

    def get_current_stream(self, _device: int | None = None) -> int:
        return 0

    def get_active_torch_device(self) -> Any:
        import torch

        return torch.device("cpu")

    def get_benchmarker(self) -> Callable[..., Any]:
        return do_bench

    def get_device_properties(self, _device: int) -> dict[str, Any]:
        is_gfx908 = self.gpu["target"] == "gfx908"
        return {
            "arch": self.gpu["target"],
            "max_shared_mem": self.gpu["lds_bytes"],
            "max_num_regs": 65536 if is_gfx908 else 131072,
            "max_threads_per_sm": WAVE * (40 if is_gfx908 else 32),
            "multiprocessor_count": self.gpu["compute_units"],
            "sm_clock_rate": round(1000 * self.gpu["clock_mhz"]),
            # A description has only the bandwidth, which Triton reckons from these two at double data rate.
            "mem_bus_width": 8192,
            "mem_clock_rate": round(self.gpu["dram_gbs"] * 1e6 / 2048),
            "warpSize": WAVE,
        }

    def load_binary(self, name: str, code: bytes, lds: int, _device: int) -> tuple[Kernel, Kernel, int, int, int]:
        source, _ = open_source(code, {"name": f"<{name}>"})
        facts = json.loads(wait(core.describe_kernel(source)).take_json())
        kernel = Kernel(name, code, lds, facts["prints"])
        return kernel, kernel, facts["registers"], facts["scratch_bytes"] // 4, facts["largest_block"]


def do_bench(
    fn: Callable[[], object],
    warmup: int = 0,
    rep: int = 0,
    grad_to_none: object = None,
    quantiles: Sequence[float] | None = None,
    return_mode: str = "mean",
) -> Any:
    """As triton.testing.do_bench, in simulated milliseconds. Every repetition would take the same."""
    milliseconds = 1000 * triton.runtime.driver.active.device.time(fn)
    if quantiles is not None and len(quantiles) > 1:
        return [milliseconds] * len(quantiles)
    return [milliseconds] if quantiles is None and return_mode == "all" else milliseconds


def _taking_arrays(run: Callable[..., Any]) -> Callable[..., Any]:
    def wrapped(kernel: Any, *arguments: Any, **keywords: Any) -> Any:
        keywords = {name: as_triton_takes(value) for name, value in keywords.items()}
        return run(kernel, *map(as_triton_takes, arguments), **keywords)

    return wrapped


def _tuning_by_simulated_time(run: Callable[..., Any]) -> Callable[..., Any]:
    def wrapped(tuner: Any, *arguments: Any, **keywords: Any) -> Any:
        device = triton.runtime.driver.active.device
        configs: list[Any] = []
        times: dict[Any, float] = {}

        def seconds(config: Any) -> float:
            """Triton's own method runs the hooks, and gives infinity for what does not fit."""
            return float(type(tuner)._bench(tuner, *arguments, config=config, **keywords)[0]) / 1000

        def prune(meta: dict[str, Any]) -> Any:
            configs[:] = type(tuner).prune_configs(tuner, meta)
            return configs

        def bench(*_: Any, config: Any, **__: Any) -> list[float]:
            if not times:
                times.update(rank(configs, lambda one: device._roughly(lambda: seconds(one)), seconds))
            return [1000 * times[config]] * 3

        stand_ins = {
            "cache": _choices.setdefault(tuner, {}).setdefault(device._setup, {}),
            "cache_results": False,
            "do_bench": do_bench,
            "prune_configs": prune,
            "_bench": bench,
        }
        own = {name: vars(tuner)[name] for name in stand_ins if name in vars(tuner)}
        vars(tuner).update(stand_ins)
        try:
            return run(tuner, *arguments, **keywords)
        finally:
            for name in stand_ins:
                del vars(tuner)[name]
            vars(tuner).update(own)

    return wrapped


@contextmanager
def installed(driver: Driver) -> Iterator[None]:
    if triton.knobs.runtime.interpret:
        raise InputError("TRITON_INTERPRET is set, so Triton would compile nothing; unset it")
    with ExitStack() as stack:
        if not Driver.is_active():
            for owner, name, value in (
                (JITFunction, "run", _taking_arrays(JITFunction.run)),
                (Heuristics, "run", _taking_arrays(Heuristics.run)),
                (Autotuner, "run", _taking_arrays(_tuning_by_simulated_time(Autotuner.run))),
                (HIPBackend, "is_within_2gb", staticmethod(is_within_2gb)),
                (triton.testing, "do_bench", do_bench),
                (triton.testing, "do_bench_cudagraph", do_bench),
            ):
                stack.enter_context(patch.object(owner, name, value))
        stack.enter_context(patch.object(triton.runtime.driver, "_active", driver))
        # A kernel's printf goes past Python's buffer.
        sys.stdout.flush()
        yield
