"""The interpreter stays alive and in charge."""

import signal
import subprocess
import sys

import gcnsim._native.core
import pytest

PRELUDE = """
import os, threading, gcnsim
def endless():
    gcnsim.run("again: s_add_u32 s0, s0, 1\\ns_branch again", waves=40, max_cycles=60_000_000_000)
"""


def start(script):
    return subprocess.Popen([sys.executable, "-B", "-c", PRELUDE + script], stdout=subprocess.PIPE, text=True)


def test_other_threads_run_and_ctrl_c_stops_a_call():
    # The line comes from Python code that runs while the call does.
    child = start("""
threading.Timer(0.3, lambda: print("running", flush=True)).start()
try:
    endless()
except KeyboardInterrupt:
    print(gcnsim.run("v_nop").cycles)
""")
    assert child.stdout.readline() == "running\n"
    child.send_signal(signal.SIGINT)
    assert child.communicate(timeout=60)[0] == "4\n" and child.returncode == 0


def test_the_interpreter_ends_cleanly_during_a_call():
    child = start("threading.Thread(target=endless, daemon=True).start(); threading.Event().wait(0.3)")
    assert child.wait(timeout=60) == 0


def test_a_forked_child_simulates():
    child = start("""
import multiprocessing
def cycles(waves):
    return gcnsim.sweep("v_nop", waves=[1, waves]).points[1].cycles
cycles(2)
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(cycles, [2, 3]))
""")
    assert child.communicate(timeout=60)[0] == "[5, 6]\n"


def test_text_that_crashes_the_assembler_is_an_error():
    child = start("""
try:
    gcnsim.run("v_mov_b32 v0, " + "(" * 200000 + "1\\n")
except gcnsim.InputError:
    print("refused")
""")
    assert child.communicate(timeout=60)[0] == "refused\n"


def test_nothing_of_llvm_is_exported():
    table = subprocess.check_output(["nm", "-D", "--defined-only", gcnsim._native.core.__file__], text=True)
    assert [line.split()[-1] for line in table.splitlines()] == ["PyInit_core"]


def test_the_assembler_follows_the_working_folder_and_outlives_errors(tmp_path, monkeypatch):
    for count in (1, 2):
        (tmp_path / str(count)).mkdir()
        monkeypatch.chdir(tmp_path / str(count))
        with open("body.inc", "w") as body:
            body.write("v_nop\n" * count)
        with pytest.raises(gcnsim.InputError):
            gcnsim.run("v_frobnicate\n")
        assert [gcnsim.run('.include "body.inc"\n').instructions for _ in range(2)] == [count, count]
