// Colour conversion of packed 8-bit pixels.
kernel void rgb_to_yuv(global const uchar4* in, global uchar* y, global uchar* u, global uchar* v, int n) {
  int i = get_global_id(0);
  if (i >= n) return;
  int4 p = convert_int4(in[i]);
  y[i] = clamp(((66 * p.x + 129 * p.y + 25 * p.z + 128) >> 8) + 16, 0, 255);
  u[i] = clamp(((-38 * p.x - 74 * p.y + 112 * p.z + 128) >> 8) + 128, 0, 255);
  v[i] = clamp(((112 * p.x - 94 * p.y - 18 * p.z + 128) >> 8) + 128, 0, 255);
}
