#pragma once

#include <map>

#include "scheduler/verify/lockstep.hpp"
#include "scheduler/verify/sums.hpp"

namespace gcnsim::scheduler::proof {

// Symbolic values as Z3's terms, in one of two arbitrary lanes. What has no formula is a free variable.
class BitVectors {
 public:
  // A moment at which values are looked at. Frame 0 is any; the others follow from an earlier one.
  using Frame = uint32_t;

  BitVectors(z3::context& context, const Routes& input, const Correspondence& found, Values& values);

  // The moment after a path that `before` holds for has arrived at a node. All that is younger than the node is then
  // made afresh.
  Frame after(Frame before, uint32_t node, const std::vector<Value>& arrival);

  Sum dword(Value value, int lane, Frame frame, int depth = 0);
  z3::expr has_lane(Value mask, int lane, Frame frame) { return contains(values_.lanes_of(mask), lane, frame); }
  z3::expr contains(LaneSet set, int lane, Frame frame);

  Sums& sums() { return sums_; }
  // What the launch guarantees about the variables so far.
  const z3::expr_vector& premises() const { return premises_; }
  // That of the youngest node that the value mentions.
  uint32_t age_of(Value value);

 private:
  struct Step {
    Frame before = 0;
    uint32_t node = 0;
    const std::vector<Value>* arrival = nullptr;

    bool operator==(const Step&) const = default;
  };
  using Key = std::tuple<uint32_t, int, Frame>;

  Sum translate(Value value, int lane, Frame frame, int depth);
  z3::expr unknown_lane(Value unknown, int lane, Frame frame);
  Sum compute(const Computation& computation, int lane, Frame frame, int depth);
  std::optional<Value> arriving(Value value, Frame frame) const;
  Frame home_of(Value value, Frame frame);

  z3::context& context_;
  const Routes& input_;
  const Correspondence& found_;
  Values& values_;
  std::vector<Step> steps_{1};  // by frame
  std::vector<uint32_t> ages_;  // by value
  Sums sums_;
  std::map<Key, Sum> dwords_;
  std::map<Key, z3::expr> sets_;
  z3::expr_vector premises_;
};

}  // namespace gcnsim::scheduler::proof
