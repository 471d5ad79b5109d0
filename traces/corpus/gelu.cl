// Bias and the tanh form of the GELU activation.
kernel void gelu(global const float* restrict in, global const float* restrict bias, global float* restrict out,
                 uint channels, uint n) {
  for (uint i = get_global_id(0); i < n; i += get_global_size(0)) {
    float x = in[i] + bias[i % channels];
    out[i] = 0.5f * x * (1.0f + tanh(0.7978845608f * (x + 0.044715f * x * x * x)));
  }
}
