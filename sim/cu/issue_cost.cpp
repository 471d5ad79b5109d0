#include "sim/cu/issue_cost.hpp"

#include <algorithm>

#include "sim/cu/lds_banks.hpp"
#include "sim/stall.hpp"

namespace gcnsim::sim {
namespace {

constexpr isa::RegisterRange kVccPair{isa::kVcc, 2};
constexpr isa::RegisterRange kExecPair{isa::kExec, 2};
constexpr int kSleepCycles = 64;

uint16_t whole_turns(int cycles) { return std::max<int>((cycles + kTurn - 1) / kTurn * kTurn, kTurn); }

Mark valu_mark(const isa::RegisterList& writes) {
  const bool vcc = writes.overlaps(kVccPair);
  if (writes.overlaps(kExecPair)) return vcc ? Mark::valu_vcc_exec : Mark::valu_exec;
  if (vcc) return Mark::valu_vcc;
  const bool sgpr = std::ranges::any_of(writes, [](isa::RegisterRange range) { return !range.is_vector(); });
  return sgpr ? Mark::valu_sgpr : Mark::valu;
}

void cost_valu(const IssueRules& rules, const isa::Instruction& instruction, IssueCost& cost) {
  const isa::Timing timing = instruction.opcode->timing;
  const int cycles = rules.cycles[static_cast<size_t>(timing)];
  if (timing == isa::Timing::matrix) {
    cost.busy = whole_turns(cycles * instruction.passes);
    cost.port = Port::matrix;
    cost.mark = Mark::matrix;
    return;
  }
  cost.hold = cost.busy = whole_turns(cycles);
  cost.mark = valu_mark(instruction.writes);
  const bool simple = timing == isa::Timing::full_rate || timing == isa::Timing::fma32;
  cost.port = simple && cost.busy == kTurn ? Port::plain_valu : Port::valu;
  if (timing == isa::Timing::packed_f32) {
    // Packed f32 runs on the matrix unit's multipliers.
    cost.port = Port::matrix;
    cost.gate = Gate::packed;
  }
}

void cost_lds(const LdsFigures& lds, const isa::Instruction& instruction, IssueCost& cost) {
  const int dword_cycles = isa::kLanes * 4 / lds.port_bytes;
  const int data = instruction.store_data().range.count + instruction.scalar_base().range.count;
  const int returned = instruction.dst[0].range.count;
  cost.port = Port::lds;
  cost.gate = Gate::lds;
  cost.busy = dword_cycles * (1 + data);
  cost.hold = data == 0 ? kTurn : whole_turns(cost.busy);
  cost.lds_return = dword_cycles * returned;
  cost.lds_phases = lds_phases(instruction);
  const int latency = returned == 0   ? lds.write_latency
                      : returned == 1 ? lds.read_latency
                      : returned == 2 ? lds.read64_latency
                                      : lds.read128_latency;
  cost.lds_latency = latency - kTurn + (data == 0 ? 0 : cost.busy);
}

// What a store sends through its SIMD's memory port. One dword of address goes along with the instruction.
int store_dwords(const isa::Instruction& instruction) {
  const int data = instruction.store_data().range.count;
  return data != 0 && instruction.vector_address().range.count > 1 ? data + 1 : data;
}

Gate branch_gate(const isa::Instruction& instruction) {
  if (instruction.opcode->control != isa::Control::conditional) return Gate::none;
  if (instruction.reads.overlaps(kVccPair)) return Gate::vcc_branch;
  return instruction.reads.overlaps(kExecPair) ? Gate::exec_branch : Gate::scc_branch;
}

void cost_internal(isa::Generation generation, const isa::Instruction& instruction, IssueCost& cost) {
  const auto immediate = static_cast<uint32_t>(instruction.immediate);
  if (cost.control == isa::Control::wait) {
    cost.gate = Gate::wait;
    cost.counts = isa::decode_wait(generation, immediate);
  } else if (cost.control == isa::Control::nop) {
    cost.hold = kTurn * (1 + (immediate & (generation >= isa::Generation::gfx900 ? 15 : 7)));
  } else if (cost.control == isa::Control::sleep) {
    cost.hold = whole_turns(kSleepCycles * (immediate & (generation >= isa::Generation::gfx8 ? 127 : 7)));
  } else if (cost.control == isa::Control::set_priority) {
    cost.priority = immediate & 3;
  }
}

}  // namespace

IssueCost issue_cost(const Gpu& gpu, const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  IssueCost cost{.address = static_cast<uint32_t>(instruction.address),
                 .size = instruction.size,
                 .unit = opcode.unit,
                 .control = opcode.control,
                 .counts = isa::counter_increments(gpu.target.generation, instruction)};
  if (cost.counts != isa::Counts{}) cost.gate = Gate::counter;
  switch (opcode.unit) {
    case isa::Unit::valu:
      cost_valu(gpu.issue, instruction, cost);
      break;
    case isa::Unit::salu:
      cost.port = Port::scalar;
      cost.gate = Gate::salu;
      cost.mark = instruction.writes.overlaps(kExecPair)  ? Mark::salu_exec
                  : instruction.writes.overlaps(kVccPair) ? Mark::salu_vcc
                                                          : Mark::salu;
      if (opcode.timing == isa::Timing::save_exec || opcode.timing == isa::Timing::set_register) {
        cost.hold = whole_turns(gpu.issue.cycles[static_cast<size_t>(opcode.timing)]);
      }
      break;
    case isa::Unit::smem:
      cost.port = Port::scalar;
      cost.hold = whole_turns(kTurn * instruction.dst[0].range.count / gpu.issue.scalar_load_dwords);
      break;
    case isa::Unit::lds:
      cost_lds(gpu.lds, instruction, cost);
      break;
    case isa::Unit::vmem:
      cost.port = Port::vector_memory;
      cost.gate = Gate::vector_memory;
      cost.busy = whole_turns(gpu.issue.store_dword_cycles * store_dwords(instruction));
      break;
    case isa::Unit::exporter:
      cost.port = Port::exporter;
      break;
    case isa::Unit::branch:
      cost.port = Port::branch;
      if (cost.gate == Gate::none) cost.gate = branch_gate(instruction);
      // s_endpgm waits for everything.
      if (opcode.control == isa::Control::end) cost.gate = Gate::wait;
      break;
    case isa::Unit::internal:
      cost_internal(gpu.target.generation, instruction, cost);
      break;
  }
  const bool computes = opcode.unit == isa::Unit::valu || opcode.unit == isa::Unit::salu;
  cost.plain =
      cost.hold == kTurn && (computes || cost.control == isa::Control::wait || cost.control == isa::Control::nop);
  return cost;
}

}  // namespace gcnsim::sim
