#include "tools/hip/runtime/runtime.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cfenv>
#include <cstdlib>
#include <mutex>
#include <tuple>
#include <utility>

#include "tools/hip/journal.hpp"
#include "tools/hip/runtime/turns.hpp"
#include "tools/report/exit_status.hpp"

namespace gcnsim::hip {
namespace {

constexpr const char* kDefaultGpu = "mi210";

// Never destroyed, since programs call HIP from their own destructors.
struct Process {
  Turns turns;
  Runtime runtime;
  std::set<std::string> printed;
  std::atomic<bool> exiting = false;
};

thread_local bool in_call = false;
thread_local bool forks_in_launch = false;
thread_local bool called_exit = false;

Process& process();

// The child gets a whole copy of the device, without the other threads' calls. A call may fork too, to assemble.
void before_fork() {
  if (!in_call) forks_in_launch = process().turns.pause();
}

void after_fork_in_parent() {
  if (!in_call) process().turns.resume();
}

void after_fork_in_child() {
  if (in_call) return;
  std::construct_at(&process().turns);
  process().runtime.is_forked = true;
  if (forks_in_launch) process().runtime.abandon_device();
}

Process& process() {
  static auto* const instance = [] {
    auto* const made = new Process;
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
    return made;
  }();
  return *instance;
}

// A launch of another thread goes on until the process is gone. The pause lets a capture finish its files.
void begin_exit(int /*status*/, void* /*argument*/) {
  called_exit = true;
  if (process().exiting.exchange(true) || in_call) return;
  if (process().turns.pause()) {
    std::fputs("gcnsim: warning: the program ended during another thread's launch, which may not be counted\n", stderr);
  }
  process().turns.resume();
}

class CallScope {
 public:
  CallScope() : turn_(process().turns) { in_call = true; }
  CallScope(const CallScope&) = delete;
  CallScope& operator=(const CallScope&) = delete;
  ~CallScope() { in_call = false; }

 private:
  std::scoped_lock<Turns> turn_;
};

// A program built with -ffast-math makes the host flush denormals, which must not reach the simulator.
class DefaultArithmetic {
 public:
  DefaultArithmetic() {
    std::fegetenv(&programs_);
    std::fesetenv(FE_DFL_ENV);
  }
  DefaultArithmetic(const DefaultArithmetic&) = delete;
  DefaultArithmetic& operator=(const DefaultArithmetic&) = delete;
  ~DefaultArithmetic() { std::fesetenv(&programs_); }

