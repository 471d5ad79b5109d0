// Ranges flow forward, with a state for each parity of the innermost loop's trips. A write under a narrower EXEC is
// taken to reach all lanes. That is so of the lanes that use it in compiled code, and the verifier does not rely on it.

#include "scheduler/analysis/lds_ranges.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "isa/address_bounds.hpp"
#include "isa/operand_flow.hpp"
#include "scheduler/analysis/value_range.hpp"
#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {
namespace {

// The registers of which anything is known.
using Ranges = std::map<isa::Register, ValueRange>;

ValueRange range_of(const Ranges& ranges, const isa::Operand& operand) {
  if (operand.kind == isa::Operand::Kind::constant) return ValueRange::of(operand.value);
  const auto found = operand.is_register() ? ranges.find(operand.range.first) : ranges.end();
  return found == ranges.end() ? ValueRange{} : found->second;
}

void step(const isa::Instruction& instruction, Ranges& ranges) {
  const isa::Formula formula = isa::formula_of(instruction);
  ValueRange result;
  if (formula.first != isa::Operator::none) {
    result = isa::evaluate(
        formula, [&](int source) { return range_of(ranges, instruction.src[source]); },
        [](isa::Operator kind, const ValueRange& left, const ValueRange& right) { return apply(kind, left, right); },
        [](const ValueRange& count, uint32_t bits) {
          return apply(isa::Operator::bit_and, count, ValueRange::of(bits));
        });
  }
  if (touches_any_register(instruction)) ranges.clear();
  for (const isa::RegisterRange range : instruction.writes) {
    ranges.erase(ranges.lower_bound(range.first), ranges.lower_bound(range.end()));
  }
  if (result != ValueRange{}) ranges[instruction.dst[0].range.first] = result;
}

// Returns whether anything changed.
bool join(std::optional<Ranges>& ranges, const Ranges& other) {
  const std::optional<Ranges> before = ranges;
  if (!ranges) ranges = other;
  std::erase_if(*ranges, [&](const auto& entry) { return !other.contains(entry.first); });
  for (auto& [reg, range] : *ranges) range = either(range, other.at(reg));
  return ranges != before;
}

}  // namespace

void LdsRanges::find() const {
  const std::vector<isa::Block>& blocks = flow_.blocks();
  std::vector<uint32_t> ranks(blocks.size());
  for (uint32_t rank = 0; rank < ranks.size(); ++rank) ranks[flow_.reverse_postorder()[rank]] = rank;
  std::vector<std::array<std::optional<Ranges>, 2>> states(blocks.size());
  Ranges& initial = states[flow_.entries().front()][0].emplace();
  for (isa::Register reg = isa::kFirstVgpr; reg < isa::kFirstVgpr + 3; ++reg) {
    initial[reg] = ValueRange::of_bits(0, isa::possible_initial_bits(program_.target, kernel_, reg));
  }
  for (std::set<std::pair<uint32_t, int>> work{{ranks[flow_.entries().front()], 0}}; !work.empty();) {
    const auto [rank, parity] = work.extract(work.begin()).value();
    const isa::Block& block = blocks[flow_.reverse_postorder()[rank]];
    Ranges ranges = *states[flow_.reverse_postorder()[rank]][parity];
    for (uint32_t index = block.begin; index < block.end; ++index) {
      const isa::Instruction& instruction = program_.code[index];
      const std::optional<isa::ByteSpan> span = isa::bytes_reached(instruction);
      if (span && instruction.opcode->space == isa::Space::lds) {
        const ValueRange base = range_of(ranges, instruction.vector_address());
        const uint64_t end = uint64_t{base.most} + span->end;
        bytes_[index][parity] = {end > UINT32_MAX ? 0 : (base.least + span->begin) & -span->alignment, end};
      }
      step(instruction, ranges);
    }
    for (const uint32_t next : block.successors) {
      const bool is_header =
          std::ranges::any_of(blocks[next].predecessors, [&](uint32_t from) { return ranks[from] >= ranks[next]; });
      const int next_parity = ranks[next] <= rank ? 1 - parity : is_header ? 0 : parity;
      if (join(states[next][next_parity], ranges)) work.emplace(ranks[next], next_parity);
    }
  }
}

bool LdsRanges::are_apart(uint32_t first, uint32_t second, std::optional<int> trips_apart) const {
  std::call_once(found_, [this] { find(); });
  const auto one = bytes_.find(first);
  const auto other = bytes_.find(second);
  if (one == bytes_.end() || other == bytes_.end()) return false;
  const bool in_step = trips_apart && flow_.block_of(first) == flow_.block_of(second);
  for (const int parity : {0, 1}) {
    for (const int other_parity : {0, 1}) {
      if (in_step && (parity + *trips_apart - other_parity) % 2 != 0) continue;
      const Bytes& own = one->second[parity];
      if (own.begin < other->second[other_parity].end && other->second[other_parity].begin < own.end) return false;
    }
  }
  return true;
}

}  // namespace gcnsim::scheduler
