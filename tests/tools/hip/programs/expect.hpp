#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

#define EXPECT(condition)                                                  \
  do {                                                                     \
    if (!(condition)) {                                                    \
      std::printf("%s:%d: expected %s\n", __FILE__, __LINE__, #condition); \
      std::exit(1);                                                        \
    }                                                                      \
  } while (false)

#define OK(call) EXPECT((call) == 0)

template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(const std::vector<T>& values) : count_(values.size()) {
    OK(hipMalloc(&data_, count_ * sizeof(T)));
    OK(hipMemcpy(data_, values.data(), count_ * sizeof(T), hipMemcpyHostToDevice));
  }
  explicit DeviceArray(size_t count) : DeviceArray(std::vector<T>(count)) {}
  DeviceArray(const DeviceArray&) = delete;
  ~DeviceArray() { OK(hipFree(data_)); }

  T* data() const { return data_; }

  std::vector<T> read() const {
    std::vector<T> values(count_);
    OK(hipGetLastError());
    OK(hipMemcpy(values.data(), data_, count_ * sizeof(T), hipMemcpyDeviceToHost));
    return values;
  }

 private:
  T* data_ = nullptr;
  size_t count_;
};

// Whole numbers below `bound`, so that sums of them are exact in any order.
template <class T>
std::vector<T> random_values(size_t count, uint64_t bound) {
  static std::mt19937_64 generator(1);
  std::vector<T> values(count);
  for (T& value : values) value = static_cast<T>(generator() % bound);
  return values;
}
