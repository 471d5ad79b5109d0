"""Triton's driver interface changes from one minor version to the next."""

SUPPORTED = "3.6"

try:
    import triton
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(f"gcnsim.triton needs Triton {SUPPORTED}: {missing}", name=missing.name) from missing

_found = getattr(triton, "__version__", "unknown")
if _found.split(".")[:2] != SUPPORTED.split("."):
    raise ImportError(f"gcnsim.triton works with Triton {SUPPORTED}, and this is {_found}; install that")
