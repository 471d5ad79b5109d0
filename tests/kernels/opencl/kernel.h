#pragma once

// All test kernels take the same arguments. The inputs hold 8192 values each: random bits, and numbers in [-2, 2).
// `out` is 64 KiB of zeros, `n` is 300, and the launch is 3 groups of 128 work-items.
#define KERNEL(name, Out)                                                                          \
  kernel void name(global Out* out, global const uint* words, global const float* singles, \
                   global const double* doubles, int n)

#define BLOCK 128

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
