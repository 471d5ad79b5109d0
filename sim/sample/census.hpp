#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/simulate.hpp"

namespace gcnsim::sim {

// How many instructions each workgroup executes. Following only their paths costs a small part of timing them. Where
// even that is too much, those counted are spread over the grid, and each stands for its neighbours.
class Census {
 public:
  // In straight runs of code, or the like: about a second of work.
  static constexpr uint64_t kUsualWork = 20'000'000;

  // Empty if the workgroups cannot be run one at a time, or one faults.
  static std::optional<Census> take(const Launch& launch, isa::Memory& memory, const RunOptions& options,
                                    uint64_t most_work = kUsualWork);

  double instructions_of(uint64_t group) const;
  // Over the workgroups from `first` up to `end`.
  double instructions_of(uint64_t first, uint64_t end) const { return sum_before(end) - sum_before(first); }
  bool is_uneven() const { return spread_ > 0.05; }
  // Over the whole launch.
  const std::vector<LineProfile>& lines() const { return lines_; }

 private:
  struct Count {
    uint64_t group;
    double instructions;
    double sum_before = 0;
  };

  void sum_up(uint64_t groups);
  const Count& count_for(uint64_t group) const;
  double sum_before(uint64_t group) const;

  std::vector<Count> counts_;  // by group
  std::vector<LineProfile> lines_;
  double spread_ = 0;  // the standard deviation over the mean
};

}  // namespace gcnsim::sim
