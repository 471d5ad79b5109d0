// A sparse matrix in ELLPACK form times a vector.
kernel void spmv_ell(global const double* restrict values, global const int* restrict columns,
                     global const double* restrict x, global double* restrict y, int rows, int width) {
  int row = get_global_id(0);
  if (row >= rows) return;
  double sum = 0.0;
  for (int k = 0; k < width; ++k) sum += values[k * rows + row] * x[columns[k * rows + row]];
  y[row] = sum;
}
