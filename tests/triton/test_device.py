import inspect
import os
import subprocess
import sys

import gcnsim
import kernels
import numpy as np
import pytest
import triton
import triton.language as tl
from examples import run_examples
from gcnsim.triton import CheckError, simulate, tensor
from gcnsim.triton._ranking import rank
from triton.tools.tensor_descriptor import TensorDescriptor


@triton.jit
def scatter(out, BLOCK: tl.constexpr):
    tl.store(out + tl.arange(0, BLOCK), tl.program_id(0))


@triton.jit
def accumulate(total, x, BLOCK: tl.constexpr):
    tl.atomic_add(total, tl.sum(tl.load(x + tl.program_id(0) * BLOCK + tl.arange(0, BLOCK))))


@triton.jit
def mixed(out, pair, nothing, one, flag, wide, tile):
    at = tl.arange(0, 16)
    value = tl.load(pair[0] + at) * pair[1] + one + (wide >> 32) + tl.sum(tile.load([0, 0]), 0)
    tl.store(out + at, value, flag)


@triton.jit
def follow(table, out):
    tl.store(out, tl.load(tl.load(table).to(tl.pointer_type(tl.float32)) + 1))


@triton.jit
def chatty(x):
    tl.device_print("x is", tl.load(x))


def line_of(kernel, text):
    lines, first = inspect.getsourcelines(kernel.fn)
    return first + next(number for number, line in enumerate(lines) if text in line)


def gemm_inputs(side):
    a = np.random.default_rng(1).integers(-3, 4, (side, side)).astype("f2")
    return a, a.copy(), np.zeros((side, side), "f4"), side, side, side


def test_stalls_are_on_python_lines_and_a_capture_repeats_the_launch(tmp_path):
    x = np.ones(4100, "f4")
    with simulate() as device:
        kernels.add[(2,)](x[4:2052], x[1:], x[2052:], 2048, BLOCK=1024)
    (launch,) = device.launches
    hottest = launch.source_lines[0]
    assert (os.path.abspath(hottest.file), hottest.line) == (kernels.__file__, line_of(kernels.add, "tl.store"))
    assert (launch.grid, launch.block, launch.config["BLOCK"]) == ((2, 1, 1), 256, 1024)
    assembly, launch_file = launch.save(tmp_path)
    again = gcnsim.run(assembly, launch=launch_file, gpu="mi300x")
    assert again.cycles == launch.cycles and again.source_lines == launch.source_lines
    assert again.buffer("x") == x.tobytes()
    assert launch.save(tmp_path)[0] != assembly
    assert "<iframe" in launch._repr_html_()


def test_every_kind_of_argument_arrives():
    out, x, rows = np.zeros(16, "f4"), np.arange(16, dtype="f4"), np.ones((2, 16), "f4")
    with simulate():
        tile = TensorDescriptor.from_tensor(tensor(rows), [2, 16])
        mixed[(1,)](out, (x, np.float32(0.5)), None, 1, True, 3 << 32, tile)
    assert (out == x / 2 + 1 + 3 + 2).all()


def test_an_exposed_array_is_reached_through_a_table():
    x, out = np.array([1, 2], "f4"), np.zeros(1, "f4")
    table = np.array([x.ctypes.data], "i8")
    with simulate() as device:
        with pytest.raises(gcnsim.KernelFault):
            follow[(1,)](table, out)
        device.expose(x)
        follow[(1,)](table, out)
    assert out[0] == 2


def test_a_kernel_prints(capfd):
    with simulate():
        chatty[(1,)](np.array([42], "i4"), num_warps=1)
    assert "x is: 42" in capfd.readouterr().out


def test_a_race_is_raised_on_its_line_before_anything_is_written():
    out = np.full(256, -1, "i4")
    with simulate(check=True), pytest.raises(CheckError) as raised:
        scatter[(2,)](out, BLOCK=256)
    assert raised.value.line == line_of(scatter, "tl.store") and (out == -1).all()


