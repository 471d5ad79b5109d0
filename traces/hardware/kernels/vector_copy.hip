// Family H: the sample that rocprofiler-compute's test data was recorded with, written afresh from its description.

#include "hip_builtins.hpp"

__global__ void vector_copy(const double* a, double* c, int n) {
  const int g = global_x();
  if (g < n) c[g] = a[g];
}
