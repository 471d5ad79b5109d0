// One step of the Adam optimiser.
kernel void adam(global float* restrict weight, global float* restrict mean, global float* restrict variance,
                 global const float* restrict gradient, float rate, float beta1, float beta2, int n) {
  int i = get_global_id(0);
  if (i >= n) return;
  float g = gradient[i];
  float m = beta1 * mean[i] + (1.0f - beta1) * g;
  float v = beta2 * fabs(variance[i]) + (1.0f - beta2) * g * g;
  mean[i] = m;
  variance[i] = v;
  weight[i] -= rate * m / (sqrt(v) + 1e-8f);
}
