#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "sim/gpu.hpp"
#include "sim/launch/launch.hpp"

namespace gcnsim::hip {

// The host's side of the protocol by which a kernel asks for printf, as ROCm's device library (ockl) speaks it. A wave
// takes a packet off a free stack, fills eight words for each lane, pushes it on a ready stack and spins until the host
// has answered. A message spans as many packets as it needs.
class HostCalls {
 public:
  static bool are_possible(const isa::Kernel& kernel);

  // The buffer stays in `memory` for as long as this lives.
  HostCalls(isa::Memory& memory, const sim::Gpu& gpu, const sim::Launch& launch, bool prints = true);
  HostCalls(const HostCalls&) = delete;
  HostCalls& operator=(const HostCalls&) = delete;
  ~HostCalls();

  uint64_t buffer() const { return region_.address; }
  bool were_made() const { return last_message_ != 0; }

  // Answers the packets that are ready. Throws an InputError for any service but printf.
  void serve();

 private:
  void serve_lane(std::span<uint64_t, 8> words);

  isa::Memory& memory_;
  uint64_t packets_;
  const isa::Memory::Region& region_;
  std::map<uint64_t, std::vector<uint64_t>> messages_;
  uint64_t last_message_ = 0;
  bool prints_;
};

}  // namespace gcnsim::hip
