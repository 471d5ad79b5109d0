#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "isa/memory.hpp"
#include "isa/program.hpp"
#include "sim/launch/element_type.hpp"
#include "sim/occupancy.hpp"

namespace gcnsim::sim {

using Dimensions = std::array<uint32_t, 3>;

// A caller's array as it was at one moment. Every run of a launch starts from it, so requests share it.
using Snapshot = std::vector<uint8_t>;

// One explicit kernel argument, as a launch file or --arg gives it.
struct Argument {
  enum class Kind : uint8_t { unset, value, buffer, lds };
  enum class Fill : uint8_t { zero, iota, random, constant, contents, file, snapshot };

  Kind kind = Kind::unset;  // an unset one is assumed from the metadata
  std::string name;
  ElementType type = ElementType::u32;
  // A value's bytes; the one element that Fill::constant repeats; or the whole of Fill::contents.
  std::vector<uint8_t> bytes;
  std::string file;                 // read straight into the buffer, so that a large one is in memory only once
  uint64_t count = 0;               // a buffer's elements; the bytes behind an LDS pointer
  std::optional<uint64_t> address;  // where a buffer must lie, because other data points into it
  Fill fill = Fill::zero;
  uint64_t seed = 0;
  Location location;
  std::optional<uint32_t> offset;  // in the kernarg segment
  std::string untyped;             // of an unset one: a value, which takes its parameter's type
  std::shared_ptr<const Snapshot> snapshot;
};

// What a snippet's scalar registers start with, since it has no descriptor to say so.
struct Preset {
  enum class Kind : uint8_t { value, kernarg, group_x, group_y, group_z, buffer };

  isa::RegisterRange registers;
  Kind kind = Kind::value;
  uint64_t value = 0;
  std::string buffer;  // by name or index: its address in a pair, or its descriptor in four registers
  Location location;
};

// What the user asked for. Whatever is left out is assumed, and the Launch says so.
struct LaunchRequest {
  std::string kernel;
  std::optional<Dimensions> grid;  // in workgroups
  std::optional<Dimensions> block;
  uint32_t dynamic_lds = 0;
  std::optional<std::vector<Argument>> arguments;
  std::vector<Argument> buffers;    // further buffers, that are not arguments
  std::vector<Argument> variables;  // contents for the program's own data symbols, by name
  std::optional<std::vector<Preset>> presets;
  std::vector<std::string> argument_overrides;  // NAME_OR_INDEX=VALUE
  uint32_t waves = 0;                           // not 0: this many waves, on one compute unit
  uint32_t iterations = 1;                      // of a snippet
  // Not 0: assumed buffers, and a snippet's memory-independent registers, get random contents from this seed.
  uint64_t random_seed = 0;
  Location location;  // of the arguments
  Location block_location;
  bool keyed = false;        // `arguments` go by name or offset, even if there is one for each parameter
  bool open_memory = false;  // what lies outside the buffers reads 0, and may be written
  // Names and types for the first parameters, from a file beside the code.
  std::vector<isa::Parameter> declared;
  std::vector<std::string> assumptions;
  uint64_t assumed_integer = 0;  // for the integers that are not given; 0 is the number of work-items
  // By name or index, in place of entries of `arguments`. `argument_overrides` come after them.
  std::vector<std::pair<std::string, Argument>> given;
};

// A buffer that the launch made, for --dump and for comparing results.
struct Buffer {
  std::string name;
  uint32_t argument = 0;
  ElementType type = ElementType::u32;
  uint64_t address = 0;
  uint64_t size = 0;                         // bytes
  std::shared_ptr<const Snapshot> snapshot;  // that it was filled from
};

// A kernel, ready to start. It refers to a Program and to a Memory's contents, and owns neither.
struct Launch {
  const isa::Program* program = nullptr;
  const isa::Kernel* kernel = nullptr;
  Dimensions grid{1, 1, 1};
  Dimensions block{isa::kLanes, 1, 1};
  uint32_t lds_bytes = 0;  // static and dynamic
  uint32_t waves = 0;      // not 0: only the first so many waves run, all on one compute unit
  uint32_t iterations = 1;
  uint64_t random_seed = 0;
  uint64_t hostcall_buffer = 0;  // not 0: the host answers the waves' calls from RunOptions::progress
  // The explicit arguments at their offsets. The simulator adds the hidden ones and the dispatch packet.
  std::vector<uint8_t> arguments;
  std::vector<Buffer> buffers;
  std::vector<Preset> presets;  // none is of Kind::buffer
  std::vector<std::string> assumptions;
  bool assumed_arguments = false;
  bool numbers_work_items = true;  // otherwise v0 is the lane's number in every wave

  uint32_t block_size() const { return block[0] * block[1] * block[2]; }
  uint32_t waves_per_group() const { return (block_size() + isa::kLanes - 1) / isa::kLanes; }
  uint64_t group_count() const { return uint64_t{grid[0]} * grid[1] * grid[2]; }
  uint64_t wave_count() const { return waves != 0 ? waves : group_count() * waves_per_group(); }
  // With --waves these are fewer than the grid has, and the last may be short.
  uint64_t groups_run() const { return (wave_count() + waves_per_group() - 1) / waves_per_group(); }
  uint32_t waves_in_group(uint64_t group) const {
    return std::min<uint64_t>(waves_per_group(), wave_count() - group * waves_per_group());
  }
  Occupancy occupancy() const;
};

// Reads a launch file. fp8 and bf8 are the formats of `target`. Throws an InputError.
LaunchRequest parse_launch_file(const std::string& text, const std::string& path, const isa::Target& target = {});

// The buffer of that name or argument index. Otherwise an InputError lists the choices.
const Buffer& find_buffer(const Launch& launch, const std::string& name_or_index, const Location& location = {});

// Copies the program's segments into `memory`.
void load_program(const isa::Program& program, isa::Memory& memory);

// Loads the program, makes the buffers in `memory`, and lays out the arguments. The same request gives the same
// addresses and contents, whatever the order of the program's instructions. Throws an InputError.
Launch prepare_launch(const isa::Program& program, const LaunchRequest& request, isa::Memory& memory);

}  // namespace gcnsim::sim
