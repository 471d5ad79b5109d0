// The scheduler and the checker share their rules, so only an outside oracle can test those. Here it is llc.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <sstream>

#include "isa/check/check.hpp"
#include "isa/reader/reader.hpp"
#include "scheduler/schedule.hpp"
#include "sim/gpu.hpp"
#include "tests/scheduler/llc/sequences.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {
namespace {

constexpr int kTriples = 500;
constexpr int kNoWait = 1000;
constexpr std::array<std::string_view, 3> kCounters{"vmcnt(", "lgkmcnt(", "expcnt("};
constexpr std::string_view kSeparator = "s_sleep 1\ns_waitcnt 0\ns_nop 7\ns_nop 7\ns_nop 7\n";
constexpr size_t kFailuresShown = 20;

bool is_export(const std::string& instruction) { return instruction.starts_with("exp "); }

// What stands before an instruction.
struct Gap {
  int nops = 0;  // in wait states
  int waits = 0;
  std::array<int, 3> counts{kNoWait, kNoWait, kNoWait};
};

struct Padded {
  Sequence instructions;
  std::vector<Gap> gaps{1};

  explicit Padded(const Sequence& lines) {
    for (const std::string& line : lines) {
      Gap& gap = gaps.back();
      if (line.starts_with("s_nop")) {
        gap.nops += std::stoi(line.substr(6)) + 1;
      } else if (line.starts_with("s_waitcnt")) {
        ++gap.waits;
        for (size_t counter = 0; counter < kCounters.size(); ++counter) {
          const size_t at = line.find(kCounters[counter]);
          if (at == std::string::npos) continue;
          gap.counts[counter] = std::min(gap.counts[counter], std::stoi(line.substr(at + kCounters[counter].size())));
        }
      } else {
        if (implies_expcnt(gap.counts[2])) gap.counts[2] = kNoWait;
        instructions.push_back(line);
        gaps.emplace_back();
      }
    }
  }

  // A gfx6 store that is complete has read its data, though LLVM names both counters.
  bool implies_expcnt(int count) const {
    return std::ranges::none_of(instructions, is_export) &&
           std::ranges::any_of(gaps, [&](const Gap& gap) { return gap.counts[0] <= count; });
  }

  bool has_padding() const {
    return std::ranges::any_of(gaps, [](const Gap& gap) { return gap.nops + gap.waits != 0; });
  }

  std::string text() const {
    std::string text;
    for (size_t i = 0; i < instructions.size(); ++i) {
      std::string wait;
      for (size_t counter = 0; counter < kCounters.size(); ++counter) {
        if (gaps[i].counts[counter] != kNoWait)
          wait += fmt::format(" {}{})", kCounters[counter], gaps[i].counts[counter]);
      }
      // A wait is a wait state too.
      if (gaps[i].waits != 0) text += wait.empty() ? "s_nop 0\n" : "s_waitcnt" + wait + '\n';
      for (int left = gaps[i].nops; left > 0; left -= 8) text += fmt::format("s_nop {}\n", std::min(left, 8) - 1);
      text += instructions[i] + '\n';
    }
    return text;
  }

  // Each with one wait state or one field of a wait less.
  std::vector<Padded> weakened() const {
    std::vector<Padded> all;
    for (size_t i = 0; i < gaps.size(); ++i) {
      if (gaps[i].nops != 0) --all.emplace_back(*this).gaps[i].nops;
      for (size_t counter = 0; counter < kCounters.size(); ++counter) {
        if (gaps[i].counts[counter] != kNoWait) all.emplace_back(*this).gaps[i].counts[counter] = kNoWait;
      }
    }
    return all;
  }

  // Whether this has all that LLVM gives the same order. A wait or wait state may stand earlier, in a triple.
  bool covers(const Padded& llvms) const {
    int surplus = 0;
    std::array<int, 3> strongest{kNoWait, kNoWait, kNoWait};
    for (size_t i = 1; i < instructions.size(); ++i) {
      surplus += gaps[i].nops + gaps[i].waits - llvms.gaps[i].nops - llvms.gaps[i].waits;
      if (llvms.gaps[i].nops != 0 && surplus < 0) return false;
      for (size_t counter = 0; counter < kCounters.size(); ++counter) {
        strongest[counter] = std::min(strongest[counter], gaps[i].counts[counter]);
        const bool is_implied = counter == 2 && implies_expcnt(llvms.gaps[i].counts[2]);
        if (!is_implied && strongest[counter] > llvms.gaps[i].counts[counter]) return false;
      }
    }
    return true;
  }
};

class Failures {
 public:
  // One is shown for each combination of opcodes.
  void add(const Padded& sequence, std::string text) {
    std::ranges::replace(text, '\n', ';');
    std::string opcodes;
    for (const std::string& instruction : sequence.instructions)
      opcodes += instruction.substr(0, instruction.find(' '));
    shown_.try_emplace(opcodes, text);
  }
  void report(std::string_view what) const {
    std::string text;
    size_t count = 0;
    for (const auto& [opcodes, own] : shown_) text += ++count <= kFailuresShown ? own + '\n' : "";
    EXPECT_TRUE(shown_.empty()) << shown_.size() << " combinations " << what << ":\n" << text;
  }

