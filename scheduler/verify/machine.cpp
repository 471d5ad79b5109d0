#include "scheduler/verify/machine.hpp"

#include <algorithm>
#include <bit>

#include "isa/operand_flow.hpp"
#include "isa/user_sgprs.hpp"
#include "scheduler/verify/modifiers.hpp"

namespace gcnsim::scheduler::proof {
namespace {

using isa::Instruction;
using isa::Operand;
using isa::RegisterRange;

constexpr RegisterRange kExecMask{isa::kExec, 2};
constexpr uint32_t kResultsPerOperand = 64;
constexpr uint32_t kImplicitResults = 2 * kResultsPerOperand;

bool is_effect(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.access != isa::Access::none) return opcode.access != isa::Access::permute;
  return opcode.unit == isa::Unit::exporter || opcode.has(isa::kGetsHardwareRegister) ||
         opcode.has(isa::kNotExecutable) || isa::reads_outside_state(instruction) ||
         (opcode.control != isa::Control::none && opcode.control != isa::Control::read_pc);
}

bool ignores_exec(const isa::Opcode& opcode) {
  return opcode.has(isa::kLaneSelect) || opcode.timing == isa::Timing::matrix;
}

bool reads_other_lanes(const isa::Opcode& opcode) {
  return ignores_exec(opcode) || opcode.has(isa::kReadsLane) || opcode.access == isa::Access::permute ||
         opcode.has(isa::kUsesSampler) || opcode.has(isa::kExchangesLanes);
}

template <size_t kCount>
bool is_operand(const std::array<Operand, kCount>& operands, RegisterRange range) {
  return std::ranges::any_of(operands, [&](const Operand& own) { return own.is_register() && own.range == range; });
}

// The registers that an index can reach: the first of them, and one past the last. One out of range reads the first.
std::pair<int, int> indexed_registers(RegisterRange base) {
  if (!base.is_vector()) return {0, isa::kSgprLimit};
  return {isa::kFirstVgpr, isa::kRegisterCount};
}

}  // namespace

Slots::Slots(const Routes& input, const Routes& output) {
  std::array<bool, isa::kRegisterCount> named{};
  for (const int reg : {+isa::kVcc, isa::kVcc + 1, +isa::kExec, isa::kExec + 1, +isa::kScc}) named[reg] = true;
  for (const Routes* routes : {&input, &output}) {
    for (const isa::Block& block : routes->flow().blocks()) {
      for (uint32_t index = block.begin; index < block.end; ++index) {
        const Instruction& instruction = routes->program().code[index];
        for (const RegisterRange range : instruction.reads) std::fill_n(&named[range.first], range.count, true);
        for (const RegisterRange range : instruction.writes) std::fill_n(&named[range.first], range.count, true);
        if (!instruction.opcode->has(isa::kIndexed) && isa::vector_modes_after(instruction, 0) == 0) continue;
        const bool is_scalar = instruction.opcode->has(isa::kIndexed) && instruction.opcode->unit == isa::Unit::salu;
        const auto [first, end] = indexed_registers({is_scalar ? isa::Register{0} : isa::kFirstVgpr, 1});
        std::fill(named.begin() + first, named.begin() + end, true);
        named[isa::kM0] = true;
      }
    }
    if (routes == &input) input_names_ = named;
  }
  for (isa::Register reg = 0; reg < isa::kRegisterCount; ++reg) {
    if (reg == isa::kFirstVgpr) first_vector_ = size();
    slots_[reg] = size();
    if (named[reg]) registers_.push_back(reg);
  }
}

