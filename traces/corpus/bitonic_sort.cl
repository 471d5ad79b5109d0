// Sorts each workgroup's 512 keys in local memory.
kernel void bitonic_sort(global uint* keys) {
  local uint held[512];
  uint id = get_local_id(0);
  keys += get_group_id(0) * 512;
  held[id] = keys[id];
  held[id + 256] = keys[id + 256];
  for (uint size = 2; size <= 512; size <<= 1) {
    for (uint stride = size / 2; stride > 0; stride >>= 1) {
      barrier(CLK_LOCAL_MEM_FENCE);
      uint at = 2 * id - (id & (stride - 1)), a = held[at], b = held[at + stride];
      if ((a > b) == ((id & size / 2) == 0)) held[at] = b, held[at + stride] = a;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  keys[id] = held[id];
  keys[id + 256] = held[id + 256];
}
