#include "sim/launch/launch.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/launch/abi.hpp"
#include "sim/launch/arguments.hpp"
#include "sim/stall.hpp"

namespace gcnsim::sim {
namespace {

std::string dimensions_text(const Dimensions& size) {
  const int rank = size[2] > 1 ? 3 : size[1] > 1 ? 2 : 1;
  return fmt::format("{}", fmt::join(size.begin(), size.begin() + rank, "x"));
}

Dimensions assumed_block(const Launch& launch) {
  const isa::Kernel& kernel = *launch.kernel;
  if (kernel.is_snippet()) {
    // A snippet's waves share one workgroup, as far as they fit.
    const uint32_t fit = kSimds * occupancy(launch.program->target, kernel.registers, 0, 1).register_waves;
    return {isa::kLanes * std::clamp(launch.waves, 1U, std::max(fit, 1U)), 1, 1};
  }
  if (kernel.required_block) return *kernel.required_block;
  // With no metadata, nothing says that the kernel expects more than one wave.
  uint32_t size = std::min(kernel.max_block_size, kernel.has_metadata || launch.waves != 0 ? 256U : isa::kLanes);
  if (launch.waves != 0) size = std::min(size, isa::kLanes * std::min(launch.waves, 4U));
  constexpr uint32_t kRow = 16;
  if (work_item_dimensions(*kernel.descriptor) > 1 && size % kRow == 0) return {kRow, size / kRow, 1};
  return {size, 1, 1};
}

void check_block(const LaunchRequest& request, const isa::Kernel& kernel) {
  const Dimensions& block = *request.block;
  if (1.0 * block[0] * block[1] * block[2] > kernel.max_block_size) {
    throw InputError(request.block_location,
                     fmt::format("a block of {} is more than the {} work-items that '{}' allows; use a smaller block",
                                 dimensions_text(block), kernel.max_block_size, kernel.name));
  }
  if (kernel.required_block && block != *kernel.required_block) {
    throw InputError(request.block_location,
                     fmt::format("'{}' was compiled for a block of {}, not {}", kernel.name,
                                 dimensions_text(*kernel.required_block), dimensions_text(block)));
  }
}

void choose_shape(const LaunchRequest& request, Launch& launch) {
  if (request.block) check_block(request, *launch.kernel);
  if (request.grid && !request.block && launch.kernel->is_snippet()) {
    launch.block = {isa::kLanes, 1, 1};
  } else {
    launch.block = request.block.value_or(assumed_block(launch));
  }
  const uint32_t groups_needed = (launch.waves + launch.waves_per_group() - 1) / launch.waves_per_group();
  launch.grid = request.grid.value_or(Dimensions{std::max(groups_needed, 1U), 1, 1});
  launch.numbers_work_items = !launch.kernel->is_snippet() || request.block.has_value();
  for (size_t axis = 0; axis < launch.grid.size(); ++axis) {
    if (uint64_t{launch.grid[axis]} * launch.block[axis] > UINT32_MAX ||
        1.0 * launch.grid[0] * launch.grid[1] * launch.grid[2] > UINT32_MAX) {
      throw InputError(
          request.block_location,
          fmt::format("a grid of {} workgroups passes the hardware's limit of 2^32", dimensions_text(launch.grid)));
    }
  }
  if (launch.group_count() < groups_needed) {
    throw InputError(fmt::format("--waves {} is more than the {} waves of this grid; enlarge it with --grid",
                                 launch.waves, launch.group_count() * launch.waves_per_group()));
  }
  if (!launch.kernel->is_snippet() && (!request.grid || !request.block)) {
    launch.assumptions.push_back(fmt::format("No {} was given, so the launch is {} workgroup{} of {} work-items.",
                                             request.grid    ? "block"
                                             : request.block ? "grid"
                                                             : "grid or block",
                                             dimensions_text(launch.grid), launch.group_count() == 1 ? "" : "s",
                                             dimensions_text(launch.block)));
  }
}

void check_fit(const LaunchRequest& request, const Launch& launch) {
  const isa::Target& target = launch.program->target;
  const uint32_t most_lds = target.features().group_lds_bytes;
  if (launch.lds_bytes > most_lds) {
    throw InputError(request.location, fmt::format("a workgroup needs {} bytes of LDS, but {} allows {}; ask for less",
                                                   launch.lds_bytes, target.processor, most_lds));
  }
  const Occupancy fit = launch.occupancy();
  if (fit.groups_per_unit == 0) {
    throw InputError(request.block_location,
                     fmt::format("a workgroup of {} waves does not fit: {} leave room for {} on each of the four "
                                 "SIMDs; use a smaller block",
                                 launch.waves_per_group(), name(fit.limiter), fit.register_waves));
  }
}

void add_buffer_preset(const Preset& preset, const Buffer& buffer, Launch& launch) {
  // The last dword of a raw buffer's descriptor: components xyzw, as 32-bit floats.
  constexpr uint64_t kRawFormat = 0x27fac;
  const isa::Register first = preset.registers.first;
  launch.presets.push_back({.registers = {first, 2}, .value = buffer.address});
  if (preset.registers.count == 4) {
    launch.presets.push_back({.registers = {static_cast<isa::Register>(first + 2), 2},
                              .value = kRawFormat << 32 | std::min<uint64_t>(buffer.size, UINT32_MAX)});
  }
}

void choose_presets(const LaunchRequest& request, Launch& launch) {
  if (request.presets && !launch.kernel->is_snippet()) {
    throw InputError(request.presets->empty() ? request.location : request.presets->front().location,
                     "`registers` is for snippets; this kernel's descriptor says what its registers start with");
  }
  if (request.presets) {
    for (const Preset& preset : *request.presets) {
      if (preset.kind != Preset::Kind::buffer) launch.presets.push_back(preset);
      if (preset.kind == Preset::Kind::buffer) {
        add_buffer_preset(preset, find_buffer(launch, preset.buffer, preset.location), launch);
      }
    }
  } else if (launch.kernel->is_snippet() && !launch.arguments.empty()) {
    launch.presets = {{.registers = {0, 2}, .kind = Preset::Kind::kernarg},
                      {.registers = {2, 1}, .kind = Preset::Kind::group_x}};
    std::string text =
        "There is no kernel descriptor, so s[0:1] points to the arguments and s2 is the workgroup's number";
    if (!launch.buffers.empty()) {
      add_buffer_preset({.registers = {4, 4}}, launch.buffers.front(), launch);
      text += fmt::format("; s[4:7] describes '{}'", launch.buffers.front().name);
    }
    launch.assumptions.push_back(text + ". Change this with `registers` in the launch file.");
  }
}

}  // namespace

Occupancy Launch::occupancy() const {
  if (!kernel->is_snippet()) return sim::occupancy(program->target, kernel->registers, lds_bytes, waves_per_group());
  Occupancy fit = sim::occupancy(program->target, kernel->registers, 0, 1);
  fit.groups_per_unit /= waves_per_group();
  return fit;
}

const Buffer& find_buffer(const Launch& launch, const std::string& name_or_index, const Location& location) {
  std::vector<std::string> names;
  for (const Buffer& buffer : launch.buffers) {
    if (buffer.name == name_or_index || std::to_string(buffer.argument) == name_or_index) return buffer;
    names.push_back(buffer.name);
  }
  throw InputError(location, fmt::format("no buffer is named '{}'; {}", name_or_index,
                                         names.empty() ? "this launch has none, so give it some with --launch"
                                                       : fmt::format("the buffers are {}", fmt::join(names, ", "))));
}

void load_program(const isa::Program& program, isa::Memory& memory) {
  for (const isa::Segment& segment : program.segments) {
    const uint64_t size = std::max<uint64_t>(segment.size, segment.bytes.size());
    if (size == 0) continue;
    std::ranges::copy(segment.bytes, memory.allocate_at(segment.name, segment.address, size, segment.writable).bytes);
  }
}

Launch prepare_launch(const isa::Program& program, const LaunchRequest& request, isa::Memory& memory) {
  Launch launch{.program = &program,
                .kernel = &program.find_kernel(request.kernel),
                .waves = request.waves,
                .iterations = request.iterations,
                .random_seed = request.random_seed};
  if (request.iterations != 1 && !launch.kernel->is_snippet()) {
    throw InputError({program.path}, fmt::format("--iterations repeats a snippet, but '{}' is a kernel with a "
                                                 "descriptor; use --warm or a larger --grid",
                                                 launch.kernel->name));
  }
  launch.assumptions = request.assumptions;
  if (launch.kernel->is_snippet() || request.open_memory) memory.open_everywhere();
  load_program(program, memory);
  choose_shape(request, launch);
  bind_arguments(request, launch, memory);
  check_fit(request, launch);
  choose_presets(request, launch);
  return launch;
}

}  // namespace gcnsim::sim
