// Family G: the finite-difference Laplacians of AMD's lab notes, written afresh from their descriptions.
// A thread makes M points along y.

#include "hip_builtins.hpp"

#define GRID double *f, const double *u, int nx, int ny, int nz, double cx, double cy, double cz, double centre

__global__ void k1(GRID) {
  const int i = global_x(), j = global_y(), k = block_z();
  if (i == 0 || i >= nx - 1 || j == 0 || j >= ny - 1 || k == 0 || k >= nz - 1) return;
  const int slice = nx * ny;
  const unsigned long at = i + nx * j + slice * k;
  f[at] = u[at] * centre + (u[at - 1] + u[at + 1]) * cx + (u[at - nx] + u[at + nx]) * cy +
          (u[at - slice] + u[at + slice]) * cz;
}

enum Variant { kPointByPoint, kAscending, kAscendingStreamed };

template <int M, Variant kVariant>
__device__ void tiled(GRID) {
  const int i = global_x(), j = M * global_y(), k = block_z();
  if (i == 0 || i >= nx - 1 || k == 0 || k >= nz - 1) return;
  const int slice = nx * ny;
  const unsigned long at = i + nx * j + slice * k;
  double sums[M] = {};
  const auto add_centre = [&](int n) {
    const double value = u[at + n * nx];
    sums[n] += value * centre;
    if (n > 0) sums[n - 1] += value * cy;
    if (n < M - 1) sums[n + 1] += value * cy;
  };
  if (kVariant == kPointByPoint) {
#pragma unroll
    for (int n = 0; n < M; ++n) {
      add_centre(n);
      sums[n] += (u[at + n * nx - 1] + u[at + n * nx + 1]) * cx;
      if (n == 0) sums[n] += u[at - nx] * cy;
      if (n == M - 1) sums[n] += u[at + M * nx] * cy;
      sums[n] += (u[at + n * nx - slice] + u[at + n * nx + slice]) * cz;
    }
  } else {
#pragma unroll
    for (int n = 0; n < M; ++n) sums[n] += u[at + n * nx - slice] * cz;
    sums[0] += u[at - nx] * cy;
#pragma unroll
    for (int n = 0; n < M; ++n) {
      sums[n] += u[at + n * nx - 1] * cx;
      add_centre(n);
      sums[n] += u[at + n * nx + 1] * cx;
    }
    sums[M - 1] += u[at + M * nx] * cy;
#pragma unroll
    for (int n = 0; n < M; ++n) sums[n] += u[at + n * nx + slice] * cz;
  }
#pragma unroll
  for (int n = 0; n < M; ++n) {
    if (j + n == 0 || j + n >= ny - 1) continue;
    if (kVariant == kAscendingStreamed) {
      __builtin_nontemporal_store(sums[n], &f[at + n * nx]);
    } else {
      f[at + n * nx] = sums[n];
    }
  }
}

#define TILED(name, m, variant, threads)                         \
  __global__ __launch_bounds__(threads) void name##_m##m(GRID) { \
    tiled<m, variant>(f, u, nx, ny, nz, cx, cy, cz, centre);     \
  }
TILED(k2, 1, kPointByPoint, 1024)
TILED(k2, 2, kPointByPoint, 1024)
TILED(k2, 4, kPointByPoint, 1024)
TILED(k2, 8, kPointByPoint, 1024)
TILED(k3, 1, kAscending, 1024)
TILED(k3, 2, kAscending, 1024)
TILED(k3, 4, kAscending, 1024)
TILED(k3, 8, kAscending, 1024)
TILED(k4, 8, kAscending, 256)
TILED(k4, 16, kAscending, 256)
TILED(k5, 8, kAscendingStreamed, 256)
