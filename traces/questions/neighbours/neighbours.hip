// The sum of four neighbours, in four ways. Workgroups have 256 work-items.

#include "hip_builtins.hpp"

// A relaxed atomic load is an ordinary one that the compiler does not merge with its neighbours. At the scope of the
// whole GPU it carries `glc`, and so goes past the L1.
__device__ int load(const int* from) {
#ifdef WITHOUT_L1
  return __hip_atomic_load(from, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
#else
  return __hip_atomic_load(from, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WAVEFRONT);
#endif
}

__device__ int sum_of_four(const int* at) { return load(at) + load(at + 1) + load(at + 2) + load(at + 3); }

__global__ void neighbours(int* a, int* out) {
  const unsigned i = global_x();
#if defined(IN_PLACE)
  a[i] = sum_of_four(a + i);
#elif defined(THROUGH_LDS)
  __shared__ int staged[256 + 3];
  const unsigned t = thread_x();
  staged[t] = a[i];
  if (t < 3) staged[256 + t] = a[i + 256];
  __syncthreads();
  out[i] = staged[t] + staged[t + 1] + staged[t + 2] + staged[t + 3];
#else
  out[i] = sum_of_four(a + i);
#endif
}
