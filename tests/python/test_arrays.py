import gcnsim
import numpy as np
import pytest


class OnlyDLPack:
    def __init__(self, array, device=1):
        self.array, self.device = array, device

    def __dlpack__(self, stream=None):
        return self.array.__dlpack__()

    def __dlpack_device__(self):
        return self.device, 0


def saxpy(kernels, *arguments, **options):
    return gcnsim.run(kernels, kernel="saxpy", grid=2, block=64, args=list(arguments), **options)


@pytest.mark.parametrize("wrap", [lambda array: array, OnlyDLPack])
@pytest.mark.parametrize("timed", [True, False])
def test_an_array_is_updated_in_place(kernels, wrap, timed):
    x, y = np.arange(128, dtype="f4"), np.ones((2, 64), "f4")
    result = saxpy(kernels, 2, wrap(x), wrap(y), 100, timed=timed)
    assert (y.ravel() == np.where(x < 100, 2 * x + 1, 1)).all()
    assert result.buffer(2) == y.tobytes()


@pytest.mark.parametrize("wrap", [lambda array: array, OnlyDLPack])
def test_views_of_one_array_alias(kernels, wrap):
    shared, seen = np.zeros(8, "i4"), np.zeros(1, "i4")
    gcnsim.run(kernels, kernel="store_then_load", grid=1, block=1, args=[wrap(shared[3:]), wrap(shared[2:]), seen])
    assert seen[0] == 7 and list(shared) == [0, 0, 0, 7, 0, 0, 0, 0]


def test_views_that_only_touch_keep_their_distance(kernels):
    shared, seen = np.zeros(8, "i4"), np.zeros(1, "i4")
    gcnsim.run(kernels, kernel="store_then_load", grid=1, block=1, args={2: seen, 0: shared[4:], 1: shared[3:4]})
    assert seen[0] == 7


def test_a_failed_launch_changes_nothing(kernels):
    y = np.ones(100, "f4")
    with pytest.raises(gcnsim.KernelFault, match="past the end"):
        saxpy(kernels, 2, np.ones(128, "f4"), y, 128)
    assert (y == 1).all()


def test_only_run_writes(kernels):
    y = np.ones(64, "f4")
    options = {"kernel": "saxpy", "grid": 1, "block": 64, "args": [2, y, y, 64]}
    for call in (gcnsim.check, gcnsim.schedule, gcnsim.sweep):
        call(kernels, **options)
    assert gcnsim.compare(kernels, kernels, **options).same_results
    gcnsim.run(kernels, sample=True, **options)
    assert (y == 1).all()


def test_a_read_only_array_may_be_read(kernels):
    x, y = np.ones(128, "f4"), np.ones(128, "f4")
    x.flags.writeable = False
    saxpy(kernels, 2, x, y, 128)
    assert (y == 3).all()
    with pytest.raises(gcnsim.InputError, match="read-only"):
        saxpy(kernels, 2, y, x, 128)


@pytest.mark.parametrize(
    "x, why",
    [
        (np.ones(256, "f4")[::2], "not C-contiguous"),
        (np.ones((16, 8), "f4").T, "not C-contiguous"),
        (np.ones(128, ">f4"), "big-endian"),
        (np.ones(128, object), "Python objects"),
        (np.ones(128), "points to f32, but the array holds f64"),
        (OnlyDLPack(np.ones(128, "f4"), device=10), "move it to the CPU"),
        ([1.0] * 128, "is a list"),
        (5, "is a pointer"),
    ],
)
def test_what_cannot_be_taken_as_it_is_says_why(kernels, x, why):
    with pytest.raises(gcnsim.InputError, match=why):
        saxpy(kernels, 2, x, np.ones(128, "f4"), 128)


@pytest.mark.parametrize("a, n", [(2, 2.5), (np.int32(2), 128), (np.float64(2), 128), (2, np.float32(128))])
def test_a_scalar_is_never_misread(kernels, a, n):
    with pytest.raises(gcnsim.InputError, match="argument [03]"):
        saxpy(kernels, a, np.ones(128, "f4"), np.ones(128, "f4"), n)
