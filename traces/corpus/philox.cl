// The Philox 4x32-10 counter-based random number generator.
kernel void philox(global uint4* out, uint seed, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) {
    uint4 c = (uint4)(i, 0, 0, 0);
    uint2 key = (uint2)(seed, ~seed);
    for (int round = 0; round < 10; ++round) {
      ulong low = (ulong)0xd2511f53 * c.x, high = (ulong)0xcd9e8d57 * c.z;
      c = (uint4)((uint)(high >> 32) ^ c.y ^ key.x, (uint)high, (uint)(low >> 32) ^ c.w ^ key.y, (uint)low);
      key += (uint2)(0x9e3779b9, 0xbb67ae85);
    }
    out[i] = c;
  }
}
