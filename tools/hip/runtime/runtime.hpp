#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "sim/simulate.hpp"
#include "tools/hip/runtime/failure.hpp"
#include "tools/hip/runtime/heap.hpp"
#include "tools/hip/runtime/module.hpp"
#include "tools/hip/settings.hpp"

// Marks a function of HIP's interface.
#define GCNSIM_HIP_API extern "C" [[gnu::visibility("default")]]

namespace gcnsim::hip {

// Objects that the program holds by address.
template <class T>
class Handles {
 public:
  T* add(T value) {
    auto owned = std::make_unique<T>(std::move(value));
    T* handle = owned.get();
    objects_[handle] = std::move(owned);
    return handle;
  }
  T& at(T* handle) {
    require(objects_.contains(handle), Status::invalid_handle);
    return *handle;
  }
  void remove(T* handle) { objects_.erase(&at(handle)); }

 private:
  std::map<T*, std::unique_ptr<T>> objects_;
};

struct Stream {
  uint32_t flags = 0;
  int32_t priority = 0;
  uint64_t id = 0;
};

struct Event {
  uint32_t flags = 0;
  std::optional<sim::Cycle> time;
};

struct Variable {
  Module* module = nullptr;
  std::string name;
};

// The one simulated device of a process. Every call does its work before it returns, whatever its stream.
class Runtime {
 public:
  Settings settings = import_settings();
  Heap heap;
  Handles<Stream> streams;
  uint64_t created_streams = 0;
  Handles<Event> events;
  sim::Cycle clock = 0;  // the sum of the timed kernels
  uint32_t device_flags = 0;

  std::list<Module> modules;
  // By the address of the host's stub or shadow, and for a function also by its own, which is its handle.
  std::map<const void*, Function*> functions;
  std::map<const void*, Variable> variables;
  std::set<std::string> capture_names;
  bool is_forked = false;  // the host's worker threads stayed with the parent
  bool watches_exit = false;

  // Chosen at the first need: by the user, or else by the target of the newest module, which is the program's own.
  const sim::Gpu& gpu();
  sim::Device& device();
  // For the child of a fork: the caches of a launch that stays with the parent.
  void abandon_device();

  Module& loaded(Module& module);
  // Where a program of so many bytes, that is no module's, may be loaded.
  uint64_t reserve_addresses(uint64_t bytes) {
    return std::exchange(next_module_address_, next_module_address_ + bytes);
  }
  Module& module_at(const void* handle);
  void remove(Module& module);
  Function& function_at(const void* handle);
  // As compiled.
  const isa::Kernel& kernel_of(Function& function);
  Stream stream_at(Stream* handle);

 private:
  std::optional<sim::Gpu> gpu_;
  std::unique_ptr<sim::Device> device_;
  uint64_t next_module_address_ = kFirstModuleAddress;
};

// Runs the body of an API function, one thread at a time. A Failure becomes its result and the thread's last error.
// After an Error, such as a kernel's fault, the process ends as it would under ROCm.
Status serve(const char* function, const std::function<void(Runtime&)>& body);

// As serve(), for work in a stream.
Status serve(const char* function, Stream* stream, const std::function<void(Runtime&)>& body);

// For a launch to call many times a second: here another thread may fork, or begin to exit.
void allow_pause();

// Before a launch. From then on, is_exiting() is true before exit() unregisters any module.
void watch_for_exit(Runtime& runtime);
bool is_exiting();

Status& last_error();

// Which release the program was linked for: 5, 6 or 7.
int linked_release();
inline Rocm linked_rocm() { return linked_release() == 5 ? kRocm5 : kRocm6; }

}  // namespace gcnsim::hip
