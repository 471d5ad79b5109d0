#include "isa/check/branch_facts.hpp"

#include <algorithm>

#include "isa/data_flow.hpp"
#include "isa/opcode_table.hpp"
#include "isa/operand_flow.hpp"
#include "isa/wave.hpp"

namespace gcnsim::isa {
namespace {

constexpr RegisterRange kSccFlag{kScc, 1};
constexpr size_t kMostTests = 128;

template <typename Set>
Set scalars_in(const RegisterList& list) {
  Set set;
  for (const RegisterRange range : list) {
    for (int reg = range.first; reg < std::min<int>(range.end(), kSgprLimit); ++reg) set[reg] = true;
  }
  return set;
}

// The SGPR that an instruction combines with constants alone, or an empty range.
RegisterRange lone_source(const Instruction& instruction) {
  if (instruction.opcode->unit != Unit::salu || instruction.opcode->control != Control::none) return {};
  const auto registers = std::ranges::count_if(instruction.src, &Operand::is_register);
  const RegisterRange range = instruction.src[instruction.src[0].is_register() ? 0 : 1].range;
  return registers == 1 && range.count == 1 && range.first < kSgprLimit ? range : RegisterRange{};
}

uint32_t evaluate(const Instruction& instruction, uint32_t value, Register result) {
  Wave wave{};
  wave.scalars[lone_source(instruction).first] = value;
  instruction.semantics(wave, instruction);
  return wave.scalars[result];
}

// What a copy, or an addition of a constant, adds to its lone source.
std::optional<uint32_t> constant_added(const Instruction& instruction) {
  const RegisterRange result = instruction.dst[0].range;
  if (lone_source(instruction).count == 0 || result.count != 1 || instruction.reads.overlaps(kSccFlag) ||
      pointer_step(instruction).first == PointerStep::kNone) {
    return {};
  }
  // A mask keeps a pointer's base too, but sets or clears a bit of one of these.
  const uint32_t added = evaluate(instruction, 0, result.first);
  const auto adds_it = [&](uint32_t value) { return evaluate(instruction, value, result.first) == value + added; };
  return adds_it(1) && adds_it(UINT32_MAX) ? std::optional(added) : std::nullopt;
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
  const RegisterRange compared = lone_source(compare);
  if (compared.count != 0 && !compare.dst[0].is_register() && !changed[compared.first]) {
    test.compare = &compare;
    test.copies[compared.first] = 0;
  }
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
  const Register compared = latest.copies.begin()->first;
  std::vector<const Test*> alike{&latest};
  for (const Test& test : tests_) {
    if (test.copies.contains(compared)) alike.push_back(&test);
  }
  std::vector<uint32_t> values;
  for (const Test* test : alike) {
    std::vector<uint32_t> ends{0, uint32_t{INT32_MAX} + 1};
    for (const Operand& source : test->compare->src) {
      if (source.kind == Operand::Kind::constant) ends.push_back(static_cast<uint32_t>(source.value));
    }
    for (const uint32_t end : ends) {
      const uint32_t value = end + test->copies.at(compared);
      values.insert(values.end(), {value - 1, value, value + 1});
    }
  }
  return std::ranges::any_of(values, [&](uint32_t value) {
    return std::ranges::all_of(alike, [&](const Test* test) {
      return (evaluate(*test->compare, value - test->copies.at(compared), kScc) != 0) == test->holds;
    });
  });
}

BranchFacts::Outcome BranchFacts::follow(const Program& program, const Block& from, const Block& to) {
  const Instruction& branch = program.code[from.end - 1];
  if (from.exit == Exit::unknown_call) tests_.clear();
  if (from.exit != Exit::conditional || branch.target == from.end || !branch.reads.overlaps(kSccFlag)) {
    return Outcome::free;
  }
  Test latest = test_of(program, from);
  latest.holds = (to.begin == branch.target) == branch.opcode->is(Mnemonic::s_cbranch_scc1);
  // A loop may go round again or end, whatever it did the last time.
  std::erase_if(tests_, [&](const Test& test) { return test.branch == latest.branch; });
  std::erase_if(tests_, [](const Test& test) { return test.copies.empty() && test.sources.none(); });
  if (latest.compare != nullptr && !can_all_hold(latest)) return Outcome::impossible;
  const bool is_undecided = std::ranges::any_of(tests_, [&](const Test& test) {
    const bool is_decided = latest.compare != nullptr && test.copies.contains(latest.copies.begin()->first);
    return !is_decided && (test.sources & latest.sources).any();
  });
  if (tests_.size() == kMostTests) tests_.erase(tests_.begin());
  tests_.push_back(std::move(latest));
  return is_undecided ? Outcome::undecided : Outcome::free;
}

void BranchFacts::step(const Instruction& instruction) {
  if (instruction.opcode->has(kIndexed)) tests_.clear();
  if (tests_.empty()) return;
  const auto written = scalars_in<Scalars>(instruction.writes);
  if (written.none()) return;
  const auto read = instruction.opcode->unit == Unit::salu ? scalars_in<Scalars>(instruction.reads) : Scalars{};
  const std::optional<uint32_t> added = constant_added(instruction);
  for (Test& test : tests_) {
    test.sources = (test.sources & read).any() ? test.sources | written : test.sources & ~written;
    const auto source = added ? test.copies.find(lone_source(instruction).first) : test.copies.end();
    if (source != test.copies.end()) {
      test.copies[instruction.dst[0].range.first] = source->second + *added;
    } else {
      std::erase_if(test.copies, [&](const auto& copy) { return written[copy.first]; });
    }
  }
}

bool BranchFacts::join(const BranchFacts& other) {
  size_t lost = 0;
  for (auto test = tests_.begin(); test != tests_.end();) {
    const auto twin = std::ranges::find_if(
        other.tests_, [&](const Test& own) { return own.branch == test->branch && own.holds == test->holds; });
    if (twin == other.tests_.end()) {
      test = tests_.erase(test);
      ++lost;
      continue;
    }
    lost += std::erase_if(test->copies, [&](const auto& copy) { return std::ranges::count(twin->copies, copy) == 0; });
    ++test;
  }
  return lost != 0;
}

void BranchFacts::drop_suspicions() {
  std::erase_if(tests_, [](const Test& test) { return test.copies.empty(); });
  for (Test& test : tests_) test.sources.reset();
}

void TakenBranches::advance(BranchFacts& facts, const Block& block, uint32_t end) const {
  if (block.predecessors.size() == 1) {
    facts.follow(program_, flow_.blocks()[block.predecessors.front()], block);
  } else {
    facts.drop_suspicions();
  }
  for (uint32_t index = block.begin; index < end; ++index) facts.step(program_.code[index]);
  if (end == block.end && block.exit == Exit::unknown_call) facts = {};
}

BranchFacts TakenBranches::before(uint32_t instruction) {
  if (arriving_.empty()) {
    arriving_ = block_entry_states(flow_, BranchFacts(), [&](uint32_t block, BranchFacts& facts) {
      advance(facts, flow_.blocks()[block], flow_.blocks()[block].end);
    });
  }
  const uint32_t block = flow_.block_of(instruction);
  BranchFacts facts = *arriving_[block];
  advance(facts, flow_.blocks()[block], instruction);
  return facts;
}

}  // namespace gcnsim::isa
