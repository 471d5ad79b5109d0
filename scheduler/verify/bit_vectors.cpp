#include "scheduler/verify/bit_vectors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/address_bounds.hpp"
#include "isa/operand_flow.hpp"

namespace gcnsim::scheduler::proof {
namespace {

constexpr int kDeepestFormula = 200;

}  // namespace

BitVectors::BitVectors(z3::context& context, const Routes& input, const Correspondence& found, Values& values)
    : context_(context), input_(input), found_(found), values_(values), sums_(context), premises_(context) {}

BitVectors::Frame BitVectors::after(Frame before, uint32_t node, const std::vector<Value>& arrival) {
  const Step step{before, node, &arrival};
  const auto frame = static_cast<Frame>(std::ranges::find(steps_, step) - steps_.begin());
  if (frame == steps_.size()) steps_.push_back(step);
  return frame;
}

// What a phi of the frame's node stands for.
std::optional<Value> BitVectors::arriving(Value value, Frame frame) const {
  if (frame == 0 || values_.form(value) != Form::phi || values_.parts(value)[0] != steps_[frame].node) return {};
  return (*steps_[frame].arrival)[values_.parts(value)[1]];
}

uint32_t BitVectors::age_of(Value value) {
  for (Value next = ages_.size(); next <= value; ++next) {
    const std::span<const uint32_t> parts = values_.parts(next);
    const bool is_atom = values_.form(next) == Form::atom;
    uint32_t age = 0;
    if (values_.form(next) == Form::phi || (is_atom && (parts[0] == kEffectAtom || parts[0] == kCallAtom))) {
      const uint32_t node = parts[is_atom ? 1 : 0];
      age = node < found_.ages.size() ? found_.ages[node] : UINT32_MAX;
    } else if (!is_atom) {
      // A part that is only a number can make it seem younger, which proves less.
      for (const uint32_t part : parts) age = std::max(age, part < next ? ages_[part] : 0);
    }
    ages_.push_back(age);
  }
  return ages_[value];
}

// The first frame in which an unknown is what it is in this one.
BitVectors::Frame BitVectors::home_of(Value value, Frame frame) {
  while (frame != 0 && age_of(value) < found_.ages[steps_[frame].node]) frame = steps_[frame].before;
  return frame;
}

Sum BitVectors::dword(Value value, int lane, Frame frame, int depth) {
  const Key key{value, values_.is_uniform(value) ? 0 : lane, home_of(value, frame)};
  if (const auto known = dwords_.find(key); known != dwords_.end()) return known->second;
  const Sum term = translate(value, std::get<1>(key), std::get<2>(key), depth);
  return dwords_.emplace(key, term).first->second;
}

Sum BitVectors::translate(Value value, int lane, Frame frame, int depth) {
  const std::vector<uint32_t> parts(values_.parts(value).begin(), values_.parts(value).end());
  const Form form = values_.form(value);
  if (form == Form::atom && parts[0] == kConstantAtom && parts.size() == 2) return {parts[1]};
  if (const std::optional<Value> earlier = arriving(value, frame)) {
    return dword(*earlier, lane, steps_[frame].before, depth);
  }
  if (depth < kDeepestFormula && form == Form::masked) {
    const z3::expr is_written = has_lane(parts[0], lane, frame);
    const z3::expr fresh = sums_.term(dword(parts[1], lane, frame, depth + 1));
    return sums_.of(z3::ite(is_written, fresh, sums_.term(dword(parts[2], lane, frame, depth + 1))));
  }
  if (const Computation* computation = values_.computation_of(value); computation && depth < kDeepestFormula) {
    return compute(*computation, lane, frame, depth + 1);
  }
  const z3::expr unknown = context_.bv_const(fmt::format("dword {} {} {}", value, lane, frame).c_str(), 32);
  if (form == Form::atom && parts[0] == kEntryAtom && parts[1] == 0) {
    const uint32_t bits = isa::possible_initial_bits(input_.program().target, input_.kernel(), parts[2]);
    if (bits != UINT32_MAX)
      premises_.push_back(z3::implies(has_lane(found_.launched, lane, 0), (unknown & context_.bv_val(~bits, 32)) == 0));
  }
  return sums_.of(unknown);
}

Sum BitVectors::compute(const Computation& computation, int lane, Frame frame, int depth) {
  // In a fixed order, since the solver's work depends on the order in which terms were made.
  std::vector<Sum> sources;
  sources.reserve(computation.sources.size());
  for (const Value source : computation.sources) sources.push_back(dword(source, lane, frame, depth));
  return isa::evaluate(
      computation.formula, [&](int index) { return sources[index]; },
      [&](isa::Operator kind, const Sum& left, const Sum& right) { return sums_.apply(kind, left, right); },
      [&](const Sum& count, uint32_t bits) { return sums_.apply(isa::Operator::bit_and, count, {bits}); });
}

z3::expr BitVectors::contains(LaneSet set, int lane, Frame frame) {
  if (set <= kEveryLane) return context_.bool_val(set == kEveryLane);
  const Key key{set, lane, frame};
  if (const auto known = sets_.find(key); known != sets_.end()) return known->second;
  const LaneSets::Decision decision = values_.sets().first_decision(set);
  const z3::expr is_inside = unknown_lane(decision.unknown, lane, home_of(decision.unknown, frame));
  const z3::expr inside = contains(decision.inside, lane, frame);
  const z3::expr term = z3::ite(is_inside, inside, contains(decision.outside, lane, frame));
  return sets_.emplace(key, term).first->second;
}

z3::expr BitVectors::unknown_lane(Value unknown, int lane, Frame frame) {
  if (const Computation* comparison = values_.computation_of(unknown)) {
    const z3::expr left = sums_.term(dword(comparison->sources[0], lane, frame));
    return z3::ult(left, sums_.term(dword(comparison->sources[1], lane, frame)));
  }
  if (values_.form(unknown) == Form::mask) {
    const std::array halves{values_.parts(unknown)[0], values_.parts(unknown)[1]};
    const std::optional<Value> low = arriving(halves[0], frame);
    const std::optional<Value> high = arriving(halves[1], frame);
    if (low && high) return has_lane(values_.make(Form::mask, {*low, *high}), lane, steps_[frame].before);
  }
  return context_.bool_const(fmt::format("lane {} {} {}", unknown, lane, frame).c_str());
}

}  // namespace gcnsim::scheduler::proof
