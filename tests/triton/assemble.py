"""Compiles a kernel of kernels.py, with its LDS size in a last comment:  gemm gfx942 OUT.s '{"a": "*fp16", ...}'."""

import json
import sys
from pathlib import Path

import kernels
import triton
from triton.backends.compiler import GPUTarget

name, target, output, described = sys.argv[1:]
kernel, settings = getattr(kernels, name), json.loads(described)
arguments = {argument: settings.pop(argument, "i32") for argument in kernel.arg_names}
constants = {argument: value for argument, value in arguments.items() if not isinstance(value, str)}
signature = {argument: "constexpr" if argument in constants else value for argument, value in arguments.items()}
# As Triton specialises for aligned tensors under 2 GiB, and sizes that 16 divides.
facts = {
    (place,): [["tt.divisibility", 16]] + ([["tt.pointer_range", 32]] if kind.startswith("*") else [])
    for place, kind in enumerate(signature.values())
    if kind != "constexpr"
}
source = triton.compiler.ASTSource(kernel, signature, constants, facts)
compiled = triton.compile(source, GPUTarget("hip", target, 64), settings)
Path(output).write_text(f"{compiled.asm['amdgcn']}\n; LDS {compiled.metadata.shared}\n")
