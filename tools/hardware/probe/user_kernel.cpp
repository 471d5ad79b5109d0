#include "tools/hardware/probe/user_kernel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>

#include "isa/reader/linker.hpp"
#include "tools/hardware/probe/calibration.hpp"
#include "tools/report/named_files.hpp"

namespace gcnsim::probe {
namespace {

using Contents = std::map<std::string, std::vector<uint8_t>>;  // by buffer

void check_runnable(const sim::Launch& launch) {
  const isa::Kernel& kernel = *launch.kernel;
  const auto refuse = [&](const char* why) { throw InputError({launch.program->path}, why); };
  if (kernel.is_snippet() || kernel.descriptor->abi != isa::Abi::hsa || !kernel.has_metadata) {
    refuse("HIP runs only kernels that have an .amdhsa_kernel descriptor and .amdgpu_metadata, as a compiler writes");
  }
  if (launch.assumed_arguments) refuse("assumed arguments are not safe on a real GPU; give them all with --launch");
  if (launch.waves != 0) refuse("a real GPU cannot be told to use one compute unit; give --grid instead of --waves");
  if (std::ranges::count(kernel.parameters, "dynamic_shared_pointer", &isa::Parameter::kind) != 0) {
    refuse("HIP cannot pass a pointer to LDS as an argument; use a static or an extern __shared__ array");
  }
}

// Where the buffers lie on the device, which both versions share.
class Placement {
 public:
  explicit Placement(HipDevice& device) : device_(device) {}

  void place(const tools::Job& job, const sim::Launch& launch) {
    moves_.clear();
    for (const sim::Buffer& buffer : launch.buffers) {
      uint64_t& address = addresses_[{buffer.name, buffer.size}];
      if (address == 0) address = device_.allocate(std::max<uint64_t>(buffer.size, 1));
      moves_.push_back({buffer, address, has_fixed_address(job.request, buffer)});
    }
  }

  uint64_t address(size_t buffer) const { return moves_[buffer].address; }

  // Only a buffer with an `address` can be pointed to from data. Any aligned word within it is taken for a pointer.
  void relocate(std::span<uint8_t> bytes, bool is_pointer = false) const {
    if (!is_pointer && std::ranges::none_of(moves_, &Move::fixed)) return;
    for (size_t at = 0; at + 8 <= bytes.size(); at += 8) {
      uint64_t word = 0;
      std::memcpy(&word, &bytes[at], sizeof word);
      const auto move = std::ranges::find_if(moves_, [&](const Move& candidate) {
        return (is_pointer || candidate.fixed) && word - candidate.buffer.address <= candidate.buffer.size;
      });
      if (move == moves_.end()) continue;
      word += move->address - move->buffer.address;
      std::memcpy(&bytes[at], &word, sizeof word);
    }
  }

 private:
  struct Move {
    sim::Buffer buffer;
    uint64_t address;
    bool fixed;
  };

  static bool has_fixed_address(const sim::LaunchRequest& request, const sim::Buffer& buffer) {
    const auto lists = [&](const std::vector<sim::Argument>& entries) {
      return std::ranges::count(entries, std::optional(buffer.address), &sim::Argument::address) != 0;
    };
    return lists(request.buffers) || (request.arguments && lists(*request.arguments));
  }

