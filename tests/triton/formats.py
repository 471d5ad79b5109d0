"""The narrow number formats, as tables of their values, written from the OCP specifications."""

import numpy as np

# Exponent bits, mantissa bits and bias, by Triton's names.
FLOATS = {
    "fp8e4nv": (4, 3, 7),
    "fp8e5": (5, 2, 15),
    "fp8e4b8": (4, 3, 8),
    "fp8e5b16": (5, 2, 16),
    "e4m3": (4, 3, 7),
    "e5m2": (5, 2, 15),
    "e2m1": (2, 1, 1),
}
PLAIN = {"fp16": np.float16, "fp32": np.float32, "fp64": np.float64, "i8": np.int8}


def magnitudes(name):
    """Of the codes with a clear sign bit, as if none were NaN or infinite."""
    exponent_bits, mantissa_bits, bias = FLOATS[name]
    exponent, mantissa = np.divmod(np.arange(1 << exponent_bits + mantissa_bits), 1 << mantissa_bits)
    return (mantissa / (1 << mantissa_bits) + (exponent > 0)) * 2.0 ** (np.maximum(exponent, 1) - bias)


def random_matrix(random, name, shape):
    """The stored numbers and their values, which are so short that every sum of products is exact."""
    if name in FLOATS:
        table = magnitudes(name)
        codes = random.choice(np.flatnonzero((table >= 0.5) & (table <= 6)), shape)
        signs = random.integers(0, 2, shape)
        return (codes + signs * len(table)).astype(np.uint8), table[codes] * (1 - 2 * signs)
    values = random.integers(-8, 9, shape).astype(np.float64)
    if name == "bf16":
        return (values.astype(np.float32).view(np.uint32) >> 16).astype(np.uint16), values
    return values.astype(PLAIN[name]), values


def pack_nibbles(codes, axis):
    pairs = np.moveaxis(codes, axis, 0)
    return np.moveaxis(pairs[0::2] | pairs[1::2] << 4, 0, axis)
