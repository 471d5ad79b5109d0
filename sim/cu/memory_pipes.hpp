#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "isa/instruction.hpp"
#include "sim/gpu.hpp"
#include "sim/stall.hpp"

namespace gcnsim::sim {

// What a memory instruction's addresses and the state of the caches make of it.
struct MemoryCost {
  int32_t unit_cycles = 0;  // that it keeps the LDS banks or the address unit busy
  int32_t latency = 0;      // from the start of that service to done; the LDS works out its own
};

// What an LDS instruction asks of the LDS, whatever its addresses.
struct LdsTransfer {
  int32_t latency = 0;      // from its turn at the banks until it is done
  uint16_t inbound = 0;     // cycles of the port into the LDS, for its address and data
  uint16_t outbound = 0;    // cycles of the port out of it
  uint8_t phases = 0;       // cycles of the banks with no conflict
  bool holds_wave = false;  // until its data has gone
};

LdsTransfer lds_transfer(const LdsFigures& lds, const isa::Instruction& instruction);

// The dwords that a store sends through its SIMD's memory port. One of its address goes along with the instruction.
int store_dwords(const isa::Instruction& instruction);

struct Service {
  Cycle done = 0;
  Cycle lgkm_done = 0;  // a flat instruction leaves lgkmcnt before vmcnt
  Cycle data_read = 0;  // when expcnt comes down
};

// When the last kSize entries left a queue, so that a newcomer knows when there is room.
template <uint32_t kSize>
class Backlog {
 public:
  Cycle has_room(uint32_t depth) const { return left_[(head_ - depth) % kSize]; }
  void add(Cycle leaves) { left_[head_++ % kSize] = leaves; }

 private:
  std::array<Cycle, kSize> left_{};
  uint32_t head_ = 0;
};

// The LDS and the address unit of one compute unit: in-order pipelines with finite queues.
class MemoryPipes {
 public:
  // When the SIMD may send the LDS its next instruction: its half of the pair's queue has room, and the port is free.
  // The SIMD that did not send last may ask for the port in its turn before that, so the two take it in turns.
  Cycle lds_has_room(const Gpu& gpu, uint32_t simd) const {
    const SimdPair& pair = pairs_[simd / 2];
    return std::max(lds_queues_[simd].has_room((gpu.lds.queue + 1) / 2),
                    pair.inbound_free - (pair.last_sender == simd ? 0 : kTurn - 1));
  }

  // When any SIMD may send the address unit its next instruction.
  Cycle address_unit_has_room(const Gpu& gpu) const {
    return std::max(address_queue_.has_room(gpu.address_unit.queue), next_vector_issue_);
  }

  Cycle address_unit_starts(Cycle now) const { return std::max(now, address_unit_free_); }

  // `cost_from(cycle)` gives the MemoryCost of a service that starts then.
  template <class CostFrom>
  Service serve(const Gpu& gpu, isa::Unit unit, const LdsTransfer& transfer, uint32_t simd, Cycle now,
                const CostFrom& cost_from) {
    const Cycle data_read = now + gpu.issue.export_latency;
    if (unit == isa::Unit::lds) return serve_lds(transfer, simd, now, cost_from(now).unit_cycles);
    if (unit == isa::Unit::smem) {
      const Cycle done = now + cost_from(now).latency;
      return {done, done, done};
    }
    if (unit != isa::Unit::vmem) return {data_read, data_read, data_read};
    const Cycle start = address_unit_starts(now);
    const MemoryCost cost = cost_from(start);
    address_unit_free_ = start + cost.unit_cycles;
    address_queue_.add(start);
    next_vector_issue_ = now + gpu.address_unit.issue_cycles;
    const Cycle done = start + cost.latency;
    return {done, std::min(done, address_unit_free_ + gpu.lds.read_latency), std::max(data_read, address_unit_free_)};
  }

 private:
  // Two SIMDs share a port into the LDS, for addresses and data, and one out of it.
  struct SimdPair {
    Cycle inbound_free = 0;
    Cycle outbound_free = 0;
    Cycle last_done = 0;
    uint32_t last_sender = 0;
  };

  Service serve_lds(const LdsTransfer& transfer, uint32_t simd, Cycle now, int32_t bank_cycles) {
    SimdPair& pair = pairs_[simd / 2];
    pair.last_sender = simd;
    const Cycle sent = std::max(now, pair.inbound_free);
    pair.inbound_free = sent + transfer.inbound;
    Cycle served = std::max(sent, banks_free_) + std::max(bank_cycles - transfer.phases, 0);
    banks_free_ = std::max(banks_free_, now) + bank_cycles;
    if (transfer.outbound != 0) {
      served = std::max(served, pair.outbound_free);
      pair.outbound_free = served + transfer.outbound;
    }
    lds_queues_[simd].add(served);
    pair.last_done = std::max(pair.last_done, served + transfer.latency);
    return {pair.last_done, pair.last_done, sent + transfer.inbound};
  }

  std::array<SimdPair, 2> pairs_;
  std::array<Backlog<4>, kSimds> lds_queues_;
  Cycle banks_free_ = 0;
  Cycle next_vector_issue_ = 0;
  Cycle address_unit_free_ = 0;
  Backlog<32> address_queue_;
};

}  // namespace gcnsim::sim
