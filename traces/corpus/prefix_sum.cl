// An inclusive scan of each workgroup's elements.
kernel void prefix_sum(global const uint* in, global uint* out, global uint* totals) {
  local uint values[2][256];
  int id = get_local_id(0), side = 0;
  values[0][id] = in[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int step = 1; step < 256; step <<= 1) {
    values[1 - side][id] = values[side][id] + (id >= step ? values[side][id - step] : 0);
    side = 1 - side;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  out[get_global_id(0)] = values[side][id];
  if (id == 255) totals[get_group_id(0)] = values[side][id];
}
