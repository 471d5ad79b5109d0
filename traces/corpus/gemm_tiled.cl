// 16 by 16 tiles in local memory.
kernel void gemm_tiled(global const float* restrict a, global const float* restrict b, global float* restrict c, int n,
                       int depth) {
  local float tile_a[16][16], tile_b[16][16];
  int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
  float sum = 0.0f;
  for (int base = 0; base < depth; base += 16) {
    tile_a[y][x] = a[row * depth + base + x];
    tile_b[y][x] = b[(base + y) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < 16; ++k) sum += tile_a[y][k] * tile_b[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}
