#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/launch/launch.hpp"
#include "tools/hardware/probe/suite.hpp"

namespace gcnsim::probe {

struct Dispatch {
  std::string kernel;
  sim::Dimensions grid{1, 1, 1};
  sim::Dimensions block{1, 1, 1};
  uint32_t dynamic_lds = 0;
  std::vector<uint8_t> arguments;
};

// Something that runs kernels: a GPU or the model. A probe goes through the same steps on both.
class Bench {
 public:
  virtual ~Bench() = default;

  // Replaces the kernels that were loaded before.
  virtual void load(const std::string& source) = 0;
  // Lasts as long as the bench, so that no probe finds another's lines in a cache.
  virtual uint64_t allocate(uint64_t size) = 0;
  virtual void read(uint64_t address, std::span<uint8_t> bytes) = 0;
  // Waits for the kernel, and returns its time in nanoseconds.
  virtual double run(const Dispatch& dispatch) = 0;
};

struct Samples {
  std::vector<double> values;

  double quantile(double share) const;
  double median() const { return quantile(0.5); }
  // Between the quartiles.
  double spread() const { return quantile(0.75) - quantile(0.25); }
};

// The probe's time for a unit of work, `repeats` times, after as many rounds that do not count.
Samples run_probe(Bench& bench, const Probe& probe, const isa::Target& target, int warm_ups, int repeats);

}  // namespace gcnsim::probe
