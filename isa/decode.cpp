#include "isa/decode.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "gcnsim/error.hpp"
#include "isa/decoder.hpp"
#include "isa/semantics/hardware_registers.hpp"
#include "isa/semantics/operands.hpp"

namespace gcnsim::isa {
namespace {

constexpr uint32_t kFirstIntegerCode = 128;
constexpr uint32_t kLastPositiveCode = 192;
constexpr uint32_t kLastIntegerCode = 208;
constexpr uint32_t kFirstFloatCode = 240;
constexpr uint32_t kLiteralCode = 255;

struct InlineFloat {
  uint16_t f16;
  uint32_t f32;
  uint64_t f64;
};

// 0.5, 1, 2 and 4 with their negatives, then 1 / (2 pi).
constexpr std::array<InlineFloat, 9> kInlineFloats = {{
    {0x3800, 0x3f000000, 0x3fe0000000000000},
    {0xb800, 0xbf000000, 0xbfe0000000000000},
    {0x3c00, 0x3f800000, 0x3ff0000000000000},
    {0xbc00, 0xbf800000, 0xbff0000000000000},
    {0x4000, 0x40000000, 0x4000000000000000},
    {0xc000, 0xc0000000, 0xc000000000000000},
    {0x4400, 0x40800000, 0x4010000000000000},
    {0xc400, 0xc0800000, 0xc010000000000000},
    {0x3118, 0x3e22f983, 0x3fc45f306dc9c882},
}};

// A 16-bit integer operation sees the f32 pattern, and an f16 one zeros in the high half, as LLVM assumes.
uint64_t inline_float(uint32_t code, Type type) {
  const InlineFloat& constant = kInlineFloats[code - kFirstFloatCode];
  if (dwords_of(type) > 1) return constant.f64;
  if (type == Type::bf16 || type == Type::bf16_pair) return constant.f32 >> 16;
  return type == Type::f16 || type == Type::f16_pair ? constant.f16 : constant.f32;
}

Operand constant_operand(uint64_t value, Type type) {
  return {.value = dwords_of(type) > 1 ? value : static_cast<uint32_t>(value),
          .kind = Operand::Kind::constant,
          .type = type};
}

void add_once(RegisterList& list, RegisterRange range) {
  if (range.count != 0 && std::ranges::find(list, range) == list.end()) list.add(range);
}

std::string_view without_encoding_suffix(std::string_view mnemonic) {
  for (const std::string_view suffix : {"_e32", "_e64", "_sdwa", "_dpp"}) {
    if (mnemonic.ends_with(suffix)) mnemonic.remove_suffix(suffix.size());
  }
  return mnemonic;
}

}  // namespace

Decoder::Decoder(const Target& target, const Definition& row, std::span<const uint32_t> words, uint8_t image_addresses)
    : target_(target), row_(row), image_addresses_(image_addresses), implicit_reads_(row.implicit_reads) {
  std::ranges::copy(words, out_.words.begin());
  const size_t first = words.size() == kMostWords ? 2 : 0;
  bits_ = out_.words[first] | uint64_t{out_.words[first + 1]} << 32;
  out_.size = words.size_bytes();
  out_.opcode = &row;
  out_.generation = target.generation;
  out_.host = host_vectors();
  out_.semantics = row.semantics[out_.host];
  out_.access_bytes = row.bytes;
}

Instruction Decoder::run() {
  out_.encoding = encoding();
  switch (out_.encoding) {
    case Encoding::sop1:
    case Encoding::sop2:
    case Encoding::sopc:
      scalar_alu();
      break;
    case Encoding::sopk:
    case Encoding::sopp:
      scalar_constant();
      break;
    case Encoding::smem:
      scalar_memory();
      break;
    case Encoding::ds:
      data_share();
      break;
    case Encoding::mubuf:
    case Encoding::mtbuf:
      buffer();
      break;
    case Encoding::flat:
      flat();
      break;
    case Encoding::mimg:
      image();
      break;
    case Encoding::exp:
      exported();
      break;
    default:
      vector_alu();
  }
  list_registers();
  return out_;
}

Encoding Decoder::encoding() const {
  const bool gcn3 = features().gcn3_encodings;
  if (!bit(31)) {
    if (gcn3 && field(8, 0) == 0xf9) return Encoding::sdwa;
    if (gcn3 && field(8, 0) == 0xfa) return Encoding::dpp;
    return field(30, 25) == 0x3f ? Encoding::vop1 : field(30, 25) == 0x3e ? Encoding::vopc : Encoding::vop2;
  }
  if (!bit(30)) {
    if (field(31, 23) == 0x17d) return Encoding::sop1;
    if (field(31, 23) == 0x17e) return Encoding::sopc;
    if (field(31, 23) == 0x17f) return Encoding::sopp;
    return field(31, 28) == 0xb ? Encoding::sopk : Encoding::sop2;
  }
  switch (field(31, 26)) {
    case 0x30:
      return Encoding::smem;
    case 0x31:
      return gcn3 ? Encoding::exp : Encoding::smem;
    case 0x32:
    case 0x35:
      return Encoding::vintrp;
    case 0x34:
      return features().packed_math && field(25, 23) == 7 ? Encoding::vop3p : Encoding::vop3;
    case 0x36:
      return Encoding::ds;
    case 0x37:
      return Encoding::flat;
    case 0x38:
      return Encoding::mubuf;
    case 0x3a:
      return Encoding::mtbuf;
    case 0x3c:
      return Encoding::mimg;
    default:
      return Encoding::exp;
  }
}

Operand Decoder::scalar_register(uint32_t code, uint8_t count) const {
  const uint32_t pair = code & ~1U;
  Register first = code;
  if (pair == (features().gcn3_encodings ? 102 : 104)) {
    first = kFlatScratch + code % 2;
  } else if (pair == 104) {
    first = kXnackMask + code % 2;
  }
  if (code + count > kScc || first + count > kScalarCount) {
    throw InputError(std::string(row_.name) + " names a scalar register that does not exist, or cannot be used there");
  }
  return {.range = {first, count}, .kind = Operand::Kind::reg};
}

Operand Decoder::vector_register(uint32_t number, uint8_t count, bool accumulator) const {
  if (count == 0) return {};
  if (number + count > kFirstAgpr - kFirstVgpr) {
    throw InputError(std::string(row_.name) + " needs registers past number 255; start its operand lower");
  }
  return {.range = {static_cast<Register>((accumulator ? kFirstAgpr : kFirstVgpr) + number), count},
          .kind = Operand::Kind::reg};
}

Operand Decoder::literal(Type type) const {
  const uint32_t word = out_.words[1];
  if (type == Type::f64) return constant_operand(uint64_t{word} << 32, type);
  return constant_operand(type == Type::int64 ? static_cast<int32_t>(word) : int64_t{word}, type);
}

Operand Decoder::source(uint32_t code, Type type, uint8_t count) const {
  if (code < kFirstIntegerCode || code >= kFirstVgpr) {
    Operand operand = code >= kFirstVgpr ? vector_register(code - kFirstVgpr, count) : scalar_register(code, count);
    operand.type = type;
    return operand;
  }
  if (code <= kLastPositiveCode) return constant_operand(code - kFirstIntegerCode, type);
  if (code <= kLastIntegerCode) return constant_operand(uint64_t{kLastPositiveCode} - code, type);
  if (code - kFirstFloatCode < kInlineFloats.size()) return constant_operand(inline_float(code, type), type);
  return code == kLiteralCode ? literal(type) : Operand{.value = code, .kind = Operand::Kind::special, .type = type};
}

void Decoder::scalar_alu() {
  const Signature& signature = row_.signature;
  if (signature.result != Type::none) out_.dst[0] = scalar_register(field(22, 16), dwords_of(signature.result));
  for (int i = 0; i < signature.source_count() && signature.sources[i] != Type::mask; ++i) {
    const bool is_destination = i == 1 && row_.follows(kAccumulates);
    out_.src[i] = is_destination ? out_.dst[0] : source(field(8 * i + 7, 8 * i), signature.sources[i]);
  }
}

void Decoder::scalar_constant() {
  const bool is_signed = row_.follows(kSigned) || row_.control == Control::jump ||
                         row_.control == Control::conditional || row_.control == Control::call;
  out_.immediate = is_signed ? static_cast<int16_t>(field(15, 0)) : static_cast<int32_t>(field(15, 0));
  if (out_.encoding == Encoding::sopp) return;
  const Signature& signature = row_.signature;
  const Operand constant = constant_operand(out_.immediate, Type::int32);
  if (signature.result == Type::none) {
    out_.src[0] = out_.size > 4 ? literal(Type::int32) : source(field(22, 16), signature.sources[0]);
    if (signature.source_count() > 1) out_.src[1] = constant;
    return;
  }
  out_.dst[0] = scalar_register(field(22, 16), dwords_of(signature.result));
  if (signature.source_count() > 0) out_.src[0] = constant;
  if (row_.follows(kAccumulates)) out_.src[1] = out_.dst[0];
}

void Decoder::add_implicit(RegisterList& list, uint8_t implicit) const {
  constexpr std::array<std::pair<Implicit, RegisterRange>, 6> kRanges = {{{kImplicitScc, {kScc, 1}},
                                                                          {kImplicitVcc, {kVcc, 2}},
                                                                          {kImplicitExec, {kExec, 2}},
                                                                          {kImplicitM0, {kM0, 1}},
                                                                          {kImplicitMode, {kMode, 1}},
                                                                          {kImplicitFlatScratch, {kFlatScratch, 2}}}};
  for (const auto& [flag, range] : kRanges) {
    if ((implicit & flag) != 0) add_once(list, range);
  }
}

void Decoder::list_registers() {
  uint8_t implicit_writes = row_.implicit_writes;
  if (row_.unit == Unit::salu) {
    if (std::ranges::count(row_.signature.sources, Type::mask) != 0) implicit_reads_ |= kImplicitScc;
    if (row_.signature.sets_flag) implicit_writes |= kImplicitScc;
  }
  const bool per_lane =
      row_.unit == Unit::valu || row_.unit == Unit::lds || row_.unit == Unit::vmem || row_.unit == Unit::exporter;
  if (per_lane && !row_.has(kLaneSelect)) implicit_reads_ |= kImplicitExec;
  // Besides the floating-point modes, MODE holds VSKIP and the switch for register indexing.
  if (per_lane) implicit_reads_ |= kImplicitMode;
  if (HardwareField(out_.immediate).id == HardwareField::status) {
    if (row_.has(kGetsHardwareRegister)) implicit_reads_ |= kImplicitScc | kImplicitVcc | kImplicitExec;
    // A trap handler restores SCC this way. Other code cannot write STATUS, and keeps its SCC.
    if (row_.has(kSetsHardwareRegister)) {
      implicit_reads_ |= kImplicitScc;
      implicit_writes |= kImplicitScc;
    }
  }
  for (const Operand& operand : out_.src) {
    add_once(out_.reads, operand.range);
    if (operand.kind != Operand::Kind::special) continue;
    if (operand.value == kVcczCode) implicit_reads_ |= kImplicitVcc;
    if (operand.value == kExeczCode) implicit_reads_ |= kImplicitExec;
    if (operand.value == kSccCode) implicit_reads_ |= kImplicitScc;
    if (operand.value == kLdsDirectCode) implicit_reads_ |= kImplicitM0;
  }
  if (row_.follows(kAccumulates)) out_.keeps_destination = true;
  for (const Operand& operand : out_.dst) {
    if (out_.keeps_destination && operand.type != Type::mask) add_once(out_.reads, operand.range);
  }
  for (const Operand& operand : out_.dst) add_once(out_.writes, operand.range);
  add_implicit(out_.reads, implicit_reads_);
  add_implicit(out_.writes, implicit_writes);
}

Instruction decode(const Target& target, std::string_view mnemonic, std::span<const uint32_t> words,
                   uint8_t image_addresses) {
  const Definition* row = OpcodeTable::instance().find(without_encoding_suffix(mnemonic), target.generation);
  // It is the first half of one instruction, and nothing may come between the halves.
  if (mnemonic == "v_mfma_ld_scale_b32") {
    throw InputError(
        "gcnsim does not take v_mfma_ld_scale_b32 apart from its MFMA; write the two as one v_mfma_scale_*");
  }
  const bool fits = row != nullptr && !words.empty() && words.size() <= (row->matrix.chooses_formats ? kMostWords : 2);
  if (!fits) {
    throw InputError("'" + std::string(mnemonic) + "' is not an instruction that gcnsim knows for " +
                     std::string(target.processor));
  }
  return Decoder(target, *row, words, image_addresses).run();
}

}  // namespace gcnsim::isa
