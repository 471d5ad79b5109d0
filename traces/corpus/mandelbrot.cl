// Escape times: a divergent loop with no memory access.
kernel void mandelbrot(global int* out, float left, float top, float step, int width, int limit) {
  int x = get_global_id(0), y = get_global_id(1), count = 0;
  float2 c = (float2)(left + x * step, top + y * step), z = c;
  for (; count < limit && dot(z, z) < 4.0f; ++count) z = (float2)(z.x * z.x - z.y * z.y, 2.0f * z.x * z.y) + c;
  out[y * width + x] = count;
}
