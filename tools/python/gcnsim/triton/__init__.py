"""Runs, times and autotunes Triton kernels on the simulator.

with gcnsim.triton.simulate(gpu="mi300x") as device:
    kernel[grid](x, y, n, BLOCK=1024)
device.launches[-1].cycles
"""

from . import _versions  # noqa: F401 - first, so that a wrong Triton is named before its modules are missed
from ._device import CheckError, Device, simulate
from ._launch import Launch
from ._tensors import tensor

__all__ = ["CheckError", "Device", "Launch", "simulate", "tensor"]
