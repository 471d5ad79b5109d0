#pragma once

#include <string>

#include "tools/hardware/hip_abi.hpp"

namespace gcnsim::hip {

// Ends a call with an error that is the program's to handle. The explanation, if there is one, is printed once.
struct Failure {
  Status status;
  std::string explanation;
};

inline void require(bool holds, Status otherwise = Status::invalid_value) {
  if (!holds) throw Failure{otherwise};
}

// What a pointer that the program passed points to.
template <class T>
T& pointee(T* pointer) {
  require(pointer != nullptr);
  return *pointer;
}

inline uint64_t address_of(const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); }

// NOLINTNEXTLINE(performance-no-int-to-ptr): HIP passes device addresses as pointers.
inline void* as_pointer(uint64_t address) { return reinterpret_cast<void*>(address); }

}  // namespace gcnsim::hip
