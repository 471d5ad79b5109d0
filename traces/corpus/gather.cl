// Rows of an embedding table, picked by index.
kernel void gather(global const float* table, global const int* indices, global float* out, int width, int n) {
  int i = get_global_id(0);
  if (i < n) out[i] = table[(long)indices[i / width] * width + i % width];
}
