// Traces addresses back to the pointers that they are based on. The difference of two pointers is a number that can
// lead from one buffer to another, so whatever it is added to has no known origin.

#include "scheduler/verify/values.hpp"

namespace gcnsim::scheduler::proof {

// All that a value may be, over every path and lane.
struct Values::Lineage {
  Origins origins = 0;
  bool unrooted = false;  // based on none of them
  bool opaque = false;    // taken from memory or a caller, and so perhaps a pointer
  bool negated = false;   // something that is perhaps a pointer has been subtracted from it
  bool derived = false;   // made from a pointer, other than by adding to it

  bool operator==(const Lineage&) const = default;
  Lineage operator|(const Lineage& other) const {
    return {origins | other.origins, unrooted || other.unrooted, opaque || other.opaque, negated || other.negated,
            derived || other.derived};
  }
  Lineage operator+(const Lineage& other) const {
    Lineage sum = *this | other;
    sum.unrooted = unrooted && other.unrooted;
    return sum;
  }
};

Values::Lineage Values::lineage_of(Value value, const std::vector<Lineage>& known, bool seeds_are_pointers,
                                   Value launched) const {
  constexpr Lineage kOpaque{.unrooted = true, .opaque = true};
  const std::span<const uint32_t> own = parts(value);
  const auto number_from = [&](Value source) {
    return Lineage{.unrooted = true,
                   .derived = known[source].derived || (seeds_are_pointers && known[source].origins != 0)};
  };
  Lineage result;
  switch (form(value)) {
    case Form::atom:
      return own[0] == kConstantAtom ? Lineage{.unrooted = true} : kOpaque;
    case Form::condition:
    case Form::mask:
      return kOpaque;
    case Form::operation:
      for (const Value source : own) result = result | number_from(source);
      return result;
    case Form::part:
      return known[own.size() > 2 ? own[2] : own[0]];
    case Form::choice:
      return known[own[0]] | known[own[1]];
    case Form::sum:
      result = known[own[0]] + known[own[1]];
      result.unrooted |= !seeds_are_pointers && result.opaque;  // the seed may be the offset
      return result;
    case Form::difference:
      result = number_from(own[1]);
      result.negated = known[own[1]].opaque || known[own[1]].negated || known[own[1]].origins != 0;
      return known[own[0]] + result;
    case Form::address:
      result = known[own[0]];
      if (seeds_are_pointers) result.origins |= known[own[1]].origins;
      for (const Value offset : own) result.derived |= known[offset].derived;
      return result;
    case Form::masked:
      return own[0] == launched ? known[own[1]] : known[own[1]] | known[own[2]];
    case Form::phi:
      break;
  }
  return known[value];
}

std::vector<Origins> Values::trace_origins(bool seeds_are_pointers, Value launched) const {
  std::vector<Lineage> known(starts_.size() - 1);
  std::vector<bool> seeded(known.size());
  for (const auto& [value, seed] : seeds_) {
    known[value].origins = seed;
    seeded[value] = true;
  }
  // A value is younger than its parts, so only phis call for another sweep.
  for (bool changed = true; changed;) {
    for (Value value = 0; value < known.size(); ++value) {
      if (!seeded[value]) known[value] = lineage_of(value, known, seeds_are_pointers, launched);
    }
    changed = false;
    for (const auto& [phi, input] : phi_inputs_) {
      const Lineage both = known[phi] | known[input];
      changed |= both != known[phi];
      known[phi] = both;
    }
  }
  std::vector<Origins> origins;
  origins.reserve(known.size());
  for (const Lineage& own : known) {
    const bool is_known = own.origins != 0 && !own.unrooted && !own.negated && !own.derived;
    origins.push_back(own.origins | (is_known ? 0 : kUnknownOrigin));
  }
  return origins;
}

}  // namespace gcnsim::scheduler::proof
