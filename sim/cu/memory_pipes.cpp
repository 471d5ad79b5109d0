#include "sim/cu/memory_pipes.hpp"

#include "sim/cu/lds_banks.hpp"

namespace gcnsim::sim {

LdsTransfer lds_transfer(const LdsFigures& lds, const isa::Instruction& instruction) {
  const int dword_cycles = isa::kLanes * 4 / lds.port_bytes;
  const int data = instruction.store_data().range.count + instruction.scalar_base().range.count;
  const int returned = instruction.dst[0].range.count;
  const int inbound = dword_cycles * (1 + data);
  const int latency = returned == 0   ? lds.write_latency
                      : returned == 1 ? lds.read_latency
                      : returned == 2 ? lds.read64_latency
                                      : lds.read128_latency;
  return {.latency = static_cast<int32_t>(latency - kTurn + (data == 0 ? 0 : inbound)),
          .inbound = static_cast<uint16_t>(inbound),
          .outbound = static_cast<uint16_t>(dword_cycles * returned / (data == 0 ? lds.read_rate : 1)),
          .phases = static_cast<uint8_t>(lds_phases(lds, instruction)),
          .holds_wave = data != 0 && inbound > kTurn};
}

int store_dwords(const isa::Instruction& instruction) {
  const int data = instruction.store_data().range.count;
  return data != 0 && instruction.vector_address().range.count > 1 ? data + 1 : data;
}

}  // namespace gcnsim::sim
