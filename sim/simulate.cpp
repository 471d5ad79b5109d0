#include "sim/simulate.hpp"

#include <utility>

#include "isa/log.hpp"
#include "sim/run/timed_run.hpp"
#include "sim/sample/sample.hpp"

namespace gcnsim::sim {

Device::Device(const Gpu& gpu) {
  check_figures(gpu);
  caches_ = std::make_unique<MemorySystem>(gpu);
}

Device::~Device() = default;

Profile Device::launch(const Launch& launch, isa::Memory& memory, const RunOptions& options) {
  // Leaving work out may turn out wrong. Memory is then as it was, and only empty caches can be had again.
  bool skips = !used_ || options.part != nullptr;
  const auto run = [&](isa::Memory& target, RunOptions own) {
    own.results |= !skips;
    if (std::exchange(used_, true)) caches_->next_launch();
    return std::make_unique<TimedRun>(*caches_, launch, target, own)->run();
  };
  for (;; skips = false) {
    try {
      if (options.warm) {
        isa::Memory copy = memory.clone();
        run(copy, {.max_cycles = options.max_cycles,
                   .findings = false,
                   .results = false,
                   .parallel = options.parallel,
                   .part = options.part,
                   .progress = options.progress});
      }
      RunOptions last = options;
      last.results |= options.observer != nullptr;
      return run(memory, last);
    } catch (const isa::ValuesNeeded&) {
      logger().info("timing may depend on what the kernel stores, so it runs again with all its work");
      caches_ = std::make_unique<MemorySystem>(caches_->gpu());
      used_ = false;
    }
  }
}

Profile simulate(const Gpu& gpu, const Launch& launch, isa::Memory& memory, const RunOptions& options) {
  if (options.sample) return simulate_sample(gpu, launch, memory, options);
  return Device(gpu).launch(launch, memory, options);
}

}  // namespace gcnsim::sim
