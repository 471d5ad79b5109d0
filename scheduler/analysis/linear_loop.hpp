#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scheduler/analysis/liveness.hpp"
#include "scheduler/analysis/loops.hpp"

namespace gcnsim::scheduler {

// An innermost loop as one list of items, whatever the order of its blocks. It runs as:
//
//   each turn's head, and its exit test;  `trip`, again and again;  each turn's tail, the last one's first.
struct LinearLoop {
  // The loop has been turned, so that a trip starts with what came last.
  struct Turn {
    std::vector<Item> head;
    std::vector<Item> tail;
  };

  std::vector<uint32_t> blocks;  // the header is the first
  std::optional<uint32_t> exit;  // none at the end of a snippet
  std::vector<Turn> turns;
  std::vector<Item> trip;  // inner branches go forward, by Item::skips
  Item test;               // the branch that follows, which is taken to stay
  double entries = 0;
  double trips = 0;   // over all entries
  Live live_in;       // before a trip
  Live live_after;    // the last one
  uint32_t ways = 1;  // through a trip, not counting branches on EXECZ

  // What it uses, or must leave alone.
  RegisterSet taken_registers() const;
};

struct Linearised {
  std::optional<LinearLoop> loop;
  std::string obstacle;  // a clause for a report
};

Linearised linearise(const KernelContext& context, const Code& code, const Loop& loop, const Liveness& liveness);

// What runs only in some trips, or only in some of a trip's lanes.
struct Conditions {
  static constexpr int kAlways = -1;

  // For each item, the first of the run that stays together with it: from an inner branch to where its ways meet, or
  // from a write of EXEC to the one that puts it back.
  std::vector<int> runs;
  // For each item, the registers that it writes whose old contents may still be needed.
  std::vector<RegisterSet> kept;
  std::optional<size_t> narrowing;  // the write of EXEC that lasts into the next trip
  std::optional<size_t> stray;      // an item that fits none of this
};

Conditions find_conditions(const LinearLoop& loop);

}  // namespace gcnsim::scheduler
