#pragma once

#include <map>
#include <vector>

#include "scheduler/verify/links.hpp"
#include "scheduler/verify/merge_point.hpp"
#include "scheduler/verify/walker.hpp"

namespace gcnsim::scheduler::proof {

// The paths into a node, each with the list of values that its phis stand for.
struct Arrivals {
  struct Arrival {
    std::vector<Value> values;
    Facts facts;
  };

  std::vector<Arrival> from_above;
  std::vector<Arrival> from_below;
  Value exec = 0;  // the input's, once they are merged
};

// Cuts the path's record down to its last `trips`, and tells which of their effects, and then of their choices, the
// output still lacks. Those are taken out of the path's lists, since Walker::replay brings them back.
std::vector<bool> take_window(Path& path, size_t trips);

// A pair of places where paths meet, with what holds on all of them. In a loop where the output lags, that is said of
// the input's registers some trips ago, and the rest follows by making those trips again.
class Node {
 public:
  // With `in_loop`, it keeps its arrivals, and paths remember that they passed it.
  Node(uint32_t number, std::vector<bool> pending, bool in_loop)
      : number_(number), pending_(std::move(pending)), in_loop_(in_loop), merge_point_(number) {}

  uint32_t number() const { return number_; }
  bool is_reached(int pass) const { return pass_reached_ == pass; }
  // The first path to arrive in this pass.
  const Path& first() const { return first_; }
  const Arrivals* kept_arrivals() const { return in_loop_ ? &arrivals_ : nullptr; }

  // Returns whether the path bears out all that was assumed in leaving, if that has happened in this pass.
  bool arrive(Path path, int pass, const Walker& walker, Values& values);
  Path leave(Walker& walker, Values& values);

 private:
  uint32_t number_;
  std::vector<bool> pending_;
  bool in_loop_;
  MergePoint merge_point_;
  Links links_;
  Arrivals arrivals_;
  Path first_;
  Facts facts_;
  bool trusts_facts_ = true;
  std::array<uint8_t, 2> modes_{};  // the VectorModes that may be on in each version
  int pass_reached_ = 0;
  int pass_left_ = 0;
};

}  // namespace gcnsim::scheduler::proof
