// The STREAM triad in double precision, with a grid-stride loop.
kernel void triad(global double* restrict a, global const double* restrict b, global const double* restrict c,
                  double scalar, int n) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) a[i] = b[i] + scalar * c[i];
}
