// In place, with a grid-stride loop.
kernel void saxpy(float a, global const float* restrict x, global float* restrict y, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) y[i] = a * x[i] + y[i];
}
