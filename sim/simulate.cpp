#include "sim/simulate.hpp"

#include "sim/run/timed_run.hpp"

namespace gcnsim::sim {

Device::Device(const Gpu& gpu) {
  check_figures(gpu);
  caches_ = std::make_unique<MemorySystem>(gpu);
}

Device::~Device() = default;

Profile Device::launch(const Launch& launch, isa::Memory& memory, const RunOptions& options) {
  if (options.warm) {
    isa::Memory scratch_copy = memory.clone();
    RunOptions quiet = options;
    quiet.warm = quiet.findings = quiet.results = false;
    quiet.observer = nullptr;
    this->launch(launch, scratch_copy, quiet);
  }
  if (used_) caches_->next_launch();
  used_ = true;
  return std::make_unique<TimedRun>(*caches_, launch, memory, options)->run();
}

Profile simulate(const Gpu& gpu, const Launch& launch, isa::Memory& memory, const RunOptions& options) {
  return Device(gpu).launch(launch, memory, options);
}

}  // namespace gcnsim::sim
