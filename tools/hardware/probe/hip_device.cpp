#include "tools/hardware/probe/hip_device.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "isa/reader/linker.hpp"
#include "tools/hardware/hip_abi.hpp"

namespace gcnsim::probe {
namespace {

void* open_hip() {
  const char* root = std::getenv("ROCM_PATH");
  for (const std::string& folder : {std::string(), fmt::format("{}/lib/", root != nullptr ? root : "/opt/rocm")}) {
    for (const char* version : {"", ".6", ".5", ".7"}) {
      if (void* library = dlopen((folder + "libamdhip64.so" + version).c_str(), RTLD_NOW)) return library;
    }
  }
  throw InputError(
      "`gcnsim probe` times kernels on a real AMD GPU, but ROCm's libamdhip64.so cannot be loaded; install ROCm, or "
      "set "
      "ROCM_PATH");
}

// "6.3.42134".
std::string version_text(int version) {
  return fmt::format("{}.{}.{}", version / 10'000'000, version / 100'000 % 100, version % 100'000);
}

}  // namespace

// Device addresses go as 64-bit integers, which the C calling conventions of 64-bit Linux pass as they do pointers.
template <class... Arguments>
int HipDevice::attempt(const char* function, Arguments... arguments) const {
  void* address = dlsym(library_, function);
  if (address == nullptr) throw InputError(fmt::format("this HIP runtime has no {}; use ROCm 5, 6 or 7", function));
  return reinterpret_cast<int (*)(Arguments...)>(address)(arguments...);
}

template <class... Arguments>
void HipDevice::call(const char* function, Arguments... arguments) const {
  const int status = attempt(function, arguments...);
  if (status == 0) return;
  const auto name = reinterpret_cast<const char* (*)(int)>(dlsym(library_, "hipGetErrorName"));
  throw InputError(fmt::format("{} failed with {}, so nothing was measured", function, name(status)));
}

HipDevice::HipDevice(int number) : library_(open_hip()) {
  int count = 0;
  if (attempt("hipGetDeviceCount", &count) != 0 || count == 0) {
    throw InputError(
        "`gcnsim probe` times kernels on a real AMD GPU, but HIP finds none; check that `rocminfo` lists yours, and "
        "that "
        "you may open /dev/kfd");
  }
  if (number >= count) throw InputError(fmt::format("there is no device {}; HIP has 0 to {}", number, count - 1));
  call("hipSetDevice", number);
  describe(number);
  call("hipEventCreate", &start_);
  call("hipEventCreate", &stop_);
}

HipDevice::~HipDevice() {
  const auto release = [&](const char* function, auto object) {
    void* address = dlsym(library_, function);
    if (object && address != nullptr) reinterpret_cast<int (*)(decltype(object))>(address)(object);
  };
  for (const uint64_t address : allocations_) release("hipFree", address);
  for (void* event : {start_, stop_}) release("hipEventDestroy", event);
  release("hipModuleUnload", module_);
}

void HipDevice::describe(int number) {
  const bool newer = dlsym(library_, "hipGetDevicePropertiesR0600") != nullptr;
  // With room to spare, should some release have added fields.
  std::vector<char> properties(2 * hip::kPropertiesBytes[hip::kRocm6]);
  call(newer ? "hipGetDevicePropertiesR0600" : "hipGetDeviceProperties", properties.data(), number);
  card_.name = properties.data();
  card_.target = isa::parse_target(&properties[hip::kArchNameOffset[newer ? hip::kRocm6 : hip::kRocm5]]);
  int value = 0;
  call("hipDeviceGetAttribute", &card_.compute_units, hip::attribute_number("MultiprocessorCount"), number);
  call("hipDeviceGetAttribute", &value, hip::attribute_number("ClockRate"), number);
  card_.clock_mhz = value / 1e3;
  call("hipDriverGetVersion", &value);
  card_.driver = version_text(value);
  call("hipRuntimeGetVersion", &value);
  card_.runtime = version_text(value);
  card_.simulated =
      dlsym(RTLD_DEFAULT, "gcnsimSimulatedGpu") != nullptr || dlsym(library_, "gcnsimSimulatedGpu") != nullptr;
}

void HipDevice::load(const std::string& source) {
  load_code_object(isa::make_code_object(source, "probe.s", {.trusted = true}));
}

void HipDevice::load_code_object(std::string bytes) {
  if (module_ != nullptr) call("hipModuleUnload", std::exchange(module_, nullptr));
  code_object_ = std::move(bytes);
  call("hipModuleLoadData", &module_, code_object_.data());
}

uint64_t HipDevice::allocate(uint64_t size) {
  uint64_t address = 0;
  call("hipMalloc", &address, size);
  return allocations_.emplace_back(address);
}

uint64_t HipDevice::variable_address(const std::string& name) {
  uint64_t address = 0;
  size_t size = 0;
  call("hipModuleGetGlobal", &address, &size, module_, name.c_str());
  return address;
}

void HipDevice::read(uint64_t address, std::span<uint8_t> bytes) {
  call("hipMemcpy", bytes.data(), address, bytes.size(), hip::kCopyDeviceToHost);
}

void HipDevice::write(uint64_t address, std::span<const uint8_t> bytes) {
  call("hipMemcpy", address, bytes.data(), bytes.size(), hip::kCopyHostToDevice);
}

double HipDevice::run(const Dispatch& dispatch) {
  void* function = nullptr;
  call("hipModuleGetFunction", &function, module_, dispatch.kernel.c_str());
  // The runtime copies the whole kernarg segment out of this buffer, hidden arguments and all.
  constexpr size_t kHiddenBytes = 512;
  std::vector<uint8_t> arguments = dispatch.arguments;
  size_t size = arguments.size();
  arguments.resize(size + kHiddenBytes);
  uintptr_t extra[] = {hip::kExtraBuffer, reinterpret_cast<uintptr_t>(arguments.data()), hip::kExtraSize,
                       reinterpret_cast<uintptr_t>(&size), hip::kExtraEnd};
  void* const none = nullptr;
  call("hipEventRecord", start_, none);
  call("hipModuleLaunchKernel", function, dispatch.grid[0], dispatch.grid[1], dispatch.grid[2], dispatch.block[0],
       dispatch.block[1], dispatch.block[2], dispatch.dynamic_lds, none, none, &extra[0]);
  call("hipEventRecord", stop_, none);
  call("hipEventSynchronize", stop_);
  float milliseconds = 0;
  call("hipEventElapsedTime", &milliseconds, start_, stop_);
  return milliseconds * 1e6;
}

}  // namespace gcnsim::probe
