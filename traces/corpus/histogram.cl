// 256 bins, gathered with local atomics.
kernel void histogram(global const uint* data, global uint* bins, int n) {
  local uint counts[256];
  counts[get_local_id(0)] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) {
    uint word = data[i];
    for (int byte = 0; byte < 4; ++byte) atomic_inc(&counts[word >> 8 * byte & 255]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&bins[get_local_id(0)], counts[get_local_id(0)]);
}
