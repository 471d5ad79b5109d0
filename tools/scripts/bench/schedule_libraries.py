"""Schedules, verifies and reassembles all of Debian's rocRAND and a spread of rocSPARSE. Targets narrow it."""

# Needs: librocsparse0

import mmap
import struct
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from _corpus import CACHE, LLVM, children_seconds, gcnsim, geometric_mean

LIBRARIES = Path("/usr/lib/x86_64-linux-gnu")
ROCRAND_TARGETS = ["gfx803", "gfx900:xnack-", "gfx906:xnack-", "gfx908:xnack-", "gfx90a:xnack-", "gfx90a:xnack+"]
ROCSPARSE_TARGET = "gfx900:xnack-"
ROCSPARSE_KERNELS = 1000
LARGEST_OBJECT = 500_000  # bytes; larger ones hold hundreds of instances of one template
BUNDLE_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"


def code_objects(library: str, target: str) -> Iterator[bytes]:
    with open(LIBRARIES / library, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        bundle = data.find(BUNDLE_MAGIC)
        while bundle >= 0:
            (count,) = struct.unpack_from("<Q", data, bundle + len(BUNDLE_MAGIC))
            at = bundle + len(BUNDLE_MAGIC) + 8
            for _ in range(count):
                offset, size, length = struct.unpack_from("<3Q", data, at)
                if data[at + 24:at + 24 + length].decode().endswith(target):
                    yield data[bundle + offset:bundle + offset + size]
                at += 24 + length
            bundle = data.find(BUNDLE_MAGIC, at)


def measure(library: str, target: str, objects: Iterator[bytes], enough: int = sys.maxsize) -> None:
    start = children_seconds()
    gains: list[float] = []
    failures: list[str] = []
    estimated = 0
    binary, text = CACHE / "library.co", CACHE / "library.s"
    for code in objects:
        if len(gains) >= enough:
            break
        if b".kd\0" not in code:
            continue
        binary.write_bytes(code)
        report = gcnsim("schedule", str(binary), "--effort", "0", "-o", str(text))
        processor, *features = target.split(":")
        attributes = [f"-mattr={feature[-1]}{feature[:-1]}" for feature in features]
        subprocess.run(
            [
                f"llvm-mc-{LLVM}",
                "-triple=amdgcn-amd-amdhsa",
                f"-mcpu={processor}",
                *attributes,
                "-filetype=obj",
                "-o",
                "/dev/null",
                str(text),
            ],
            check=True,
        )
        for kernel in report["kernels"]:
            gains.append(kernel["before"]["cycles"] / kernel["after"]["cycles"])
            estimated += kernel["estimated"]
            failures += [f"{kernel['kernel']}: {reason}" for reason in kernel["rejections"][:1]]
    faster = sum(gain > 1 for gain in gains)
    print(f"{library:<20}{target:<16}{len(gains):>8}{faster:>8}{len(failures):>8}{estimated:>11}"
          f"{geometric_mean(gains):>8.3f}{children_seconds() - start:>8.0f}", *failures, sep="\n    ", flush=True)


def main() -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    print("Each kernel runs on a launch made up from its metadata, at --effort 0.")
    print("Failed: a candidate did not pass verification.")
    print(f"{'library':<20}{'target':<16}{'kernels':>8}{'faster':>8}{'failed':>8}"
          f"{'estimated':>11}{'gain':>8}{'CPU s':>8}")
    for target in sys.argv[1:] or ROCRAND_TARGETS:
        measure("librocrand.so.1", target, code_objects("librocrand.so.1", target))
    if ROCSPARSE_TARGET in sys.argv[1:] or not sys.argv[1:]:
        small = (code for code in code_objects("librocsparse.so.0", ROCSPARSE_TARGET) if len(code) <= LARGEST_OBJECT)
        measure("librocsparse.so.0", ROCSPARSE_TARGET, small, ROCSPARSE_KERNELS)


if __name__ == "__main__":
    main()
