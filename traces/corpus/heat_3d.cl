// A seven-point stencil that marches along z, on a grid with a halo.
kernel void heat_3d(global const float* restrict in, global float* restrict out, float rate, int pitch, int plane,
                    int depth) {
  int i = (get_global_id(1) + 1) * pitch + get_global_id(0) + 1;
  for (int z = 1; z <= depth; ++z) {
    int c = i + z * plane;
    float around = in[c - 1] + in[c + 1] + in[c - pitch] + in[c + pitch] + in[c - plane] + in[c + plane];
    out[c] = in[c] + rate * (around - 6.0f * in[c]);
  }
}
