// Family G: the finite-difference Laplacians of AMD's lab notes, written afresh from their descriptions.
// A thread makes M points along y.

#include "hip_builtins.hpp"

#define GRID double *f, const double *u, int nx, int ny, int nz, double cx, double cy, double cz, double centre

// The order of the loads is the experiment, and clang 19 would otherwise sort and merge them.
__device__ double load_in_turn(const double& from) {
  const double value = from;
  asm volatile("" ::: "memory");
  return value;
}

__global__ void k1(GRID) {
  const int i = global_x(), j = global_y(), k = block_z();
  if (i == 0 || i >= nx - 1 || j == 0 || j >= ny - 1 || k == 0 || k >= nz - 1) return;
  const int slice = nx * ny;
  const unsigned long at = i + nx * j + slice * k;
  const double middle = load_in_turn(u[at]);
  const double west = load_in_turn(u[at - 1]), east = load_in_turn(u[at + 1]);
  const double south = load_in_turn(u[at - nx]), north = load_in_turn(u[at + nx]);
  const double below = load_in_turn(u[at - slice]), above = load_in_turn(u[at + slice]);
  f[at] = middle * centre + (west + east) * cx + (south + north) * cy + (below + above) * cz;
}

enum Variant { kPointByPoint, kAscending, kAscendingStreamed };

template <int M, Variant kVariant>
__device__ void tiled(GRID) {
  const int i = global_x(), j = M * global_y(), k = block_z();
  if (i == 0 || i >= nx - 1 || k == 0 || k >= nz - 1) return;
  const int slice = nx * ny;
  const unsigned long at = i + nx * j + slice * k;
  // column[n + 1] is the centre of point n, and a neighbour of the points on either side.
  double column[M + 2], west[M], east[M], below[M], above[M];
  if (kVariant == kPointByPoint) {
    for (int n = 0; n < M; ++n) {
      column[n + 1] = load_in_turn(u[at + n * nx]);
      west[n] = load_in_turn(u[at + n * nx - 1]);
      east[n] = load_in_turn(u[at + n * nx + 1]);
      if (n == 0) column[0] = load_in_turn(u[at - nx]);
      if (n == M - 1) column[M + 1] = load_in_turn(u[at + M * nx]);
      below[n] = load_in_turn(u[at + n * nx - slice]);
      above[n] = load_in_turn(u[at + n * nx + slice]);
    }
  } else {
    for (int n = 0; n < M; ++n) below[n] = load_in_turn(u[at + n * nx - slice]);
    column[0] = load_in_turn(u[at - nx]);
    for (int n = 0; n < M; ++n) {
      west[n] = load_in_turn(u[at + n * nx - 1]);
      column[n + 1] = load_in_turn(u[at + n * nx]);
      east[n] = load_in_turn(u[at + n * nx + 1]);
    }
    column[M + 1] = load_in_turn(u[at + M * nx]);
    for (int n = 0; n < M; ++n) above[n] = load_in_turn(u[at + n * nx + slice]);
  }
  for (int n = 0; n < M; ++n) {
    if (j + n == 0 || j + n >= ny - 1) continue;
    const double sum = column[n + 1] * centre + (west[n] + east[n]) * cx + (column[n] + column[n + 2]) * cy +
                       (below[n] + above[n]) * cz;
    if (kVariant == kAscendingStreamed) {
      __builtin_nontemporal_store(sum, &f[at + n * nx]);
    } else {
      f[at + n * nx] = sum;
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