Machine::Machine(const Routes& routes, const isa::Program& other, const Slots& slots, Values& values, bool whole_waves)
    : routes_(routes), slots_(slots), values_(values), places_(routes, other), whole_waves_(whole_waves) {
  using isa::UserSgpr;
  const isa::Kernel& kernel = routes.kernel();
  if (kernel.is_snippet()) {
    for (int reg = 0; reg < isa::kSgprLimit; ++reg) values.add_origins(entry_value(0, reg), Origins{1} << reg / 2);
    return;
  }
  constexpr int kIdRegisters = 3;
  for (int reg = isa::kFirstVgpr + kIdRegisters; reg < isa::kRegisterCount; ++reg) {
    if (slots.has(reg)) values.add_origins(entry_value(0, reg), 0);
  }
  for (const UserSgpr item :
       {UserSgpr::private_segment_buffer, UserSgpr::dispatch_pointer, UserSgpr::kernarg_pointer}) {
    const Origins origins = item == UserSgpr::private_segment_buffer ? kScratchOrigin : kReadOnlyOrigin;
    const auto reg = isa::user_sgpr(kernel, item);
    for (int half = 0; reg && half < 2; ++half) values.add_origins(entry_value(0, *reg + half), origins);
  }
  if (const auto first = isa::user_sgpr(kernel, UserSgpr::preloaded_arguments)) {
    const uint16_t preload = kernel.descriptor->kernarg_preload;
    for (int i = 0; i < (preload & 0x7f); ++i) note_argument(entry_value(0, *first + i), 4 * ((preload >> 7) + i));
  }
}

Value Machine::entry_value(uint32_t function, int reg) const {
  if (whole_waves_ && function == 0 && kExecMask.contains(reg)) return values_.constant(UINT32_MAX);
  return values_.make(Form::atom, {kEntryAtom, function, static_cast<uint32_t>(reg)});
}

Registers Machine::entry_state(uint32_t function) const {
  Registers registers;
  for (size_t slot = 0; slot < slots_.size(); ++slot) {
    registers.values.push_back(entry_value(function, slots_.register_at(slot)));
  }
  return registers;
}

void Machine::note_argument(Value value, int64_t offset) const {
  const auto& parameters = routes_.kernel().parameters;
  if (!routes_.kernel().has_metadata && offset >= 0) {
    // Any aligned argument may be a pointer. Two that share a bit are only taken to overlap.
    values_.add_origins(value, Origins{1} << (kTrackedPointers - 1 - offset / 8 % kTrackedPointers));
  }
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].kind != "global_buffer" || offset < parameters[i].offset || offset >= parameters[i].offset + 8)
      continue;
    values_.add_origins(value, i < kTrackedPointers ? Origins{1} << i : kUnknownOrigin);
  }
}

Value Machine::mask_in(const Registers& registers, isa::Register pair) const {
  return values_.make(Form::mask, {registers.values[slots_.of(pair)], registers.values[slots_.of(pair + 1)]});
}

LaneSet Machine::operand_lanes(const Registers& registers, const Operand& operand) const {
  if (operand.kind == Operand::Kind::constant && (operand.value == 0 || operand.value == UINT64_MAX)) {
    return operand.value == 0 ? kNoLanes : kEveryLane;
  }
  return values_.lanes_of(operand.is_register() ? mask_in(registers, operand.range.first)
                                                : operand_value(registers, operand, true));
}

void Machine::gather(const Registers& registers, RegisterRange range, bool all_lanes, std::vector<Value>& into) const {
  for (int reg = range.first; reg < range.end(); ++reg) {
    const Value whole = registers.values[slots_.of(reg)];
    into.push_back(all_lanes || !range.is_vector() ? whole : values_.read(whole, exec(registers)));
  }
}

Value Machine::operand_value(const Registers& registers, const Operand& operand, bool all_lanes) const {
  if (!operand.is_register()) {
    return values_.make(Form::atom, {operand.kind == Operand::Kind::constant ? kConstantAtom : kSpecialAtom,
                                     static_cast<uint32_t>(operand.value), static_cast<uint32_t>(operand.value >> 32),
                                     static_cast<uint32_t>(operand.kind)});
  }
  std::vector<Value> dwords;
  if (operand.range.count > 1) dwords.push_back(values_.text("tuple"));
  gather(registers, operand.range, all_lanes, dwords);
  return dwords.size() == 1 ? dwords[0] : values_.make(Form::operation, dwords);
}

