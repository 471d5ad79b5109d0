// The manuals name opcodes systematically. This is the one place that reads meaning from a name, when the table is
// made.

#include "isa/opcode_kinds.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <utility>

#include "isa/opcode_table.hpp"

namespace gcnsim::isa {
namespace {

constexpr auto kMnemonics = std::to_array<std::pair<Mnemonic, std::string_view>>({
    {Mnemonic::buffer_wbl2, "buffer_wbl2"},
    {Mnemonic::image_get_resinfo, "image_get_resinfo"},
    {Mnemonic::s_abs_i32, "s_abs_i32"},
    {Mnemonic::s_add_i32, "s_add_i32"},
    {Mnemonic::s_add_u32, "s_add_u32"},
    {Mnemonic::s_addc_u32, "s_addc_u32"},
    {Mnemonic::s_and_b32, "s_and_b32"},
    {Mnemonic::s_and_b64, "s_and_b64"},
    {Mnemonic::s_and_saveexec_b64, "s_and_saveexec_b64"},
    {Mnemonic::s_andn2_b64, "s_andn2_b64"},
    {Mnemonic::s_ashr_i32, "s_ashr_i32"},
    {Mnemonic::s_branch, "s_branch"},
    {Mnemonic::s_cbranch_execnz, "s_cbranch_execnz"},
    {Mnemonic::s_cbranch_execz, "s_cbranch_execz"},
    {Mnemonic::s_cbranch_i_fork, "s_cbranch_i_fork"},
    {Mnemonic::s_cbranch_scc0, "s_cbranch_scc0"},
    {Mnemonic::s_cbranch_scc1, "s_cbranch_scc1"},
    {Mnemonic::s_cbranch_vccnz, "s_cbranch_vccnz"},
    {Mnemonic::s_cbranch_vccz, "s_cbranch_vccz"},
    {Mnemonic::s_cmp_ge_i32, "s_cmp_ge_i32"},
    {Mnemonic::s_cmp_gt_i32, "s_cmp_gt_i32"},
    {Mnemonic::s_cmp_le_i32, "s_cmp_le_i32"},
    {Mnemonic::s_cmp_lt_i32, "s_cmp_lt_i32"},
    {Mnemonic::s_endpgm, "s_endpgm"},
    {Mnemonic::s_flbit_i32_b64, "s_flbit_i32_b64"},
    {Mnemonic::s_icache_inv, "s_icache_inv"},
    {Mnemonic::s_load_dwordx2, "s_load_dwordx2"},
    {Mnemonic::s_mov_b32, "s_mov_b32"},
    {Mnemonic::s_mov_b64, "s_mov_b64"},
    {Mnemonic::s_movk_i32, "s_movk_i32"},
    {Mnemonic::s_mul_i32, "s_mul_i32"},
    {Mnemonic::s_nop, "s_nop"},
    {Mnemonic::s_or_b64, "s_or_b64"},
    {Mnemonic::s_sendmsg, "s_sendmsg"},
    {Mnemonic::s_set_gpr_idx_off, "s_set_gpr_idx_off"},
    {Mnemonic::s_set_gpr_idx_on, "s_set_gpr_idx_on"},
    {Mnemonic::s_setprio, "s_setprio"},
    {Mnemonic::s_setvskip, "s_setvskip"},
    {Mnemonic::s_sub_i32, "s_sub_i32"},
    {Mnemonic::s_sub_u32, "s_sub_u32"},
    {Mnemonic::s_subb_u32, "s_subb_u32"},
    {Mnemonic::s_trap, "s_trap"},
    {Mnemonic::s_waitcnt, "s_waitcnt"},
    {Mnemonic::v_accvgpr_mov_b32, "v_accvgpr_mov_b32"},
    {Mnemonic::v_accvgpr_read_b32, "v_accvgpr_read_b32"},
    {Mnemonic::v_accvgpr_write_b32, "v_accvgpr_write_b32"},
    {Mnemonic::v_add_i32, "v_add_i32"},
    {Mnemonic::v_add_u32, "v_add_u32"},
    {Mnemonic::v_and_b32, "v_and_b32"},
    {Mnemonic::v_cmp_lt_u32, "v_cmp_lt_u32"},
    {Mnemonic::v_lshl_add_u64, "v_lshl_add_u64"},
    {Mnemonic::v_mov_b32, "v_mov_b32"},
    {Mnemonic::v_mul_lo_u32, "v_mul_lo_u32"},
    {Mnemonic::v_readfirstlane_b32, "v_readfirstlane_b32"},
    {Mnemonic::v_readlane_b32, "v_readlane_b32"},
});

// A star stands for any run of characters.
constexpr auto kFamilies = std::to_array<std::pair<Family, std::string_view>>({
    {Family::move, "s_mov_b* v_mov_b*"},
    {Family::select, "s_cselect* v_cndmask*"},
    {Family::partial_move, "s_cmov* v_swap* v_permlane* v_pk_mov*"},
    {Family::compare, "s_cmp* s_bitcmp* v_cmp*"},
    {Family::compare_to_exec, "v_cmpx*"},
    {Family::add, "s_add_u32 s_add_i32 s_addc* s_addk* s_or_b32 v_add_u32 v_add_i32 v_add_co* v_addc* v_or_b32"},
    {Family::add_with_carry, "s_addc* v_addc*"},
    {Family::subtract, "s_sub_u32 s_sub_i32 s_subb* v_sub_u32 v_sub_i32 v_sub_co* v_subb_*"},
    {Family::subtract_reversed, "v_subrev_u32 v_subrev_co* v_subbrev*"},
    {Family::multiply_add64, "v_mad_u64* v_mad_i64*"},
    {Family::fused_multiply_add, "v_fma*"},
    {Family::scalar_add_or_subtract, "s_add* s_sub*"},
    {Family::saves_old_exec, "s_*_saveexec_b64"},
    {Family::sixteen_bit, "v_*16*"},
    {Family::to_8_bit_float, "v_cvt*_fp8_f* v_cvt*_bf8_f* v_cvt*_fp8_bf16 v_cvt*_bf8_bf16"},
    {Family::to_4_bit_floats, "v_cvt*_fp4_*"},
    {Family::sparse_matrix, "v_smfmac*"},
    {Family::indexed_source, "s_movrels* v_movrels*"},
    {Family::indexed_destination, "s_movreld* v_movreld* v_movrelsd*"},
    {Family::sets_gpr_index, "s_set_gpr_idx*"},
    {Family::cbranch, "s_cbranch*"},
    {Family::return_from_exception, "s_rfe*"},
    {Family::scalar_load, "s_load_*"},
    {Family::scalar_buffer_load, "s_buffer_load*"},
    {Family::d16, "*_d16*"},
    {Family::compare_and_swap, "ds_cmpst* *_cmpswap*"},
    {Family::invalidates_l1, "buffer_wbinvl1*"},
});
static_assert(kFamilies.size() <= 8 * sizeof(Opcode::families));

constexpr auto kMaskTables = std::to_array<std::pair<uint8_t, std::string_view>>({
    {0b1100, "s_mov_b64"},
    {0b0011, "s_not_b64"},
    {0b1000, "s_and_*b64"},
    {0b1110, "s_or_*b64"},
    {0b0110, "s_xor_*b64"},
    {0b0010, "s_andn1_*b64"},
    {0b0100, "s_andn2_*b64"},
    {0b1011, "s_orn1_*b64"},
    {0b1101, "s_orn2_*b64"},
    {0b0111, "s_nand_*b64"},
    {0b0001, "s_nor_*b64"},
    {0b1001, "s_xnor_*b64"},
});

// As AMD's profilers count them: comparisons, minima, conversions and moves are none.
constexpr auto kFlops = std::to_array<std::pair<uint8_t, std::string_view>>({
    {1,
     "v_add_f* v_sub_f* v_subrev_f* v_mul_f* v_mul_legacy_f* v_rcp_* v_rsq_* v_sqrt_* v_exp_* v_log_* v_sin_* v_cos_*"},
    {2, "v_fma* v_mad_f* v_mad_legacy_f* v_mad_mix* v_madak* v_madmk* v_mac_* v_div_fmas* v_pk_add_f* v_pk_mul_f*"},
    {4, "v_pk_fma* v_dot2*_f32_*"},
});

// Those that compilers form addresses with.
constexpr auto kFormulas = [] {
  using enum Operator;
  return std::to_array<std::pair<Formula, std::string_view>>({
      {{copy}, "s_mov_b32 s_mov_b64 s_movk_i32 v_mov_b32 v_mov_b64"},
      {{add}, "s_add_u32 s_add_i32 s_addk_i32 v_add_u32 v_add_i32 v_add_co_u32"},
      {{subtract}, "s_sub_u32 s_sub_i32 v_sub_u32 v_sub_i32 v_sub_co_u32"},
      {{subtract, none, true}, "v_subrev_u32 v_subrev_i32 v_subrev_co_u32"},
      {{multiply}, "s_mul_i32 s_mulk_i32 v_mul_lo_u32"},
      {{multiply_u24}, "v_mul_u32_u24"},
      {{multiply_i24}, "v_mul_i32_i24"},
      {{shift_left}, "s_lshl_b32 v_lshl_b32"},
      {{shift_left, none, true}, "v_lshlrev_b32"},
      {{shift_left, none, false, 63}, "s_lshl_b64 v_lshl_b64"},
      {{shift_left, none, true, 63}, "v_lshlrev_b64"},
      {{shift_right}, "s_lshr_b32 v_lshr_b32"},
      {{shift_right, none, true}, "v_lshrrev_b32"},
      {{bit_and}, "s_and_b32 v_and_b32"},
      {{bit_or}, "s_or_b32 v_or_b32"},
      {{bit_xor}, "s_xor_b32 v_xor_b32"},
      {{below}, "v_cmp_lt_u32"},
      {{add, add}, "v_add3_u32"},
      {{add, shift_left}, "v_add_lshl_u32"},
      {{multiply, add}, "v_mad_u64_u32 v_mad_i64_i32"},
      {{multiply_u24, add}, "v_mad_u32_u24"},
      {{multiply_i24, add}, "v_mad_i32_i24"},
      {{shift_left, add}, "v_lshl_add_u32"},
      {{shift_left, add, false, 7}, "v_lshl_add_u64"},
      {{shift_left, bit_or}, "v_lshl_or_b32"},
      {{shift_right, low_bits}, "v_bfe_u32"},
      {{bit_and, bit_or}, "v_and_or_b32"},
      {{bit_or, bit_or}, "v_or3_b32"},
      {{bit_xor, add}, "v_xad_u32"},
  });
}();

bool matches(std::string_view name, std::string_view pattern) {
  const size_t star = pattern.find('*');
  if (star == std::string_view::npos) return name == pattern;
  if (!name.starts_with(pattern.substr(0, star))) return false;
  pattern.remove_prefix(star + 1);
  if (pattern.empty()) return true;
  for (size_t at = name.find(pattern[0], star); at != std::string_view::npos; at = name.find(pattern[0], at + 1)) {
    if (matches(name.substr(at), pattern)) return true;
  }
  return false;
}

// Each of these words adds an address register to an image instruction: an offset, a depth, a bias or derivatives.
uint8_t image_extras(std::string_view name) {
  const std::string words = std::string(name) + '_';
  return std::ranges::count_if(std::array{"_o_", "_c_", "_b_", "_d_", "_cd_"},
                               [&](const char* word) { return words.find(word) != std::string::npos; });
}

}  // namespace

std::string_view name_of(Mnemonic mnemonic) {
  return std::ranges::find(kMnemonics, mnemonic, [](const auto& entry) { return entry.first; })->second;
}

void add_kinds(std::deque<Definition>& rows) {
  std::vector<Definition*> sorted;
  for (Definition& row : rows) {
    sorted.push_back(&row);
    if (row.space == Space::image) row.image_extras = image_extras(row.name);
  }
  std::ranges::sort(sorted, {}, &Definition::name);
  const auto mark = [&](std::string_view pattern, const auto& change) {
    const std::string_view prefix = pattern.substr(0, pattern.find('*'));
    bool found = false;
    for (auto row = std::ranges::lower_bound(sorted, prefix, {}, &Definition::name);
         row != sorted.end() && (*row)->name.starts_with(prefix); ++row) {
      if (!matches((*row)->name, pattern)) continue;
      change(**row);
      found = true;
    }
    if (!found) throw std::logic_error("the opcode table has no " + std::string(pattern));
  };
  for (const auto& entry : kMnemonics) mark(entry.second, [&](Opcode& row) { row.mnemonic = entry.first; });
  const auto mark_each = [&](std::string_view patterns, const auto& change) {
    while (!patterns.empty()) {
      const std::string_view pattern = patterns.substr(0, patterns.find(' '));
      mark(pattern, change);
      patterns.remove_prefix(std::min(pattern.size() + 1, patterns.size()));
    }
  };
  for (const auto& entry : kFamilies) {
    mark_each(entry.second, [&](Opcode& row) { row.families |= 1U << static_cast<int>(entry.first); });
  }
  for (const auto& entry : kMaskTables) mark(entry.second, [&](Opcode& row) { row.mask_table = entry.first; });
  for (const auto& entry : kFlops) mark_each(entry.second, [&](Opcode& row) { row.flops = entry.first; });
  for (const auto& entry : kFormulas) mark_each(entry.second, [&](Opcode& row) { row.formula = entry.first; });
}

}  // namespace gcnsim::isa
