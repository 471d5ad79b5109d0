#include "scheduler/ir/item.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "isa/decode.hpp"

namespace gcnsim::scheduler {
namespace {

// By SOPP opcode. Opposite conditions differ in its lowest bit.
constexpr std::array<std::string_view, 13> kSoppMnemonics{
    "s_nop",          "s_endpgm",       "s_branch",        "s_wakeup",        "s_cbranch_scc0",
    "s_cbranch_scc1", "s_cbranch_vccz", "s_cbranch_vccnz", "s_cbranch_execz", "s_cbranch_execnz",
    "s_barrier",      "s_setkill",      "s_waitcnt"};
constexpr uint32_t kFirstConditional = 4;
constexpr uint32_t kLastConditional = 9;

uint32_t sopp_opcode(std::string_view mnemonic) {
  return std::ranges::find(kSoppMnemonics, mnemonic) - kSoppMnemonics.begin();
}

Item make_item(const isa::Target& target, std::string text, uint32_t word, Role role) {
  const std::string_view mnemonic = std::string_view(text).substr(0, text.find(' '));
  return {.instruction = isa::decode(target, mnemonic, {&word, 1}), .role = role, .text = std::move(text)};
}

uint32_t sopp_word(std::string_view mnemonic, uint32_t immediate) {
  return 0xbf800000 | sopp_opcode(mnemonic) << 16 | immediate;
}

}  // namespace

Item make_wait(const isa::Target& target, isa::Counts counts, Role role) {
  return make_item(target, isa::wait_text(target.generation, counts), sopp_word("s_waitcnt", isa::encode_wait(counts)),
                   role);
}

Item make_nop(const isa::Target& target, int wait_states) {
  return make_item(target, fmt::format("s_nop {}", wait_states - 1), sopp_word("s_nop", wait_states - 1),
                   Role::derived);
}

Item make_copy(const isa::Target& target, isa::RegisterRange to, isa::RegisterRange from) {
  const std::string operands = isa::to_string(to) + ", " + isa::to_string(from);
  if (to.is_vector()) {
    return make_item(target, "v_mov_b32_e32 " + operands, 0x7e000200 | (to.first - isa::kFirstVgpr) << 17 | from.first,
                     Role::movable);
  }
  const uint32_t opcode = (!target.features().gcn3_encodings ? 3 : 0) + to.count - 1;
  return make_item(target, fmt::format("s_mov_b{} {}", 32 * to.count, operands),
                   0xbe800000 | to.first << 16 | opcode << 8 | from.first, Role::movable);
}

Item make_branch(const isa::Target& target, std::string_view mnemonic, std::string_view label) {
  return make_item(target, fmt::format("{} {}", mnemonic, label), sopp_word(mnemonic, 0), Role::terminator);
}

std::string_view opposite_branch(std::string_view mnemonic) {
  const uint32_t opcode = sopp_opcode(mnemonic);
  return opcode >= kFirstConditional && opcode <= kLastConditional ? kSoppMnemonics[opcode ^ 1] : "";
}

isa::Counts counts_of(const isa::Target& target, const Item& wait) {
  return isa::decode_wait(target.generation, wait.instruction.immediate);
}

}  // namespace gcnsim::scheduler
