// The kernels of `tools/dev bench speed`.

// All pairs, through an LDS tile, with full-precision divide and root. Blocks of 256.
kernel void nbody(global const float4* bodies, global float4* forces, int count) {
  local float4 tile[256];
  const float4 own = bodies[get_global_id(0)];
  float3 force = 0;
  for (int first = 0; first < count; first += 256) {
    tile[get_local_id(0)] = bodies[first + get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < 256; ++i) {
      const float3 apart = tile[i].xyz - own.xyz;
      const float inverse = 1.0f / sqrt(apart.x * apart.x + apart.y * apart.y + apart.z * apart.z + 0.01f);
      force += apart * (tile[i].w * inverse * inverse * inverse);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  forces[get_global_id(0)] = (float4)(force, 0);
}

kernel void fir(global const float* samples, global const float* weights, global float* filtered, int taps) {
  const int i = get_global_id(0);
  float sum = 0;
  for (int tap = 0; tap < taps; ++tap) sum += weights[tap] * samples[i + tap];
  filtered[i] = sum;
}

// Blocks of 16x16.
kernel void matmul(global const float* a, global const float* b, global float* c, int size) {
  local float a_tile[16][16], b_tile[16][16];
  const int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
  float sum = 0;
  for (int first = 0; first < size; first += 16) {
    a_tile[y][x] = a[row * size + first + x];
    b_tile[y][x] = b[(first + y) * size + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 16; ++k) sum += a_tile[y][k] * b_tile[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * size + column] = sum;
}

// A CSR matrix times a vector, one work-item a row.
kernel void spmv(global const int* starts, global const int* columns, global const float* values,
                 global const float* x, global float* y) {
  const int row = get_global_id(0);
  float sum = 0;
  for (int i = starts[row]; i < starts[row + 1]; ++i) sum += values[i] * x[columns[i]];
  y[row] = sum;
}
