#include "scheduler/verify/machine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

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
         opcode.has(isa::kNotExecutable) ||
         (opcode.control != isa::Control::none && opcode.control != isa::Control::read_pc);
}

bool ignores_exec(const isa::Opcode& opcode) {
  return opcode.has(isa::kLaneSelect) || opcode.timing == isa::Timing::matrix;
}

bool reads_other_lanes(const isa::Opcode& opcode) {
  return ignores_exec(opcode) || opcode.has(isa::kReadsLane) || opcode.access == isa::Access::permute ||
         opcode.has(isa::kUsesSampler);
}

bool is_compare(const isa::Opcode& opcode) { return opcode.name.substr(1).starts_with("_cmp"); }

template <size_t kCount>
bool is_operand(const std::array<Operand, kCount>& operands, RegisterRange range) {
  return std::ranges::any_of(operands, [&](const Operand& own) { return own.is_register() && own.range == range; });
}

// The registers from which an index counts: the first of them, and one past the last.
std::pair<int, int> indexed_registers(RegisterRange base) {
  if (!base.is_vector()) return {base.first, isa::kSgprLimit};
  return {base.first, isa::kRegisterCount};
}

// What lies at an address, in words that stay the same when code moves.
std::string place_name(const isa::Program& program, const isa::Segment& segment, uint64_t address) {
  const isa::Symbol* nearest = nullptr;
  for (const isa::Symbol& symbol : program.symbols) {
    if (symbol.address < segment.address || symbol.address > address) continue;
    if (nearest == nullptr ||
        std::tie(symbol.address, symbol.kind, symbol.name) > std::tie(nearest->address, nearest->kind, nearest->name)) {
      nearest = &symbol;
    }
  }
  if (program.instruction_at(address) != isa::kNoInstruction) {
    const bool is_function =
        nearest != nullptr && nearest->address == address && nearest->kind == isa::Symbol::Kind::function;
    return is_function ? nearest->name : "code";
  }
  if (nearest == nullptr) return fmt::format("{}+{}", segment.name, address - segment.address);
  // A table's contents are part of the program. Those of a relocated one move with the code.
  const uint64_t offset = std::min<uint64_t>(nearest->address - segment.address, segment.bytes.size());
  const size_t size =
      segment.name.starts_with(".data.rel") ? 0 : std::min(nearest->size, segment.bytes.size() - offset);
  const std::string_view contents(reinterpret_cast<const char*>(segment.bytes.data()) + offset, size);
  return fmt::format("{}+{}:{}", nearest->name, address - nearest->address, std::hash<std::string_view>()(contents));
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

Machine::Machine(const Routes& routes, const Slots& slots, Values& values)
    : routes_(routes), slots_(slots), values_(values) {
  using isa::UserSgpr;
  const isa::Kernel& kernel = routes.kernel();
  if (kernel.is_snippet()) {
    for (int reg = 0; reg < isa::kSgprLimit; reg += 2) values.add_origins(entry_value(0, reg), Origins{1} << reg / 2);
    return;
  }
  for (const UserSgpr item :
       {UserSgpr::private_segment_buffer, UserSgpr::dispatch_pointer, UserSgpr::kernarg_pointer}) {
    const Origins origins = item == UserSgpr::private_segment_buffer ? kScratchOrigin : kReadOnlyOrigin;
    if (const auto reg = isa::user_sgpr(kernel, item)) values.add_origins(entry_value(0, *reg), origins);
  }
  if (const auto first = isa::user_sgpr(kernel, UserSgpr::preloaded_arguments)) {
    const uint16_t preload = kernel.descriptor->kernarg_preload;
    for (int i = 0; i < (preload & 0x7f); ++i) note_argument(entry_value(0, *first + i), 4 * ((preload >> 7) + i));
  }
}

Value Machine::entry_value(uint32_t function, int reg) const {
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
  if (!routes_.kernel().has_metadata && offset >= 0 && offset % 8 == 0) {
    // Any aligned argument may be a pointer. Two that share a bit are only taken to overlap.
    values_.add_origins(value, Origins{1} << (kTrackedPointers - 1 - offset / 8 % kTrackedPointers));
  }
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].kind != "global_buffer" || parameters[i].offset != offset) continue;
    values_.add_origins(value, i < kTrackedPointers ? Origins{1} << i : kUnknownOrigin);
  }
}

