"""Takes a sweep's lists out of its keywords."""

from collections.abc import Mapping
from typing import Any

from ._arguments import by_key, is_setting, setting_text
from ._errors import InputError
from ._native import core
from ._options import items, size, whole

_MOST_POINTS = 1_000_000
Axis = tuple[core.Axis, str, list[str]]


def _axis(kind: str, name: str, given: Any) -> Axis:
    values = given if isinstance(given, list | range) else [given]
    if not 1 <= len(values) <= _MOST_POINTS:
        raise InputError(f"`{kind}` needs from 1 to {_MOST_POINTS} values to sweep over, not {len(values)}")
    if kind in ("grid", "block"):
        for value in values:
            size(value, kind)
        values = ["x".join(map(str, value)) if isinstance(value, tuple | list) else value for value in values]
    elif kind in ("waves", "iterations"):
        values = [whole(value, kind) for value in values]
    elif any(getattr(value, "ndim", 0) for value in values):
        raise InputError(f"`{kind}` sweeps over a list or a range of numbers or names, and over no arrays")
    return core.Axis.__members__[kind], name, [setting_text(value) for value in values]


def take_axes(keywords: Mapping[str, Any]) -> tuple[list[Axis], dict[str, Any]]:
    """The axes, in the command's order, and the options that all points share."""
    options = {name: value for name, value in keywords.items() if value is not None}
    axes = [_axis("gpu", "", options.pop("gpu"))] if "gpu" in options else []
    for kind in ("figures", "symbols", "defines"):
        given = items(options.pop(kind, {}), kind)
        axes += [_axis(kind, name, values) for name, values in given if values is not None]
        options[kind] = {name: None for name, values in given if values is None}
    arguments = by_key(options.get("args"))
    for key, values in arguments.items():
        if is_setting(values) or isinstance(values, list | range):
            axes.append(_axis("args", key, values))
            # In its place stands the first value, which says whether the kernel can take its kind.
            arguments[key] = values if is_setting(values) else values[0]
    options["args"] = list(arguments.values()) if isinstance(options.get("args"), list | tuple) else arguments
    axes += [_axis(kind, "", options.pop(kind)) for kind in ("grid", "block", "iterations", "waves") if kind in options]
    return axes, options
