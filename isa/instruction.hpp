#pragma once

#include <array>
#include <cstdint>

#include "isa/opcode.hpp"
#include "isa/registers.hpp"
#include "isa/target.hpp"

namespace gcnsim::isa {

struct Instruction;
struct LaneArguments;
struct Wave;

constexpr uint32_t kNoInstruction = UINT32_MAX;
// Of a scaled MFMA. Every other instruction has one or two.
constexpr size_t kMostWords = 4;

enum class Encoding : uint8_t {
  sop1,
  sop2,
  sopk,
  sopc,
  sopp,
  smem,
  vop1,
  vop2,
  vopc,
  vop3,
  vop3p,
  sdwa,
  dpp,
  vintrp,
  ds,
  mubuf,
  mtbuf,
  mimg,
  flat,
  exp
};

// How an ALU instruction takes an operand: this fixes its width, its sign bit and the format of its constants.
// A `mask` has a bit for each lane.
enum class Type : uint8_t {
  none,
  mask,
  int8,
  int16,
  int32,
  uint64,
  int64,
  int128,
  int192,
  int512,
  int1024,
  f16,
  bf16,
  f32,
  f64,
  int16_pair,
  f16_pair,
  bf16_pair
};

// The part of a dword that SDWA or op_sel picks, and what becomes of the rest of a destination. In SDWA's order.
enum class Select : uint8_t { byte0, byte1, byte2, byte3, word0, word1, dword };
enum class Unused : uint8_t { zero, sign_extend, preserve };

// The host instructions that an Instruction's semantics use. All give the same bits.
enum class HostVectors : uint8_t { portable, avx2, avx512 };

struct Operand {
  // `special` is a source with no storage (vccz, execz, scc, lds_direct, the apertures); `value` is its operand code.
  enum class Kind : uint8_t { none, reg, constant, special };

  uint64_t value = 0;  // a constant's bits, in the operand's own format
  RegisterRange range;
  Kind kind = Kind::none;
  Type type = Type::none;
  Select select = Select::dword;
  bool absolute : 1 = false;
  bool negate : 1 = false;
  bool sign_extend : 1 = false;

  bool is_register() const { return kind == Kind::reg; }
};

// Cache policy bits. gfx942's sc0, nt and sc1 sit where glc, slc and scc were.
struct CachePolicy {
  bool glc = false;
  bool slc = false;
  bool sc1 = false;
};

// The fields that only semantics need, under the ISA manual's names.
struct Modifiers {
  // Vector ALU. The last three have a bit for each source of a packed instruction.
  uint8_t denormals_kept = 0;     // MODE bits taken as set, whatever the wave says
  uint8_t denormals_flushed = 0;  // and as clear
  bool clamp = false;
  uint8_t omod = 0;
  Unused dst_unused = Unused::zero;  // also of a d16 load
  uint8_t op_sel = 0;
  uint8_t op_sel_hi = 0;
  uint8_t neg_hi = 0;
  uint8_t truth_table = 0;  // of v_bitop3
  // DPP.
  uint16_t dpp_control = 0;
  uint8_t row_mask = 0;
  uint8_t bank_mask = 0;
  bool bound_control = false;
  bool fetch_inactive = false;  // of v_permlane*_swap
  // MFMA.
  uint8_t cbsz = 0;
  uint8_t abid = 0;
  uint8_t blgp = 0;
  // Buffers.
  bool offen = false;
  bool idxen = false;
  bool addr64 = false;
  uint8_t format = 0;  // of a tbuffer instruction: dfmt, with nfmt above it
  // The byte offset of the second address, for kTwoAddresses.
  uint32_t second_offset = 0;
};

// One decoded instruction. It holds no string and no pointer into its Program, so it may be copied and moved.
struct Instruction {
  void (*semantics)(Wave&, const Instruction&) = nullptr;
  bool (*lane_loop)(LaneArguments&) = nullptr;  // what `semantics` runs, for most vector ALU instructions
  const Opcode* opcode = nullptr;

  // dst[0] is the result or loaded data; dst[1] a carry-out or flag. For ALU instructions src is in assembly order,
  // with an implied VCC or accumulator in its VOP3 place. For memory instructions see the accessors below.
  std::array<Operand, 2> dst;
  std::array<Operand, 5> src;
  int32_t immediate = 0;             // simm16 of SOPK and SOPP; the byte offset of a memory instruction
  uint32_t target = kNoInstruction;  // index in Program::code of a direct branch's or call's target

  uint64_t address = 0;
  std::array<uint32_t, kMostWords> words{};
  uint8_t size = 4;  // bytes
  Encoding encoding = Encoding::sopp;
  Generation generation = Generation::gfx900;
  HostVectors host = HostVectors::portable;
  Modifiers modifiers;

  uint8_t passes = 0;        // MFMA passes on this target
  uint8_t access_bytes = 0;  // memory bytes per lane (per address for kTwoAddresses; in all for scalar memory)
  CachePolicy policy;
  bool gds = false;
  bool to_lds = false;             // a vector memory load that writes LDS instead of VGPRs
  bool from_lds = false;           // buffer_store_lds_dword
  bool moves_data = true;          // otherwise only its addresses are worked out and checked: see drop_data
  bool writes_half = false;        // SDWA or op_sel places the result somewhere other than the whole or low part
  bool keeps_destination = false;  // dst[0] is read too, so it cannot be given another register alone

  // Everything it touches, implicit operands included. A destination that is partly kept (SDWA preserve, DPP, d16,
  // v_mac, v_writelane, ...) is also in `reads`; one that is partial only through EXEC is not.
  RegisterList reads;
  RegisterList writes;

  const Features& features() const { return features_of(generation); }

  // Of an MFMA.
  bool is_scaled() const { return size == sizeof words; }
  bool has_wide_factors() const { return src[0].range.count >= 4 || src[1].range.count >= 4; }

  // What it touches at each lane's LDS address. A narrow load into LDS fills a dword.
  uint32_t lds_bytes() const { return to_lds && access_bytes < 4 ? 4 : access_bytes; }

  const Operand& vector_address() const { return src[0]; }  // vaddr, or a DS address
  const Operand& store_data() const { return src[1]; }
  const Operand& scalar_base() const { return src[2]; }    // V#, T#, saddr or sbase; for DS, the second data operand
  const Operand& scalar_offset() const { return src[3]; }  // soffset; for images, the sampler
};

}  // namespace gcnsim::isa
