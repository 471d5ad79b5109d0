// c = a + b on n x n matrices, in 16x16 workgroups. Does it matter which way x runs?

#include "hip_builtins.hpp"

__global__ void matrix_add(const float* a, const float* b, float* c, unsigned n) {
#ifdef ALONG_ROWS
  const unsigned at = global_y() * n + global_x();
#else
  const unsigned at = global_x() * n + global_y();
#endif
  c[at] = a[at] + b[at];
}
