// A grid-stride sum, then a tree in local memory.
kernel void dot_product(global const float* a, global const float* b, global float* sums, int n) {
  local float partial[256];
  int id = get_local_id(0);
  float sum = 0.0f;
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) sum += a[i] * b[i];
  partial[id] = sum;
  for (int step = get_local_size(0) / 2; step > 0; step >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < step) partial[id] += partial[id + step];
  }
  if (id == 0) sums[get_group_id(0)] = partial[0];
}