Value Machine::mask_in(const Registers& registers, isa::Register pair) const {
  return values_.make(Form::mask, {registers.values[slots_.of(pair)], registers.values[slots_.of(pair + 1)]});
}

Value Machine::operand_mask(const Registers& registers, const Operand& operand) const {
  return operand.range.count == 2 ? mask_in(registers, operand.range.first) : operand_value(registers, operand, true);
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

Value Machine::action(const Registers& registers, const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  const auto modifiers = modifier_bits(routes_.program().target.generation, instruction);
  const auto row = std::bit_cast<std::array<uint32_t, 2>>(instruction.opcode);
  const bool all_lanes = reads_other_lanes(opcode);
  const bool is_dpp = instruction.encoding == isa::Encoding::dpp;

  inputs_.assign({values_.make(Form::atom, {kOpcodeAtom, row[0], row[1], modifiers[0], modifiers[1]})});
  for (const Operand& source : instruction.src) {
    inputs_.push_back(operand_value(registers, source, all_lanes || (is_dpp && inputs_.size() == 1)));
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

  const bool displaced = registers.indexing && opcode.unit != isa::Unit::salu;
  if (displaced || opcode.has(isa::kIndexed)) {
    const RegisterRange base =
        opcode.name.find("movrels") == std::string_view::npos ? instruction.dst[0].range : instruction.src[0].range;
    const auto [first, end] = indexed_registers(displaced ? RegisterRange{isa::kFirstVgpr, 1} : base);
    inputs_.push_back(
        values_.make(Form::atom, {kConstantAtom, instruction.dst[0].range.first, instruction.src[0].range.first,
                                  instruction.src[1].range.first, instruction.src[2].range.first}));
    inputs_.push_back(registers.values[slots_.of(isa::kM0)]);
    inputs_.push_back(exec(registers));
    for (int reg = first; reg < end; ++reg) {
      if (slots_.has(reg)) inputs_.push_back(registers.values[slots_.of(reg)]);
    }
  }
  // What was loaded is no pointer into the buffer that it came from.
  const bool yields_pointer = opcode.access == isa::Access::none || opcode.access == isa::Access::permute;
  return values_.make(yields_pointer && !is_compare(opcode) ? Form::operation : Form::condition, inputs_);
}

Value Machine::address(const Registers& registers, const Instruction& instruction) const {
  const bool has_base = instruction.opcode->unit != isa::Unit::lds && instruction.scalar_base().is_register();
  std::vector<Value> dwords{values_.text("address")};
  if (has_base) gather(registers, {instruction.scalar_base().range.first, 1}, true, dwords);
  // Only a 64-bit vector address can be a pointer: gfx6/7's addr64 adds one to a base that is often 0.
  if (instruction.vector_address().range.count == 2) {
    gather(registers, {instruction.vector_address().range.first, 1}, false, dwords);
  }
  return values_.make(Form::operation, dwords);
}

bool Machine::loads_launch_constant(const Registers& registers, const Instruction& instruction) const {
  if (!instruction.opcode->name.starts_with("s_load_") || instruction.scalar_offset().is_register()) return false;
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
  const std::string_view name = instruction.opcode->name;
  const RegisterRange to = instruction.dst[0].range;
  if (name != "s_mov_b32" && name != "s_mov_b64" && (name != "v_mov_b32" || registers.indexing)) return false;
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
  const bool combines_masks = opcode.unit == isa::Unit::salu && opcode.name.ends_with("_b64");
  const Value one = combines_masks ? operand_mask(registers, instruction.src[0]) : active;
  const Value other = combines_masks && !saves_exec ? operand_mask(registers, instruction.src[1]) : active;
  const std::array old_exec{registers.values[slots_.of(isa::kExec)], registers.values[slots_.of(isa::kExec + 1)]};

  const auto write = [&](RegisterRange range, uint32_t first_part) {
    const Value source = is_lane_wise && !range.is_vector() ? values_.make(Form::condition, {result, active}) : result;
    for (int i = 0; i < range.count; ++i) {
      Value& value = registers.values[slots_.of(range.first + i)];
      const Value part = values_.make(Form::part, {source, first_part + i});
      value = range.is_vector() && !ignores_exec(opcode) ? values_.write(active, part, value) : part;
    }
    if (range.is_vector() || range.count != 2 || (saves_exec && first_part == 0)) return;
    const Value mask = mask_in(registers, range.first);
    if (is_lane_wise && is_compare(opcode)) values_.note_intersection(mask, active, active);
    if (!combines_masks) return;
    if (opcode.name.starts_with("s_and_")) values_.note_intersection(mask, one, other);
    if (opcode.name.starts_with("s_andn2_")) values_.note_intersection(mask, one, one);
    if (opcode.name.starts_with("s_or_") || opcode.name.starts_with("s_xor_")) values_.note_union(mask, one, other);
  };
  for (uint32_t i = 0; i < instruction.dst.size(); ++i) write(instruction.dst[i].range, i * kResultsPerOperand);
  if (saves_exec && opcode.name.ends_with("saveexec_b64")) {
    std::ranges::copy(old_exec, &registers.values[slots_.of(instruction.dst[0].range.first)]);
  }
  for (const RegisterRange range : instruction.writes) {
    const bool is_implicit = !is_operand(instruction.dst, range) || (saves_exec && range == kExecMask);
    if (is_implicit) write(range, kImplicitResults + range.first);
  }
}

void Machine::write_indexed(Registers& registers, const Instruction& instruction, Value result) const {
  const isa::Opcode& opcode = *instruction.opcode;
  const bool displaced = registers.indexing && instruction.dst[0].range.is_vector();
  if (!displaced && !(opcode.has(isa::kIndexed) && opcode.name.find("d_b") != std::string_view::npos)) return;
  const auto [first, end] = indexed_registers(instruction.dst[0].range);
  for (int reg = first; reg < end; ++reg) {
    if (!slots_.has(reg)) continue;
    Value& value = registers.values[slots_.of(reg)];
    value = values_.make(Form::operation, {result, result, value,
                                           values_.make(Form::atom, {kConstantAtom, static_cast<uint32_t>(reg)})});
  }
}

void Machine::form_address(Registers& registers, uint32_t index, uint64_t address) const {
  const isa::Program& program = routes_.program();
  const auto segment =
      std::ranges::find_if(program.segments, [&](const isa::Segment& own) { return address - own.address < own.size; });
  const bool is_known = segment != program.segments.end();
  const Value place =
      values_.text(is_known ? place_name(program, *segment, address) : program.origins[index + 1].canonical);
  values_.add_origins(place, is_known && !segment->writable ? kReadOnlyOrigin : kUnknownOrigin);
  const isa::Register pair = program.code[index].dst[0].range.first;
  registers.values[slots_.of(pair)] = values_.make(Form::part, {place, 0});
  registers.values[slots_.of(pair + 1)] = values_.make(Form::part, {place, 1});
  registers.values[slots_.of(isa::kScc)] = values_.make(Form::condition, {place});
}

uint32_t Machine::execute(Registers& registers, uint32_t index, const Perform& perform) {
  const Instruction& instruction = routes_.program().code[index];
  if (const auto address = isa::pc_relative_address(routes_.program(), index)) {
    form_address(registers, index, *address);
    return index + 2;
  }
  if (copy(registers, instruction)) return index;

  Value result = action(registers, instruction);
  if (is_effect(instruction) && !loads_launch_constant(registers, instruction)) {
    result = perform({index, result, address(registers, instruction)});
  }
  for (uint32_t i = 0; loads_arguments(registers, instruction) && i < instruction.dst[0].range.count; ++i) {
    note_argument(values_.make(Form::part, {result, i}), instruction.immediate + 4 * i);
  }
  write_results(registers, instruction, result);
  write_indexed(registers, instruction, result);

  const std::string_view name = instruction.opcode->name;
  if (name == "s_set_gpr_idx_on" || name == "s_setvskip") registers.indexing = true;
  if (name == "s_set_gpr_idx_off") registers.indexing = false;
  return index;
}

std::pair<Value, bool> Machine::condition(const Registers& registers, const Instruction& branch) const {
  const std::string_view test = branch.opcode->name.substr(std::string_view("s_cbranch_").size());
  if (test.starts_with("scc")) return {registers.values[slots_.of(isa::kScc)], test == "scc0"};
  if (test.starts_with("vcc")) return {mask_in(registers, isa::kVcc), test == "vccz"};
  if (test.starts_with("exec")) return {exec(registers), test == "execz"};
  return {values_.text(test), false};
}

}  // namespace gcnsim::scheduler::proof
