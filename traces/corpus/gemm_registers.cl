// A 4 by 4 block of the product in each work-item's registers.
kernel void gemm_registers(global const float4* restrict a, global const float4* restrict b, global float4* restrict c,
                           int quads, int depth) {
  int column = get_global_id(0), row = get_global_id(1);
  float4 sum[4] = {0.0f, 0.0f, 0.0f, 0.0f};
  for (int k = 0; k < depth; ++k) {
    float4 left = a[k * quads + row], right = b[k * quads + column];
    sum[0] += left.x * right;
    sum[1] += left.y * right;
    sum[2] += left.z * right;
    sum[3] += left.w * right;
  }
  for (int i = 0; i < 4; ++i) c[(4 * row + i) * quads + column] = sum[i];
}
