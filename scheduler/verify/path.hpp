#pragma once

#include <array>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "scheduler/verify/counterparts.hpp"
#include "scheduler/verify/machine.hpp"

namespace gcnsim::scheduler::proof {

constexpr int kInput = 0;
constexpr int kOutput = 1;
constexpr int kNeither = 2;

// An effect that a version has had, with the value that its results are parts of.
struct Performed {
  Effect effect;
  Value result = 0;
  uint32_t serial = 0;  // tells it from others on its path

  bool operator==(const Performed& other) const { return effect == other.effect && result == other.result; }
};

// Which way the input went at a branch.
struct Choice {
  Value tested = 0;
  bool is_zero = false;
  uint32_t serial = 0;

  bool operator==(const Choice& other) const { return tested == other.tested && is_zero == other.is_zero; }
};

// Code that is walked although a branch would jump over it if no lane were on.
struct OpenSkip {
  uint32_t join = 0;
  Value mask = 0;
  std::vector<Value> before;  // the registers at the branch
};

// One version, part of the way along a path.
struct Side {
  Registers registers;
  std::list<Performed> unpaired;  // effects that the other version has not had yet
  std::vector<OpenSkip> skips;
  uint32_t position = 0;
  bool at_cut = false;
};

// What the input did in one trip of a loop: enough to do it again from another start.
struct Trip {
  Registers start;
  std::vector<Performed> effects;
  std::vector<Choice> choices;
  std::vector<Value> written;  // every register after every write
  std::vector<Value> masks;    // EXEC at the start, and after every write
};

// What is known on a path, besides its registers.
struct Facts {
  std::map<LaneSet, Value> empty;  // masks that a branch of the output alone has found to be zero, with its EXEC
  std::set<uint32_t> passed;       // the numbers of loops' nodes

  auto operator<=>(const Facts&) const = default;
};

// How far the output is behind the input, in a loop that it has pipelined or unrolled.
struct Lag {
  std::optional<uint32_t> header;  // of that loop, in the input
  std::vector<Trip> trips;         // the latest ones
  size_t window = 0;               // how many are kept, once the output's own loop has shown that
  std::list<Choice> choices;       // that the output has still to make
  bool passed_join = false;        // the output has, since the last node
  bool passed_header = false;
  bool is_guarded = false;  // the output has made a test of its own
  bool drains = false;      // the input has left the loop, and the output may still be finishing it
};

struct Path {
  std::array<Side, 2> sides;
  Lag lag;
  Facts facts;
  CounterpartFinder finder;
  uint32_t start = 0;  // the number of the node that it began at
  uint32_t epoch = 0;  // counts effects since then, a run of one side's plain loads as one
  uint32_t serials = 0;
  int last_loader = kNeither;
  int lone_steps = 0;  // joins and branches that only one version had
};

}  // namespace gcnsim::scheduler::proof