 private:
  std::map<std::string, std::string> shown_;
};

void expect_check_to_notice(std::string_view target, const std::vector<Padded>& cases) {
  std::vector<std::pair<const Padded*, std::string>> mutants;
  std::string text;
  for (const Padded& original : cases) {
    for (const Padded& mutant : original.weakened()) {
      mutants.emplace_back(&original, mutant.text());
      text.append(mutants.back().second).append(kSeparator);
    }
  }
  const isa::Program program = assemble(target, text);
  std::vector<size_t> mutant_at;
  mutant_at.reserve(program.origins.size());
  size_t number = 0;
  for (const isa::Origin& origin : program.origins) mutant_at.push_back(origin.text == "s_sleep 1" ? number++ : number);
  std::vector<bool> noticed(mutants.size() + 1);
  for (const isa::Finding& finding : isa::check_kernel(program, program.kernels.front())) {
    if (finding.kind == "hazard" || finding.kind == "missing-wait") noticed[mutant_at[finding.instruction]] = true;
  }
  Failures failures;
  for (size_t i = 0; i < mutants.size(); ++i) {
    if (!noticed[i]) failures.add(*mutants[i].first, mutants[i].first->text() + "  as\n" + mutants[i].second);
  }
  failures.report("that check lets pass");
}

std::vector<Sequence> scheduled_sequences(std::string_view target, const std::string& text) {
  isa::Listing listing;
  const isa::ReadOptions options{.target = isa::parse_target(target), .trusted = true};
  const isa::Program program = isa::read_program(text, "test.s", options, &listing);
  const scheduler::Schedule schedule =
      scheduler::schedule(program, listing, options, sim::gpu_for(program.target), {.effort = 0, .trust_rules = true});
  EXPECT_TRUE(schedule.kernels.front().changed) << fmt::format("{}", schedule.kernels.front().rejections);
  std::vector<Sequence> sequences(1);
  std::istringstream lines(schedule.text);
  bool is_pinned = false;
  for (std::string line; std::getline(lines, line);) {
    if (line == "; gcnsim: pin") sequences.emplace_back();
    if (!is_pinned && !line.starts_with(';')) sequences.back().push_back(line);
    if (line.starts_with(';')) is_pinned = line == "; gcnsim: pin";
  }
  sequences.pop_back();
  return sequences;
}

// The scheduler is told to trust its rules, so it takes all padding out and puts back only what those ask for. A
// pair that it swaps is not among `by_order`, but its like is, in the other order.
void expect_schedule_to_keep(std::string_view target, const std::vector<Padded>& cases) {
  constexpr size_t kCasesInFile = 500;
  std::map<Sequence, const Padded*> by_order;
  for (const Padded& own : cases) by_order.emplace(own.instructions, &own);
  Failures failures;
  size_t compared = 0;
  for (size_t first = 0; first < cases.size(); first += kCasesInFile) {
    std::string text = "s_nop 7\n";
    for (size_t i = first; i < std::min(cases.size(), first + kCasesInFile); ++i) {
      text += fmt::format("{}; gcnsim: pin\n{}; gcnsim: unpin\n", cases[i].text(), kSeparator);
    }
    for (const Sequence& lines : scheduled_sequences(target, text)) {
      const Padded ours(lines);
      const auto llvms = by_order.find(ours.instructions);
      if (llvms == by_order.end()) continue;
      ++compared;
      if (!ours.covers(*llvms->second)) failures.add(ours, llvms->second->text() + "  as\n" + ours.text());
    }
  }
  EXPECT_GT(compared, cases.size() / 2);
  failures.report("that lose padding");
}

class LlvmsPadding : public testing::TestWithParam<const char*> {
 protected:
  static void hold_against(const std::vector<Sequence>& sequences) {
    std::vector<Padded> cases;
    for (const Sequence& lines : padded_by_llc(GetParam(), sequences)) {
      if (Padded own(lines); own.has_padding()) cases.push_back(std::move(own));
    }
    fmt::print("{} sequences, of which LLVM pads {}\n", sequences.size(), cases.size());
    ASSERT_GT(cases.size(), 300U);
    expect_check_to_notice(GetParam(), cases);
    expect_schedule_to_keep(GetParam(), cases);
  }
};

TEST_P(LlvmsPadding, OfPairs) { hold_against(all_pairs(std::string_view(GetParam()).substr(0, 6))); }

TEST_P(LlvmsPadding, OfTriples) { hold_against(random_triples(std::string_view(GetParam()).substr(0, 6), kTriples)); }

INSTANTIATE_TEST_SUITE_P(Targets, LlvmsPadding,
                         testing::Values("gfx600", "gfx700", "gfx803", "gfx900:xnack+", "gfx906:xnack-",
                                         "gfx908:xnack+", "gfx90a:xnack+", "gfx942:xnack+", "gfx950:xnack+"),
                         [](const auto& own) { return std::string(own.param, 6); });

}  // namespace
}  // namespace gcnsim::test
