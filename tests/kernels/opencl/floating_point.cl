#include "kernel.h"

KERNEL(saxpy, float) {
  const int i = get_global_id(0);
  if (i < n) out[i] = 2.5f * singles[i] + singles[n + i];
}

KERNEL(nbody, float4) {
  local float4 tile[BLOCK];
  global const float4* bodies = (global const float4*)singles;
  const float4 own = bodies[get_global_id(0)];
  float4 pull = 0;
  for (int first = 0; first < n - BLOCK; first += BLOCK) {
    tile[get_local_id(0)] = bodies[first + get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int j = 0; j < BLOCK; ++j) {
      const float4 d = tile[j] - own;
      const float square = d.x * d.x + d.y * d.y + d.z * d.z + 0.01f;
      pull += d * (tile[j].w / (square * sqrt(square)));
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = pull;
}

KERNEL(mandelbrot, int) {
  const int i = get_global_id(0);
  const float2 c = (float2)(singles[i] * 0.7f - 0.5f, singles[n + i] * 0.5f);
  float2 z = 0;
  int steps = 0;
  for (; steps < n / 4 && z.x * z.x + z.y * z.y < 4; ++steps) z = (float2)(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
  out[i] = steps;
}

KERNEL(newton_f64, double2) {
  const int i = get_global_id(0);
  const double target = fabs(doubles[i]) * 1000 + 1;
  double root = target;
  while (fabs(root * root * root - target) > 1e-9) root = fma(2.0, root, target / (root * root)) / 3;
  out[i] = (double2)(root, sqrt(target) + floor(doubles[n + i] * 10));
}

// Quotients over the whole range of exponents, with denormals, overflow and underflow.
KERNEL(wide_division, double) {
  const int i = get_global_id(0);
  for (int k = 0; k < 10; ++k) {
    const double a = as_double((uint2)(words[i + k], words[n + i + 400 * k] & 0xffefffff));
    const double b = as_double((uint2)(words[i + 9 * k], words[2 * n + i + 500 * k] & 0xffefffff));
    out[10 * i + k] = a / b;
  }
}

KERNEL(stencil, float) {
  const int i = get_global_id(0);
  float sum = 0;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const int x = min(max(i % 24 + dx, 0), 23);
      const int y = min(max(i / 24 + dy, 0), 15);
      sum = fma(singles[y * 24 + x], singles[n + 3 * dy + dx], sum);
    }
  }
  out[i] = fmin(fmax(sum, -1.5f), 2.0f);
}

KERNEL(sparse_product, double) {
  const int row = get_global_id(0);
  double sum = 0;
  for (int k = 16 * row; k < 16 * row + words[row] % 17; ++k) sum += doubles[k] * singles[words[k] % n];
  out[row] = sum;
}

// Each value passes through memory, since that is the only place where gfx6 rounds an f16.
KERNEL(half_blend, half2) {
  const int i = get_global_id(0);
  volatile half2 a = (half2)((half)singles[i], (half)singles[n + i]);
  volatile half2 b = (half2)((half)singles[2 * n + i], (half)0.25f);
  out[i] = a * b.yx;
  out[2 * n + i] = a - b;
}