// A literal that the linker fills in is told by the symbol that it was written with, and by where that leads.
Value Machine::relocated(uint32_t index) const {
  const std::string& text = routes_.program().origins[index].canonical;
  const size_t start = text.rfind(' ', text.find('@')) + 1;
  const auto address = isa::absolute_address(routes_.program(), index);
  return values_.text(text.substr(start, text.find(',', start) - start) + " " +
                      (address ? places_.name(*address) : std::to_string(routes_.program().code[index].words[1])));
}

Value Machine::action(const Registers& registers, uint32_t index) {
  const Instruction& instruction = routes_.program().code[index];
  const isa::Origin& origin = routes_.program().origins[index];
  const bool is_relocated = origin.symbolic && instruction.size == 8 && origin.canonical.find('@') != std::string::npos;
  const isa::Opcode& opcode = *instruction.opcode;
  const auto modifiers = modifier_bits(routes_.program().target.generation, instruction);
  const auto row = std::bit_cast<std::array<uint32_t, 2>>(instruction.opcode);
  const bool all_lanes = reads_other_lanes(opcode);
  const bool is_dpp = instruction.encoding == isa::Encoding::dpp;

  inputs_.assign({values_.make(Form::atom, {kOpcodeAtom, row[0], row[1], modifiers[0], modifiers[1]})});
  for (const Operand& source : instruction.src) {
    const bool is_literal =
        source.kind == Operand::Kind::constant && static_cast<uint32_t>(source.value) == instruction.words[1];
    inputs_.push_back(operand_value(registers, source, all_lanes || (is_dpp && inputs_.size() == 1)));
    if (is_relocated && is_literal) inputs_.back() = relocated(index);
  }
  if (opcode.has(isa::kCommutative) && modifiers == std::array<uint32_t, 2>{} && inputs_[1] > inputs_[2]) {
    std::swap(inputs_[1], inputs_[2]);
  }

  // A lane's result does not depend on EXEC, which only decides where it is kept. That of a lane mask does.
  const bool has_lane_results = opcode.unit == isa::Unit::valu && !all_lanes && !is_dpp;
  std::vector<RegisterRange> implicit;
  for (const RegisterRange range : instruction.reads) {
    const bool is_kept = instruction.keeps_destination && range == instruction.dst[0].range;
    if (!is_kept && (is_operand(instruction.src, range) || (has_lane_results && range == kExecMask))) continue;
    implicit.push_back(range);
  }
  std::ranges::sort(implicit, {}, &RegisterRange::first);
  for (const RegisterRange range : implicit) gather(registers, range, all_lanes, inputs_);

  // A trap handler takes the queue's address in s[0:1].
  for (int reg = 0; opcode.is(isa::Mnemonic::s_trap) && reg < 2; ++reg) {
    if (slots_.has(reg)) inputs_.push_back(registers.values[slots_.of(reg)]);
  }

  const bool displaced = registers.indexing && opcode.unit != isa::Unit::salu;
  if (displaced || opcode.has(isa::kIndexed)) {
    const RegisterRange base =
        !opcode.is(isa::Family::indexed_source) ? instruction.dst[0].range : instruction.src[0].range;
    const auto [first, end] = indexed_registers(displaced ? RegisterRange{isa::kFirstVgpr, 1} : base);
    inputs_.push_back(
        values_.make(Form::atom, {kConstantAtom, instruction.dst[0].range.first, instruction.src[0].range.first,
                                  instruction.src[1].range.first, instruction.src[2].range.first}));
    inputs_.push_back(registers.values[slots_.of(isa::kM0)]);
    inputs_.push_back(exec(registers));
    for (int reg = first; reg < end; ++reg) inputs_.push_back(registers.values[slots_.of(reg)]);
  }
  const isa::PointerStep::Kind kind = isa::pointer_step(instruction).kind;
  const bool is_opaque = displaced || kind == isa::PointerStep::Kind::transfer || kind == isa::PointerStep::Kind::flag;
  return values_.make(is_opaque ? Form::condition : Form::operation, inputs_);
}

