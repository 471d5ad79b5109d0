"""Ordinary Triton kernels, for tests and benchmarks."""

import triton
import triton.language as tl


@triton.jit
def gemm(a, b, c, M, N, K, TILE_M: tl.constexpr, TILE_N: tl.constexpr, TILE_K: tl.constexpr):
    """C = A times B transposed. Tiles go in bands of eight rows, which share B in the L2."""
    BAND: tl.constexpr = 8
    tile, across = tl.program_id(0), tl.cdiv(N, TILE_N)
    band_start = tile // (BAND * across) * BAND
    height = tl.minimum(tl.cdiv(M, TILE_M) - band_start, BAND)
    within = tile % (BAND * across)
    rows = (band_start + within % height) * TILE_M + tl.arange(0, TILE_M)[:, None]
    columns = within // height * TILE_N + tl.arange(0, TILE_N)[None, :]
    ks = tl.arange(0, TILE_K)
    left, right = a + rows % M * K + ks[None, :], b + columns % N * K + ks[:, None]
    sums = tl.zeros((TILE_M, TILE_N), tl.float32)
    for _ in range(0, K, TILE_K):
        sums = tl.dot(tl.load(left), tl.load(right), sums)
        left += TILE_K
        right += TILE_K
    tl.store(c + rows * N + columns, sums.to(c.dtype.element_ty), (rows < M) & (columns < N))


@triton.jit
def attention(q, k, v, output, length, HEAD: tl.constexpr, QUERIES: tl.constexpr, KEYS: tl.constexpr):
    """With a running softmax. The second axis of the grid counts heads."""
    head = tl.program_id(1) * length * HEAD + tl.arange(0, HEAD)[None, :]
    own = head + (tl.program_id(0) * QUERIES + tl.arange(0, QUERIES))[:, None] * HEAD
    queries = tl.load(q + own)
    highest, total = tl.full((QUERIES,), -1e30, tl.float32), tl.zeros((QUERIES,), tl.float32)
    weighted = tl.zeros((QUERIES, HEAD), tl.float32)
    for first in range(0, length, KEYS):
        places = head + (first + tl.arange(0, KEYS))[:, None] * HEAD
        scores = tl.dot(queries, tl.trans(tl.load(k + places))) * (1.44269504 / HEAD**0.5)
        higher = tl.maximum(highest, tl.max(scores, 1))
        weights, shrink = tl.exp2(scores - higher[:, None]), tl.exp2(highest - higher)
        total, highest = total * shrink + tl.sum(weights, 1), higher
        weighted = tl.dot(weights.to(v.dtype.element_ty), tl.load(v + places), weighted * shrink[:, None])
    tl.store(output + own, (weighted / total[:, None]).to(output.dtype.element_ty))


@triton.jit
def add(x, y, out, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, tl.load(x + at, at < n) + tl.load(y + at, at < n), at < n)


@triton.jit
def softmax(x, out, pitch, width, BLOCK: tl.constexpr):
    row, columns = tl.program_id(0), tl.arange(0, BLOCK)
    values = tl.load(x + row * pitch + columns, columns < width, -float("inf"))
    powers = tl.exp(values - tl.max(values))
    tl.store(out + row * width + columns, powers / tl.sum(powers), columns < width)


@triton.jit
def layer_norm(x, scale, shift, out, width, epsilon, BLOCK: tl.constexpr):
    start = tl.program_id(0) * width
    sums, squares = tl.zeros((BLOCK,), tl.float32), tl.zeros((BLOCK,), tl.float32)
    for first in range(0, width, BLOCK):
        at = first + tl.arange(0, BLOCK)
        values = tl.load(x + start + at, at < width, 0).to(tl.float32)
        sums, squares = sums + values, squares + values * values
    mean = tl.sum(sums) / width
    factor = tl.rsqrt(tl.sum(squares) / width - mean * mean + epsilon)
    for first in range(0, width, BLOCK):
        at = first + tl.arange(0, BLOCK)
        normal = (tl.load(x + start + at, at < width) - mean) * factor
        result = normal * tl.load(scale + at, at < width) + tl.load(shift + at, at < width)
        tl.store(out + start + at, result, at < width)
