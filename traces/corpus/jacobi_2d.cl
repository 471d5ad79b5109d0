// A five-point stencil in double precision.
kernel void jacobi_2d(global const double* restrict in, global double* restrict out, int width, int height) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x < 1 || y < 1 || x >= width - 1 || y >= height - 1) return;
  int i = y * width + x;
  out[i] = 0.2 * (in[i] + in[i - 1] + in[i + 1] + in[i - width] + in[i + width]);
}
