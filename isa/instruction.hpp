#pragma once

#include <array>
#include <cstdint>

#include "isa/opcode.hpp"
#include "isa/registers.hpp"

namespace gcnsim::isa {

struct Instruction;
struct Wave;

constexpr uint32_t kNoInstruction = UINT32_MAX;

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

struct Operand {
  // `special` is a source with no storage (vccz, execz, scc, lds_direct, the apertures); `value` is its operand code.
  enum class Kind : uint8_t { none, reg, constant, special };

  uint64_t value = 0;  // a constant's bits, in the operand's own format
  RegisterRange range;
  Kind kind = Kind::none;

  bool is_register() const { return kind == Kind::reg; }
};

// Cache policy bits. gfx942's sc0, nt and sc1 sit where glc, slc and scc were.
struct CachePolicy {
  bool glc = false;
  bool slc = false;
  bool sc1 = false;
};

// One decoded instruction. It holds no string and no pointer into its Program, so it may be copied and moved.
struct Instruction {
  void (*semantics)(Wave&, const Instruction&) = nullptr;
  const Opcode* opcode = nullptr;

  // dst[0] is the result or loaded data; dst[1] a carry-out or flag. For ALU instructions src is in assembly order,
  // with an implied VCC or accumulator in its VOP3 place. For memory instructions see the accessors below.
  std::array<Operand, 2> dst;
  std::array<Operand, 4> src;
  int32_t immediate = 0;             // simm16 of SOPK and SOPP; the byte offset of a memory instruction
  uint32_t target = kNoInstruction;  // index in Program::code of a direct branch's or call's target

  uint64_t address = 0;
  std::array<uint32_t, 2> words{};
  uint8_t size = 4;  // bytes
  Encoding encoding = Encoding::sopp;

  uint8_t passes = 0;        // MFMA passes on this target
  uint8_t access_bytes = 0;  // memory bytes per lane (per address for kTwoAddresses; in all for scalar memory)
  CachePolicy policy;
  bool gds = false;
  bool to_lds = false;       // a vector memory load that writes LDS instead of VGPRs
  bool writes_half = false;  // SDWA or op_sel places the result somewhere other than the whole or low part

  // Everything it touches, implicit operands included. A destination that is partly kept (SDWA preserve, DPP, d16,
  // v_mac, v_writelane, ...) is also in `reads`; one that is partial only through EXEC is not.
  RegisterList reads;
  RegisterList writes;

  const Operand& vector_address() const { return src[0]; }  // vaddr, or a DS address
  const Operand& store_data() const { return src[1]; }
  const Operand& scalar_base() const { return src[2]; }    // V#, T#, saddr or sbase; for DS, the second data operand
  const Operand& scalar_offset() const { return src[3]; }  // soffset; for images, the sampler
};

}  // namespace gcnsim::isa
