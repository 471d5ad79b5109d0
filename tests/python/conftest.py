import subprocess

import pytest

SOURCE = """
kernel void saxpy(float a, global const float* x, global float* y, int n) {
  int i = get_global_id(0);
  if (i < n) y[i] += a * x[i];
}
kernel void store_then_load(global int* to, global const int* from, global int* seen) {
  to[0] = 7;
  seen[0] = from[1];
}
"""


@pytest.fixture(scope="session")
def kernels(tmp_path_factory):
    """The path of their assembly."""
    source = tmp_path_factory.mktemp("kernels") / "kernels.cl"
    source.write_text(SOURCE)
    assembly = source.with_suffix(".s")
    command = ["-m", "gcnsim", "schedule", source, "--gpu", "mi210", "--effort", "0", "-o", assembly]
    subprocess.run(["/usr/bin/python3", "-B", *command], check=True, capture_output=True)
    return assembly
