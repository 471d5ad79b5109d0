#include "tests/scheduler/llc/sequences.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

// An instruction with its registers left open.
struct Pattern {
  struct Operand {
    char file;
    int width;
  };
  std::vector<Operand> operands;
  std::vector<std::pair<std::string, int>> pieces;  // text, and the operand after it or -1

  std::string with(const std::vector<int>& bases) const {
    std::string text;
    for (const auto& [piece, operand] : pieces) {
      text += piece;
      for (int i = 0; operand >= 0 && i < operands[operand].width; ++i) {
        text += fmt::format("{}{}gpr{}", i == 0 ? '$' : '_', operands[operand].file, bases[operand] + i);
      }
    }
    return text;
  }

  // Registers that no other operand of the sequence has.
  std::vector<int> own_bases(int position) const {
    std::vector<int> bases;
    bases.reserve(operands.size());
    int scalars = 0;
    for (const Operand& operand : operands) {
      bases.push_back(operand.file == 's' ? 8 + 32 * position + 8 * scalars++
                                          : 96 * position + 16 * static_cast<int>(bases.size()));
    }
    return bases;
  }
};

Pattern parse_pattern(std::string text) {
  Pattern pattern;
  for (size_t open = 0; (open = text.find('{')) != std::string::npos; text.erase(0, text.find('}') + 1)) {
    const int number = std::stoi(text.substr(open + 2));
    const bool repeats = text[open + 1] == '=';
    pattern.pieces.emplace_back(text.substr(0, open), repeats ? number : pattern.operands.size());
    if (!repeats) pattern.operands.push_back({text[open + 1], number});
  }
  pattern.pieces.emplace_back(text, -1);
  return pattern;
}

// The processors' names sort by age.
std::vector<Pattern> patterns_for(std::string_view processor) {
  std::vector<Pattern> patterns;
  std::ifstream file("tests/scheduler/llc/instructions.txt");
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#')) continue;
    const std::string bound = line.substr(0, 6);
    if (line.starts_with("all") || processor == bound || line[6] == (processor > bound ? '+' : '-')) {
      patterns.push_back(parse_pattern(line.substr(line.find('|') + 2)));
    }
  }
  return patterns;
}

}  // namespace

std::vector<Sequence> all_pairs(std::string_view processor) {
  const std::vector<Pattern> patterns = patterns_for(processor);
  std::vector<Sequence> pairs;
  for (const Pattern& first : patterns) {
    const std::vector<int> firsts = first.own_bases(0);
    const std::string text = first.with(firsts);
    for (const Pattern& second : patterns) {
      pairs.push_back({text, second.with(second.own_bases(1))});
      for (size_t i = 0; i < first.operands.size(); ++i) {
        for (size_t j = 0; j < second.operands.size(); ++j) {
          if (first.operands[i].file != second.operands[j].file) continue;
          std::vector<int> seconds = second.own_bases(1);
          seconds[j] = firsts[i];
          pairs.push_back({text, second.with(seconds)});
          if (first.operands[i].file == 's' || first.operands[i].width < 4 || second.operands[j].width < 4) continue;
          seconds[j] += 2;
          pairs.push_back({text, second.with(seconds)});
        }
      }
    }
  }
  return pairs;
}

std::vector<Sequence> random_triples(std::string_view processor, int count) {
  const std::vector<Pattern> patterns = patterns_for(processor);
  std::mt19937 random(1);
  std::vector<Sequence> triples;
  while (std::ssize(triples) < 6L * count) {
    Sequence triple;
    while (triple.size() < 3) {
      const Pattern& pattern = patterns[random() % patterns.size()];
      std::vector<int> bases;
      while (bases.size() < pattern.operands.size()) bases.push_back(static_cast<int>(16 * (1 + random() % 4)));
      triple.push_back(pattern.with(bases));
    }
    std::ranges::sort(triple);
    if (std::ranges::adjacent_find(triple) != triple.end()) continue;
    do {
      triples.push_back(triple);
    } while (std::ranges::next_permutation(triple).found);
  }
  return triples;
}

std::vector<Sequence> padded_by_llc(std::string_view target, const std::vector<Sequence>& sequences) {
  constexpr size_t kSequencesInFunction = 200;
  constexpr size_t kSeparatorLines = 4;
  std::string input;
  for (size_t i = 0; i < sequences.size(); ++i) {
    if (i % kSequencesInFunction == 0) {
      input += fmt::format("---\nname: f{}\nmachineFunctionInfo:\n  isEntryFunction: true\nbody: |\n bb.0:\n", i);
    }
    for (const std::string& instruction : sequences[i]) input += "  " + instruction + '\n';
    input += "  S_SLEEP 1\n  S_WAITCNT 0\n  S_NOP 7\n  S_NOP 7\n  S_NOP 7\n";
  }
  const std::string_view features = target.find(':') == std::string_view::npos ? ""
                                    : target.ends_with('+')                    ? "+xnack"
                                                                               : "-xnack";
  const Outcome llc = run_process(
      {llvm_tool("llc"), "-x=mir", "-mtriple=amdgcn--", fmt::format("-mcpu={}", target.substr(0, 6)),
       fmt::format("-mattr={}", features), "-start-before=si-insert-waitcnts", "-asm-verbose=false", "-o=-"},
      input);
  EXPECT_EQ(llc.status, 0) << llc.err.substr(0, 2000);

  std::vector<Sequence> padded(1);
  std::istringstream lines(llc.out);
  size_t skipped = 0;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with('\t') || line[1] == '.') continue;
    if (skipped != 0) {
      --skipped;
    } else if (line == "\ts_sleep 1") {
      padded.emplace_back();
      skipped = kSeparatorLines;
    } else {
      padded.back().push_back(line.substr(1));
    }
  }
  padded.pop_back();
  EXPECT_EQ(padded.size(), sequences.size());
  return padded;
}

}  // namespace gcnsim::test
