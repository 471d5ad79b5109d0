"""Fuzzes the readers with libFuzzer under ASan and UBSan.

usage: tools/dev bench fuzz, or python3 tools/scripts/bench/fuzz.py [SECONDS]

The fuzzer runs LLVM's assembler in its own process, without the guard that gcnsim puts round it, so it also finds
LLVM's crashes. Each find is therefore replayed, and counts only if a sanitizer blames this project's code or gcnsim
itself does not survive it. Keep those in tests/isa/reader/findings.
"""

# Needs: libclang-rt-19-dev

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from _corpus import LLVM

WORK = Path("build/fuzz")
FUZZER = WORK / "reader_fuzzer"
APART = Path("isa/reader/assembler_process.cpp")  # its headers clash with those of LLVM
TESTS = Path("tests/isa/reader")
# LLVM's allocator poisons memory in inline code, and LLVM's own uninstrumented code never unpoisons it.
ENVIRONMENT = {**os.environ, "ASAN_OPTIONS": "allow_user_poisoning=0:detect_leaks=0"}


def llvm_config(*arguments: str) -> list[str]:
    return subprocess.check_output([f"llvm-config-{LLVM}", "--link-static", *arguments], text=True).split()


def build() -> None:
    sources = [*sorted(Path("isa/reader").glob("*.cpp")), TESTS / "reader_fuzzer.cpp"]
    if FUZZER.exists() and all(file.stat().st_mtime < FUZZER.stat().st_mtime for file in Path("isa/reader").iterdir()):
        return
    unit = WORK / "all.cpp"
    unit.write_text("".join(f'#include "{source}"\n' for source in sources if source != APART))
    libraries = [str(path) for path in Path("build/isa").rglob("*.a") if "reader" not in path.name]
    libraries += llvm_config("--libfiles", "amdgpuasmparser", "amdgpudisassembler", "amdgpudesc", "object")
    subprocess.run(
        ["clang++-19", "-std=c++20", "-O1", "-gline-tables-only", "-DNDEBUG", "-D_GLIBCXX_ASSERTIONS", "-I.",
         "-Iisa/include", '-DGCNSIM_VERSION="fuzz"', "-DSPDLOG_COMPILED_LIB", "-DSPDLOG_FMT_EXTERNAL",
         "-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION", "-isystem", *llvm_config("--includedir"),
         "-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all", "-fuse-ld=lld", "-w",
         str(unit), str(APART), *libraries, "-lspdlog", "-lfmt", "-lz", "-lzstd", "-o", str(FUZZER)],
        check=True,
    )


def seed() -> dict[str, Path]:
    text, binary = WORK / "text", WORK / "binary"
    shutil.copytree(TESTS / "forms", text, dirs_exist_ok=True)
    binary.mkdir(exist_ok=True)
    clang = ["clang-19", "-O2", "-nogpulib", "-nogpuinc"]
    opencl = [*clang, "-cl-std=CL2.0", "-mcpu=gfx900", "-target"]
    hip = [*clang, "--cuda-device-only", "--gpu-bundle-output", "--offload-arch=gfx90a", "-DKERNEL=k"]
    for output, command, source in [
        (text / "linked.s", [*opencl, "amdgcn-amd-amdhsa", "-S"], "linked.cl"),
        (binary / "linked.o", [*opencl, "amdgcn-amd-amdhsa", "-c"], "linked.cl"),
        (binary / "linked.co", [*opencl, "amdgcn-amd-amdhsa", "-shared"], "linked.cl"),
        (binary / "mesa.o", [*opencl, "amdgcn-mesa-mesa3d", "-c"], "plain.cl"),
        (binary / "clover.o", [*opencl, "amdgcn--", "-c"], "plain.cl"),
        (binary / "pal.o", [*clang, "-mcpu=gfx900", "-target", "amdgcn-amd-amdpal", "-c"], "shader.ll"),
        (binary / "bundle", hip, "templates.hip"),
        (binary / "compressed", [*hip, "--offload-compress"], "templates.hip"),
    ]:
        subprocess.run([*command, "-w", str(TESTS / "sources" / source), "-o", str(output)], check=True)
    return {"text": text, "binary": binary}


def is_ours(find: Path) -> bool:
    if subprocess.run(["build/bin/gcnsim", "check", str(find)], capture_output=True).returncode not in (0, 1, 2):
        return True
    report = subprocess.run([FUZZER, "-timeout=5", find], env=ENVIRONMENT, capture_output=True, errors="replace").stderr
    frames = re.findall(r"#\d+ .*? in ((?:gcnsim|llvm)::|\(anonymous)", report)
    return "runtime error" in report or frames[:1] == ["gcnsim::"]


def main() -> int:
    seconds = int(sys.argv[1]) if len(sys.argv) > 1 else 60
    finds = WORK / "finds"
    shutil.rmtree(finds, ignore_errors=True)
    finds.mkdir(parents=True)
    build()
    for name, corpus in seed().items():
        log = subprocess.run(
            [FUZZER, corpus, "-fork=1", "-ignore_crashes=1", "-timeout=5", "-max_len=16384", "-close_fd_mask=2",
             f"-max_total_time={seconds}", f"-artifact_prefix={finds}/{name}-"],
            env=ENVIRONMENT, capture_output=True, errors="replace",
        ).stderr
        runs, edges = re.findall(r"#(\d+): cov: (\d+)", log)[-1]
        print(f"{name}: {runs} inputs, {edges} edges covered")
    ours = [find for find in sorted(finds.iterdir()) if is_ours(find)]
    print(f"{len(ours)} faults", *ours, sep="\n")
    return 1 if ours else 0


if __name__ == "__main__":
    sys.exit(main())
