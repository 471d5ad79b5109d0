#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "isa/program.hpp"

namespace gcnsim::isa {

// What a descriptor may ask the launch to put in SGPRs, in the order of packing from s0 and of its property bits.
enum class UserSgpr : uint8_t {
  private_segment_buffer,
  dispatch_pointer,
  queue_pointer,
  kernarg_pointer,
  dispatch_id,
  flat_scratch_init,
  private_segment_size,
  preloaded_arguments,
};

// The first register of `item`, if the kernel asks for it.
inline std::optional<Register> user_sgpr(const Kernel& kernel, UserSgpr item) {
  constexpr std::array<Register, 7> kSizes{4, 2, 2, 2, 2, 2, 1};
  if (!kernel.descriptor) return {};
  const auto is_enabled = [&](size_t bit) { return (kernel.descriptor->properties >> bit & 1) != 0; };
  const auto position = static_cast<size_t>(item);
  if (position < kSizes.size() ? !is_enabled(position) : kernel.descriptor->kernarg_preload == 0) return {};
  Register first = 0;
  for (size_t bit = 0; bit < position; ++bit) first += is_enabled(bit) ? kSizes[bit] : 0;
  return first;
}

}  // namespace gcnsim::isa
