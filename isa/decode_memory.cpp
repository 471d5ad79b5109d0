// The memory formats: SMRD and SMEM, DS, MUBUF and MTBUF, FLAT with its global and scratch forms, MIMG and EXP.

#include <algorithm>
#include <bit>

#include "isa/decoder.hpp"
#include "isa/semantics/buffer_format.hpp"
#include "isa/semantics/numbers.hpp"
#include "isa/semantics/operands.hpp"

namespace gcnsim::isa {
namespace {

// Places in Instruction::src, as its accessors name them.
constexpr int kAddressSlot = 0;
constexpr int kDataSlot = 1;
constexpr int kBaseSlot = 2;
constexpr int kOffsetSlot = 3;

constexpr uint32_t kNoScalarAddress = 0x7f;

uint8_t dwords_for(uint32_t bytes) { return (bytes + 3) / 4; }

}  // namespace

void Decoder::scalar_memory() {
  const bool smem = features().gcn3_encodings;
  const uint32_t data = smem ? field(12, 6) : field(21, 15);
  const uint8_t count = dwords_for(row_.bytes);
  out_.policy.glc = smem && bit(16);
  if (row_.control == Control::read_clock) out_.dst[0] = scalar_register(data, 2);
  if (row_.access == Access::load || (row_.access == Access::atomic && out_.policy.glc)) {
    out_.dst[0] = scalar_register(data, count);
  }
  if (row_.access == Access::store || row_.access == Access::atomic) {
    out_.src[kDataSlot] = scalar_register(data, row_.follows(kSecondData) ? 2 * count : count);
    out_.keeps_destination = out_.dst[0].is_register();
  }
  if (row_.follows(kNoAddress)) return;

  out_.src[kBaseSlot] = scalar_register(2 * (smem ? field(5, 0) : field(14, 9)), row_.follows(kDescribed) ? 4 : 2);
  if (!smem) {
    if (bit(8) || out_.size > 4) {
      out_.immediate = static_cast<int32_t>(4 * (bit(8) ? field(7, 0) : out_.words[1]));
    } else {
      out_.src[kOffsetSlot] = source(field(7, 0), Type::int32);
    }
    return;
  }
  const bool is_signed = features().signed_scalar_offsets;
  if (bit(17)) out_.immediate = is_signed ? sign_extend(field(52, 32), 21) : static_cast<int32_t>(field(51, 32));
  if (is_signed && bit(14)) {
    out_.src[kOffsetSlot] = scalar_register(field(63, 57), 1);
  } else if (!bit(17)) {
    out_.src[kOffsetSlot] = scalar_register(field(38, 32), 1);
  }
}

void Decoder::data_share() {
  const bool accumulators = names_accumulators(25);
  const bool two = row_.has(kTwoAddresses);
  const uint8_t count = dwords_for(row_.bytes);
  out_.gds = bit(features().gcn3_encodings ? 16 : 17);
  if (out_.gds) out_.semantics = refuse;
  out_.immediate = static_cast<int32_t>(field(15, 0));
  if (two) {
    const uint32_t unit = row_.bytes * (row_.follows(kStride64) ? 64 : 1);
    out_.immediate = static_cast<int32_t>(field(7, 0) * unit);
    out_.modifiers.second_offset = field(15, 8) * unit;
  }
  if (!row_.follows(kNoAddress)) out_.src[kAddressSlot] = vector_register(field(39, 32), 1, accumulators && count == 0);
  if (row_.access != Access::load && !row_.follows(kNoData)) {
    out_.src[kDataSlot] = vector_register(field(47, 40), count, accumulators);
    if (two || row_.follows(kSecondData)) out_.src[kBaseSlot] = vector_register(field(55, 48), count, accumulators);
  }
  if (row_.access == Access::load) {
    memory_data(0, field(63, 56), two ? 2 * count : count);
  } else if (row_.follows(kReturns)) {
    out_.dst[0] = vector_register(field(63, 56), two ? 2 * count : count, accumulators);
  }
  if (out_.gds || (features().m0_bounds_lds && row_.access != Access::permute)) implicit_reads_ |= kImplicitM0;
}

// Sets the data and destination of a load, a store or an atomic that returns under glc.
void Decoder::memory_data(uint32_t data, uint32_t destination, uint8_t count) {
  const bool accumulators = names_accumulators(out_.encoding == Encoding::ds ? 25 : 55);
  if (out_.to_lds || row_.follows(kNoData)) {
    implicit_reads_ |= kImplicitM0;
    return;
  }
  if (row_.access != Access::load) {
    out_.src[kDataSlot] = vector_register(data, row_.follows(kSecondData) ? 2 * count : count, accumulators);
  }
  if (row_.access == Access::load || (row_.access == Access::atomic && out_.policy.glc)) {
    out_.dst[0] = vector_register(destination, count, accumulators);
  }
  if (row_.access == Access::load && row_.follows(kLowHalf | kHighHalf) && packs_d16()) {
    // ECC makes the hardware write whole dwords. It is on in every product from gfx90a.
    const bool ecc =
        target_.sramecc == Feature::on || (features().sramecc_by_default && target_.sramecc != Feature::off);
    const bool leaves_half = !row_.follows(kFormatted) || row_.bytes / 4 % 2 != 0;
    out_.keeps_destination = !ecc && leaves_half;
    out_.modifiers.dst_unused = out_.keeps_destination ? Unused::preserve : Unused::zero;
  }
}

void Decoder::buffer() {
  const bool typed = out_.encoding == Encoding::mtbuf;
  Modifiers& modifiers = out_.modifiers;
  out_.policy = {.glc = bit(14),
                 .slc = bit(typed || !features().gcn3_encodings ? 54 : 17),
                 .sc1 = features().sc1_bit && bit(typed ? 53 : 15)};
  if (row_.access == Access::cache) return;
  out_.immediate = static_cast<int32_t>(field(11, 0));
  out_.to_lds = !typed && row_.access == Access::load && bit(16);
  out_.from_lds = row_.access == Access::store && row_.follows(kNoData);
  modifiers.offen = bit(12);
  modifiers.idxen = bit(13);
  modifiers.addr64 = features().addr64 && bit(15);
  out_.src[kAddressSlot] = vector_register(field(39, 32), modifiers.addr64 ? 2 : field(12, 12) + field(13, 13));
  out_.src[kBaseSlot] = scalar_register(4 * field(52, 48), 4);
  out_.src[kOffsetSlot] = source(field(63, 56), Type::int32);

  uint8_t count = dwords_for(row_.bytes);
  if (row_.follows(kFormatted) && row_.follows(kLowHalf | kHighHalf)) {
    out_.access_bytes /= 2;
    if (packs_d16()) count = dwords_for(out_.access_bytes);
  }
  if (typed) {
    modifiers.format = field(25, 19);
    out_.access_bytes = std::max<uint8_t>(element_bytes(field(22, 19)), 1);
  }
  memory_data(field(47, 40), field(47, 40), count);
  if (row_.access == Access::atomic) out_.keeps_destination = out_.policy.glc;
  // tfe adds a status register. A fetch writes either that or the data, and here all memory is resident.
  if (!target_.features().unified_registers && bit(55) && row_.access == Access::load && !out_.to_lds) {
    out_.dst[1] = vector_register(field(47, 40) + count, 1);
    out_.keeps_destination = true;
  }
}

void Decoder::flat() {
  const bool has_base = row_.space != Space::flat && field(54, 48) != kNoScalarAddress;
  out_.policy = {.glc = bit(16), .slc = bit(17), .sc1 = features().sc1_bit && bit(25)};
  out_.to_lds = row_.follows(kLoadsLds) || (features().flat_lds_bit && bit(13));
  if (features().flat_offsets) {
    out_.immediate = row_.space == Space::flat ? static_cast<int32_t>(field(11, 0)) : sign_extend(field(12, 0), 13);
  }
  uint8_t address_count = has_base ? 1 : 2;
  if (row_.space == Space::scratch) address_count = (features().scratch_vgpr_bit ? bit(13) : !has_base) ? 1 : 0;
  out_.src[kAddressSlot] = vector_register(field(39, 32), address_count);
  if (has_base) out_.src[kBaseSlot] = scalar_register(field(54, 48), row_.space == Space::scratch ? 1 : 2);
  memory_data(field(47, 40), field(63, 56), dwords_for(row_.bytes));
  if (row_.space != Space::global) implicit_reads_ |= kImplicitFlatScratch;
  if (features().m0_bounds_lds) implicit_reads_ |= kImplicitM0;
}

void Decoder::image() {
  const bool accumulators = names_accumulators(16);
  const bool has_status = (bit(16) && !target_.features().unified_registers) || bit(17);
  uint8_t count = row_.follows(kGathers) ? 4 : std::max(std::popcount(field(11, 8)), 1);
  if (bit(63) && packs_d16()) count = (count + 1) / 2;
  out_.access_bytes = 4 * count;
  out_.policy = {.glc = bit(13), .slc = bit(25)};
  out_.src[kAddressSlot] = vector_register(field(39, 32), image_addresses_);
  out_.src[kBaseSlot] = scalar_register(4 * field(52, 48), features().short_image_descriptors && bit(15) ? 4 : 8);
  if (row_.has(kUsesSampler)) out_.src[kOffsetSlot] = scalar_register(4 * field(57, 53), 4);
  if (row_.access != Access::load) out_.src[kDataSlot] = vector_register(field(47, 40), count, accumulators);
  if (row_.access == Access::load || (row_.access == Access::atomic && out_.policy.glc)) {
    out_.dst[0] = vector_register(field(47, 40), count + (has_status ? 1 : 0), accumulators);
    out_.keeps_destination = has_status || row_.access == Access::atomic;
  }
}

void Decoder::exported() {
  const bool compressed = bit(10);
  out_.immediate = static_cast<int32_t>(field(9, 4));
  for (int channel = 0; channel < 4; ++channel) {
    const int slot = compressed ? channel / 2 : channel;
    if (bit(channel)) out_.src[slot] = vector_register(field(39 + 8 * slot, 32 + 8 * slot), 1);
  }
}

}  // namespace gcnsim::isa
