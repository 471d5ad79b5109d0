#pragma once

#include <cstdint>
#include <vector>

#include "isa/wave.hpp"
#include "sim/launch/launch.hpp"

namespace gcnsim::sim {

constexpr uint64_t kKernargAddress = 0x7e0000000000;
constexpr uint64_t kPacketAddress = 0x7e0001000000;
constexpr uint64_t kQueueAddress = 0x7e0002000000;

// How many dimensions the launch spans.
uint32_t grid_rank(const Launch& launch);

// How many work-item ids the kernel asks for.
inline uint32_t work_item_dimensions(const isa::Descriptor& descriptor) { return (descriptor.rsrc2 >> 11 & 3) + 1; }

// The kernarg segment: the explicit arguments, and the hidden ones that the kernel's ABI adds.
std::vector<uint8_t> kernarg_segment(const Launch& launch);

// What the runtime and the dispatcher set up for a launch, as LLVM's AMDGPUUsage describes it: the kernarg segment,
// dispatch packet, queue and scratch memory, for as long as this lives, and each wave's first registers.
class Abi {
 public:
  // `slots` waves can have scratch memory at once.
  Abi(const Launch& launch, isa::Memory& memory, uint32_t slots);
  Abi(const Abi&) = delete;
  Abi& operator=(const Abi&) = delete;
  ~Abi();

  // Sets up a wave whose registers are all 0.
  void start(isa::Wave& wave, uint64_t group, uint32_t wave_in_group, uint32_t slot) const;

 private:
  void set_kernel_sgprs(isa::Wave& wave, const Dimensions& group, uint32_t wave_in_group, uint32_t slot) const;
  void set_snippet_registers(isa::Wave& wave, const Dimensions& group) const;
  void number_work_items();

  const Launch& launch_;
  isa::Memory& memory_;
  std::vector<uint8_t> kernarg_;
  uint32_t scratch_per_lane_ = 0;
  std::vector<std::vector<isa::Lanes>> work_item_ids_;  // the first VGPRs of each wave of a workgroup
};

}  // namespace gcnsim::sim
