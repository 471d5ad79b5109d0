// Encrypts one 64-byte block for each work-item with ChaCha20.
#define QUARTER(a, b, c, d) \
  a += b, d = rotate(d ^ a, 16u), c += d, b = rotate(b ^ c, 12u), a += b, d = rotate(d ^ a, 8u), c += d, \
  b = rotate(b ^ c, 7u)

kernel void chacha(constant uint* state, global const uint* restrict in, global uint* restrict out, int rounds) {
  uint id = get_global_id(0), x[16];
  for (int i = 0; i < 16; ++i) x[i] = state[i] + (i == 12 ? id : 0);
  for (int round = 0; round < rounds; round += 2) {
    for (int i = 0; i < 4; ++i) QUARTER(x[i], x[4 + i], x[8 + i], x[12 + i]);
    for (int i = 0; i < 4; ++i) QUARTER(x[i], x[4 + (i + 1) % 4], x[8 + (i + 2) % 4], x[12 + (i + 3) % 4]);
  }
  for (int i = 0; i < 16; ++i) out[id * 16 + i] = in[id * 16 + i] ^ (x[i] + state[i] + (i == 12 ? id : 0));
}
