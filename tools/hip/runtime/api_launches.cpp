// The ways to launch a kernel.

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <tuple>

#include "tools/hip/runtime/launcher.hpp"

namespace gcnsim::hip {
namespace {

// What stands between <<< and >>>.
struct Configuration {
  Dim3 grid;
  Dim3 block;
  size_t dynamic_lds;
  Stream* stream;
};

// A kernel's arguments may themselves launch kernels.
thread_local std::vector<Configuration> configurations;

struct Request {
  const void* function;
  Configuration shape;
  void** pointers = nullptr;  // to each argument
  void** extra = nullptr;     // or keys and values that give them as one buffer
  Event* start = nullptr;
  Event* stop = nullptr;
};

std::span<const uint8_t> packed_arguments(void** extra) {
  const uint8_t* buffer = nullptr;
  const size_t* size = nullptr;
  for (; address_of(extra[0]) != kExtraEnd; extra += 2) {
    require(address_of(extra[0]) == kExtraBuffer || address_of(extra[0]) == kExtraSize);
    if (address_of(extra[0]) == kExtraBuffer) buffer = static_cast<const uint8_t*>(extra[1]);
    if (address_of(extra[0]) == kExtraSize) size = static_cast<const size_t*>(extra[1]);
  }
  require(buffer != nullptr || pointee(size) == 0);
  return {buffer, pointee(size)};
}

std::vector<uint8_t> argument_bytes(const Heap& heap, const isa::Kernel& kernel, const Request& request) {
  require(request.pointers == nullptr || request.extra == nullptr);
  std::vector<uint8_t> bytes;
  if (request.extra != nullptr) std::ranges::copy(packed_arguments(request.extra), std::back_inserter(bytes));
  size_t index = 0;
  for (const isa::Parameter& parameter : kernel.parameters) {
    if (parameter.kind.starts_with("hidden_")) continue;
    bytes.resize(std::max<size_t>(bytes.size(), parameter.offset + parameter.size));
    uint8_t* place = bytes.data() + parameter.offset;
    if (request.extra == nullptr) {
      require(request.pointers != nullptr && request.pointers[index] != nullptr);
      std::memcpy(place, request.pointers[index++], parameter.size);
    }
    if (uint64_t pointer = 0; parameter.kind == "global_buffer" && parameter.size == sizeof pointer) {
      std::memcpy(&pointer, place, sizeof pointer);
      pointer = heap.device_address(pointer);
      std::memcpy(place, &pointer, sizeof pointer);
    }
  }
  return bytes;
}

// Programs often do not look at a launch's result, so each refusal is explained.
void check_shape(const sim::Launch& launch, size_t dynamic_lds) {
  const auto refuse_if = [&](bool wrong, Status status, std::string_view why) {
    if (!wrong) return;
    throw Failure{status, fmt::format("'{}' was not launched with {} blocks of {}: {}", launch.kernel->demangled_name,
                                      fmt::join(launch.grid, "x"), fmt::join(launch.block, "x"), why)};
  };
  const auto product = [](const sim::Dimensions& size) { return 1.0 * size[0] * size[1] * size[2]; };
  refuse_if(product(launch.grid) * product(launch.block) == 0, Status::invalid_configuration, "a size is 0");
  refuse_if(product(launch.block) > 1024, Status::invalid_configuration, "a block has at most 1024 threads");
  for (size_t axis = 0; axis < launch.grid.size(); ++axis) {
    refuse_if(1.0 * launch.grid[axis] * launch.block[axis] > UINT32_MAX || product(launch.grid) > UINT32_MAX,
              Status::invalid_configuration, "the grid passes the hardware's limit of 2^32");
  }
  refuse_if(launch.block_size() > launch.kernel->max_block_size, Status::launch_failure,
            "the block is larger than the kernel's __launch_bounds__");
  const uint32_t most_lds = launch.program->target.features().group_lds_bytes;
  refuse_if(1.0 * dynamic_lds + launch.kernel->descriptor->lds_bytes > most_lds, Status::invalid_value,
            fmt::format("a block has at most {} KiB of shared memory", most_lds >> 10));
  refuse_if(launch.occupancy().groups_per_unit == 0, Status::out_of_resources,
            "the block's registers do not fit in a compute unit");
}

Status submit(const char* name, const Request& request) {
  return serve(name, request.shape.stream, [&](Runtime& runtime) {
    Function& function = runtime.function_at(request.function);
    const isa::Kernel& kernel = runtime.kernel_of(function);
    const Configuration& shape = request.shape;
    const sim::Launch launch{.program = &function.module->program(),
                             .kernel = &kernel,
                             .grid = {shape.grid.x, shape.grid.y, shape.grid.z},
                             .block = {shape.block.x, shape.block.y, shape.block.z},
                             .lds_bytes = static_cast<uint32_t>(kernel.descriptor->lds_bytes + shape.dynamic_lds),
                             .arguments = argument_bytes(runtime.heap, kernel, request)};
    check_shape(launch, shape.dynamic_lds);
    if (request.start != nullptr) runtime.events.at(request.start).time = runtime.clock;
    run_launch(runtime, function, launch);
    if (request.stop != nullptr) runtime.events.at(request.stop).time = runtime.clock;
    // In ROCm 5 and 6 a launch that succeeds replaces an earlier error, and programs check launches that way.
    if (linked_release() < 7) last_error() = Status::success;
  });
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the names are clang's.
GCNSIM_HIP_API Status __hipPushCallConfiguration(Dim3 grid, Dim3 block, size_t dynamic_lds, Stream* stream) {
  configurations.push_back({grid, block, dynamic_lds, stream});
  return Status::success;
}

GCNSIM_HIP_API Status __hipPopCallConfiguration(Dim3* grid, Dim3* block, size_t* dynamic_lds, Stream** stream) {
  if (configurations.empty()) return last_error() = Status::missing_configuration;
  const Configuration& top = configurations.back();
  std::tie(*grid, *block, *dynamic_lds, *stream) = std::tie(top.grid, top.block, top.dynamic_lds, top.stream);
  configurations.pop_back();
  return Status::success;
}
// NOLINTEND(bugprone-reserved-identifier)

GCNSIM_HIP_API Status hipLaunchKernel(const void* stub, Dim3 grid, Dim3 block, void** pointers, size_t dynamic_lds,
                                      Stream* stream) {
  return submit(__func__, {stub, {grid, block, dynamic_lds, stream}, pointers});
}

GCNSIM_HIP_API Status hipExtLaunchKernel(const void* stub, Dim3 grid, Dim3 block, void** pointers, size_t dynamic_lds,
                                         Stream* stream, Event* start, Event* stop) {
  return submit(__func__, {stub, {grid, block, dynamic_lds, stream}, pointers, nullptr, start, stop});
}

GCNSIM_HIP_API Status hipModuleLaunchKernel(Function* function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                                            unsigned block_x, unsigned block_y, unsigned block_z, unsigned dynamic_lds,
                                            Stream* stream, void** pointers, void** extra) {
  return submit(
      __func__,
      {function, {{grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, dynamic_lds, stream}, pointers, extra});
}

// Its other attributes are hints.
GCNSIM_HIP_API Status hipLaunchKernelExC(const LaunchConfiguration* configuration, const void* stub, void** pointers) {
  const Status status = serve(__func__, [&](Runtime&) {
    for (const LaunchAttribute& attribute :
         std::span(pointee(configuration).attributes, configuration->attribute_count)) {
      if (attribute.id == kCooperativeAttribute && attribute.value[0] != 0)
        throw Failure{Status::not_supported, "a cooperative launch is not supported"};
    }
  });
  if (status != Status::success) return status;
  return hipLaunchKernel(stub, configuration->grid, configuration->block, pointers, configuration->dynamic_lds,
                         static_cast<Stream*>(configuration->stream));
}

// This one counts its grid in threads.
GCNSIM_HIP_API Status hipExtModuleLaunchKernel(Function* function, uint32_t threads_x, uint32_t threads_y,
                                               uint32_t threads_z, uint32_t block_x, uint32_t block_y, uint32_t block_z,
                                               size_t dynamic_lds, Stream* stream, void** pointers, void** extra,
                                               Event* start, Event* stop) {
  Dim3 grid{};
  const Status status = serve(__func__, [&](Runtime&) {
    require(block_x != 0 && block_y != 0 && block_z != 0, Status::invalid_configuration);
    if (threads_x % block_x != 0 || threads_y % block_y != 0 || threads_z % block_z != 0) {
      throw Failure{Status::not_supported, "a grid that ends in a partial block is not supported; round it up"};
    }
    grid = {threads_x / block_x, threads_y / block_y, threads_z / block_z};
  });
  if (status != Status::success) return status;
  return submit(__func__,
                {function, {grid, {block_x, block_y, block_z}, dynamic_lds, stream}, pointers, extra, start, stop});
}

// hip_ext.h declares it with C++ linkage.
GCNSIM_HIP_API decltype(hipExtModuleLaunchKernel) ext_module_launch_kernel asm(
    "_Z24hipExtModuleLaunchKernelP18ihipModuleSymbol_tjjjjjjmP12ihipStream_tPPvS4_P11ihipEvent_tS6_j")
    __attribute__((alias("hipExtModuleLaunchKernel")));

}  // namespace gcnsim::hip