Value Machine::dword_of(const Registers& registers, const Operand& operand, int dword) const {
  if (!operand.is_register() || dword >= operand.range.count) return values_.constant(0);
  const Value whole = registers.values[slots_.of(operand.range.first + dword)];
  return operand.range.is_vector() ? values_.read(whole, exec(registers)) : whole;
}

// It depends on nothing that the result does not, so equal results stay equal with it among their parts.
std::optional<Value> Machine::arithmetic(const Registers& registers, const Instruction& instruction, int dword) const {
  using Kind = isa::PointerStep::Kind;
  const isa::PointerStep step = isa::pointer_step(instruction);
  if (step.first == isa::PointerStep::kNone || registers.indexing) return {};
  const Value first = dword_of(registers, instruction.src[step.first], dword);
  Value second = first;
  if (step.second != isa::PointerStep::kNone) {
    second = dword_of(registers, instruction.src[step.second], dword);
  } else if (step.kind == Kind::sum) {
    std::vector<Value> others;
    for (int i = 0; i < 3; ++i) {
      if (i != step.first) others.push_back(operand_value(registers, instruction.src[i], false));
    }
    std::ranges::sort(others);
    second = values_.make(Form::operation, others);
  }
  if (step.kind == Kind::difference) return values_.make(Form::difference, {first, second});
  return values_.make(step.kind == Kind::sum ? Form::sum : Form::choice,
                      {std::min(first, second), std::max(first, second)});
}

Value Machine::address(const Registers& registers, const Instruction& instruction) const {
  const Operand& lanes = instruction.vector_address();
  const bool has_base = instruction.opcode->unit != isa::Unit::lds && instruction.scalar_base().is_register();
  if (has_base) values_.note_uniform(dword_of(registers, instruction.scalar_base(), 0));
  const auto half = [&](int dword) {
    const Value own = dword_of(registers, has_base ? instruction.scalar_base() : lanes, dword);
    // gfx6/7's addr64 adds a 64-bit vector address to a base that is often 0.
    return instruction.modifiers.addr64 ? values_.make(Form::sum, {own, dword_of(registers, lanes, dword)}) : own;
  };
  if (instruction.opcode->space == isa::Space::image) return values_.text("texel");
  return values_.make(Form::address, {half(1), half(0), dword_of(registers, lanes, 0), dword_of(registers, lanes, 1),
                                      dword_of(registers, instruction.scalar_offset(), 0)});
}

bool Machine::loads_launch_constant(const Registers& registers, const Instruction& instruction) const {
  if (!instruction.opcode->is(isa::Family::scalar_load) || instruction.scalar_offset().is_register() ||
      instruction.policy.glc) {
    return false;
  }
  const Value base = mask_in(registers, instruction.scalar_base().range.first);
  return std::ranges::any_of(
      std::array{isa::UserSgpr::kernarg_pointer, isa::UserSgpr::dispatch_pointer}, [&](auto item) {
        const auto reg = isa::user_sgpr(routes_.kernel(), item);
        return reg && base == values_.make(Form::mask, {entry_value(0, *reg), entry_value(0, *reg + 1)});
      });
}

// A snippet has no descriptor, so any pair that it loads through without having set it may point at its arguments.
bool Machine::loads_arguments(const Registers& registers, const Instruction& instruction) const {
  if (instruction.opcode->space != isa::Space::scalar || instruction.opcode->access != isa::Access::load ||
      instruction.scalar_offset().is_register()) {
    return false;
  }
  const isa::Register base = instruction.scalar_base().range.first;
  const auto source =
      routes_.kernel().is_snippet() ? base : isa::user_sgpr(routes_.kernel(), isa::UserSgpr::kernarg_pointer);
  return source && registers.values[slots_.of(base)] == entry_value(0, *source);
}

