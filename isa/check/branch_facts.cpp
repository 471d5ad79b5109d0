#include "isa/check/branch_facts.hpp"

#include <algorithm>

#include "isa/opcode_table.hpp"
#include "isa/wave.hpp"

namespace gcnsim::isa {
namespace {

constexpr RegisterRange kSccFlag{kScc, 1};

template <typename Set>
Set scalars_in(const RegisterList& list) {
  Set set;
  for (const RegisterRange range : list) {
    for (int reg = range.first; reg < std::min<int>(range.end(), kSgprLimit); ++reg) set[reg] = true;
  }
  return set;
}

// The SGPR that a comparison holds against a constant, or an empty range.
RegisterRange compared_register(const Instruction& compare) {
  if (compare.dst[0].is_register() || compare.opcode->control != Control::none) return {};
  const auto registers = std::ranges::count_if(compare.src, &Operand::is_register);
  const RegisterRange range = compare.src[compare.src[0].is_register() ? 0 : 1].range;
  return registers == 1 && range.count == 1 && range.first < kSgprLimit ? range : RegisterRange{};
}

bool evaluate(const Instruction& compare, uint32_t value) {
  Wave wave{};
  wave.scalars[compared_register(compare).first] = value;
  compare.semantics(wave, compare);
  return wave.scalars[kScc] != 0;
}

}  // namespace

BranchFacts::Test BranchFacts::test_of(const Program& program, const Block& block) {
  Test test{.branch = block.end - 1};
  uint32_t index = test.branch;
  Scalars changed;
  while (index > block.begin && !program.code[index - 1].writes.overlaps(kSccFlag)) {
    changed |= scalars_in<Scalars>(program.code[--index].writes);
  }
  if (index == block.begin) return test;
  const Instruction& compare = program.code[--index];
  test.sources = scalars_in<Scalars>(compare.reads);
  const RegisterRange compared = compared_register(compare);
  if (compared.count != 0 && !changed[compared.first]) test.compare = &compare;
  while (index > block.begin) {
    const Instruction& earlier = program.code[--index];
    if (earlier.opcode->unit == Unit::salu && (scalars_in<Scalars>(earlier.writes) & test.sources).any()) {
      test.sources |= scalars_in<Scalars>(earlier.reads);
    }
  }
  return test;
}

// Comparisons with constants cut the numbers into intervals, so trying the ends of each decides.
bool BranchFacts::can_all_hold(const Test& latest) const {
  std::vector<const Test*> alike{&latest};
  for (const Test& test : tests_) {
    if (test.compare != nullptr && compared_register(*test.compare) == compared_register(*latest.compare)) {
      alike.push_back(&test);
    }
  }
  std::vector<uint32_t> values{0, INT32_MAX, uint32_t{INT32_MAX} + 1, UINT32_MAX};
  for (const Test* test : alike) {
    for (const Operand& source : test->compare->src) {
      const auto constant = static_cast<uint32_t>(source.value);
      if (source.kind == Operand::Kind::constant) values.insert(values.end(), {constant - 1, constant, constant + 1});
    }
  }
  return std::ranges::any_of(values, [&](uint32_t value) {
    return std::ranges::all_of(alike, [&](const Test* test) { return evaluate(*test->compare, value) == test->holds; });
  });
}

BranchFacts::Outcome BranchFacts::follow(const Program& program, const Block& from, const Block& to) {
  const Instruction& branch = program.code[from.end - 1];
  if (from.exit != Exit::conditional || branch.target == from.end || !branch.reads.overlaps(kSccFlag)) {
    return Outcome::free;
  }
  Test latest = test_of(program, from);
  latest.holds = (to.begin == branch.target) == branch.opcode->name.ends_with('1');
  // A loop may go round again or end, whatever it did the last time.
  std::erase_if(tests_, [&](const Test& test) { return test.branch == latest.branch; });
  if (latest.compare != nullptr && !can_all_hold(latest)) return Outcome::impossible;
  const bool is_undecided = std::ranges::any_of(tests_, [&](const Test& test) {
    const bool is_decided = test.compare != nullptr && latest.compare != nullptr &&
                            compared_register(*test.compare) == compared_register(*latest.compare);
    return !is_decided && (test.sources & latest.sources).any();
  });
  tests_.push_back(latest);
  return is_undecided ? Outcome::undecided : Outcome::free;
}

void BranchFacts::step(const Instruction& instruction) {
  if (tests_.empty()) return;
  const auto written = scalars_in<Scalars>(instruction.writes);
  if (written.none()) return;
  const auto read = instruction.opcode->unit == Unit::salu ? scalars_in<Scalars>(instruction.reads) : Scalars{};
  for (Test& test : tests_) {
    test.sources = (test.sources & read).any() ? test.sources | written : test.sources & ~written;
    if (test.compare != nullptr && written[compared_register(*test.compare).first]) test.compare = nullptr;
  }
}

}  // namespace gcnsim::isa
