#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gcnsim::isa {

// Instruction sets, oldest first. Code asks features_of() and never compares these. Only tables name them: the
// opcodes, the wait-state rules, and the one below.
enum class Generation : uint8_t { gfx6, gfx7, gfx8, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, count };
constexpr size_t kGenerationCount = static_cast<size_t>(Generation::count);
constexpr auto kNewestGeneration = static_cast<Generation>(kGenerationCount - 1);
// Ends the range of a row that no generation has dropped yet, so that a new one inherits it.
constexpr Generation kOnward = Generation::count;

// What the size of a buffer counts, when its descriptor has a stride.
enum class BufferBounds : uint8_t { records, bytes_unless_swizzled, bytes_unless_indexed };

// What sets one generation apart from another. The values here are those of gfx6.
struct Features {
  // The oldest generation on which the same assembly means the same.
  Generation dialect = Generation::gfx6;

  // Resources.
  uint32_t lds_bytes = 64 << 10;        // of a compute unit
  uint32_t group_lds_bytes = 32 << 10;  // the most that a workgroup may have
  uint32_t lds_granule = 256;
  uint32_t wave_slots = 10;  // of a SIMD
  uint32_t sgpr_file = 512;  // of a SIMD
  uint32_t sgpr_granule = 8;
  uint32_t addressable_sgprs = 104;
  bool matrix_unit = false;
  bool separate_agprs = false;     // in a file of their own, as many as the VGPRs
  bool unified_registers = false;  // AGPRs lie behind the VGPRs, and wide operands are aligned
  bool sramecc = false;            // the target feature exists
  bool sramecc_by_default = false;

  // Encodings.
  bool gcn3_encodings = false;  // renumbered, with SMEM, SDWA and DPP. LLVM disassembles only these
  bool addr64 = true;
  bool integer_clamp = false;
  bool packed_math = false;  // VOP3P, and v_swap_b32 came with it
  bool packed_f32 = false;
  bool op_sel = false;  // 16-bit operands and results may be either half of a register
  bool scalar_sdwa = false;
  bool packed_d16 = false;
  bool signed_scalar_offsets = false;  // which may go with an SGPR offset; each is aligned on its own
  bool flat = false;
  bool flat_offsets = false;  // and the global and scratch forms
  bool flat_lds_bit = false;
  bool scratch_vgpr_bit = false;
  bool sc1_bit = false;
  bool scoped_caching = false;  // the policy bits are sc0, sc1 and nt
  bool short_image_descriptors = true;
  uint8_t vm_count_limit = 15;
  uint8_t nop_mask = 7;  // the bits of s_nop's operand that count
  uint8_t sleep_mask = 7;

  // Counters and order.
  bool stores_use_expcnt = true;         // until their data has been read
  bool counts_cache_operations = false;  // all of them, in vmcnt
  bool flat_in_order = true;             // a flat access to global memory returns in order with the rest
  bool barrier_backs_off = false;        // a wave can replay an access while it is at a barrier
  bool scalar_loads_spoil_vccz = true;
  bool shift64_bug = false;                 // a 64-bit shift may misread its amount from the last VGPR of a granule
  bool forwards_only_accumulators = false;  // any overlap of one MFMA's result with the next one's addend costs alike
  bool double_rate_mfma = false;            // whose results take a wait state longer to arrive
  bool f32_mfma_apart = false;              // MFMA on f32 does not use the XDL unit

  // Memory.
  bool m0_bounds_lds = true;
  bool unaligned_lds = false;
  bool unaligned_buffers = false;
  bool lds_swizzle_rotates = false;
  bool atomics_follow_mode = true;  // for denormals, in global memory
  BufferBounds buffer_bounds = BufferBounds::records;
  bool element_size_field = true;  // in a buffer descriptor, whose swizzle then needs no index
  bool far_lds_transfers = false;  // a buffer load into LDS takes 18 bits of M0, not 16
  bool wide_strides = false;       // a descriptor's data format extends its stride
  bool scalar_buffers_count_bytes = false;
  bool aperture_register = false;  // SH_MEM_BASES
  bool die_register = false;       // XCC_ID

  // Arithmetic.
  bool min_max_flush = false;  // they follow MODE's denormal fields
  bool fp16_overflow_mode = false;
  bool fnuz_floats = false;  // its fp8 and bf8 have no negative zero, unlike the Open Compute Project's
  bool mfma_flushes_16_bit = false;
  bool mfma_keeps_denormals = false;  // of its addend and its result
  bool mfma_modifiers = false;        // it clamps by MODE, and blgp negates f64 operands