  HipDevice& device_;
  std::map<std::pair<std::string, uint64_t>, uint64_t> addresses_;
  std::vector<Move> moves_;
};

std::vector<uint8_t> bytes_for_device(isa::Memory& memory, uint64_t address, uint64_t size,
                                      const Placement& placement) {
  if (size == 0) return {};
  const isa::Memory::Region& region = *memory.find(address, false);
  const uint8_t* first = region.bytes + (address - region.address);
  std::vector<uint8_t> bytes(first, first + size);
  placement.relocate(bytes);
  return bytes;
}

Contents buffer_contents(isa::Memory& memory, const sim::Launch& launch, const Placement& placement) {
  Contents contents;
  for (const sim::Buffer& buffer : launch.buffers) {
    contents[buffer.name] = bytes_for_device(memory, buffer.address, buffer.size, placement);
  }
  return contents;
}

std::vector<std::string> differences(const Contents& first, const Contents& second) {
  std::vector<std::string> names;
  for (const auto& [name, bytes] : first) {
    if (!second.contains(name) || second.at(name) != bytes) names.push_back(name);
  }
  return names;
}

Dispatch dispatch_for(const sim::Launch& launch, const Placement& placement) {
  const isa::Kernel& kernel = *launch.kernel;
  Dispatch dispatch{kernel.name, launch.grid, launch.block, launch.lds_bytes - kernel.descriptor->lds_bytes,
                    launch.arguments};
  for (const isa::Parameter& parameter : kernel.parameters) {
    if (parameter.kind.starts_with("hidden_")) continue;
    placement.relocate(std::span(dispatch.arguments).subspan(parameter.offset, parameter.size),
                       parameter.kind == "global_buffer");
  }
  return dispatch;
}

// What to copy to the device before each launch, by address there.
std::map<uint64_t, std::vector<uint8_t>> initial_state(HipDevice& device, const tools::Job& job,
                                                       const sim::Launch& launch, isa::Memory& memory,
                                                       const Placement& placement) {
  std::map<uint64_t, std::vector<uint8_t>> state;
  for (size_t i = 0; i < launch.buffers.size(); ++i) {
    state[placement.address(i)] =
        bytes_for_device(memory, launch.buffers[i].address, launch.buffers[i].size, placement);
  }
  for (const sim::Argument& variable : job.request.variables) {
    const isa::Symbol& symbol = *std::ranges::find(job.program.symbols, variable.name, &isa::Symbol::name);
    state[device.variable_address(symbol.name)] = bytes_for_device(memory, symbol.address, symbol.size, placement);
  }
  return state;
}

}  // namespace

void time_kernels(HipDevice& device, const std::vector<std::string>& files, const Options& options, int warm_ups,
                  int repeats, Results& results) {
  const sim::Gpu gpu = describe_card(device.card(), options.gpu, tools::assignments(options.figures));
  Options for_card = options;
  for_card.gpu = gpu.target.processor;
  for_card.warm = true;
  Placement placement(device);
  std::vector<Contents> outputs;
  for (const std::string& file : files) {
    const Session session = tools::open_for_command(file, for_card);
    const tools::Job& job = tools::job_of(session);
    isa::Memory memory;
    const sim::Launch launch = sim::prepare_launch(job.program, job.request, memory);
    check_runnable(launch);
    placement.place(job, launch);
    device.load_code_object(isa::make_code_object(job.content, file, job.read_options));
    const auto state = initial_state(device, job, launch, memory, placement);

    KernelResult result{.file = file, .kernel = launch.kernel->name};
    result.model_nanoseconds = gpu.seconds(sim::simulate(gpu, launch, memory, job.run_options).cycles) * 1e9;
    const Contents expected = buffer_contents(memory, launch, placement);

    const Dispatch dispatch = dispatch_for(launch, placement);
    for (int round = -warm_ups; round < repeats; ++round) {
      for (const auto& [address, bytes] : state) device.write(address, bytes);
      const double nanoseconds = device.run(dispatch);
      if (round >= 0) result.nanoseconds.values.push_back(nanoseconds);
    }
    Contents& output = outputs.emplace_back(expected);
    for (size_t i = 0; i < launch.buffers.size(); ++i)
      device.read(placement.address(i), output[launch.buffers[i].name]);
    result.unlike_model = differences(expected, output);
    results.kernels.push_back(std::move(result));
  }
  if (outputs.size() > 1) results.unlike_each_other = differences(outputs.front(), outputs.back());
}

}  // namespace gcnsim::probe