bool Machine::copy(Registers& registers, const Instruction& instruction) const {
  const isa::Opcode& opcode = *instruction.opcode;
  const RegisterRange to = instruction.dst[0].range;
  if (!opcode.is(isa::Mnemonic::s_mov_b32) && !opcode.is(isa::Mnemonic::s_mov_b64) &&
      (!opcode.is(isa::Mnemonic::v_mov_b32) || registers.indexing))
    return false;
  if (!instruction.src[0].is_register() ||
      modifier_bits(routes_.program().target.generation, instruction) != std::array<uint32_t, 2>{}) {
    return false;
  }
  std::vector<Value> dwords;
  gather(registers, instruction.src[0].range, false, dwords);
  for (int i = 0; i < to.count; ++i) {
    Value& value = registers.values[slots_.of(to.first + i)];
    value = to.is_vector() ? values_.write(exec(registers), dwords[i], value) : dwords[i];
  }
  return true;
}

void Machine::write_results(Registers& registers, const Instruction& instruction, Value result) const {
  const isa::Opcode& opcode = *instruction.opcode;
  const Value active = exec(registers);
  const bool is_lane_wise = opcode.unit == isa::Unit::valu && !reads_other_lanes(opcode);
  const bool saves_exec = opcode.timing == isa::Timing::save_exec;
  const std::optional<LaneSet> lanes = mask_result(registers, instruction, result);
  const std::optional<Computation> computed = computation(registers, instruction);
  const bool compares = opcode.is(isa::Family::compare);
  if (computed && compares) values_.note_computation(result, *computed);
  std::optional<Value> mask;
  const std::array old_exec{registers.values[slots_.of(isa::kExec)], registers.values[slots_.of(isa::kExec + 1)]};

  const std::array steps{arithmetic(registers, instruction, 0), arithmetic(registers, instruction, 1)};

  const auto write = [&](RegisterRange range, uint32_t first_part) {
    const Value source = is_lane_wise && !range.is_vector() ? values_.make(Form::condition, {result, active}) : result;
    for (int i = 0; i < range.count; ++i) {
      Value& value = registers.values[slots_.of(range.first + i)];
      const bool is_arithmetic = first_part == 0 && i < 2 && steps[i];
      const Value part = is_arithmetic ? values_.make(Form::part, {source, first_part + i, *steps[i]})
                                       : values_.make(Form::part, {source, first_part + i});
      if (computed && !compares && first_part == 0 && i == 0) values_.note_computation(part, *computed);
      value = range.is_vector() && !ignores_exec(opcode) ? values_.write(active, part, value) : part;
    }
    if (!lanes || range.count != 2) return;
    mask = values_.name_lanes(*lanes, mask_in(registers, range.first));
    std::ranges::copy(values_.parts(*mask), &registers.values[slots_.of(range.first)]);
  };
  for (uint32_t i = 0; i < instruction.dst.size(); ++i) write(instruction.dst[i].range, i * kResultsPerOperand);
  if (opcode.is(isa::Family::saves_old_exec)) {
    std::ranges::copy(old_exec, &registers.values[slots_.of(instruction.dst[0].range.first)]);
  }
  for (const RegisterRange range : instruction.writes) {
    const bool is_implicit = !is_operand(instruction.dst, range) || (saves_exec && range == kExecMask);
    if (is_implicit) write(range, kImplicitResults + range.first);
  }
  if (mask && instruction.writes.overlaps({isa::kScc, 1}))
    values_.note_flag(registers.values[slots_.of(isa::kScc)], *mask);
}

// The lanes of the mask that a comparison or a logical instruction leaves.
std::optional<LaneSet> Machine::mask_result(const Registers& registers, const Instruction& instruction,
                                            Value result) const {
  const isa::Opcode& opcode = *instruction.opcode;
  LaneSets& sets = values_.sets();
  if (opcode.unit == isa::Unit::valu && opcode.is(isa::Family::compare) && !registers.indexing) {
    return sets.both(sets.unknown(result), values_.lanes_of(exec(registers)));
  }
  // A status bit, such as `execz`, is a number that the instruction's other reads decide.
  const auto is_status = [](const Operand& source) { return source.kind == Operand::Kind::special; };
  if (opcode.mask_table == 0 || std::ranges::any_of(instruction.src, is_status)) return {};
  const LaneSet other = opcode.timing == isa::Timing::save_exec ? values_.lanes_of(exec(registers))
                                                                : operand_lanes(registers, instruction.src[1]);
  return sets.combine(opcode.mask_table, operand_lanes(registers, instruction.src[0]), other);
}

