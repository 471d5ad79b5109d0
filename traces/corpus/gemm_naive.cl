// One element of the product for each work-item.
kernel void gemm_naive(global const float* a, global const float* b, global float* c, float alpha, float beta, int n) {
  int column = get_global_id(0), row = get_global_id(1);
  float sum = 0.0f;
  for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = alpha * sum + beta * c[row * n + column];
}
