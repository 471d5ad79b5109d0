// Gravitational acceleration, with the other bodies tiled in local memory.
kernel void nbody(global const float4* bodies, global float4* accelerations, float softening, int n) {
  local float4 tile[256];
  float4 own = bodies[get_global_id(0)];
  float3 sum = 0.0f;
  for (int base = 0; base < n; base += get_local_size(0)) {
    tile[get_local_id(0)] = bodies[base + get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int j = 0; j < get_local_size(0); ++j) {
      float3 d = tile[j].xyz - own.xyz;
      float inverse = native_rsqrt(dot(d, d) + softening);
      sum += d * (tile[j].w * inverse * inverse * inverse);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  accelerations[get_global_id(0)] = (float4)(sum, 0.0f);
}
