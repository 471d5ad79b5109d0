"""Six kernels match NumPy on each target, as compiled and as scheduled."""

import formats
import gcnsim.triton
import kernels
import numpy as np
import pytest
import triton
import triton.language as tl


def stray_accesses(device):
    """Errors have raised already. These are warnings, and masked lanes must not give one."""
    return [found for launch in device.launches for found in launch.check.findings if found.rule == "stray-access"]


@pytest.fixture(params=[(gpu, passes) for gpu in ("gfx90a", "gfx942", "gfx950") for passes in (False, True)], ids=str)
def device(request):
    gpu, passes = request.param
    with gcnsim.triton.simulate(gpu, check=not passes, all_passes=passes, effort=1) as simulated:
        yield simulated
    assert simulated.launches[-1].cycles > 0
    assert passes or stray_accesses(simulated) == []
    assert not passes or simulated.launches[-1].schedule.verified


def normal(seed, shape, dtype):
    return np.random.default_rng(seed).standard_normal(shape).astype(dtype)


def softmax_of(x):
    powers = np.exp(x - x.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def test_vector_add(device):
    x, y, out = normal(1, 3001, "f4"), normal(2, 3001, "f4"), np.zeros(3001, "f4")
    kernels.add[(3,)](x, y, out, x.size, BLOCK=1024)
    assert (out == x + y).all()


def test_softmax_of_a_strided_view(device):
    x, out = normal(3, (7, 400), "f4")[:, 5:386], np.zeros((7, 381), "f4")
    kernels.softmax[(7,)](x, out, 400, 381, BLOCK=512)
    np.testing.assert_allclose(out, softmax_of(x.astype("f8")), rtol=1e-5)


def test_layer_norm(device):
    x, scale, shift = normal(4, (5, 700), "f2"), normal(5, 700, "f2"), normal(6, 700, "f2")
    out = np.zeros(x.shape, "f4")
    kernels.layer_norm[(5,)](x, scale, shift, out, 700, 1e-5, BLOCK=256)
    wide = x.astype("f8")
    wanted = (wide - wide.mean(1, keepdims=True)) / np.sqrt(wide.var(1, keepdims=True) + 1e-5) * scale + shift
    np.testing.assert_allclose(out, wanted, atol=1e-5)


def test_autotuned_gemm(device):
    configs = [triton.Config({"TILE_M": side, "TILE_N": side, "TILE_K": 32}) for side in (32, 64)]
    tuned = triton.autotune(configs, key=["M", "N", "K"])(kernels.gemm)
    a, b, c = normal(7, (96, 128), "f2"), normal(8, (80, 128), "f2"), np.zeros((96, 80), "f4")
    tuned[lambda meta: (triton.cdiv(96, meta["TILE_M"]) * triton.cdiv(80, meta["TILE_N"]),)](a, b, c, 96, 80, 128)
    np.testing.assert_allclose(c, a.astype("f8") @ b.astype("f8").T, atol=1e-4)
    assert len(device.trials) == 2 and device.launches[0].cycles == min(trial.cycles for trial in device.trials)


def test_attention(device):
    q, k, v = (normal(seed, (2, 128, 32), "f2") for seed in (9, 10, 11))
    out = np.zeros_like(q)
    kernels.attention[2, 2](q, k, v, out, 128, HEAD=32, QUERIES=64, KEYS=32)
    wanted = softmax_of(q.astype("f8") @ k.astype("f8").transpose(0, 2, 1) / 32**0.5) @ v
    np.testing.assert_allclose(out, wanted, atol=2e-3)


def test_fp8_gemm(device):
    name = {"gfx90a": "fp8e5", "gfx942": "fp8e4b8", "gfx950": "fp8e4nv"}[device.target]
    random = np.random.default_rng(12)
    (a, left), (b, right) = (formats.random_matrix(random, name, (64, 256)) for _ in range(2))
    a, b = (gcnsim.triton.tensor(codes, tl.dtype(name)) for codes in (a, b))
    c = np.zeros((64, 64), "f4")
    kernels.gemm[(1,)](a, b, c, 64, 64, 256, TILE_M=64, TILE_N=64, TILE_K=64)
    assert (c == left @ right.T).all()
