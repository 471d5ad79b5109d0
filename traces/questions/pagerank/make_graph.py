#!/usr/bin/env python3
"""Writes the graph that launch.yaml reads: 8192 vertices, each with 2 to 6 edges from random others."""

import random
import struct
from collections import Counter
from itertools import accumulate
from pathlib import Path

VERTICES = 8192


def write(name: str, element: str, values: list[int] | list[float]) -> None:
    (Path(__file__).parent / name).write_bytes(struct.pack(f"<{len(values)}{element}", *values))


def main() -> None:
    generator = random.Random(1)
    offsets = list(accumulate((generator.randint(2, 6) for _ in range(VERTICES)), initial=0))
    sources = [generator.randrange(VERTICES) for _ in range(offsets[-1])]
    leaving = Counter(sources)
    rank = [generator.uniform(0.5, 1.5) for _ in range(VERTICES)]
    share = [1 / max(leaving[vertex], 1) for vertex in range(VERTICES)]
    write("offsets.bin", "I", offsets)
    write("sources.bin", "H", sources)
    write("rank.bin", "f", rank)
    write("share.bin", "f", share)
    write("vertices.bin", "f", [value for pair in zip(rank, share, strict=True) for value in pair])


if __name__ == "__main__":
    main()