std::optional<Computation> Machine::computation(const Registers& registers, const Instruction& instruction) const {
  Computation own{isa::formula_of(instruction)};
  if (own.formula.first == isa::Operator::none || registers.indexing) return {};
  for (size_t i = 0; i < own.sources.size(); ++i) {
    const Operand& source = instruction.src[i];
    if (source.kind == Operand::Kind::special) return {};
    own.sources[i] = source.is_register() ? dword_of(registers, source, 0) : values_.constant(source.value);
    if (!source.range.is_vector()) values_.note_uniform(own.sources[i]);
  }
  return own;
}

void Machine::write_indexed(Registers& registers, const Instruction& instruction, Value result) const {
  const isa::Opcode& opcode = *instruction.opcode;
  const bool displaced = registers.indexing && instruction.dst[0].range.is_vector();
  if (!displaced && !opcode.is(isa::Family::indexed_destination)) return;
  for (int reg = instruction.dst[0].range.first; reg < indexed_registers(instruction.dst[0].range).second; ++reg) {
    Value& value = registers.values[slots_.of(reg)];
    value = values_.make(Form::condition, {result, value, static_cast<uint32_t>(reg), isa::kIndexing});
  }
}

Value Machine::place_value(uint64_t address) const {
  const Value place = values_.text(places_.name(address));
  const isa::Segment* segment = isa::segment_at(routes_.program(), address);
  values_.add_origins(place, segment != nullptr && !segment->writable ? kReadOnlyOrigin : kUnknownOrigin);
  return place;
}

// What the other registers are left with depends on the layout. Nothing reads that, or there would be no walk.
void Machine::form_address(Registers& registers, const isa::AddressSequence& sequence) const {
  const Value place = place_value(sequence.address);
  const auto set = [&](int reg, Value value) { registers.values[slots_.of(reg)] = value; };
  set(sequence.pair, values_.make(Form::part, {place, 0}));
  set(sequence.pair + 1, values_.make(Form::part, {place, 1}));
  for (const isa::Register reg : sequence.residues) set(reg, values_.make(Form::condition, {place, place, reg}));
  if (sequence.members.size() > 1) set(isa::kScc, values_.text(sequence.carry ? "carry" : "no carry"));
}

uint32_t Machine::execute(Registers& registers, uint32_t index, const Perform& perform) {
  const Instruction& instruction = routes_.program().code[index];
  if (instruction.opcode->control == isa::Control::read_pc) {
    const isa::AddressSequence& sequence = routes_.flow().address_sequences().at(index);
    form_address(registers, sequence);
    return sequence.members.back();
  }
  if (copy(registers, instruction)) return index;

  Value result = action(registers, index);
  if (is_effect(instruction) && !loads_launch_constant(registers, instruction)) {
    result = perform({index, result, address(registers, instruction), exec(registers)});
  }
  for (uint32_t i = 0; loads_arguments(registers, instruction) && i < instruction.dst[0].range.count; ++i) {
    note_argument(values_.make(Form::part, {result, i}), instruction.immediate + 4 * i);
  }
  write_results(registers, instruction, result);
  write_indexed(registers, instruction, result);

  registers.indexing = isa::vector_modes_after(instruction, registers.indexing);
  return index;
}

std::pair<Value, bool> Machine::condition(const Registers& registers, const Instruction& branch) const {
  using enum isa::Mnemonic;
  const isa::Mnemonic test = branch.opcode->mnemonic;
  if (test == s_cbranch_scc0 || test == s_cbranch_scc1)
    return {registers.values[slots_.of(isa::kScc)], test == s_cbranch_scc0};
  if (test == s_cbranch_vccz || test == s_cbranch_vccnz) return {mask_in(registers, isa::kVcc), test == s_cbranch_vccz};
  if (test == s_cbranch_execz || test == s_cbranch_execnz) return {exec(registers), test == s_cbranch_execz};
  return {values_.text(branch.opcode->name), false};
}

}  // namespace gcnsim::scheduler::proof
