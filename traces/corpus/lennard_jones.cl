// Molecular forces over a neighbour list, with a cut-off.
kernel void lennard_jones(global const float4* restrict positions, global const int* restrict neighbours,
                          global float4* restrict forces, float cutoff, int atoms, int count) {
  int i = get_global_id(0);
  float4 own = positions[i], force = 0.0f;
  for (int k = 0; k < count; ++k) {
    float4 d = own - positions[neighbours[k * atoms + i]];
    float r2 = d.x * d.x + d.y * d.y + d.z * d.z + 0.01f;
    if (r2 < cutoff) {
      float inverse2 = 1.0f / r2, inverse6 = inverse2 * inverse2 * inverse2;
      force += d * (inverse2 * inverse6 * (48.0f * inverse6 - 24.0f));
    }
  }
  forces[i] = force;
}
