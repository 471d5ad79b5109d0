#pragma once

#include <functional>

#include "scheduler/verify/path.hpp"

namespace gcnsim::scheduler::proof {

// Moves one version at a time along a path, and keeps the record of the input's trips.
class Walker {
 public:
  // Gives an effect its result.
  using Perform = std::function<Value(int side, const Effect& effect, uint32_t serial)>;

  // With `counterparts`, it also notes there which instructions compute the same.
  Walker(std::array<const Routes*, 2> routes, Values& values, bool whole_waves, Counterparts* counterparts);

  const Routes& routes(int side) const { return *routes_[side]; }
  const Machine& machine(int side) const { return machines_[side]; }
  const Slots& slots() const { return slots_; }
  const isa::Instruction& instruction_at(int side, uint32_t index) const { return routes(side).program().code[index]; }

  // Runs a side until it stands at a cut, or at a transfer of control that is still open.
  void run(Path& path, int side, const Perform& perform);
  void move(Path& path, int side, uint32_t position);

  // What the branch at which a side stands tests.
  Value tested(const Path& path, int side) const;
  // Takes that branch the way that it goes for such a value.
  Choice choose(Path& path, int side, bool is_zero);

  // The input stands at a loop's header, and the output does not keep step.
  void begin_trip(Path& path) const;
  // Makes the input's recorded trips again, from the registers that the first one starts with and the results that
  // their effects have now. `pending` says for each effect, and then each choice, whether the output still lacks it.
  void replay(Path& path, const std::vector<bool>& pending);

 private:
  void execute(Path& path, int side, const Perform& perform);
  bool follow_input(Path& path);
  Effect under_skips(const Side& own, int side, Effect effect) const;
  void close_skip(Side& side) const;
  void note_counterpart(Path& path, int side);

  std::array<const Routes*, 2> routes_;
  Values& values_;
  Slots slots_;
  std::array<Machine, 2> machines_;
  Counterparts* counterparts_;
};

}  // namespace gcnsim::scheduler::proof
