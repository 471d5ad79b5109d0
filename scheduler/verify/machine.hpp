#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "scheduler/verify/places.hpp"
#include "scheduler/verify/routes.hpp"
#include "scheduler/verify/values.hpp"

namespace gcnsim::scheduler::proof {

// The registers that either version names, numbered densely with the scalar ones first.
class Slots {
 public:
  Slots(const Routes& input, const Routes& output);

  size_t size() const { return registers_.size(); }
  size_t first_vector() const { return first_vector_; }
  size_t of(int reg) const { return slots_[reg]; }
  bool has(int reg) const { return slots_[reg] < size() && registers_[slots_[reg]] == reg; }
  isa::Register register_at(size_t slot) const { return registers_[slot]; }
  bool input_names(size_t slot) const { return input_names_[registers_[slot]]; }

 private:
  std::vector<isa::Register> registers_;
  std::array<uint16_t, isa::kRegisterCount> slots_{};
  std::array<bool, isa::kRegisterCount> input_names_{};
  size_t first_vector_ = 0;
};

struct Registers {
  std::vector<Value> values;  // by slot; a vector register's value covers all its lanes
  uint8_t indexing = 0;       // not 0 if GPR indexing or VSKIP may be on, so vector operands are not what they seem
};

// An instruction that acts on the world outside the wave, or learns from it.
struct Effect {
  uint32_t instruction = 0;
  Value action = 0;   // the opcode with its operands' values
  Value address = 0;  // what its origins are traced from
  Value lanes = 0;    // EXEC

  auto operator<=>(const Effect&) const = default;
};

// Executes one version's instructions on symbolic values. No opcode's meaning is known, except for copies and for
// logic on lane masks: an instruction is an unknown function of what it reads.
class Machine {
 public:
  // Gives the value that an effect's results are parts of.
  using Perform = std::function<Value(const Effect&)>;

  Machine(const Routes& routes, const isa::Program& other, const Slots& slots, Values& values, bool whole_waves);

  // The registers with which `function` starts: 0 is the kernel.
  Registers entry_state(uint32_t function) const;
  // Executes an instruction that does not transfer control, and returns the index of the last one that it consumed.
  uint32_t execute(Registers& registers, uint32_t index, const Perform& perform);

  const Places& places() const { return places_; }
  // A pair of scalar registers as one value.
  Value mask_in(const Registers& registers, isa::Register pair) const;
  Value exec(const Registers& registers) const { return mask_in(registers, isa::kExec); }
  // What a conditional branch tests, and whether it is taken when that is zero.
  std::pair<Value, bool> condition(const Registers& registers, const isa::Instruction& branch) const;

 private:
  Value entry_value(uint32_t function, int reg) const;
  LaneSet operand_lanes(const Registers& registers, const isa::Operand& operand) const;
  Value operand_value(const Registers& registers, const isa::Operand& operand, bool all_lanes) const;
  void gather(const Registers& registers, isa::RegisterRange range, bool all_lanes, std::vector<Value>& into) const;
  Value action(const Registers& registers, uint32_t index);
  Value dword_of(const Registers& registers, const isa::Operand& operand, int dword) const;
  // How a dword of the result comes from pointers, if the instruction is one that pointers pass through.
  std::optional<Value> arithmetic(const Registers& registers, const isa::Instruction& instruction, int dword) const;
  Value relocated(uint32_t index) const;
  Value address(const Registers& registers, const isa::Instruction& instruction) const;
  bool loads_launch_constant(const Registers& registers, const isa::Instruction& instruction) const;
  bool loads_arguments(const Registers& registers, const isa::Instruction& instruction) const;
  bool copy(Registers& registers, const isa::Instruction& instruction) const;
  void write_results(Registers& registers, const isa::Instruction& instruction, Value result) const;
  std::optional<LaneSet> mask_result(const Registers& registers, const isa::Instruction& instruction,
                                     Value result) const;
  std::optional<Computation> computation(const Registers& registers, const isa::Instruction& instruction) const;
  void write_indexed(Registers& registers, const isa::Instruction& instruction, Value result) const;
  void note_argument(Value value, int64_t offset) const;
  Value place_value(uint64_t address) const;
  void form_address(Registers& registers, const isa::AddressSequence& sequence) const;

  const Routes& routes_;
  const Slots& slots_;
  Values& values_;
  Places places_;
  bool whole_waves_;
  std::vector<Value> inputs_;
};

}  // namespace gcnsim::scheduler::proof
