#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tools/api/job.hpp"

namespace gcnsim::tools {

// The product of the values that a sweep's options list. The last axis varies fastest.
class SweepSpace {
 public:
  static constexpr uint64_t kMostPoints = 1'000'000;

  // In `options`, --gpu, --set, --defsym, --arg, --grid and --block may hold lists; `waves` and `iterations` are lists
  // as typed. Throws an InputError.
  SweepSpace(const JobOptions& options, const std::string& waves, const std::string& iterations);

  uint64_t size() const { return size_; }
  // "waves", "set:clock_mhz", "defsym:N", "arg:n".
  std::vector<std::string> names() const;
  std::vector<std::string> values(uint64_t point) const;
  JobOptions options(uint64_t point) const;

 private:
  struct Axis {
    std::string option;
    std::string key;  // of an option that takes KEY=VALUE
    std::vector<std::string> values;
  };

  void add_axis(const std::string& option, const std::string& key, const std::string& list);

  JobOptions base_;
  std::vector<Axis> axes_;
  uint64_t size_ = 1;
};

}  // namespace gcnsim::tools
