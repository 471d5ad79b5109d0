// Each pass on a kernel made for it. The oracle is the input itself, executed.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>
#include <regex>
#include <sstream>

#include "tests/scheduler/passes/pass_cases.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

// Up to more trips than any prologue and two rounds hold.
constexpr std::array<uint32_t, 12> kCounts{0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 14, 25};

scheduler::Verdict proof_of(const isa::Program& input, const isa::Program& output) {
  return scheduler::prove_equivalent({input, input.kernels[0]}, {output, output.kernels[0]}, {.trust_rules = true});
}

// Empty if it faults or does not end.
std::vector<std::vector<uint32_t>> outputs_of(const isa::Program& program) {
  std::vector<std::vector<uint32_t>> outputs;
  try {
    for (const uint32_t count : kCounts) outputs.push_back(output_of(program, count));
  } catch (const KernelFault&) {
    return {};
  }
  return outputs;
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

// Drops a line, swaps it with the next, turns a branch round, or changes a number in it.
std::string mutant_of(std::vector<std::string> lines, std::mt19937& random) {
  const size_t first = std::ranges::find(lines, "k:") - lines.begin() + 1;
  const size_t last = std::ranges::find(lines, "s_endpgm") - lines.begin();
  const size_t at = first + random() % (last - first - 1);
  std::string& line = lines[at];
  const std::regex number(R"(\b([vsa]?)(\d+)\b(?![:\]]))");
  const std::vector<std::smatch> numbers{std::sregex_iterator(line.begin(), line.end(), number), {}};
  const size_t flag = line.find("_scc");
  const uint32_t kind = random() % 5;
  if (kind == 0) {
    line.clear();
  } else if (kind == 1 || (numbers.empty() && flag == std::string::npos)) {
    std::swap(line, lines[at + 1]);
  } else if (flag != std::string::npos) {
    line[flag + 4] ^= 1;
  } else {
    const std::smatch& chosen = numbers[random() % numbers.size()];
    line.replace(chosen.position(2), chosen.length(2), std::to_string(std::stoi(chosen[2]) ^ (1 << random() % 3)));
  }
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

class Pass : public testing::TestWithParam<PassCase> {
 protected:
  const std::string before_ = GetParam().text();
  const std::string after_ = rewritten(kPassTarget, before_, GetParam().recipe);
  const isa::Program input_ = assemble(kPassTarget, before_);
};

TEST_P(Pass, AppliesKeepsTheResultsAndIsProved) {
  ASSERT_THAT(before_, testing::Not(testing::ContainsRegex(GetParam().sign)));
  EXPECT_THAT(after_, testing::ContainsRegex(GetParam().sign));
  const isa::Program output = assemble(kPassTarget, after_);
  ASSERT_FALSE(outputs_of(input_).empty());
  EXPECT_TRUE(outputs_of(output) == outputs_of(input_)) << after_;
  EXPECT_EQ(proof_of(input_, output).failure, "") << after_;
}

TEST_P(Pass, NoMutantThatRunsDifferentlyIsProved) {
  const auto expected = outputs_of(input_);
  std::mt19937 random(1);
  int harmful = 0;
  for (int count = 0; count < 80; ++count) {
    const std::string text = mutant_of(lines_of(after_), random);
    std::optional<isa::Program> mutant;
    try {
      mutant = assemble(kPassTarget, text);
    } catch (const InputError&) {
      continue;
    }
    if (outputs_of(*mutant) == expected) continue;
    ++harmful;
    EXPECT_FALSE(proof_of(input_, *mutant).passed()) << text;
  }
  EXPECT_GT(harmful, 15);
}

INSTANTIATE_TEST_SUITE_P(Each, Pass, testing::ValuesIn(pass_cases()), [](const auto& own) { return own.param.name; });

TEST(Choosing, MoreOptionsNeverLose) {
  for (const PassCase& own : pass_cases()) {
    const auto cycles = [&](scheduler::ScheduleOptions options) {
      options.request = launch_with(14);
      return static_cast<double>(scheduled(kPassTarget, own.text(), options).kernels[0].after.cycles);
    };
    const std::array ladder{
        cycles({.effort = 0}), cycles({.effort = 1}), cycles({.effort = 1, .pipeline = true}),
        cycles({.effort = 1, .rename = true, .pipeline = true, .all_passes = true}),
        cycles({.effort = 1, .rename = true, .pipeline = true, .all_passes = true, .no_alias = true})};
    // A plainer schedule wins a near tie.
    for (size_t step = 1; step < ladder.size(); ++step)
      EXPECT_LE(ladder[step], ladder[step - 1] * 1.002) << own.name << step;
  }
}

const PassCase& case_named(std::string_view name) {
  static const std::vector<PassCase> kCases = pass_cases();
  return *std::ranges::find(kCases, name, &PassCase::name);
}

std::string refutation_after(std::string_view name, const std::string& from, const std::string& to,
                             bool in_both = false) {
  const PassCase& own = case_named(name);
  const std::string after = rewritten(kPassTarget, own.text(), own.recipe);
  const auto changed = [&](const std::string& text) { return std::regex_replace(text, std::regex(from), to); };
  EXPECT_NE(changed(after), after);
  return proof_of(assemble(kPassTarget, in_both ? changed(own.text()) : own.text()),
                  assemble(kPassTarget, changed(after)))
      .failure;
}

TEST(Separation, NeedsAllOfTheOverlapTest) {
  const auto through_memory = testing::HasSubstr("may depend on through memory");
  EXPECT_THAT(refutation_after("AnOverlapTest", R"(s_cbranch_scc1 \S+_plain)", "s_nop 0"), through_memory);
  EXPECT_THAT(refutation_after("AnOverlapTest", "0x3fffffff", "-1"), through_memory);
  // The test holds in the first round, but the stores then fall behind.
  EXPECT_THAT(refutation_after("AnOverlapTest", "s_sub_u32 s8, s8, 1", "s_sub_u32 s10, s10, 4\n$&", true),
              testing::Ne(""));
}

TEST(Separation, NeedsTheStagesApartInEveryTrip) {
  const auto through_memory = testing::HasSubstr("may depend on through memory");
  EXPECT_THAT(refutation_after("LdsStages", "s9, s9, 0x100", "s9, s9, 0xfc", true), through_memory);
  // 0, 0x100, and then 0x100 for ever.
  EXPECT_THAT(refutation_after("LdsStages", "s_xor_b32 s9", "s_or_b32 s9", true), through_memory);
}

}  // namespace
}  // namespace gcnsim::test
