#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "isa/control_flow.hpp"

namespace gcnsim::scheduler {

// The addresses that each LDS access may reach, in the even and the odd trips of its loop. That tells arrays apart, and
// the two stages of a double buffer. They are worked out when first asked for, by any thread.
class LdsRanges {
 public:
  // The arguments must outlive it.
  LdsRanges(const isa::Program& program, const isa::Kernel& kernel, const isa::ControlFlow& flow)
      : program_(program), kernel_(kernel), flow_(flow) {}

  // `trips_apart` is how many trips after the first the second runs, if that is known.
  bool are_apart(uint32_t first, uint32_t second, std::optional<int> trips_apart) const;

 private:
  struct Bytes {
    uint64_t begin = 0;
    uint64_t end = 0;
  };

  void find() const;

  const isa::Program& program_;
  const isa::Kernel& kernel_;
  const isa::ControlFlow& flow_;
  mutable std::once_flag found_;
  mutable std::unordered_map<uint32_t, std::array<Bytes, 2>> bytes_;
};

}  // namespace gcnsim::scheduler
