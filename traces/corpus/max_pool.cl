// 2 by 2 pooling with the position of each maximum.
kernel void max_pool(global const float* in, global float* out, global int* positions, int width, int height, int n) {
  int i = get_global_id(0);
  if (i >= n) return;
  int x = i % (width / 2), y = i / (width / 2) % (height / 2), channel = i / (width / 2) / (height / 2);
  float best = -INFINITY;
  int at = 0;
  for (int k = 0; k < 4; ++k) {
    int j = (channel * height + 2 * y + k / 2) * width + 2 * x + k % 2;
    if (in[j] > best) best = in[j], at = j;
  }
  out[i] = best;
  positions[i] = at;
}
