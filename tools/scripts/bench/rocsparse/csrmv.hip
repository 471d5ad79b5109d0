// The shipped librocsparse.so's CSR matrix-vector product against the CPU's, with and without its analysis step.

#include <rocsparse/rocsparse.h>

#include "tests/tools/hip/programs/expect.hpp"

int main() {
  constexpr int kSize = 20000;
  // Mostly short rows and a few very long ones, as the adaptive kernel treats them differently.
  std::vector<int> row_starts{0};
  for (const int length : random_values<int>(kSize, 24)) {
    row_starts.push_back(row_starts.back() + (row_starts.size() % 5000 == 0 ? 9000 : length));
  }
  const int entries = row_starts.back();
  const auto columns = random_values<int>(entries, kSize);
  const auto values = random_values<float>(entries, 8), x = random_values<float>(kSize, 8);
  const auto y = random_values<float>(kSize, 8);
  const float alpha = 2, beta = 3;
  std::vector<float> expected(kSize);
  for (int row = 0; row < kSize; ++row) {
    expected[row] = beta * y[row];
    for (int i = row_starts[row]; i < row_starts[row + 1]; ++i) expected[row] += alpha * values[i] * x[columns[i]];
  }

  rocsparse_handle handle;
  rocsparse_mat_descr description;
  rocsparse_mat_info analysis;
  OK(rocsparse_create_handle(&handle));
  OK(rocsparse_create_mat_descr(&description));
  OK(rocsparse_create_mat_info(&analysis));
  const DeviceArray<int> device_starts(row_starts), device_columns(columns);
  const DeviceArray<float> device_values(values), device_x(x);
  OK(rocsparse_scsrmv_analysis(handle, rocsparse_operation_none, kSize, kSize, entries, description,
                               device_values.data(), device_starts.data(), device_columns.data(), analysis));
  for (const rocsparse_mat_info info : {rocsparse_mat_info{}, analysis}) {
    const DeviceArray<float> device_y(y);
    OK(rocsparse_scsrmv(handle, rocsparse_operation_none, kSize, kSize, entries, &alpha, description,
                        device_values.data(), device_starts.data(), device_columns.data(), info, device_x.data(), &beta,
                        device_y.data()));
    EXPECT(device_y.read() == expected);
  }
  std::puts("right");
}