def test_autotuning_skips_what_does_not_fit_and_leaves_triton_as_it_was():
    configs = [triton.Config({"TILE_M": 64, "TILE_N": 64, "TILE_K": depth}, num_stages=2) for depth in (512, 64)]
    tuned = triton.autotune(configs, key=["K"], cache_results=True)(kernels.gemm)
    before = triton.runtime.driver._active, triton.JITFunction.run
    with simulate("mi300x") as device:
        for _ in range(2):
            tuned[(64,)](*gemm_inputs(512))
    assert tuned.best_config is configs[1] and tuned.configs_timings[configs[0]][0] == float("inf")
    assert (len(device.trials), len(device.launches)) == (1, 2)
    assert not tuned.cache and before == (triton.runtime.driver._active, triton.JITFunction.run)


def test_trials_change_no_array():
    configs = [triton.Config({"BLOCK": block}) for block in (64, 256)]
    tuned = triton.autotune(configs, key=[], restore_value=["total"])(accumulate)
    total = np.array([5], "f4")
    with simulate() as device:
        launch = lambda: tuned[lambda meta: (1024 // meta["BLOCK"],)](total, np.ones(1024, "f4"))  # noqa: E731
        launch()
        assert triton.testing.do_bench(launch) == 1000 * device.launches[0].seconds
    assert total[0] == 5 + 1024


def test_old_launches_let_their_inputs_go(tmp_path):
    x = np.ones(1024, "f4")
    with simulate(keep_bytes=2 * x.nbytes) as device:
        for _ in range(3):
            kernels.add[(1,)](x, x, x, x.size, BLOCK=1024)
    with pytest.raises(gcnsim.InputError, match="keep_bytes"):
        device.launches[0].save(tmp_path)
    assert device.launches[1].save(tmp_path)[0].exists() and device.launches[0].cycles > 0


def test_tritons_own_override_loads_the_scheduled_kernel(tmp_path):
    script = """
import sys, gcnsim.triton, kernels, test_device
a, b, c, *sizes = test_device.gemm_inputs(128)
with gcnsim.triton.simulate(all_passes=len(sys.argv) > 1) as device:
    kernels.gemm[(4,)](a, b, c, *sizes, TILE_M=64, TILE_N=64, TILE_K=32, num_stages=1)
assert (c == a.astype("f4") @ b.T).all()
for folder in sys.argv[1:]:
    assert device.write_overrides(folder)
print(device.launches[0].cycles)
"""

    def cycles(*arguments, **variables):
        variables = os.environ | variables | {"TRITON_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, "-B", "-c", script, *arguments]
        return int(subprocess.check_output(command, env=variables, cwd=os.path.dirname(__file__)).split()[-1])

    plain, scheduled = cycles(), cycles(tmp_path)
    override = {"TRITON_KERNEL_OVERRIDE": "1", "TRITON_ALWAYS_COMPILE": "1", "TRITON_OVERRIDE_DIR": str(tmp_path)}
    assert cycles(**override) == scheduled < plain


def test_another_triton_or_gpu_is_refused_by_name():
    script = "import triton; triton.__version__ = '3.5.1'; import gcnsim.triton"
    refusal = subprocess.run([sys.executable, "-B", "-c", script], capture_output=True, text=True).stderr
    assert "works with Triton 3.6, and this is 3.5.1" in refusal
    with pytest.raises(gcnsim.InputError, match="gfx900"), simulate("vega64"):
        pass


def test_the_examples_print_what_the_page_shows(tmp_path):
    run_examples("docs/python.md", "## Triton", tmp_path, after=True)


def test_the_winner_of_a_ranking_is_never_a_rough_time():
    # The rough times flatter every one, and the first most.
    rough, true = {"a": 1, "b": 2, "c": 20}, {"a": 4, "b": 3, "c": 25}
    sampled = []
    times = rank(list(rough), lambda name: (rough[name], True), lambda name: sampled.append(name) or true[name])
    assert min(times, key=times.get) in sampled and "c" not in sampled


def test_a_large_launch_is_sampled_only_if_it_may_win():
    shapes = [(16, 16), (128, 64)]
    configs = [triton.Config({"TILE_M": side, "TILE_N": side, "TILE_K": depth}) for side, depth in shapes]
    tuned = triton.autotune(configs, key=[])(kernels.gemm)
    with simulate("mi210", sample=True) as device:
        tuned[lambda meta: ((1024 // meta["TILE_M"]) ** 2,)](*gemm_inputs(1024))
    assert tuned.best_config is configs[1] and [trial.config["TILE_M"] for trial in device.trials] == [128]
