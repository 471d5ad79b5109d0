#include "tools/web/page/started_hazards.hpp"

#include <algorithm>

#include "isa/check/hazard_rules.hpp"

namespace gcnsim::tools {
namespace {

std::string_view words_for(isa::Role role) {
  using enum isa::Role;
  constexpr std::pair<isa::Role, std::string_view> kWords[] = {{smem, "a scalar memory access"},
                                                               {scalar_buffer_load, "a scalar buffer load"},
                                                               {set_register, "an s_setreg"},
                                                               {get_register, "an s_getreg"},
                                                               {return_from_exception, "an s_rfe"},
                                                               {scalar_movrel, "an s_movrel"},
                                                               {work, "an instruction"},
                                                               {dpp, "a DPP instruction"},
                                                               {div_fmas, "a v_div_fmas"},
                                                               {fma64, "a v_fma_f64"},
                                                               {lane_select, "a choice of lane"},
                                                               {lane_reader, "a read of a lane"},
                                                               {lane_access, "an access to a lane"},
                                                               {row_swap, "a v_permlane swap"},
                                                               {mfma, "an MFMA"},
                                                               {matrix_input, "an MFMA or v_accvgpr_write"},
                                                               {accumulator_read, "a v_accvgpr_read"},
                                                               {accumulator_write, "a v_accvgpr_write"},
                                                               {vmem, "a vector memory access"},
                                                               {memory, "a memory access"},
                                                               {valu_or_memory, "a vector or memory instruction"},
                                                               {m0_message, "a message"},
                                                               {m0_lds, "an LDS access"},
                                                               {buffer_to_lds, "a buffer load into LDS"},
                                                               {lds_load, "a load into LDS"},
                                                               {half_load, "a d16 load"},
                                                               {fp8_converter, "a conversion to fp8"}};
  const auto* found = std::ranges::find(kWords, role, &std::pair<isa::Role, std::string_view>::first);
  return found == std::end(kWords) ? "a vector instruction" : found->second;
}

// Whether the operand by which the rule links the second instruction can be that register.
bool can_name(isa::Role second, isa::RegisterRange range) {
  using enum isa::Role;
  if (second == lane_select) return !range.is_vector();
  if (second == accumulator_read) return range.first >= isa::kFirstAgpr;
  return range.is_vector() || range.first == isa::kExec || (second != dpp && second != lane_reader && second != mfma);
}

// It tries the rule on a stand-in that reads and overwrites one of the first's registers in every way.
int most_wait_states(const isa::HazardRule& rule, const isa::Instruction& first) {
  std::vector<isa::RegisterRange> ranges(first.writes.begin(), first.writes.end());
  if (first.opcode->access == isa::Access::store) ranges.push_back(first.store_data().range);
  if (first.passes != 0) ranges.push_back(first.src[2].range);
  int most = 0;
  for (const isa::RegisterRange range : ranges) {
    if (range.count == 0 || !can_name(rule.second, range)) continue;
    for (const isa::Type type : {isa::Type::int32, isa::Type::mask}) {
      isa::Instruction second = first;
      second.src.fill({.range = range, .kind = isa::Operand::Kind::reg, .type = type});
      second.reads = {};
      second.reads.add(range);
      second.writes = second.reads;
      second.passes = 0;  // so that nothing is forwarded
      if (!rule.link(first, second)) continue;
      most =
          std::max(most, rule.wait_states_of_pair != nullptr ? rule.wait_states_of_pair(first.generation, first, second)
                                                             : rule.wait_states);
    }
  }
  return most;
}

}  // namespace

std::vector<StartedHazard> started_hazards(const isa::Target& target, const isa::Instruction& first) {
  const isa::Roles roles = isa::roles_of(first);
  std::vector<StartedHazard> started;
  for (const isa::HazardRule& rule : isa::hazard_rules()) {
    if (target.generation < rule.oldest || rule.newest < target.generation || (roles & bit(rule.first)) == 0 ||
        rule.severity == isa::Severity::note || rule.scope != isa::HazardRule::Scope::distance || rule.through) {
      continue;
    }
    const StartedHazard hazard{rule.name, words_for(rule.second), most_wait_states(rule, first),
                               rule.severity == isa::Severity::error};
    const auto is_told = [&](const StartedHazard& one) {
      return one.second == hazard.second && one.wait_states >= hazard.wait_states;
    };
    if (hazard.wait_states != 0 && std::ranges::none_of(started, is_told)) started.push_back(hazard);
  }
  return started;
}

}  // namespace gcnsim::tools
