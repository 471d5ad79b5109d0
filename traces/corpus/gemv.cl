// A column-major matrix times a vector: one row for each work-item.
kernel void gemv(global const float* matrix, global const float* x, global float* y, int rows, int columns) {
  int row = get_global_id(0);
  if (row >= rows) return;
  float sum = 0.0f;
  for (int column = 0; column < columns; ++column) sum += matrix[column * rows + row] * x[column];
  y[row] = sum;
}
