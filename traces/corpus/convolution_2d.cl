// A 5 by 5 filter, clamped at the edges.
kernel void convolution_2d(global const float* in, constant float* weights, global float* out, int width, int height) {
  int x = get_global_id(0), y = get_global_id(1);
  float sum = 0.0f;
  for (int j = -2; j <= 2; ++j) {
    for (int i = -2; i <= 2; ++i) {
      sum += weights[(j + 2) * 5 + i + 2] * in[clamp(y + j, 0, height - 1) * width + clamp(x + i, 0, width - 1)];
    }
  }
  out[y * width + x] = sum;
}
