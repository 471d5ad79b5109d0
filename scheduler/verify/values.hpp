#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "isa/opcode_kinds.hpp"
#include "scheduler/verify/lane_sets.hpp"

namespace gcnsim::scheduler::proof {

// A symbolic value. Two with the same number are equal on every run; two with different numbers may or may not be.
using Value = uint32_t;

// Where an address may come from: a bit for each pointer argument, and three more.
using Origins = uint64_t;
constexpr int kTrackedPointers = 61;
constexpr Origins kReadOnlyOrigin = Origins{1} << 61;  // kernel arguments, the dispatch packet, constant tables
constexpr Origins kScratchOrigin = Origins{1} << 62;
constexpr Origins kUnknownOrigin = Origins{1} << 63;

enum class Form : uint8_t {
  atom,       // known only by its numbers: an initial value, a constant, what a load returned
  operation,  // an atom for the opcode, then the operands
  condition,  // as an operation, but its result says nothing about where a pointer came from
  part,       // one dword of an operation's results; then, for pointer arithmetic, one of the next three
  choice,     // either of two values
  sum,
  difference,
  address,  // of an access: its high dword, its low dword, and any offsets
  mask,     // the two halves of a lane mask
  masked,   // a mask; the value in its lanes; the value in the others
  phi,      // differs with the path into a merge point
};

// How a dword, or a comparison's mask, follows from the low dwords of its sources.
struct Computation {
  isa::Formula formula;
  std::array<Value, 3> sources{};
};

// The table of values, in which equal expressions are stored once.
class Values {
 public:
  Values();

  Value make(Form new_form, std::span<const uint32_t> new_parts);
  Value make(Form form, std::initializer_list<uint32_t> parts) { return make(form, std::span(parts)); }
  Value text(std::string_view characters);

  Value constant(uint32_t bits);
  size_t size() const { return starts_.size() - 1; }
  Form form(Value value) const { return static_cast<Form>(words_[starts_[value]]); }
  // Valid until the next value is made.
  std::span<const uint32_t> parts(Value value) const {
    return std::span(words_).subspan(starts_[value] + 1, starts_[value + 1] - starts_[value] - 1);
  }

  // `fresh` in the lanes of `mask`, and `old` in the others.
  Value write(Value mask, Value fresh, Value old);
  // A value that equals `whole` in the lanes of `mask`, and one that does in the others.
  Value read(Value whole, Value mask);
  Value outside(Value whole, Value mask);

  // Logic on lane masks is exact: those that are equal for any outcome of the comparisons are one value.
  LaneSets& sets() { return sets_; }
  LaneSet lanes_of(Value mask);
  // The first mask that was found to have those lanes, which may be this one.
  Value name_lanes(LaneSet lanes, Value mask);
  Value all_lanes() const { return masks_.at(kEveryLane); }
  bool lies_within(Value inner, Value outer) { return sets_.lies_within(lanes_of(inner), lanes_of(outer)); }
  // A flag is set if the mask has a lane. Branches test such flags, and masks themselves.
  void note_flag(Value flag, Value mask) { flags_.emplace(flag, mask); }
  std::optional<LaneSet> lanes_tested_by(Value tested);

  // What is known of integers, for the proofs that need arithmetic.
  void note_computation(Value value, const Computation& computation) { computations_.emplace(value, computation); }
  const Computation* computation_of(Value value) const;
  void note_uniform(Value value) { uniform_.insert(value); }
  bool is_uniform(Value value) const { return uniform_.contains(value); }

  // With no origins, the value is one that was never set.
  void add_origins(Value value, Origins origins) { seeds_[value] |= origins; }
  void add_phi_input(Value phi, Value input) { phi_inputs_.emplace_back(phi, input); }
  // A value that was only rewritten to show what it is under a merge point's EXEC, and the one that it was.
  void note_rewriting(Value rewritten, Value plain) { plain_[rewritten] = plainest(plain); }
  Value plainest(Value value) const;
  void forget_merges();
  // For each address, what it may be based on. Only a pointer plus a number keeps the pointer's origin. Without
  // `seeds_are_pointers`, a value with an origin may as well be a number. Lanes outside `launched` hold nothing.
  std::vector<Origins> trace_origins(bool seeds_are_pointers, Value launched) const;

 private:
  struct Lineage;

  Lineage lineage_of(Value value, const std::vector<Lineage>& known, bool seeds_are_pointers, Value launched) const;
  size_t find_slot(Form wanted_form, std::span<const uint32_t> wanted) const;
  Value read(Value whole, LaneSet lanes, int depth);

  std::vector<uint32_t> words_;   // each value's form and parts
  std::vector<uint32_t> starts_;  // in words_
  std::vector<Value> slots_;      // an open-addressed index
  LaneSets sets_;
  std::unordered_map<Value, LaneSet> lanes_;  // of masks
  std::unordered_map<LaneSet, Value> masks_;
  std::unordered_map<Value, Value> flags_;
  std::unordered_map<Value, Computation> computations_;
  std::unordered_set<Value> uniform_;
  std::unordered_map<Value, Value> plain_;
  std::unordered_map<Value, Origins> seeds_;
  std::vector<std::pair<Value, Value>> phi_inputs_;
};

// The first number of an atom, which keeps the kinds apart. The second of an effect or a call is its path's node.
enum Atom : uint8_t { kEntryAtom, kConstantAtom, kSpecialAtom, kOpcodeAtom, kEffectAtom, kCallAtom, kTextAtom };

}  // namespace gcnsim::scheduler::proof
