#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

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

// The table of values, in which equal expressions are stored once.
class Values {
 public:
  Values();

  Value make(Form new_form, std::span<const uint32_t> new_parts);
  Value make(Form form, std::initializer_list<uint32_t> parts) { return make(form, std::span(parts)); }
  Value text(std::string_view characters);

  // `fresh` in the lanes of `mask`, and `old` in the others.
  Value write(Value mask, Value fresh, Value old);
  // A value that equals `whole` in the lanes of `mask`.
  Value read(Value whole, Value mask) const;

  // Facts about a lane mask: it lies within both of two others, or within their union.
  void note_intersection(Value mask, Value one, Value other) { bounds_[mask] = {{one, other}, false}; }
  void note_union(Value mask, Value one, Value other) { bounds_[mask] = {{one, other}, true}; }

  void note_all_lanes(Value mask) { all_lanes_ = mask; }
  bool has_all_lanes(Value mask) const { return mask == all_lanes_; }
  bool knows_all_lanes() const { return all_lanes_.has_value(); }

  // With no origins, the value is one that was never set.
  void add_origins(Value value, Origins origins) { seeds_[value] |= origins; }
  void add_phi_input(Value phi, Value input) { phi_inputs_.emplace_back(phi, input); }
  void forget_phi_inputs() { phi_inputs_.clear(); }
  // For each address, what it may be based on. Only a pointer plus a number keeps the pointer's origin. Without
  // `seeds_are_pointers`, a value with an origin may as well be a number. Lanes outside `launched` hold nothing.
  std::vector<Origins> trace_origins(bool seeds_are_pointers, Value launched) const;

 private:
  struct Bound {
    std::array<Value, 2> masks;
    bool is_union;
  };

  struct Lineage;

  Lineage lineage_of(Value value, const std::vector<Lineage>& known, bool seeds_are_pointers, Value launched) const;
  Form form(Value value) const { return static_cast<Form>(words_[starts_[value]]); }
  std::span<const uint32_t> parts(Value value) const {
    return std::span(words_).subspan(starts_[value] + 1, starts_[value + 1] - starts_[value] - 1);
  }
  size_t find_slot(Form wanted_form, std::span<const uint32_t> wanted) const;
  bool lies_within(Value inner, Value outer, int& budget) const;
  bool lies_within(Value inner, Value outer) const;

  std::vector<uint32_t> words_;   // each value's form and parts
  std::vector<uint32_t> starts_;  // in words_
  std::vector<Value> slots_;      // an open-addressed index
  std::optional<Value> all_lanes_;
  std::unordered_map<Value, Bound> bounds_;
  std::unordered_map<Value, Origins> seeds_;
  std::vector<std::pair<Value, Value>> phi_inputs_;
};

// The first number of an atom, which keeps the kinds apart.
enum Atom : uint8_t { kEntryAtom, kConstantAtom, kSpecialAtom, kOpcodeAtom, kEffectAtom, kCallAtom, kTextAtom };

}  // namespace gcnsim::scheduler::proof
