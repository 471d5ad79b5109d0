#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "scheduler/schedule.hpp"

// For exploring a kernel's orders, without committing to one.

namespace gcnsim::scheduler {

struct RankedOrder {
  sim::Cycle cycles = 0;
  std::vector<std::string> statements;  // with their waits and nops
};

// Orders of one region. Cycles are those of one wave that passes through it once, in its usual context.
struct OrderSurvey {
  struct Extent {
    uint32_t first_line = 0;
    uint32_t last_line = 0;
    size_t instructions = 0;  // without waits and nops
    double runs = 0;
  };

  Extent region;
  std::vector<Extent> regions;  // all of the kernel's
  sim::Cycle input_cycles = 0;
  sim::Cycle searched_cycles = 0;  // of the order that the scheduler's search finds, with the encodings as they are
  bool exhaustive = false;         // every legal order was considered
  std::vector<RankedOrder> best;
  std::vector<sim::Cycle> random_cycles;  // of random legal orders, ascending
};

class Surveyor {
 public:
  // The arguments must outlive it. The options name the kernel, unless there is only one. Throws an InputError.
  Surveyor(const isa::Program& program, const isa::Listing& listing, const sim::Gpu& gpu,
           const ScheduleOptions& options);
  ~Surveyor();

  // For the region that holds a line of the file or, for line 0, the one in which most instructions run.
  OrderSurvey orders(uint32_t line, size_t count) const;
  // The dependence graph of that region or, for line 0, of them all.
  std::string graphviz(uint32_t line) const;
  // The whole file, with each region of the kernel in a random legal order. It is proved like a schedule.
  std::string shuffled(isa::ReadOptions read_options, uint32_t seed) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gcnsim::scheduler
