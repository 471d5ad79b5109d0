// One row for each workgroup.
kernel void softmax(global const float* restrict in, global float* restrict out, int columns) {
  local float partial[256];
  int id = get_local_id(0);
  in += get_group_id(0) * columns;
  out += get_group_id(0) * columns;
  float top = -INFINITY;
  for (int i = id; i < columns; i += 256) top = fmax(top, in[i]);
  partial[id] = top;
  for (int step = 128; step > 0; step >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < step) partial[id] = fmax(partial[id], partial[id + step]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  top = partial[0];
  barrier(CLK_LOCAL_MEM_FENCE);
  float sum = 0.0f;
  for (int i = id; i < columns; i += 256) sum += exp(in[i] - top);
  partial[id] = sum;
  for (int step = 128; step > 0; step >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < step) partial[id] += partial[id + step];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  float scale = 1.0f / partial[0];
  for (int i = id; i < columns; i += 256) out[i] = exp(in[i] - top) * scale;
}
