"""Ranks an autotuner's configurations, and spends the time on those that may win."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

Config = TypeVar("Config")

# A rough time within this of the best is worth a sample, for as long as there have been few.
_MARGIN = 1.5
_FEW = 4


def rank(
    configs: Sequence[Config], glimpse: Callable[[Config], tuple[float, bool]], sample: Callable[[Config], float]
) -> dict[Config, float]:
    """`glimpse` gives a time, and whether that is only rough. The least of the times that this returns never is."""
    glimpsed = {config: glimpse(config) for config in configs}
    rough = {config: time for config, (time, is_rough) in glimpsed.items() if is_rough}
    times = {config: time for config, (time, is_rough) in glimpsed.items() if not is_rough}
    # How far the rough times have been off says how to read the others.
    corrections: list[float] = []
    correction = 1.0
    for config in sorted(rough, key=rough.__getitem__):
        margin = _MARGIN if len(corrections) < _FEW else 1
        if rough[config] * correction > margin * min(times.values(), default=math.inf):
            break
        times[config] = sample(config)
        corrections.append(times[config] / rough[config])
        correction = sum(corrections) / len(corrections)
    return {config: times[config] if config in times else rough[config] * correction for config in configs}
