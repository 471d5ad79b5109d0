"""Each call gives what its command prints."""

import html
import json
import pickle
import subprocess
import sys
from pathlib import Path

import gcnsim
import numpy as np
import pandas
import pytest

CARRY = "traces/lessons/04-scalar-write-port.s"
SOLVED = "traces/lessons/solutions/04-scalar-write-port.s"
TRACE = "tests/python/made_up_trace.csv"


def command(*words):
    line = [sys.executable, "-B", "-m", "gcnsim", *map(str, words)]
    return subprocess.run(line, capture_output=True, text=True).stdout


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda: gcnsim.run(CARRY, waves=3, figures={"clock_mhz": 500}), f"run {CARRY} --waves 3 --set clock_mhz=500"),
        (lambda: gcnsim.run(Path(CARRY), timed=False), f"run {CARRY} --functional"),
        (lambda: gcnsim.check(CARRY, notes=False), f"check {CARRY} --no-notes"),
        (lambda: gcnsim.compare(CARRY, SOLVED), f"compare {CARRY} {SOLVED}"),
        (lambda: gcnsim.compare(CARRY, for_b={"gpu": "rx570"}), f"compare {CARRY} --gpu-b rx570"),
        (lambda: gcnsim.schedule(CARRY, all_passes=True), f"schedule {CARRY} --all-passes"),
        (lambda: gcnsim.sweep(CARRY, waves=range(1, 4), gpu="rx570"), f"sweep {CARRY} --waves 1..3 --gpu rx570"),
        (lambda: gcnsim.trace(TRACE), f"trace {TRACE}"),
    ],
)
def test_a_result_is_the_commands(call, words):
    result = call()
    assert result.to_dict() == json.loads(command(*words.split(), "--json"))
    assert str(result) == command(*words.split())
    assert len(pandas.DataFrame(result.rows())) == len(result.rows())
    assert pickle.loads(pickle.dumps(result)).to_dict() == result.to_dict()


def test_arrays_are_timed_as_a_launch_files_buffers(kernels, tmp_path):
    launch = tmp_path / "launch.yaml"
    buffer = "{type: f32, count: 512}"
    launch.write_text(f"args: [{{type: f32, value: 2}}, {buffer}, {buffer}, {{type: i32, value: 512}}]")
    arguments = [np.float32(2), np.zeros(512, "f4"), np.zeros(512, "f4"), np.int32(512)]
    result = gcnsim.run(kernels, kernel="saxpy", grid=2, block=256, args=arguments)
    words = ["--kernel", "saxpy", "--grid", 2, "--block", 256, "--launch", launch, "--json"]
    assert result.to_dict() == json.loads(command("run", kernels, *words))


def test_text_is_assembly_or_named_source():
    assert gcnsim.run("v_add_f32 v1, v0, v0", gpu="vega64", iterations=10).cycles == 10 * 4
    numbers = np.zeros(64, np.int32)
    source = "kernel void fill(global int* out) { out[get_local_id(0)] = VALUE; }"
    gcnsim.run(source, name="fill.cl", defines={"VALUE": 9}, grid=1, block=64, args=[numbers])
    assert (numbers == 9).all()


def test_a_schedule_runs_from_its_text_and_from_its_code_object(kernels):
    scheduled = gcnsim.schedule(kernels, kernel="saxpy")
    for program in (scheduled.assembly, scheduled.code_object()):
        y = np.ones(64, "f4")
        gcnsim.run(program, kernel="saxpy", grid=1, block=64, args=[3, y, y, 64])
        assert (y == 4).all()


def test_rows_are_flat_and_numbers_are_numbers(kernels):
    frame = pandas.DataFrame(gcnsim.run(CARRY).rows())
    assert frame["stalls.scalar-write-conflict"].sum() == 32
    x = np.zeros(256, "f4")
    swept = gcnsim.sweep(kernels, kernel="saxpy", grid=4, block=64, args=[2.0, x, x.copy(), [64, 256]])
    assert list(pandas.DataFrame(swept.rows())["arg:3"]) == [64, 256]
    assert [point.flops for point in swept.points] == [2 * 64, 2 * 256]


def test_a_notebook_gets_the_page_in_a_frame_and_text_stays_text():
    result = gcnsim.run('v_nop ; "></iframe><script>\n')
    shown = result._repr_html_()
    assert shown.count("<") == 2 and 'sandbox="allow-scripts"' in shown
    assert html.unescape(shown.split('srcdoc="')[1]).startswith(result.html())


def test_errors_are_typed_placed_and_name_keywords(kernels):
    with pytest.raises(gcnsim.InputError) as raised:
        gcnsim.run("v_nop\nv_frobnicate v0\n")
    assert (raised.value.file, raised.value.line) == ("input.s", 2)
    with pytest.raises(gcnsim.KernelFault, match="`max_cycles`"):
        gcnsim.run("again: s_add_u32 s0, s0, 1\ns_branch again\n", max_cycles=1000)
    with pytest.raises(gcnsim.InputError, match="`kernel`"):
        gcnsim.run(kernels)
    with pytest.raises(gcnsim.InputError, match="no such|No such"):
        gcnsim.run("v_add.s")
    for options in ({"grid": 0}, {"grid": 1.5}, {"waves": -1}, {"block": (1, 2, 3, 4)}, {"gpu": 3}, {"args": 3}):
        with pytest.raises(gcnsim.InputError):
            gcnsim.run(CARRY, **options)
    with pytest.raises(TypeError, match="did you mean 'waves'"):
        gcnsim.run(CARRY, wave=2)
