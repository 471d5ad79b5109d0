// A table-driven checksum of each work-item's message.
kernel void crc32(global const uint* messages, global const uint* table, global uint* sums, int words) {
  local uint cached[256];
  cached[get_local_id(0)] = table[get_local_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  uint crc = ~0u;
  for (int i = 0; i < words; ++i) {
    crc ^= messages[i * get_global_size(0) + get_global_id(0)];
    for (int byte = 0; byte < 4; ++byte) crc = cached[crc & 255] ^ crc >> 8;
  }
  sums[get_global_id(0)] = ~crc;
}
