#pragma once

#include <string>
#include <vector>

#include "tools/hardware/probe/bench.hpp"
#include "tools/hardware/probe/results.hpp"

namespace gcnsim::probe {

// A GPU, through whichever HIP runtime is installed. Every function throws an Error that names the call that failed.
class HipDevice : public Bench {
 public:
  // Throws an InputError if there is no ROCm, no such GPU, or one that gcnsim does not support.
  explicit HipDevice(int number);
  HipDevice(const HipDevice&) = delete;
  HipDevice& operator=(const HipDevice&) = delete;
  ~HipDevice() override;

  const Card& card() const { return card_; }

  void load(const std::string& source) override;
  uint64_t allocate(uint64_t size) override;
  void read(uint64_t address, std::span<uint8_t> bytes) override;
  double run(const Dispatch& dispatch) override;

  void load_code_object(std::string bytes);
  void write(uint64_t address, std::span<const uint8_t> bytes);
  uint64_t variable_address(const std::string& name);

 private:
  template <class... Arguments>
  int attempt(const char* function, Arguments... arguments) const;
  template <class... Arguments>
  void call(const char* function, Arguments... arguments) const;
  void describe(int number);

  void* library_ = nullptr;
  Card card_;
  std::string code_object_;  // the runtime may go on reading it
  void* module_ = nullptr;
  void* start_ = nullptr;
  void* stop_ = nullptr;
  std::vector<uint64_t> allocations_;
};

}  // namespace gcnsim::probe
