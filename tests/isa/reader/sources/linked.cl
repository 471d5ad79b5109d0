// Everything that needs a relocation: a constant table, a variable, a table of pointers, and calls.
__constant int primes[8] = {2, 3, 5, 7, 11, 13, 17, 19};
__constant int squares[4] = {0, 1, 4, 9};
__attribute__((visibility("default"))) __global int counter = 40;
__global int zeroed[100];
__constant int* __global tables[2] = {primes, squares + 1};

__attribute__((noinline)) int prime(int i) { return primes[i & 7]; }

__kernel __attribute__((reqd_work_group_size(64, 1, 1))) void look_up(__global int* restrict y, int n) {
  int i = __builtin_amdgcn_workitem_id_x();
  int sum = 0;
  for (int k = 0; k < n; ++k) sum += prime(i + k);
  y[i] = sum + counter + tables[n & 1][i & 1] + zeroed[i];
}

__kernel void stage(__global float* out, __local float* shared, __global const float* in) {
  __local float fixed[64];
  int i = __builtin_amdgcn_workitem_id_x();
  fixed[i] = shared[i] = in[i];
  __builtin_amdgcn_s_barrier();
  out[i] = fixed[63 - i] + shared[i ^ 1] + squares[i & 3];
}
