#pragma once

#include "isa/instruction.hpp"

// What an instruction does, in the terms that decide whether it may move.

namespace gcnsim::scheduler {

constexpr isa::RegisterRange kExecPair{isa::kExec, 2};
constexpr isa::RegisterRange kVccPair{isa::kVcc, 2};

inline bool is_wait(const isa::Instruction& instruction) { return instruction.opcode->control == isa::Control::wait; }
inline bool is_nop(const isa::Instruction& instruction) { return instruction.opcode->control == isa::Control::nop; }
inline bool is_barrier(const isa::Instruction& instruction) {
  return instruction.opcode->control == isa::Control::barrier;
}
inline bool writes_exec(const isa::Instruction& instruction) { return instruction.writes.overlaps(kExecPair); }

// It ends a basic block.
bool transfers_control(const isa::Instruction& instruction);

// It loads, stores, exports or acts on a cache.
bool uses_memory(const isa::Instruction& instruction);
bool writes_memory(const isa::Instruction& instruction);
// Other waves or the host may rely on its order: an atomic, a coherent access, a barrier, a cache operation, a message.
bool synchronises(const isa::Instruction& instruction);
// It fills registers from memory, or from other lanes, and does nothing else.
bool is_reorderable_load(const isa::Instruction& instruction);

// It writes EXEC, and can only switch lanes off.
bool narrows_exec(const isa::Instruction& instruction);
// It may read or write vector registers in lanes that EXEC has switched off.
bool crosses_lanes(const isa::Instruction& instruction);
// Its operands do not tell which registers it touches: a call, a return, or register indexing.
bool touches_any_register(const isa::Instruction& instruction);

}  // namespace gcnsim::scheduler
