#include <algorithm>
#include <cstring>

#include "sim/launch/abi.hpp"

namespace gcnsim::sim {
namespace {

// The hidden arguments of code object v5, for a kernel whose metadata does not list them.
struct HiddenArgument {
  std::string_view kind;
  uint32_t offset;
  uint32_t size;
};
constexpr HiddenArgument kHiddenArguments[] = {
    {"hidden_block_count_x", 0, 4}, {"hidden_block_count_y", 4, 4},      {"hidden_block_count_z", 8, 4},
    {"hidden_group_size_x", 12, 2}, {"hidden_group_size_y", 14, 2},      {"hidden_group_size_z", 16, 2},
    {"hidden_grid_dims", 64, 2},    {"hidden_dynamic_lds_size", 120, 4}, {"hidden_private_base", 192, 4},
    {"hidden_shared_base", 196, 4}, {"hidden_queue_ptr", 200, 8},
};
constexpr uint32_t kHiddenBytes = 256;

// Global offsets and remainders are 0, and so are the pointers to services that gcnsim does not offer.
uint64_t hidden_value(const Launch& launch, std::string_view kind) {
  const size_t axis = std::clamp(kind.back() - 'x', 0, 2);
  if (kind.starts_with("hidden_block_count_")) return launch.grid[axis];
  if (kind.starts_with("hidden_group_size_")) return launch.block[axis];
  if (kind == "hidden_grid_dims") return grid_rank(launch);
  if (kind == "hidden_dynamic_lds_size") return launch.lds_bytes - launch.kernel->descriptor->lds_bytes;
  if (kind == "hidden_hostcall_buffer") return launch.hostcall_buffer;
  if (kind == "hidden_private_base") return isa::kScratchAperture;
  if (kind == "hidden_shared_base") return isa::kLdsAperture;
  return kind == "hidden_queue_ptr" ? kQueueAddress : 0;
}

}  // namespace

uint32_t grid_rank(const Launch& launch) {
  return launch.grid[2] * launch.block[2] > 1 ? 3 : launch.grid[1] * launch.block[1] > 1 ? 2 : 1;
}

std::vector<uint8_t> kernarg_segment(const Launch& launch) {
  const isa::Kernel& kernel = *launch.kernel;
  std::vector<uint8_t> bytes = launch.arguments;
  const auto put = [&bytes](size_t offset, size_t size, uint64_t value) {
    bytes.resize(std::max(bytes.size(), offset + size));
    std::memcpy(&bytes[offset], &value, std::min(size, sizeof value));
  };
  if (kernel.is_snippet()) return bytes;
  const isa::Descriptor& descriptor = *kernel.descriptor;
  const size_t explicit_end = bytes.size();
  if (descriptor.abi == isa::Abi::clover) {
    for (size_t axis = 0; axis < 3; ++axis) {
      put(4 * axis, 4, launch.grid[axis]);
      put(12 + 4 * axis, 4, launch.grid[axis] * launch.block[axis]);
      put(24 + 4 * axis, 4, launch.block[axis]);
    }
  }
  if (descriptor.abi == isa::Abi::clover || descriptor.abi == isa::Abi::mesa) {
    put((bytes.size() + 3) / 4 * 4, 16, grid_rank(launch));
  } else if (kernel.has_metadata) {
    for (const isa::Parameter& parameter : kernel.parameters) {
      if (parameter.kind.starts_with("hidden_")) {
        put(parameter.offset, parameter.size, hidden_value(launch, parameter.kind));
      }
    }
  } else if (const size_t base = (explicit_end + 7) / 8 * 8;
             descriptor.code_object_version >= 5 && descriptor.kernarg_bytes >= base + kHiddenBytes) {
    for (const HiddenArgument& hidden : kHiddenArguments) {
      put(base + hidden.offset, hidden.size, hidden_value(launch, hidden.kind));
    }
  }
  bytes.resize(std::max<size_t>(bytes.size(), std::min(descriptor.kernarg_bytes, 1U << 20)));
  return bytes;
}

}  // namespace gcnsim::sim
