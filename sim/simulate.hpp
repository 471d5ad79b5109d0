#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "isa/memory.hpp"
#include "sim/events.hpp"
#include "sim/gpu.hpp"
#include "sim/launch/launch.hpp"
#include "sim/profile.hpp"

namespace gcnsim::sim {

constexpr Cycle kDefaultMaxCycles = 1'000'000'000;

// A load or store outside every buffer.
class StrayAccess : public KernelFault {
 public:
  StrayAccess(const KernelFault& fault, uint32_t index) : KernelFault(fault), instruction(index) {}
  uint32_t instruction;
};

struct Progress {
  Cycle cycle = 0;
  uint64_t instructions = 0;
  uint64_t waves_done = 0;
  uint64_t waves = 0;
  uint64_t waves_started = 0;
};

// Some workgroups of a launch to time, and what the run then tells of its pace.
struct LaunchPart {
  struct Moment {
    Cycle cycle = 0;
    uint64_t instructions = 0;  // by then
    uint64_t waves_done = 0;
  };

  struct Die {
    std::vector<Moment> moments;  // for as long as every free place was filled again
    Cycle end = 0;
    uint64_t waves_done = 0;
  };

  std::vector<uint64_t> groups;
  uint64_t most_instructions = UINT64_MAX;  // the run is broken off there, and its profile is empty
  std::vector<Die> dies;
};

struct RunOptions {
  Cycle max_cycles = kDefaultMaxCycles;  // a functional run counts kTurn for each instruction of a wave
  bool warm = false;                     // launch once to warm the caches, restore the buffers, and report a second
  bool findings = true;                  // report the missing waits and hazards that the waves meet
  bool results = true;                   // otherwise only what timing needs is computed, and memory may not be written
  bool parallel = false;                 // it may use all the host's cores
  bool sample = false;                   // simulate() times a part of a large launch, and extrapolates
  Observer* observer = nullptr;
  LaunchPart* part = nullptr;                     // otherwise all of the launch is timed
  std::function<void(const Progress&)> progress;  // called many times a second
};

// Runs the launch with timing. Results are left in `memory`. Throws a KernelFault.
// Thread-safe for calls on different memories.
Profile simulate(const Gpu& gpu, const Launch& launch, isa::Memory& memory, const RunOptions& options = {});

class MemorySystem;

// A GPU whose caches live on from one launch to the next.
class Device {
 public:
  explicit Device(const Gpu& gpu);
  ~Device();

  // As simulate().
  Profile launch(const Launch& launch, isa::Memory& memory, const RunOptions& options = {});

 private:
  std::unique_ptr<MemorySystem> caches_;
  bool used_ = false;
};

// Runs it without timing: workgroups in order, each wave until it meets a barrier or ends, and the clock reads 0.
Profile execute(const Launch& launch, isa::Memory& memory, const RunOptions& options = {});

}  // namespace gcnsim::sim
