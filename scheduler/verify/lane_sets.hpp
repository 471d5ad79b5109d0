#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace gcnsim::scheduler::proof {

// A set of lanes, as a Boolean function of sets that are not known. Equal functions have equal numbers.
using LaneSet = uint32_t;
constexpr LaneSet kNoLanes = 0;
constexpr LaneSet kEveryLane = 1;

// A reduced, ordered binary decision diagram.
class LaneSets {
 public:
  struct Decision {
    uint32_t unknown = 0;  // higher ones are asked first
    LaneSet outside = kNoLanes;
    LaneSet inside = kNoLanes;
  };

  LaneSet unknown(uint32_t number) { return decide({number, kNoLanes, kEveryLane}); }
  // By a truth table, as in Opcode::mask_table.
  LaneSet combine(uint8_t table, LaneSet one, LaneSet other);
  LaneSet both(LaneSet one, LaneSet other) { return combine(0b1000, one, other); }
  LaneSet without(LaneSet one, LaneSet other) { return combine(0b0100, one, other); }
  LaneSet difference(LaneSet one, LaneSet other) { return combine(0b0110, one, other); }
  bool lies_within(LaneSet inner, LaneSet outer) { return without(inner, outer) == kNoLanes; }

  // Logic on 64-bit data can grow without bound, so a large function is better taken as unknown.
  bool is_small(LaneSet set) const;
  const Decision& first_decision(LaneSet set) const { return decisions_[set]; }

 private:
  __extension__ using Key = unsigned __int128;
  struct KeyHash {
    size_t operator()(Key key) const { return static_cast<size_t>(key % 0xffff'ffff'ffc5); }
  };

  static Key key_of(uint32_t first, uint32_t second, uint32_t third) {
    return Key{first} << 64 | Key{second} << 32 | third;
  }
  LaneSet decide(Decision decision);

  std::vector<Decision> decisions_{2};
  std::unordered_map<Key, LaneSet, KeyHash> numbers_;
  std::unordered_map<Key, LaneSet, KeyHash> combined_;
};

}  // namespace gcnsim::scheduler::proof
