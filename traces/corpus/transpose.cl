// 32 by 32 tiles through padded local memory.
kernel void transpose(global const float* restrict in, global float* restrict out, int width, int height) {
  local float tile[32][33];
  int x = get_local_id(0), y = get_local_id(1), left = get_group_id(0) * 32, top = get_group_id(1) * 32;
  for (int j = 0; j < 32; j += 8) tile[y + j][x] = in[(top + y + j) * width + left + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int j = 0; j < 32; j += 8) out[(left + y + j) * height + top + x] = tile[x][y + j];
}
