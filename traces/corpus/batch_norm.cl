// Inference-time normalisation of planes of one channel each.
kernel void batch_norm(global const float4* in, global float4* out, global const float* mean,
                       global const float* variance, global const float* gain, global const float* bias, int plane) {
  int channel = get_group_id(0);
  float scale = gain[channel] * rsqrt(fabs(variance[channel]) + 1e-5f);
  float shift = bias[channel] - mean[channel] * scale;
  for (int i = get_local_id(0); i < plane; i += get_local_size(0)) {
    out[channel * plane + i] = fmax(in[channel * plane + i] * scale + shift, 0.0f);
  }
}
