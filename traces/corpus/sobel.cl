// Edge strength of an 8-bit image with a border.
kernel void sobel(global const uchar* in, global uchar* out, int pitch) {
  int i = (get_global_id(1) + 1) * pitch + get_global_id(0) + 1;
  float nw = in[i - pitch - 1], n = in[i - pitch], ne = in[i - pitch + 1], w = in[i - 1], e = in[i + 1];
  float sw = in[i + pitch - 1], s = in[i + pitch], se = in[i + pitch + 1];
  out[i] = convert_uchar_sat(hypot(ne + 2.0f * e + se - nw - 2.0f * w - sw, sw + 2.0f * s + se - nw - 2.0f * n - ne));
}