  // The launch.
  uint32_t scratch_format = 0xe8f000;    // the last dword of the scratch descriptor, as LLVM builds it
  bool xnack_mask_registers = false;     // reserved between VCC and FLAT_SCRATCH
  bool flat_scratch_is_pointer = false;  // and no size and offset
  bool architected_scratch = false;      // hardware sets FLAT_SCRATCH up
  std::string_view generic_target;       // whose code it runs besides its own
};

// Each generation is the one before it, with what it changed. Sources: AMD's ISA manuals, and LLVM's AMDGPU.td.
constexpr std::array<Features, kGenerationCount> make_features() {
  std::array<Features, kGenerationCount> all;
  Features now;

  const auto completes = [&](Generation generation) { all.at(static_cast<size_t>(generation)) = now; };
  completes(Generation::gfx6);

  now.group_lds_bytes = now.lds_bytes;
  now.lds_granule = 512;
  now.flat = now.unaligned_buffers = true;
  now.stores_use_expcnt = false;
  completes(Generation::gfx7);

  now.dialect = Generation::gfx8;  // scalar offsets count bytes
  now.sgpr_file = 800;
  now.sgpr_granule = 16;
  now.addressable_sgprs = 102;
  now.gcn3_encodings = now.integer_clamp = now.wide_strides = now.xnack_mask_registers = true;
  now.addr64 = now.scalar_loads_spoil_vccz = now.atomics_follow_mode = false;
  now.sleep_mask = 127;
  now.buffer_bounds = BufferBounds::bytes_unless_swizzled;
  now.scalar_buffers_count_bytes = true;
  now.scratch_format = 0xe80000;
  completes(Generation::gfx8);

  now.dialect = Generation::gfx900;  // v_add_u32 loses its carry
  now.packed_math = now.op_sel = now.scalar_sdwa = now.packed_d16 = now.signed_scalar_offsets = true;
  now.flat_offsets = now.flat_lds_bit = now.flat_scratch_is_pointer = now.aperture_register = true;
  now.unaligned_lds = now.lds_swizzle_rotates = now.min_max_flush = now.fp16_overflow_mode = true;
  now.generic_target = "gfx9-generic";
  now.short_image_descriptors = now.flat_in_order = now.m0_bounds_lds = false;
  now.element_size_field = now.scalar_buffers_count_bytes = false;
  now.vm_count_limit = 63;
  now.nop_mask = 15;
  now.buffer_bounds = BufferBounds::bytes_unless_indexed;
  now.scratch_format = 0xe00000;
  completes(Generation::gfx900);

  now.sramecc = true;
  completes(Generation::gfx906);

  now.matrix_unit = now.separate_agprs = now.forwards_only_accumulators = true;
  now.generic_target = "";
  completes(Generation::gfx908);

  now.dialect = Generation::gfx90a;  // the work-item ids are packed
  now.wave_slots = 8;
  now.unified_registers = now.sramecc_by_default = now.packed_f32 = now.sc1_bit = now.barrier_backs_off = true;
  now.shift64_bug = now.mfma_flushes_16_bit = true;
  now.separate_agprs = now.forwards_only_accumulators = false;
  completes(Generation::gfx90a);

  now.dialect = Generation::gfx942;  // hardware sets up scratch
  now.architected_scratch = now.scratch_vgpr_bit = now.scoped_caching = now.counts_cache_operations = true;
  now.f32_mfma_apart = now.mfma_keeps_denormals = now.mfma_modifiers = now.die_register = true;
  now.flat_lds_bit = now.shift64_bug = now.mfma_flushes_16_bit = false;
  now.fnuz_floats = true;
  now.generic_target = "gfx9-4-generic";
  completes(Generation::gfx942);

  now.dialect = Generation::gfx950;  // fp8 and bf8 are other formats
  now.lds_bytes = now.group_lds_bytes = 160 << 10;
  now.lds_granule = 1280;
  now.fnuz_floats = false;
  now.far_lds_transfers = now.double_rate_mfma = true;
  completes(Generation::gfx950);

  static_assert(kNewestGeneration == Generation::gfx950, "say here what the new generation changes");
  return all;
}

inline constexpr std::array<Features, kGenerationCount> kFeatures = make_features();

constexpr const Features& features_of(Generation generation) { return kFeatures[static_cast<size_t>(generation)]; }

// The most LDS that a workgroup can have on any target.
constexpr uint32_t kMostGroupLdsBytes = std::ranges::max(kFeatures, {}, &Features::group_lds_bytes).group_lds_bytes;

}  // namespace gcnsim::isa
