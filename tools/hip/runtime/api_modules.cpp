// Modules: those that a program's constructors register, as clang's CGCUDANV.cpp emits the calls, and those that it
// loads itself. Also what can be asked about their kernels.

#include <dlfcn.h>
#include <fmt/format.h>

#include <cstring>
#include <filesystem>

#include "tools/hip/journal.hpp"
#include "tools/hip/runtime/runtime.hpp"
#include "tools/report/named_files.hpp"

namespace gcnsim::hip {
namespace {

struct FatBinary {
  uint32_t magic;
  uint32_t version;
  const void* image;
};

std::string file_that_holds(const void* address) {
  Dl_info info{};
  return dladdr(address, &info) != 0 ? std::filesystem::path(info.dli_fname).filename() : "module";
}

// The program asked for this one by itself, so it can be told of a failure and try another.
Module& load_module(Runtime& runtime, const std::string& name, const std::function<std::string_view()>& image) {
  Module* module = nullptr;
  try {
    module = &runtime.modules.emplace_back(name, image());
    module->keep_copy();
    return runtime.loaded(*module);
  } catch (const InputError& error) {
    if (module != nullptr) runtime.remove(*module);
    const bool wrong_target = error.message().find("gfx") != std::string::npos;
    throw Failure{wrong_target ? Status::no_binary_for_gpu : Status::invalid_image, name + ": " + error.message()};
  }
}

Function* handle_for(Runtime& runtime, Function& function) { return runtime.functions[&function] = &function; }

uint32_t most_dynamic_lds(Runtime& runtime, const isa::Kernel& kernel) {
  return runtime.gpu().target.features().group_lds_bytes - kernel.descriptor->lds_bytes;
}

FunctionAttributes attributes_of_kernel(Runtime& runtime, const void* handle) {
  const isa::Kernel& kernel = runtime.kernel_of(runtime.function_at(handle));
  return {.scratch_bytes = kernel.descriptor->scratch_bytes,
          .max_dynamic_lds_bytes = static_cast<int32_t>(most_dynamic_lds(runtime, kernel)),
          .max_block_size = static_cast<int32_t>(kernel.max_block_size),
          .registers = static_cast<int32_t>(kernel.registers.vgprs),
          .lds_bytes = kernel.descriptor->lds_bytes};
}

int groups_per_unit(Runtime& runtime, const isa::Kernel& kernel, int block_size, size_t dynamic_lds) {
  require(block_size > 0);
  if (std::cmp_greater(block_size, kernel.max_block_size) || dynamic_lds > most_dynamic_lds(runtime, kernel)) {
    return 0;
  }
  const uint32_t lds_bytes = kernel.descriptor->lds_bytes + dynamic_lds;
  const uint32_t waves = (block_size + isa::kLanes - 1) / isa::kLanes;
  return sim::occupancy(runtime.gpu().target, kernel.registers, lds_bytes, waves).groups_per_unit;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier): the names are clang's.
GCNSIM_HIP_API Module* __hipRegisterFatBinary(const FatBinary* wrapper) {
  Module* module = nullptr;
  serve(__func__, [&](Runtime& runtime) {
    const std::string name = file_that_holds(wrapper);
    module = &runtime.modules.emplace_back(name, Module::image_at(wrapper->image, name));
    runtime.watches_exit = false;
  });
  return module;
}

GCNSIM_HIP_API void __hipUnregisterFatBinary(Module* module) {
  // Another thread may be running one of its kernels, or about to.
  if (is_exiting()) return;
  serve(__func__, [&](Runtime& runtime) { runtime.remove(runtime.module_at(module)); });
}

GCNSIM_HIP_API void __hipRegisterFunction(Module* module, const void* stub, const char* /*function*/,
                                          const char* name) {
  serve(__func__, [&](Runtime& runtime) { runtime.functions.try_emplace(stub, &module->function(name)); });
}

GCNSIM_HIP_API void __hipRegisterVar(Module* module, const void* shadow, const char* name) {
  serve(__func__, [&](Runtime& runtime) { runtime.variables.try_emplace(shadow, Variable{module, name}); });
}

GCNSIM_HIP_API void __hipRegisterManagedVar(Module* module, void** pointer, const void* initial, const char* name,
                                            size_t size) {
  serve(__func__, [&](Runtime& runtime) {
    // Each source file that defines an inline variable registers it.
    if (*pointer == nullptr) {
      *pointer = runtime.heap.allocate(Allocation::Kind::permanent, size);
      std::memcpy(*pointer, initial, size);
    }
    module->add_managed_variable(name, address_of(*pointer));
  });
}
// NOLINTEND(bugprone-reserved-identifier)

GCNSIM_HIP_API Status hipModuleLoadData(Module** module, const char* image) {
  return serve(__func__, [&](Runtime& runtime) {
    pointee(module) = &load_module(runtime, "module", [&] { return Module::image_at(&pointee(image), "module"); });
  });
}

// The options are for NVIDIA's compiler, and ROCm ignores them too.
GCNSIM_HIP_API Status hipModuleLoadDataEx(Module** module, const char* image) {
  return hipModuleLoadData(module, image);
}

GCNSIM_HIP_API Status hipModuleLoad(Module** module, const char* path) {
  return serve(__func__, [&](Runtime& runtime) {
    std::error_code problem;
    require(std::filesystem::is_regular_file(&pointee(path), problem), Status::file_not_found);
    tools::note_input(path);
    append_module(runtime.settings.journal, std::filesystem::absolute(path));
    std::string content;
    pointee(module) = &load_module(runtime, path, [&] { return std::string_view(content = isa::read_file(path)); });
  });
}

GCNSIM_HIP_API Status hipModuleUnload(Module* module) {
  return serve(__func__, [&](Runtime& runtime) { runtime.remove(runtime.module_at(module)); });
}

GCNSIM_HIP_API Status hipModuleGetFunction(Function** function, Module* module, const char* name) {
  return serve(__func__, [&](Runtime& runtime) {
    require(runtime.loaded(runtime.module_at(module)).find_kernel(&pointee(name)) != nullptr, Status::not_found);
    pointee(function) = handle_for(runtime, module->function(name));
  });
}

GCNSIM_HIP_API Status hipModuleGetFunctionCount(unsigned* count, Module* module) {
  return serve(__func__, [&](Runtime& runtime) {
    const std::vector<isa::Kernel>& kernels = runtime.loaded(runtime.module_at(module)).program().kernels;
    pointee(count) = std::ranges::count(kernels, false, &isa::Kernel::is_snippet);
  });
}

// With one device, a library is a module, and its kernels are functions.
GCNSIM_HIP_API Status hipModuleLoadFatBinary(Module** module, const char* image) {
  return hipModuleLoadData(module, image);
}
GCNSIM_HIP_API Status hipLibraryLoadData(Module** library, const char* image) {
  return hipModuleLoadData(library, image);
}
GCNSIM_HIP_API Status hipLibraryLoadFromFile(Module** library, const char* path) {
  return hipModuleLoad(library, path);
}
GCNSIM_HIP_API Status hipLibraryUnload(Module* library) { return hipModuleUnload(library); }
GCNSIM_HIP_API Status hipLibraryGetKernel(Function** kernel, Module* library, const char* name) {
  return hipModuleGetFunction(kernel, library, name);
}
GCNSIM_HIP_API Status hipLibraryGetKernelCount(unsigned* count, Module* library) {
  return hipModuleGetFunctionCount(count, library);
}

GCNSIM_HIP_API Status hipGetFuncBySymbol(Function** function, const void* stub) {
  return serve(__func__, [&](Runtime& runtime) { pointee(function) = handle_for(runtime, runtime.function_at(stub)); });
}

GCNSIM_HIP_API Status hipModuleGetGlobal(void** pointer, size_t* size, Module* module, const char* name) {
  return serve(__func__, [&](Runtime& runtime) {
    const isa::Symbol* symbol = runtime.loaded(runtime.module_at(module)).find_variable(&pointee(name));
    require(symbol != nullptr, Status::not_found);
    if (pointer != nullptr) *pointer = as_pointer(symbol->address);
    if (size != nullptr) *size = symbol->size;
  });
}

GCNSIM_HIP_API const char* hipKernelNameRef(const void* handle) {
  const char* name = nullptr;
  serve(__func__, [&](Runtime& runtime) { name = runtime.function_at(handle).name.c_str(); });
  return name;
}

GCNSIM_HIP_API const char* hipKernelNameRefByPtr(const void* stub) { return hipKernelNameRef(stub); }

GCNSIM_HIP_API Status hipFuncGetAttributes(FunctionAttributes* attributes, const void* stub) {
  return serve(__func__, [&](Runtime& runtime) { pointee(attributes) = attributes_of_kernel(runtime, stub); });
}

GCNSIM_HIP_API Status hipFuncGetAttribute(int* value, unsigned attribute, const void* handle) {
  return serve(__func__, [&](Runtime& runtime) {
    const FunctionAttributes all = attributes_of_kernel(runtime, handle);
    // In the order of hipFunction_attribute.
    const int64_t values[] = {all.max_block_size,
                              static_cast<int64_t>(all.lds_bytes),
                              static_cast<int64_t>(all.constant_bytes),
                              static_cast<int64_t>(all.scratch_bytes),
                              all.registers,
                              all.ptx_version,
                              all.binary_version,
                              all.cache_mode,
                              all.max_dynamic_lds_bytes,
                              all.carveout};
    require(attribute < std::size(values));
    pointee(value) = values[attribute];
  });
}

// These three are hints for NVIDIA's GPUs.
GCNSIM_HIP_API Status hipFuncSetAttribute(const void* stub) {
  return serve(__func__, [&](Runtime& runtime) { runtime.function_at(stub); });
}
GCNSIM_HIP_API Status hipFuncSetCacheConfig(const void* stub) { return hipFuncSetAttribute(stub); }
GCNSIM_HIP_API Status hipFuncSetSharedMemConfig(const void* stub) { return hipFuncSetAttribute(stub); }

GCNSIM_HIP_API Status hipOccupancyMaxActiveBlocksPerMultiprocessor(int* groups, const void* handle, int block_size,
                                                                   size_t dynamic_lds) {
  return serve(__func__, [&](Runtime& runtime) {
    pointee(groups) = groups_per_unit(runtime, runtime.kernel_of(runtime.function_at(handle)), block_size, dynamic_lds);
  });
}

// The largest of the blocks that keep most waves resident.
GCNSIM_HIP_API Status hipOccupancyMaxPotentialBlockSize(int* grid, int* block_size, const void* handle,
                                                        size_t dynamic_lds, int limit) {
  return serve(__func__, [&](Runtime& runtime) {
    const isa::Kernel& kernel = runtime.kernel_of(runtime.function_at(handle));
    const int largest = std::min<uint32_t>(limit > 0 ? limit : INT32_MAX, kernel.max_block_size);
    int most_resident = -1;
    for (int size = std::min(largest, isa::kLanes); size <= largest; size += isa::kLanes) {
      const int groups = groups_per_unit(runtime, kernel, size, dynamic_lds);
      if (groups * size < most_resident) continue;
      most_resident = groups * size;
      pointee(block_size) = size;
      pointee(grid) = groups * runtime.gpu().compute_units;
    }
  });
}

// A stub serves as a handle, and the only flag concerns NVIDIA's caches.
GCNSIM_HIP_API Status hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int*, const void*, int, size_t)
    __attribute__((alias("hipOccupancyMaxActiveBlocksPerMultiprocessor")));
GCNSIM_HIP_API Status hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int*, const void*, int, size_t)
    __attribute__((alias("hipOccupancyMaxActiveBlocksPerMultiprocessor")));
GCNSIM_HIP_API Status hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int*, const void*, int, size_t)
    __attribute__((alias("hipOccupancyMaxActiveBlocksPerMultiprocessor")));
GCNSIM_HIP_API Status hipModuleOccupancyMaxPotentialBlockSize(int*, int*, const void*, size_t, int)
    __attribute__((alias("hipOccupancyMaxPotentialBlockSize")));
GCNSIM_HIP_API Status hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int*, int*, const void*, size_t, int)
    __attribute__((alias("hipOccupancyMaxPotentialBlockSize")));

}  // namespace gcnsim::hip
