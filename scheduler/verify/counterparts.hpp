#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "isa/instruction.hpp"
#include "scheduler/verify/values.hpp"

namespace gcnsim::scheduler::proof {

// For each instruction of the input that a walk executed, those of the output that compute the same.
using Counterparts = std::map<uint32_t, std::set<uint32_t>>;

// Pairs the two versions' instructions along one path, by their opcode and the values of their results. Equal ones
// pair in order.
class CounterpartFinder {
 public:
  void note(bool in_input, uint32_t index, const isa::Opcode* opcode, std::vector<Value> results, Counterparts& found) {
    if (in_input) found.try_emplace(index);
    Key key{opcode, std::move(results)};
    const auto first = unmatched_.lower_bound(key);
    if (first == unmatched_.end() || first->first != key || first->second.in_input == in_input) {
      unmatched_.emplace(std::move(key), Seen{in_input, index});
      return;
    }
    const uint32_t other = unmatched_.extract(first).mapped().index;
    found[in_input ? index : other].insert(in_input ? other : index);
  }

 private:
  using Key = std::pair<const isa::Opcode*, std::vector<Value>>;
  struct Seen {
    bool in_input;
    uint32_t index;
  };

  std::multimap<Key, Seen> unmatched_;
};

}  // namespace gcnsim::scheduler::proof
