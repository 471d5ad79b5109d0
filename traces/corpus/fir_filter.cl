// A finite impulse response filter of any length.
kernel void fir_filter(global const float* signal, global const float* taps, global float* out, int length) {
  int i = get_global_id(0);
  float sum = 0.0f;
  for (int t = 0; t < length; ++t) sum += taps[t] * signal[i + t];
  out[i] = sum;
}
