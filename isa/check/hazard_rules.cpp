// The wait-state rules: the union of the "manually inserted wait states" tables of AMD's GCN3 and CDNA 1 to 4 manuals,
// and of what LLVM 22 and Mesa's ACO insert. A rule is an error where a manual or a measurement shows it and compilers
// keep it, and a warning where one side alone asks for it. One that LLVM's own output breaks all the time is a note.

#include "isa/check/hazard_rules.hpp"

#include <algorithm>
#include <array>

#include "isa/check/rule_mask.hpp"

#include "isa/semantics/operands.hpp"

namespace gcnsim::isa {
namespace {

constexpr int kModeRegister = 1;
constexpr int kTrapStatusRegister = 3;
constexpr int kVskipBit = 28;

Link link_if(bool related) { return related ? Link{RegisterRange{}} : Link{}; }

Link shared(RegisterRange one, RegisterRange other) {
  if (!one.overlaps(other)) return {};
  const Register first = std::max(one.first, other.first);
  return RegisterRange{first, static_cast<uint8_t>(std::min(one.end(), other.end()) - first)};
}

Link shared(const RegisterList& list, RegisterRange range) {
  for (const RegisterRange own : list) {
    if (const Link link = shared(own, range)) return link;
  }
  return {};
}

enum class File : uint8_t { scalar, vector };

template <File kFile, typename Find>
Link find_in_results(const Instruction& first, Find find) {
  for (const RegisterRange result : first.writes) {
    if (result.is_vector() != (kFile == File::vector)) continue;
    if (const Link link = find(result)) return link;
  }
  return {};
}

template <File kFile>
Link reads(const Instruction& first, const Instruction& second) {
  return find_in_results<kFile>(first, [&](RegisterRange result) { return shared(second.reads, result); });
}

// Leaves out what is read without being a source: EXEC, and the part of a destination that is kept.
template <File kFile>
Link reads_operand(const Instruction& first, const Instruction& second) {
  for (const Operand& source : second.src) {
    const Link link = find_in_results<kFile>(first, [&](RegisterRange result) { return shared(source.range, result); });
    if (link) return link;
  }
  return {};
}

Link reads_unnamed_scalar(const Instruction& first, const Instruction& second) {
  return reads_operand<File::scalar>(first, second) ? Link{} : reads<File::scalar>(first, second);
}

// A lane mask has a path of its own into the vector ALU, which a scalar operand does not take.
template <bool kAsMask>
Link reads_sgpr(const Instruction& first, const Instruction& second) {
  for (const Operand& source : second.src) {
    if (source.range.is_vector() || (source.type == Type::mask) != kAsMask) continue;
    if (const Link link = shared(first.writes, source.range)) return link;
  }
  return {};
}

template <int kIndex>
Link reads_source(const Instruction& first, const Instruction& second) {
  return shared(first.writes, second.src[kIndex].range);
}

template <Register kFirst, int kCount>
Link writes(const Instruction& first, const Instruction& /*second*/) {
  return shared(first.writes, {kFirst, kCount});
}

Link always(const Instruction& /*first*/, const Instruction& /*second*/) { return link_if(true); }

Link overwrites_result(const Instruction& first, const Instruction& second) {
  return shared(second.writes, first.dst[0].range);
}

Link touches_result(const Instruction& first, const Instruction& second) {
  const Link read = reads<File::vector>(first, second);
  return read ? read : overwrites_result(first, second);
}

Link overwrites_data(const Instruction& first, const Instruction& second) {
  return shared(second.writes, first.store_data().range);
}

Link reads_other_input(const Instruction& first, const Instruction& second) {
  return reads_source<0>(first, second) ? Link{} : reads<File::vector>(first, second);
}

Link reads_zero_flag(const Instruction& first, const Instruction& second) {
  const Link vcc = reads_special(second, kVcczCode) ? shared(first.writes, {kVcc, 2}) : Link{};
  return vcc || !reads_special(second, kExeczCode) ? vcc : shared(first.writes, {kExec, 2});
}

int hardware_register(const Instruction& instruction) { return instruction.immediate & 63; }

Link same_hardware_register(const Instruction& first, const Instruction& second) {
  return link_if(hardware_register(first) == hardware_register(second));
}

Link reads_mode(const Instruction& /*first*/, const Instruction& second) {
  return link_if(hardware_register(second) == kModeRegister);
}

Link sets_trap_status(const Instruction& first, const Instruction& /*second*/) {
  return link_if(hardware_register(first) == kTrapStatusRegister);
}

Link sets_vskip(const Instruction& first, const Instruction& /*second*/) {
  const int lowest = first.immediate >> 6 & 31;
  const int highest = lowest + (first.immediate >> 11 & 31);
  return link_if(hardware_register(first) == kModeRegister && lowest <= kVskipBit && kVskipBit <= highest);
}

// A sparse MFMA accumulates into its destination; its third source is an index.
bool is_sparse(const Instruction& mfma) { return mfma.opcode->is(Family::sparse_matrix); }
RegisterRange accumulator(const Instruction& mfma) { return is_sparse(mfma) ? mfma.dst[0].range : mfma.src[2].range; }

Link reads_as_factor(const Instruction& first, const Instruction& second) {
  for (size_t i = 0; i < second.src.size(); ++i) {
    if (i == 2 && !is_sparse(second)) continue;
    if (const Link link = shared(first.dst[0].range, second.src[i].range)) return link;
  }
  return {};
}

Link reads_as_accumulator(const Instruction& first, const Instruction& second) {
  return shared(first.dst[0].range, accumulator(second));
}

Link overwrites_accumulator(const Instruction& first, const Instruction& second) {
  return shared(second.writes, accumulator(first));
}

Link reads_vgpr_operand(const Instruction& first, const Instruction& second) {
  return first.dst[0].range.first < kFirstAgpr ? reads_operand<File::vector>(first, second) : Link{};
}

Link uses_dot_result(const Instruction& first, const Instruction& second) {
  return first.opcode == second.opcode ? reads_as_factor(first, second) : touches_result(first, second);
}

// A replayed clause starts again from its first member, so every member must find its inputs unchanged.
Link spoils_replay(const Instruction& first, const Instruction& second) {
  for (const Instruction* writer : {&first, &second}) {
    for (const Instruction* reader : {&first, &second}) {
      for (const Operand& source : reader->src) {
        if (const Link link = shared(writer->dst[0].range, source.range)) return link;
      }
    }
  }
  return {};
}

Link spoils_load_replay(const Instruction& first, const Instruction& second) {
  return first.dst[0].range.count == 0 ? Link{} : spoils_replay(first, second);
}

Link spoils_replay_widely(const Instruction& first, const Instruction& second) {
  const bool is_wide = first.dst[0].range.count > 1 || second.dst[0].range.count > 1;
  return is_wide ? spoils_load_replay(first, second) : Link{};
}

// LLVM takes the half that a d16 load keeps for an input.
Link has_half_load(const Instruction& first, const Instruction& second) {
  return link_if(first.dst[0].range.count != 0 && (is_half_load(first) || is_half_load(second)));
}

Link follows_load(const Instruction& first, const Instruction& /*second*/) {
  return link_if(first.dst[0].range.count != 0);
}

template <int kExtra>
int passes_plus(Generation /*generation*/, const Instruction& first, const Instruction& /*second*/) {
  return std::max(first.passes + kExtra, 0);
}

bool is_dgemm(const Instruction& mfma) { return mfma.opcode->has(kMatrixF64); }
bool is_small_dgemm(const Instruction& mfma) { return is_dgemm(mfma) && mfma.dst[0].range.count == 2; }
bool is_sgemm(Generation generation, const Instruction& mfma) {
  return features_of(generation).f32_mfma_apart && mfma.opcode->has(kMatrixF32);
}
bool is_xdl(Generation generation, const Instruction& mfma) { return !is_dgemm(mfma) && !is_sgemm(generation, mfma); }

// What gfx950 adds to the wait for an XDL result.
int added_stage(Generation generation, const Instruction& first) {
  return features_of(generation).double_rate_mfma && first.passes != 2 ? 1 : 0;
}

int result_latency(Generation generation, const Instruction& first, const Instruction& /*second*/) {
  if (is_dgemm(first)) return is_small_dgemm(first) ? 6 : first.passes + 3;
  return first.passes + (is_sgemm(generation, first) ? 2 : 3 + added_stage(generation, first));
}

// LLVM did not lengthen this one with gfx950's slower DGEMM, as the manual does.
int overwrite_latency(Generation generation, const Instruction& first, const Instruction& second) {
  return is_dgemm(first) && !is_small_dgemm(first) ? 11 : result_latency(generation, first, second);
}

int memory_read_latency(Generation generation, const Instruction& first, const Instruction& second) {
  if (is_dgemm(first)) return is_small_dgemm(first) ? 9 : 18;
  return result_latency(generation, first, second);
}

int accumulator_read_time(Generation generation, const Instruction& first, const Instruction& /*second*/) {
  return is_xdl(generation, first) ? first.passes - 1 : 0;
}

int overlap_latency(Generation generation, const Instruction& first, const Instruction& second) {
  if (features_of(generation).forwards_only_accumulators) return 2;
  if (!is_xdl(generation, first) && is_xdl(generation, second)) return 0;
  if (is_dgemm(first)) return is_small_dgemm(first) ? 4 : first.passes + 1;
  if (!features_of(generation).f32_mfma_apart) return first.passes + (is_dgemm(second) ? 1 : 0);
  if (!is_xdl(generation, first)) return first.passes;
  const bool is_later = features_of(generation).double_rate_mfma && is_xdl(generation, second);
  return first.passes + 1 + (is_later ? 1 : added_stage(generation, first));
}

// The unit forwards a result to the next MFMA only if both go through the same registers at the same pace.
bool is_forwarded(const Instruction& first, const Instruction& second) {
  return first.dst[0].range == accumulator(second) && first.passes == second.passes;
}

int accumulator_latency(Generation generation, const Instruction& first, const Instruction& second) {
  if (!is_forwarded(first, second)) return overlap_latency(generation, first, second);
  if (is_small_dgemm(first) && is_small_dgemm(second)) return 4;
  return features_of(generation).f32_mfma_apart && first.passes == 2 ? 2 : 0;
}

// The CDNA3 manual asks for these, and LLVM inserts none.
int sgemm_to_xdl_latency(Generation generation, const Instruction& first, const Instruction& second) {
  return is_sgemm(generation, first) && is_xdl(generation, second) && !is_forwarded(first, second) ? first.passes : 0;
}

// A change proposed for LLVM (llvm-project 218363) trusts forwarding only within one opcode.
int other_opcode_latency(Generation generation, const Instruction& first, const Instruction& second) {
  return first.opcode != second.opcode ? overlap_latency(generation, first, second) : 0;
}

// Where a target leaves XNACK open, it is off unless the user asks for it.
Severity if_xnack_is_on(const Target& target, Severity on, Severity open) {
  return target.xnack == Feature::on ? on : open;
}

Severity store_in_clause(const Target& target, const Kernel& kernel) {
  return if_xnack_is_on(target, Severity::error, kernel.is_snippet() ? Severity::warning : Severity::error);
}

// The CDNA3 manual lets a load of one dword overwrite its address, though only alone; AMD's kernels do it in clauses.
Severity dwords_in_clause(const Target& target, const Kernel& /*kernel*/) {
  return if_xnack_is_on(target, Severity::error, Severity::warning);
}

Severity llvms_caution(const Target& /*target*/, const Kernel& /*kernel*/) { return Severity::warning; }

Severity beyond_llvm(const Target& target, const Kernel& /*kernel*/) {
  return if_xnack_is_on(target, Severity::warning, Severity::note);
}

Severity long_clause(const Target& target, const Kernel& kernel) {
  return kernel.registers.agprs != 0 ? Severity::warning : beyond_llvm(target, kernel);
}

constexpr HazardRule clause_rule(std::string_view name, Role first, Role second, decltype(HazardRule::link) link,
                                 int members, decltype(HazardRule::severity_in) severity_in = nullptr) {
  return {.name = name,
          .oldest = Generation::gfx8,
          .newest = kOnward,
          .first = first,
          .second = second,
          .link = link,
          .wait_states = members,
          .scope = HazardRule::Scope::clause,
          .severity_in = severity_in};
}

constexpr HazardRule on(Generation oldest, Generation newest, HazardRule rule) {
  rule.oldest = oldest;
  rule.newest = newest;
  return rule;
}

constexpr HazardRule across(Role third, HazardRule rule) {
  rule.through = third;
  rule.severity = Severity::warning;
  return rule;
}

constexpr auto make_rules() {
  using enum Generation;
  using enum Role;
  using enum HazardRule::Scope;
  constexpr Severity error = Severity::error;
  constexpr Severity warning = Severity::warning;
  constexpr Severity note = Severity::note;
  constexpr File kScalar = File::scalar;
  constexpr File kVector = File::vector;
  return std::to_array<HazardRule>({
      {"setreg-getreg", gfx6, kOnward, set_register, get_register, same_hardware_register, 2},
      {"setreg-setreg", gfx8, kOnward, set_register, set_register, same_hardware_register, 2},
      {"setreg-setreg", gfx6, gfx7, set_register, set_register, same_hardware_register, 1},
      {"setreg-setreg", gfx6, gfx7, set_register, set_register, same_hardware_register, 2, warning},
      {"setreg-getreg", gfx6, kOnward, set_register, get_register, always, 2, note},
      {"setreg-setreg", gfx6, kOnward, set_register, set_register, always, 2, note},
      {"vskip", gfx6, kOnward, set_vskip, get_register, reads_mode, 2, warning},
      {"vskip", gfx6, kOnward, set_register, vector, sets_vskip, 2, warning},
      {"setreg-rfe", gfx8, kOnward, set_register, return_from_exception, sets_trap_status, 1},
      {"zero-flag", gfx6, kOnward, valu, valu, reads_zero_flag, 5, warning},
      {"lane-select", gfx6, kOnward, valu, lane_select, reads_source<1>, 4},
      {"div-fmas", gfx6, kOnward, valu, div_fmas, writes<kVcc, 2>, 4},
      {"sgpr-vmem", gfx8, kOnward, valu, vmem, reads_operand<kScalar>, 5},
      // LLVM takes EXEC for one of those SGPRs. The manuals do not, and MIOpen loads right after v_cmpx.
      {"exec-vmem", gfx8, kOnward, valu, vmem, reads_unnamed_scalar, 5, warning},
      {"sgpr-vmem", gfx6, gfx7, valu, vmem, reads_operand<kScalar>, 5, warning},
      {"sgpr-smem", gfx6, gfx6, valu, smem, reads<kScalar>, 4},
      {"sgpr-smem", gfx6, gfx6, salu, scalar_buffer_load, reads<kScalar>, 4},
      {"store-data", gfx6, gfx6, wide_store, valu, overwrites_data, 1, warning},
      {"store-data", gfx7, gfx90a, wide_store, valu, overwrites_data, 1},
      {"store-data", gfx942, kOnward, wide_store, valu, overwrites_data, 2},
      {"store-data", gfx942, kOnward, wide_store_offset, valu, overwrites_data, 1},
      {"store-data", gfx6, kOnward, wide_store, memory, overwrites_data, 1, note},
      {"m0", gfx6, gfx7, salu, m0_message, writes<kM0, 1>, 1, warning},
      {"m0", gfx8, kOnward, salu, m0_message, writes<kM0, 1>, 1},
      {"m0", gfx900, kOnward, salu, scalar_movrel, writes<kM0, 1>, 1},
      {"m0", gfx900, kOnward, salu, m0_lds, writes<kM0, 1>, 1},
      {"m0-buffer", gfx900, kOnward, salu, buffer_to_lds, writes<kM0, 1>, 1, warning},
      {"dpp-source", gfx8, kOnward, valu, dpp, reads_source<0>, 2},
      {"dpp-other-input", gfx8, kOnward, valu, dpp, reads_other_input, 2, warning},
      {"dpp-other-input", gfx8, kOnward, memory, dpp, reads<kVector>, 2, warning},
      {"dpp-exec", gfx8, kOnward, valu, dpp, writes<kExec, 2>, 5},
      {"interp-readlane", gfx6, gfx6, interpolation, lane_reader, reads_source<0>, 1, warning},
      {"icache", gfx908, gfx90a, icache_invalidate, work, always, 16, warning, nullptr, distance, {}, jump},

      {"dot-result", gfx90a, kOnward, dot, valu_or_memory, uses_dot_result, 3},
      {"dot-result", gfx90a, kOnward, dot, mfma, touches_result, 3, warning},
      {"transcendental", gfx942, kOnward, transcendental, other_than_transcendental, reads<kVector>, 1},
      {"half-result", gfx942, kOnward, high_writer, valu, reads<kVector>, 1},
      {"half-result", gfx942, kOnward, half_writer, valu, reads<kVector>, 1, warning},
      {"half-overwrite", gfx942, kOnward, half_writer, valu, overwrites_result, 1, warning},
      {"fp8-halves", gfx942, kOnward, fp8_converter, fp8_converter, overwrites_result, 1, warning},
      {"fp4-result", gfx950, kOnward, fp4_converter, valu, touches_result, 1, warning},
      {"packed-result", gfx942, kOnward, packed_high, valu, touches_result, 1, warning},
      // LLVM counts a load into LDS as VALU.
      {"transcendental", gfx942, kOnward, transcendental, lds_load, reads<kVector>, 1, warning},
      {"half-result", gfx942, kOnward, half_writer, lds_load, reads<kVector>, 1, warning},
      {"packed-result", gfx942, kOnward, packed_high, lds_load, reads<kVector>, 1, warning},
      {"sgpr-valu", gfx942, kOnward, valu, valu, reads_sgpr<false>, 2},
      {"sgpr-mask", gfx942, kOnward, valu, valu, reads_sgpr<true>, 2, warning},
      {"exec-lane", gfx942, kOnward, valu, lane_access, writes<kExec, 2>, 4},
      {"vgpr-readlane", gfx942, kOnward, valu, lane_reader, reads_source<0>, 1},
      {"permlane-source", gfx950, kOnward, valu, row_swap, reads<kVector>, 2},
      {"permlane-exec", gfx950, kOnward, valu, row_swap, writes<kExec, 2>, 4},

      {"mfma-input", gfx908, gfx908, valu, matrix_input, reads_vgpr_operand, 2},
      {"mfma-input", gfx90a, kOnward, simple_valu, mfma, reads<kVector>, 2},
      {"mfma-exec", gfx908, gfx908, valu, matrix_input, writes<kExec, 2>, 4},
      {"mfma-exec", gfx90a, kOnward, valu, mfma, writes<kExec, 2>, 4},
      {"mfma-accumulator", gfx908, kOnward, mfma_result, mfma, reads_as_accumulator, 18, error, accumulator_latency},
      {"mfma-accumulator", gfx942, kOnward, mfma_result, mfma, reads_as_accumulator, 16, warning, sgemm_to_xdl_latency},
      {"mfma-accumulator", gfx908, kOnward, mfma_result, mfma, reads_as_accumulator, 18, note, other_opcode_latency},
      {"mfma-result", gfx908, gfx908, mfma_result, mfma, reads_as_factor, 4},
      {"mfma-result", gfx908, gfx908, mfma_result, accumulator_read, reads_source<0>, 18, error, passes_plus<2>},
      {"mfma-result", gfx908, gfx908, mfma_result, accumulator_write, overwrites_result, 15, error, passes_plus<-1>},
      {"mfma-result", gfx90a, kOnward, mfma_result, mfma, reads_as_factor, 20, error, result_latency},
      {"mfma-result", gfx90a, kOnward, mfma_result, plain_valu, reads<kVector>, 20, error, result_latency},
      {"mfma-result", gfx90a, kOnward, mfma_result, valu_or_memory, overwrites_result, 20, error, overwrite_latency},
      {"mfma-result", gfx950, kOnward, mfma_result, plain_valu, overwrites_result, 20, warning, result_latency},
      {"mfma-result", gfx90a, kOnward, mfma_result, memory, reads<kVector>, 20, error, memory_read_latency},
      {"mfma-overwrite", gfx908, gfx908, mfma, accumulator_write, overwrites_accumulator, 13, error, passes_plus<-3>},
      {"mfma-overwrite", gfx90a, kOnward, mfma, valu_or_memory, overwrites_accumulator, 15, error,
       accumulator_read_time},
      {"accvgpr-write", gfx908, gfx908, accumulator_write, mfma, reads_as_accumulator, 1},
      {"accvgpr-write", gfx908, gfx908, accumulator_write, mfma, reads_as_factor, 3},
      {"accvgpr-write", gfx908, gfx908, accumulator_write, accumulator_read, reads_source<0>, 3},
      {"accvgpr-write", gfx908, gfx908, accumulator_write, accumulator_write, overwrites_result, 3, warning},
      {"accvgpr-memory", gfx908, gfx908, accumulator_read, half_load, overwrites_result, 2, warning},
      {"mfma-result", gfx90a, kOnward, mfma_result, half_load, overwrites_result, 20, warning, memory_read_latency},
      {"accvgpr-memory", gfx908, gfx908, accumulator_read, memory, reads_operand<kVector>, 2, warning},
      {"accvgpr-memory", gfx908, gfx908, plain_valu, memory, reads_vgpr_operand, 2, warning, nullptr, distance,
       accumulator_move},
      {"dgemm-fma", gfx90a, kOnward, dgemm, fma64, always, 2},
      {"dgemm-memory", gfx90a, gfx90a, plain_valu, memory, reads_operand<kVector>, 2, error, nullptr, distance, dgemm},

      // LLVM looks back over 5 members of a clause, or 19 in a kernel with AGPRs. The manuals set no limit.
      on(gfx8, gfx90a, clause_rule("xnack-clause", smem, smem, spoils_load_replay, 5)),
      on(gfx942, kOnward, clause_rule("xnack-clause", smem, smem, spoils_replay_widely, 5)),
      on(gfx942, kOnward, clause_rule("xnack-clause", smem, smem, spoils_load_replay, 5, dwords_in_clause)),
      clause_rule("xnack-clause", vmem, vmem, spoils_load_replay, 5),
      clause_rule("xnack-clause", smem, smem, spoils_load_replay, 19, long_clause),
      clause_rule("xnack-clause", vmem, vmem, spoils_load_replay, 19, long_clause),
      across(smem_load, clause_rule("xnack-clause", smem, smem, spoils_replay, 5)),
      across(vmem_load, clause_rule("xnack-clause", vmem, vmem, spoils_replay, 5)),
      clause_rule("xnack-clause", smem, smem, spoils_replay, 64, beyond_llvm),
      clause_rule("xnack-clause", vmem, vmem, spoils_replay, 64, beyond_llvm),
      clause_rule("xnack-store", smem, smem_store, follows_load, 5, store_in_clause),
      clause_rule("xnack-store", vmem, vmem_store, follows_load, 5, store_in_clause),
      clause_rule("xnack-store", vmem, lds_load, follows_load, 5, llvms_caution),
      clause_rule("xnack-clause", vmem, vmem, has_half_load, 5, llvms_caution),
      // Mesa keeps a scalar store out of every clause, with or without XNACK.
      {"scalar-store", gfx8, kOnward, smem_store, smem, always, 1, note},
      {"scalar-store", gfx8, kOnward, smem, smem_store, always, 1, note},
  });
}

constexpr auto kHazardRules = make_rules();
static_assert(kHazardRules.size() == kHazardRuleCount);
static_assert(std::ranges::count(kHazardRules, kNewestGeneration, &HazardRule::newest) == 0,
              "a rule that still holds ends at kOnward, or the next generation would lose it");

}  // namespace

std::span<const HazardRule> hazard_rules() { return kHazardRules; }

}  // namespace gcnsim::isa
