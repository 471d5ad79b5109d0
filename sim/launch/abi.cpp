#include "sim/launch/abi.hpp"

#include <algorithm>
#include <cstring>

#include "isa/semantics/hardware_registers.hpp"
#include "sim/launch/random.hpp"

namespace gcnsim::sim {
namespace {

// The descriptor's `properties`, in the order in which their user SGPRs are packed.
enum Property : uint16_t {
  kPrivateSegmentBuffer = 1 << 0,
  kDispatchPointer = 1 << 1,
  kQueuePointer = 1 << 2,
  kKernargPointer = 1 << 3,
  kDispatchId = 1 << 4,
  kFlatScratchInit = 1 << 5,
  kPrivateSegmentSize = 1 << 6,
  kDynamicStack = 1 << 11,
};

constexpr uint32_t kDynamicStackBytes = 16 << 10;
// Round to nearest; f16 and f64 denormals kept; DX10 clamp.
constexpr uint32_t kSnippetMode = 0x1c0;

// The dispatch packet of the HSA runtime's hsa.h.
struct DispatchPacket {
  uint16_t header = 2;
  uint16_t setup = 0;
  std::array<uint16_t, 4> workgroup_size{};
  std::array<uint32_t, 3> grid_size{};
  uint32_t private_segment_size = 0;
  uint32_t group_segment_size = 0;
  uint64_t kernel_object = 0;
  uint64_t kernarg_address = kKernargAddress;
  std::array<uint64_t, 2> reserved_and_signal{};
};
static_assert(sizeof(DispatchPacket) == 64);

uint32_t initial_mode(uint32_t rsrc1) {
  return (rsrc1 >> 12 & 0xff) | (rsrc1 >> 21 & 1) << 8 | (rsrc1 >> 23 & 1) << 9 | (rsrc1 >> 26 & 1) << 23;
}

uint32_t initial_status(const Launch& launch) {
  const isa::Target& target = launch.program->target;
  const uint32_t status = (launch.waves_per_group() > 1 ? isa::kInWorkgroup : 0) |
                          (target.xnack == isa::Feature::on ? isa::kReplayAllowed : 0);
  if (launch.kernel->is_snippet()) return status;
  const isa::Descriptor& descriptor = *launch.kernel->descriptor;
  const bool shows_scratch = target.features().architected_scratch && (descriptor.rsrc2 & 1) != 0;
  return status | (descriptor.rsrc1 >> 10 & 3) << isa::kLaunchPriorityShift |
         (shows_scratch ? isa::kScratchEnabled : 0);
}

}  // namespace

Abi::Abi(const Launch& launch, isa::Memory& memory, uint32_t slots)
    : launch_(launch), memory_(memory), kernarg_(kernarg_segment(launch)) {
  // Compilers widen the last scalar load, and a preload may pass the end too.
  kernarg_.resize((kernarg_.size() / 64 + 2) * 64);
  std::ranges::copy(kernarg_, memory.allocate_at("kernel arguments", kKernargAddress, kernarg_.size()).bytes);
  number_work_items();
  if (launch.kernel->is_snippet()) return;

  const isa::Descriptor& descriptor = *launch.kernel->descriptor;
  const uint32_t stack = (descriptor.properties & kDynamicStack) != 0 ? kDynamicStackBytes : 0;
  scratch_per_lane_ = (std::min(descriptor.scratch_bytes, 1U << 20) + stack + 15) / 16 * 16;
  if (scratch_per_lane_ != 0) {
    memory.allocate_at("scratch", isa::kScratchArena, uint64_t{scratch_per_lane_} * isa::kLanes * slots);
  }

  DispatchPacket packet{.setup = static_cast<uint16_t>(grid_rank(launch)),
                        .private_segment_size = scratch_per_lane_,
                        .group_segment_size = launch.lds_bytes};
  for (size_t axis = 0; axis < 3; ++axis) {
    packet.workgroup_size[axis] = launch.block[axis];
    packet.grid_size[axis] = launch.grid[axis] * launch.block[axis];
  }
  std::memcpy(memory.allocate_at("dispatch packet", kPacketAddress, sizeof packet).bytes, &packet, sizeof packet);
  constexpr uint32_t kApertures[] = {isa::kLdsAperture, isa::kScratchAperture};
  std::memcpy(memory.allocate_at("queue", kQueueAddress, 256).bytes + 0x40, kApertures, sizeof kApertures);
}

Abi::~Abi() {
  for (const uint64_t address : {kKernargAddress, kPacketAddress, kQueueAddress, isa::kScratchArena}) {
    memory_.release(address);
  }
}

void Abi::number_work_items() {
  const Dimensions& block = launch_.block;
  const bool snippet = launch_.kernel->is_snippet();
  const bool packed = launch_.program->target.features().unified_registers;
  const uint32_t rank = snippet ? (block[2] > 1   ? 3
                                   : block[1] > 1 ? 2
                                                  : 1)
                                : std::min(work_item_dimensions(*launch_.kernel->descriptor), 3U);
  work_item_ids_.assign(launch_.waves_per_group(), std::vector<isa::Lanes>(packed ? 1 : rank));
  for (uint32_t item = 0; item < launch_.block_size(); ++item) {
    const uint32_t lane = item % isa::kLanes;
    const Dimensions id = {launch_.numbers_work_items ? item % block[0] : lane, item / block[0] % block[1],
                           item / block[0] / block[1]};
    for (uint32_t axis = 0; axis < rank; ++axis) {
      work_item_ids_[item / isa::kLanes][packed ? 0 : axis][lane] |= id[axis] << (packed ? 10 * axis : 0);
    }
  }
}

void Abi::start(isa::Wave& wave, uint64_t group, uint32_t wave_in_group, uint32_t slot) const {
  const Dimensions& grid = launch_.grid;
  const auto number = static_cast<uint32_t>(group);
  const Dimensions id = {number % grid[0], number / grid[0] % grid[1], number / grid[0] / grid[1]};
  if (launch_.kernel->is_snippet()) {
    set_snippet_registers(wave, id);
  } else {
    set_kernel_sgprs(wave, id, wave_in_group, slot);
  }
  const uint32_t lanes = std::min<uint32_t>(launch_.block_size() - wave_in_group * isa::kLanes, isa::kLanes);
  wave.scalars[isa::kStatus] = initial_status(launch_);
  wave.set_pair(isa::kExec, UINT64_MAX >> (isa::kLanes - lanes));
  std::ranges::copy(work_item_ids_[wave_in_group], wave.vgprs);
  wave.next = launch_.kernel->begin;
}

void Abi::set_snippet_registers(isa::Wave& wave, const Dimensions& group) const {
  if (launch_.random_seed != 0) {
    // Small values: a register may be a trip count.
    for (isa::Register reg = 0; reg < isa::kSgprLimit; ++reg)
      wave.scalars[reg] = random_bits(launch_.random_seed, reg) % 64;
    for (uint32_t reg = work_item_ids_.front().size(); reg < wave.vgpr_count; ++reg) {
      for (int lane = 0; lane < isa::kLanes; ++lane) {
        wave.vgprs[reg][lane] = random_bits(launch_.random_seed + 1 + reg, lane) % 1024 * 4;
      }
    }
  }
  wave.scalars[isa::kMode] = kSnippetMode;
  wave.scalars[isa::kM0] = launch_.program->target.features().m0_bounds_lds ? UINT32_MAX : 0;
  for (const Preset& preset : launch_.presets) {
    uint64_t value = preset.kind == Preset::Kind::kernarg ? kKernargAddress : preset.value;
    if (preset.kind >= Preset::Kind::group_x) {
      value = group.at(static_cast<int>(preset.kind) - static_cast<int>(Preset::Kind::group_x));
    }
    std::memcpy(&wave.scalars[preset.registers.first], &value, sizeof(uint32_t) * preset.registers.count);
  }
}

void Abi::set_kernel_sgprs(isa::Wave& wave, const Dimensions& group, uint32_t wave_in_group, uint32_t slot) const {
  const isa::Descriptor& descriptor = *launch_.kernel->descriptor;
  const isa::Features& features = launch_.program->target.features();
  // The wave's offset has 32 bits, so the base takes the rest.
  const uint64_t scratch = isa::kScratchArena + uint64_t{scratch_per_lane_} * isa::kLanes * slot;
  const auto wave_offset = static_cast<uint32_t>(scratch % (1 << 30));
  wave.scratch_arena = scratch - wave_offset;

  isa::Register next = 0;
  const auto push = [&](uint32_t value) { wave.scalars[next++] = value; };
  const auto push_pair = [&](uint64_t value) { push(value), push(value >> 32); };
  const auto wants = [&](Property property) { return (descriptor.properties & property) != 0; };
  if (wants(kPrivateSegmentBuffer)) {
    push_pair(wave.scratch_arena | uint64_t{1} << 63);
    push(UINT32_MAX);
    push(features.scratch_format);
  }
  if (wants(kDispatchPointer)) push_pair(kPacketAddress);
  if (wants(kQueuePointer)) push_pair(kQueueAddress);
  if (wants(kKernargPointer)) push_pair(kKernargAddress);
  if (wants(kDispatchId)) push_pair(0);
  if (wants(kFlatScratchInit)) {
    push_pair(features.flat_scratch_is_pointer ? wave.scratch_arena : uint64_t{scratch_per_lane_} << 32);
  }
  if (wants(kPrivateSegmentSize)) push(scratch_per_lane_);
  const uint32_t user_sgprs = descriptor.rsrc2 >> 1 & 31;
  for (uint32_t i = 0; i < (descriptor.kernarg_preload & 0x7fU) && next < user_sgprs; ++i) {
    const size_t offset = 4 * size_t{(descriptor.kernarg_preload >> 7U) + i};
    if (offset < kernarg_.size()) std::memcpy(&wave.scalars[next], &kernarg_[offset], 4);
    ++next;
  }

  next = user_sgprs;
  for (size_t axis = 0; axis < 3; ++axis) {
    if ((descriptor.rsrc2 >> (7 + axis) & 1) != 0) push(group[axis]);
  }
  if ((descriptor.rsrc2 >> 10 & 1) != 0) push((wave_in_group == 0 ? 1U << 31 : 0) | launch_.waves_per_group());
  if (features.architected_scratch) {
    wave.set_pair(isa::kFlatScratch, scratch);
  } else if ((descriptor.rsrc2 & 1) != 0) {
    push(wave_offset);
  }
  wave.scalars[isa::kMode] = initial_mode(descriptor.rsrc1);
}

}  // namespace gcnsim::sim