 private:
  std::fenv_t programs_{};
};

[[noreturn]] void end_process(const std::string& diagnostic, tools::ExitStatus status) {
  std::fflush(stdout);
  std::fprintf(stderr, "%s\n", diagnostic.c_str());
  _exit(status);
}

void explain(const char* function, const Failure& failure) {
  if (failure.explanation.empty()) return;
  const std::string line = fmt::format("gcnsim: error: {}: {}", function, failure.explanation);
  if (!process().printed.insert(line).second) return;
  std::fprintf(stderr, "%s\n", line.c_str());
  if (failure.status == Status::not_supported) append_refusal(process().runtime.settings.journal, function);
}

Status attempt(const char* function, const std::function<void(Runtime&)>& body) {
  try {
    body(process().runtime);
    return Status::success;
  } catch (const Failure& failure) {
    explain(function, failure);
    return last_error() = failure.status;
  }
}

}  // namespace

const sim::Gpu& Runtime::gpu() {
  if (gpu_) return *gpu_;
  sim::Gpu chosen = sim::load_gpu(settings.gpu.empty() ? kDefaultGpu : settings.gpu);
  if (settings.gpu.empty() && !modules.empty()) {
    try {
      chosen = sim::gpu_for(isa::parse_target(modules.back().code_object({}).target_name));
    } catch (const InputError& unsupported) {
      throw InputError({modules.back().name()}, unsupported.message());
    }
  }
  for (const std::string& figure : settings.figures) sim::set_figure(chosen, figure);
  return gpu_.emplace(std::move(chosen));
}

sim::Device& Runtime::device() {
  if (!device_) device_ = std::make_unique<sim::Device>(gpu());
  return *device_;
}

void Runtime::abandon_device() { std::ignore = device_.release(); }

Module& Runtime::loaded(Module& module) {
  if (module.is_loaded()) return module;
  module.load(gpu(), next_module_address_, heap.memory());
  // The second half is for rescheduled kernels.
  next_module_address_ += 2 * module.extent();
  return module;
}

Module& Runtime::module_at(const void* handle) {
  // Registration always names the newest.
  const auto found =
      std::find_if(modules.rbegin(), modules.rend(), [&](const Module& module) { return &module == handle; });
  require(found != modules.rend(), Status::invalid_handle);
  return *found;
}

void Runtime::remove(Module& module) {
  module.unload(heap.memory());
  std::erase_if(functions, [&](const auto& entry) { return entry.second->module == &module; });
  std::erase_if(variables, [&](const auto& entry) { return entry.second.module == &module; });
  modules.remove_if([&](const Module& other) { return &other == &module; });
}

Function& Runtime::function_at(const void* handle) {
  const auto found = functions.find(handle);
  require(found != functions.end(), Status::invalid_function);
  return *found->second;
}

const isa::Kernel& Runtime::kernel_of(Function& function) {
  const isa::Kernel* kernel = loaded(*function.module).find_kernel(function.name);
  if (kernel != nullptr) return *kernel;
  throw Failure{Status::invalid_function, fmt::format("the {} code in {} has no kernel '{}'", gpu().target.processor,
                                                      function.module->name(), function.name)};
}

Stream Runtime::stream_at(Stream* handle) {
  return address_of(handle) <= kLastBuiltInStream ? Stream{} : streams.at(handle);
}

Status serve(const char* function, const std::function<void(Runtime&)>& body) {
  const CallScope call;
  const DefaultArithmetic arithmetic;
  try {
    return attempt(function, body);
  } catch (const KernelFault& fault) {
    // The program's destructors are freeing memory under this thread.
    if (is_exiting() && !called_exit) return Status::success;
    end_process(fault.what(), tools::kExitKernelFault);
  } catch (const Error& error) {
    end_process(error.what(), tools::kExitBadInput);
  } catch (const std::exception& error) {
    end_process(fmt::format("gcnsim: error: {}: {}", function, error.what()), tools::kExitKernelFault);
  }
}

Status serve(const char* function, Stream* stream, const std::function<void(Runtime&)>& body) {
  return serve(function, [&](Runtime& runtime) {
    runtime.stream_at(stream);
    body(runtime);
  });
}

void allow_pause() { process().turns.allow_pause(); }

// Exit handlers run in reverse order, so this one is added again after each new module's.
void watch_for_exit(Runtime& runtime) {
  if (!std::exchange(runtime.watches_exit, true)) on_exit(begin_exit, nullptr);
}

bool is_exiting() { return process().exiting; }

// The linker sends the library's static destructors here. None may run, since exit() does not stop other threads.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker fixes the name.
extern "C" int __wrap___cxa_atexit(void (* /*destructor*/)(void*), void* /*object*/, void* /*library*/) { return 0; }

Status& last_error() {
  thread_local Status status = Status::success;
  return status;
}

int linked_release() {
  const auto is_loaded = [](const char* library) { return dlopen(library, RTLD_LAZY | RTLD_NOLOAD) != nullptr; };
  return is_loaded("libamdhip64.so.5") ? 5 : is_loaded("libamdhip64.so.7") ? 7 : 6;
}

// Where every function of symbols.txt without a definition of its own leads.
extern "C" Status gcnsim_refuse(const char* function) {
  return serve(function, [](Runtime&) {
    throw Failure{Status::not_supported,
                  "gcnsim's HIP runtime does not support this call; docs/hip.md lists what it does"};
  });
}

// Its presence tells `gcnsim probe` that the device is not hardware.
GCNSIM_HIP_API void gcnsimSimulatedGpu() {}

}  // namespace gcnsim::hip
