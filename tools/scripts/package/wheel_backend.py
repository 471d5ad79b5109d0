"""Builds the Python package with CMake, in the checkout's build/. It needs no build tool from an index."""

import base64
import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

NEEDS = "The build failed. On Debian, `tools/dev build` installs what it needs, and Debian's Python needs python3-dev."


def _metadata() -> tuple[str, str]:
    found = re.search(r'VERSION (\S+) LANGUAGES[^"]*"(.*)"', Path("CMakeLists.txt").read_text())
    assert found, "CMakeLists.txt names the version"
    return found[1], (
        f"Metadata-Version: 2.1\nName: gcnsim\nVersion: {found[1]}\nSummary: {found[2]}\nLicense: MIT\n"
        "Requires-Python: >=3.10\nProvides-Extra: triton\n"
        'Requires-Dist: triton==3.6.*; extra == "triton"\nRequires-Dist: numpy; extra == "triton"\n'
    )


def _run(*command: str | Path) -> None:
    try:
        subprocess.run(command, check=True)
    except (OSError, subprocess.CalledProcessError) as failure:
        sys.exit(f"{failure}\n{NEEDS}")


def _built_files(staging: Path) -> Iterator[tuple[str, Path]]:
    abi = sysconfig.get_config_var("SOABI")
    generator = [] if Path("build/CMakeCache.txt").exists() else ["-G", "Ninja"]
    _run("cmake", "-S", ".", "-B", "build", *generator, "--log-level=WARNING", f"-DGCNSIM_PYTHON={sys.executable}")
    _run("cmake", "--build", "build", "--parallel", str(os.cpu_count()), "--target", "product", f"core.{abi}")
    _run("cmake", "--install", "build", "--strip", "--prefix", staging)
    _run("strip", "-o", staging / "core.so", f"build/python/gcnsim/_native/core.{abi}.so")
    yield f"gcnsim/_native/core.{abi}.so", staging / "core.so"
    for pattern in ("bin/*", "lib*/**/gcnsim/*.so*", "share/doc/*/copyright*"):
        for path in sorted(staging.glob(pattern)):
            yield f"gcnsim/{path.relative_to(staging)}", path
    for path in sorted(Path("tools/python/gcnsim").rglob("*")):
        if path.suffix in (".py", ".pyi", ".typed"):
            yield str(path.relative_to("tools/python")), path


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    version, metadata = _metadata()
    python = f"cp{sys.version_info.major}{sys.version_info.minor}"
    tag = f"{python}-{python}{sys.abiflags}-{sysconfig.get_platform().replace('-', '_')}"
    name, info = f"gcnsim-{version}-{tag}.whl", f"gcnsim-{version}.dist-info"
    with tempfile.TemporaryDirectory() as staging:
        files = {inside: (path.read_bytes(), path.stat().st_mode) for inside, path in _built_files(Path(staging))}
    for file, text in (
        ("METADATA", metadata),
        ("WHEEL", f"Wheel-Version: 1.0\nGenerator: gcnsim\nRoot-Is-Purelib: false\nTag: {tag}\n"),
        ("entry_points.txt", "[console_scripts]\ngcnsim = gcnsim.__main__:main\n"),
    ):
        files[f"{info}/{file}"] = text.encode(), 0o100644
    record = ""
    with zipfile.ZipFile(Path(wheel_directory, name), "w") as wheel:
        for inside, (data, mode) in files.items():
            entry = zipfile.ZipInfo(inside)
            entry.external_attr = mode << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
            record += f"{inside},sha256={digest},{len(data)}\n"
        wheel.writestr(f"{info}/RECORD", f"{record}{info}/RECORD,,\n")
    return name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    version, metadata = _metadata()
    tracked = subprocess.run(["git", "ls-files", "-z"], check=True, capture_output=True, text=True).stdout
    name = f"gcnsim-{version}.tar.gz"
    with tarfile.open(Path(sdist_directory, name), "w:gz") as archive, tempfile.TemporaryDirectory() as folder:
        Path(folder, "PKG-INFO").write_text(metadata)
        archive.add(Path(folder, "PKG-INFO"), f"gcnsim-{version}/PKG-INFO")
        for path in tracked.split("\0")[:-1]:
            archive.add(path, f"gcnsim-{version}/{path}")
    return name
