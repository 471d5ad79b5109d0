// rocPRIM's device-wide reduce, scan and radix sort against the standard library's.

#include <algorithm>
#include <cstring>
#include <iostream>
#include <numeric>
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_reduce.hpp>
#include <rocprim/device/device_scan.hpp>

#include "expect.hpp"

// The first call only asks how much working memory it needs.
template <class Algorithm>
void run(const Algorithm& algorithm) {
  size_t bytes = 0;
  OK(algorithm(nullptr, bytes));
  const DeviceArray<char> storage(bytes);
  OK(algorithm(storage.data(), bytes));
}

void check(size_t count) {
  const auto values = random_values<unsigned>(count, uint64_t{1} << 32);
  const DeviceArray<unsigned> input(values), output(count);
  std::vector<unsigned> expected(count);
  std::partial_sum(values.begin(), values.end(), expected.begin());

  run([&](void* storage, size_t& bytes) {
    return rocprim::reduce(storage, bytes, input.data(), output.data(), count);
  });
  EXPECT(output.read()[0] == expected.back());

  run([&](void* storage, size_t& bytes) {
    return rocprim::inclusive_scan(storage, bytes, input.data(), output.data(), count);
  });
  EXPECT(output.read() == expected);

  run([&](void* storage, size_t& bytes) {
    return rocprim::radix_sort_keys(storage, bytes, input.data(), output.data(), count);
  });
  expected = values;
  std::sort(expected.begin(), expected.end());
  EXPECT(output.read() == expected);
}

// The size decides which kernels rocPRIM uses.
int main(int count, char** sizes) {
  for (int i = 1; i < count; ++i) check(std::atol(sizes[i]));
  std::puts("right");
}
