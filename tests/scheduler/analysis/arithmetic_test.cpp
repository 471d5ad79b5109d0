// The opcode table's formulas and truth tables, and the ranges that are worked out from them.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "isa/operand_flow.hpp"
#include "scheduler/analysis/value_range.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

using isa::Operator;

uint32_t apply_to_numbers(Operator kind, uint32_t left, uint32_t right) {
  const auto signed24 = [](uint32_t bits) { return static_cast<uint32_t>(static_cast<int32_t>(bits << 8) >> 8); };
  const std::map<Operator, uint32_t> results{
      {Operator::add, left + right},
      {Operator::subtract, left - right},
      {Operator::multiply, left * right},
      {Operator::multiply_u24, (left & 0xffffff) * (right & 0xffffff)},
      {Operator::multiply_i24, signed24(left) * signed24(right)},
      {Operator::shift_left, right < 32 ? left << right : 0},
      {Operator::shift_right, right < 32 ? left >> right : 0},
      {Operator::bit_and, left & right},
      {Operator::bit_or, left | right},
      {Operator::bit_xor, left ^ right},
      {Operator::low_bits, right < 32 ? left & ((1U << right) - 1) : left},
  };
  return results.at(kind);
}

// The result is in s[8:9] or v[8:9]; the sources are the pairs from 0, 2 and 4.
TEST(Formulas, AgreeWithExecution) {
  std::vector<std::pair<std::string, std::string>> cases;
  const auto add = [&](const std::string& target, std::initializer_list<const char*> names,
                       const std::string& operands) {
    for (const char* name : names) cases.emplace_back(target, name + (" " + operands));
  };
  add("gfx942",
      {"s_add_u32", "s_add_i32", "s_sub_u32", "s_sub_i32", "s_mul_i32", "s_lshl_b32", "s_lshr_b32", "s_and_b32",
       "s_or_b32", "s_xor_b32"},
      "s8, s0, s2");
  add("gfx942", {"s_movk_i32", "s_addk_i32", "s_mulk_i32"}, "s8, 0x8123");
  add("gfx942", {"s_lshl_b64"}, "s[8:9], s[0:1], s2");
  add("gfx942",
      {"v_add_u32", "v_add_i32", "v_sub_u32", "v_sub_i32", "v_subrev_u32", "v_mul_lo_u32", "v_mul_u32_u24",
       "v_mul_i32_i24", "v_lshlrev_b32", "v_lshrrev_b32", "v_and_b32", "v_or_b32", "v_xor_b32"},
      "v8, v0, v2");
  add("gfx942", {"v_add_co_u32", "v_sub_co_u32", "v_subrev_co_u32"}, "v8, vcc, v0, v2");
  add("gfx942",
      {"v_add3_u32", "v_add_lshl_u32", "v_mad_u32_u24", "v_mad_i32_i24", "v_lshl_add_u32", "v_lshl_or_b32", "v_bfe_u32",
       "v_and_or_b32", "v_or3_b32", "v_xad_u32"},
      "v8, v0, v2, v4");
  add("gfx942", {"v_mad_u64_u32", "v_mad_i64_i32"}, "v[8:9], vcc, v0, v2, v[4:5]");
  add("gfx942", {"v_lshl_add_u64"}, "v[8:9], v[0:1], v2, v[4:5]");
  add("gfx942", {"v_lshlrev_b64"}, "v[8:9], v0, v[2:3]");
  add("gfx700", {"v_lshl_b32", "v_lshr_b32"}, "v8, v0, v2");
  add("gfx700", {"v_add_i32", "v_sub_i32", "v_subrev_i32"}, "v8, vcc, v0, v2");
  add("gfx700", {"v_lshl_b64"}, "v[8:9], v[0:1], v2");
  std::mt19937 random(1);
  for (const auto& [target, line] : cases) {
    const isa::Instruction instruction = assemble(target, line).code.front();
    for (int round = 0; round < 4; ++round) {
      std::array<uint32_t, 9> numbers{};
      std::string text;
      for (size_t reg = 0; reg < numbers.size(); ++reg) {
        text += fmt::format("s_mov_b32 s{0}, {1}\nv_mov_b32 v{0}, {1}\n", reg, numbers[reg] = random());
      }
      const auto source = [&](int index) {
        const isa::Operand& operand = instruction.src[index];
        return operand.is_register() ? numbers[operand.range.first % isa::kFirstVgpr]
                                     : static_cast<uint32_t>(operand.value);
      };
      const sim::FinalRegisters after = final_registers(target, text + line);
      EXPECT_EQ(isa::evaluate(isa::formula_of(instruction), source, apply_to_numbers, std::bit_and<uint32_t>()),
                line[0] == 's' ? after.scalars[8] : after.vgprs[8][0])
          << line;
    }
  }
}

TEST(MaskTables, AgreeWithExecution) {
  const std::string start = "s_mov_b64 s[0:1], 12\ns_mov_b64 s[2:3], 10\ns_mov_b64 exec, 10\n";
  const auto expect_table = [&](const std::string& line, isa::Register result) {
    EXPECT_EQ(assemble("gfx942", line).code.front().opcode->mask_table,
              final_registers("gfx942", start + line).scalars[result] & 15)
        << line;
  };
  for (const std::string logic : {"and", "or", "xor", "andn2", "orn2", "nand", "nor", "xnor"}) {
    expect_table("s_" + logic + "_b64 s[8:9], s[0:1], s[2:3]", 8);
    expect_table("s_" + logic + "_saveexec_b64 s[8:9], s[0:1]", isa::kExec);
  }
  for (const std::string logic : {"andn1_saveexec", "orn1_saveexec", "andn1_wrexec", "andn2_wrexec"}) {
    expect_table("s_" + logic + "_b64 s[8:9], s[0:1]", isa::kExec);
  }
  for (const std::string logic : {"mov", "not", "andn1_wrexec", "andn2_wrexec"})
    expect_table("s_" + logic + "_b64 s[8:9], s[0:1]", 8);
}

TEST(ValueRanges, HoldEveryResult) {
  using scheduler::ValueRange;
  std::mt19937 random(1);
  for (int round = 0; round < 20000; ++round) {
    // A number, and a range that has grown from it through a chain of operators.
    const auto leaf = [&] {
      const uint32_t number = random() >> random() % 32;
      const uint32_t unknown = random() % 3 == 0 ? 0 : random() >> random() % 32;
      return std::pair(number, ValueRange::of_bits(number & ~unknown, number | unknown));
    };
    auto [number, range] = leaf();
    for (int step = 0; step < 4; ++step) {
      const auto kind = static_cast<Operator>(static_cast<int>(Operator::add) + random() % 11);
      const auto [other, other_range] = leaf();
      number = apply_to_numbers(kind, number, other);
      range = scheduler::apply(kind, range, other_range);
      ASSERT_TRUE(number >= range.least && number <= range.most && (number & ~range.possible) == 0 &&
                  (range.ones & ~number) == 0)
          << "operator " << static_cast<int>(kind) << " in round " << round;
    }
  }
}

}  // namespace
}  // namespace gcnsim::test
