// A kernel that every ABI can express.
__kernel void scale(__global float* y, float a) {
  __local float shared[128];
  int i = __builtin_amdgcn_workitem_id_x();
  shared[i] = y[i];
  __builtin_amdgcn_s_barrier();
  y[i] = a * shared[127 - i];
}
