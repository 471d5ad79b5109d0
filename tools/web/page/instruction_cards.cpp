#include "tools/web/page/instruction_cards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/number_text.hpp"
#include "sim/cu/fast/issue_cost.hpp"
#include "tools/web/page/started_hazards.hpp"

namespace gcnsim::tools {
namespace {

Json documented(const std::string& text) {
  return {{"text", text}, {"basis", "documented"}, {"source", "AMD's manuals"}};
}

void add_waits_and_hazards(const sim::Gpu& gpu, const isa::Instruction& instruction, Json& rules) {
  const isa::Counts counts = isa::counter_increments(gpu.target.generation, instruction);
  for (const auto& [counter, name] :
       {std::pair{isa::kVmCount, "vmcnt"}, {isa::kLgkmCount, "lgkmcnt"}, {isa::kExpCount, "expcnt"}}) {
    if (counts[counter] != 0)
      rules.push_back(documented(fmt::format("Counts in {} until it is done: only s_waitcnt waits for it", name)));
  }
  for (const StartedHazard& hazard : started_hazards(gpu.target, instruction)) {
    Json rule = documented(fmt::format("Up to {} before {} that depends on it ({})",
                                       counted(hazard.wait_states, "wait state"), hazard.second, hazard.rule));
    if (!hazard.is_error) rule.update({{"basis", "assumed"}, {"source", "the manuals and the compilers differ"}});
    rules.push_back(std::move(rule));
  }
}

}  // namespace

InstructionCards::InstructionCards(sim::Gpu gpu) : gpu_(std::move(gpu)), figures_(sim::figures(gpu_)) {}

size_t InstructionCards::add(const isa::Instruction& instruction) {
  Json card = {{"costs", costs(instruction)}, {"rules", gaps(instruction)}};
  add_waits_and_hazards(gpu_, instruction, card["rules"]);
  const auto [place, is_new] = places_.try_emplace(to_text(card), cards_.size());
  if (is_new) cards_.push_back(std::move(card));
  return place->second;
}

const sim::Figure& InstructionCards::figure_of(const int32_t& field) const {
  return *std::ranges::find_if(figures_, [&](const sim::Figure& figure) {
    return std::holds_alternative<int32_t*>(figure.field) && std::get<int32_t*>(figure.field) == &field;
  });
}

Json InstructionCards::fact(const int32_t& field, const std::string& text) const {
  const auto found = gpu_.provenance.find(figure_of(field).key);
  const sim::Gpu::Provenance provenance =
      found == gpu_.provenance.end() ? sim::Gpu::Provenance{"assumed"} : found->second;
  return {{"text", text}, {"basis", provenance.basis}, {"source", provenance.source}};
}

Json InstructionCards::costs(const isa::Instruction& instruction) const {
  const isa::Opcode& opcode = *instruction.opcode;
  const sim::IssueCost cost = sim::issue_cost(gpu_, instruction);
  const int32_t& rate = gpu_.issue.cycles[static_cast<size_t>(opcode.timing)];
  const bool stores = opcode.access == isa::Access::store;
  Json all = Json::array();
  const auto add = [&](const int32_t& field, std::string_view what) {
    all.push_back(fact(field, fmt::format("{} cycles {}", field, what)));
  };
  if (opcode.unit == isa::Unit::valu) {
    all.push_back(
        fact(rate, fmt::format("{} cycles of the {}", cost.busy, cost.is_matrix() ? "matrix unit" : "vector ALU")));
  } else if (opcode.unit == isa::Unit::salu && opcode.timing != isa::Timing::full_rate) {
    add(rate, "of its wave");
  } else if (opcode.unit == isa::Unit::lds) {
    const sim::LdsFigures& lds = gpu_.lds;
    const uint32_t dwords = instruction.dst[0].range.count;
    add(dwords == 0   ? lds.write_latency
        : dwords == 1 ? lds.read_latency
        : dwords == 2 ? lds.read64_latency
                      : lds.read128_latency,
        "of latency, with no bank conflict");
  } else if (opcode.unit == isa::Unit::vmem && stores) {
    add(gpu_.l2.write_latency, "until the L2 acknowledges it");
  } else if (opcode.unit == isa::Unit::vmem && opcode.access != isa::Access::cache) {
    if (opcode.access == isa::Access::load) add(gpu_.l1.latency, "or more from the L1");
    add(gpu_.l2.latency, "or more from the L2");
  } else if (opcode.unit == isa::Unit::smem && opcode.access == isa::Access::load) {
    add(gpu_.scalar_cache.latency, "from the scalar cache");
    add(gpu_.scalar_cache.miss_latency, "from the L2");
  } else if (opcode.unit == isa::Unit::branch && opcode.control != isa::Control::end &&
             opcode.control != isa::Control::message) {
    add(gpu_.issue.taken_branch, "to its target, if it is taken");
  } else if (opcode.control == isa::Control::barrier) {
    add(gpu_.issue.barrier_release, "after the last wave arrives");
  } else {
    all.push_back(
        documented(fmt::format("{} cycles of its wave{}", cost.hold, cost.waits ? ", and whatever it waits for" : "")));
  }
  return all;
}

Json InstructionCards::gaps(const isa::Instruction& instruction) const {
  const sim::IssueCost cost = sim::issue_cost(gpu_, instruction);
  const sim::IssueRules& issue = gpu_.issue;
  const auto leaves = [&](sim::Mark mark) { return std::ranges::count(cost.marks, mark) != 0; };
  Json all = Json::array();
  // A gap of one turn holds nothing up.
  const auto add = [&](bool applies, const int32_t& field, int32_t least = sim::kTurn + 1) {
    if (applies && field >= least)
      all.push_back(fact(field, fmt::format("{} cycles {}", field, figure_of(field).meaning)));
  };
  using enum sim::Mark;
  add(leaves(valu_sgpr), issue.sgpr_write_to_salu);
  add(leaves(valu_vcc) || leaves(valu_exec), issue.valu_to_branch);
  add(leaves(valu), issue.valu_to_memory);
  add(leaves(salu), issue.salu_to_vector_memory);
  add(leaves(salu_vcc) || leaves(salu_exec) || (leaves(salu) && instruction.writes.overlaps({isa::kScc, 1})),
      issue.salu_to_branch);
  add(leaves(matrix) && gpu_.target.features().packed_f32, issue.matrix_to_packed, 1);
  add(leaves(matrix) && instruction.has_wide_factors(), issue.wide_matrix_reads);
  return all;
}

}  // namespace gcnsim::tools
