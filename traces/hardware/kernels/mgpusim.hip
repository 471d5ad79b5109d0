// Families A and B: the HIP programs that MGPUSim was calibrated with, written afresh from their descriptions.
// Where a trip count is an argument of its own, that is so that a long run can be cut short.

#include "hip_builtins.hpp"

__global__ void vectoradd(float* __restrict a, const float* __restrict b, const float* __restrict c, int n) {
  const int g = global_x();
  if (g < n) a[g] = b[g] + c[g];
}

// A 16x16 workgroup transposes a 64x64 tile through the LDS. Tiles are taken along diagonals.
__global__ void transpose(float4* __restrict out, const float4* __restrict in, unsigned tiles) {
  __shared__ float4 staged[1024];
  const unsigned x = thread_x(), y = thread_y(), pitch = 16 * tiles;
  const unsigned row = block_x(), column = (block_x() + block_y()) % tiles;
  for (unsigned r = 0; r < 4; ++r) staged[64 * y + x + 16 * r] = in[(64 * row + 4 * y + r) * pitch + 16 * column + x];
  __syncthreads();
  float4 v[4];
  for (unsigned r = 0; r < 4; ++r) v[r] = staged[64 * x + y + 16 * r];
  for (unsigned r = 0; r < 4; ++r) {
    out[(64 * column + 4 * y + r) * pitch + 16 * row + x] = float4{v[0][r], v[1][r], v[2][r], v[3][r]};
  }
}

__global__ void fir(float* out, const float* coefficients, const float* in, const float* history, unsigned taps) {
  const unsigned g = global_x();
  float sum = 0;
  for (unsigned i = 0; i < taps; ++i) {
    if (g >= i) {
      sum += coefficients[i] * in[g - i];
    } else {
      sum += coefficients[i] * history[taps - (i - g)];
    }
  }
  out[g] = sum;
}

__global__ void kmeans(const float* feature, const float* centre, int* nearest, int points, int clusters,
                       int features) {
  const int g = global_x();
  if (g >= points) return;
  float least = __FLT_MAX__;
  int index = 0;
  for (int c = 0; c < clusters; ++c) {
    float distance = 0;
    for (int f = 0; f < features; ++f) {
      const float difference = feature[f * points + g] - centre[c * features + f];
      distance += difference * difference;
    }
    if (distance < least) {
      least = distance;
      index = c;
    }
  }
  nearest[g] = index;
}

// The pointers may alias, so both of these store on every trip.
__global__ void bicg_rows(const float* a, const float* p, float* q, const float*, float*, int n, int trips) {
  const int g = global_x();
  if (g >= n) return;
  q[g] = 0;
  for (int j = 0; j < trips; ++j) q[g] += a[g * n + j] * p[j];
}

__global__ void bicg_columns(const float* a, const float*, float*, const float* r, float* s, int n, int trips) {
  const int g = global_x();
  if (g >= n) return;
  s[g] = 0;
  for (int i = 0; i < trips; ++i) s[g] += a[i * n + g] * r[i];
}

// Each thread of an 8x8 workgroup makes a 4x4 piece of C. As in the original, A is indexed by the local row, so the
// product is wrong.
__device__ void multiply(const float4* a, const float4* b, float4* c, int n, int steps, float4* staged) {
  const int x = thread_x(), y = thread_y(), width = block_width(), column = global_x(), pitch = n / 4;
  float4 sums[4] = {};
  for (int step = 0; step < steps; ++step) {
    for (int r = 0; r < 4; ++r) staged[(4 * y + r) * width + x] = a[(4 * y + r) * pitch + step * width + x];
    __syncthreads();
    for (int j = 0; j < width; ++j) {
      float4 from_a[4], from_b[4];
      for (int r = 0; r < 4; ++r) from_a[r] = staged[(4 * y + r) * width + j];
      for (int r = 0; r < 4; ++r) from_b[r] = b[(4 * (step * width + j) + r) * pitch + column];
      for (int r = 0; r < 4; ++r) {
        for (int i = 0; i < 4; ++i) {
          sums[r][i] += from_a[r].x * from_b[0][i] + from_a[r].y * from_b[1][i] + from_a[r].z * from_b[2][i] +
                        from_a[r].w * from_b[3][i];
        }
      }
    }
    __syncthreads();
  }
  for (int r = 0; r < 4; ++r) c[(4 * global_y() + r) * pitch + column] = sums[r];
}

// Family A stages through one 4 KiB of global memory that all workgroups share.
__global__ void multiply_global(const float4* a, const float4* b, float4* c, int n, int steps, float4* staged) {
  multiply(a, b, c, n, steps, staged);
}

__global__ void multiply_lds(const float4* a, const float4* b, float4* c, int n, int steps) {
  __shared__ float4 staged[256];
  multiply(a, b, c, n, steps, staged);
}

// A body is x, y, z and mass. `staged` is again global memory that all workgroups share.
__global__ void nbody(const float4* position, const float4* velocity, float4* staged, float4* new_position,
                      float4* new_velocity, unsigned tiles, float dt, float softening) {
  const unsigned g = global_x(), width = block_width();
  const float4 own = position[g];
  float ax = 0, ay = 0, az = 0;
  for (unsigned tile = 0; tile < tiles; ++tile) {
    staged[thread_x()] = position[tile * width + thread_x()];
    __syncthreads();
    for (unsigned j = 0; j < width; ++j) {
      const float dx = staged[j].x - own.x, dy = staged[j].y - own.y, dz = staged[j].z - own.z;
      const float d = 1.0f / __builtin_sqrtf(dx * dx + dy * dy + dz * dz + softening);
      const float pull = staged[j].w * (d * d * d);
      ax += pull * dx;
      ay += pull * dy;
      az += pull * dz;
    }
    __syncthreads();
  }
  const float4 acceleration{ax, ay, az, 0}, speed = velocity[g];
  new_position[g] = own + speed * dt + acceleration * (0.5f * dt * dt);
  new_velocity[g] = speed + acceleration * dt;
}
