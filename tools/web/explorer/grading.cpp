#include "tools/web/explorer/grading.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <bitset>
#include <cstring>
#include <map>
#include <ranges>

#include "isa/check/check.hpp"
#include "isa/number_text.hpp"
#include "sim/launch/random.hpp"
#include "sim/races/lds_loads.hpp"
#include "sim/races/races.hpp"
#include "tools/web/explorer/edited_job.hpp"

namespace gcnsim::tools {
namespace {

constexpr uint64_t kDataBytes = 128 << 10;

struct Step {
  const isa::Instruction* instruction;
  bool has_all_lanes;
};

// A run of a lesson's code or an attempt, with what each wave executed.
class GradedRun : public sim::Observer {
 public:
  explicit GradedRun(const Job& job) : job_(job) {
    isa::Memory memory;
    const sim::Launch launch = sim::prepare_launch(job.program, job.request, memory);
    // A snippet's memory reads 0, which would let any order of loads pass. So the lessons' addresses get data.
    uint8_t* const data = memory.allocate_at("data", 0, kDataBytes).bytes;
    for (uint64_t offset = 0; offset < kDataBytes; offset += sizeof(float)) {
      const auto value = static_cast<float>(sim::random_bits(1, offset) % 1024);
      std::memcpy(data + offset, &value, sizeof value);
    }
    if (std::ranges::any_of(job.program.code, &isa::Instruction::to_lds)) {
      isa::Memory copy = memory.clone();
      early_lds_reads = sim::find_races(launch, copy, job.run_options);
      std::erase_if(early_lds_reads, [](const isa::Finding& one) { return rule_of(one) != sim::kLdsLoadOrder; });
    }
    sim::RunOptions options = job.run_options;
    options.observer = this;
    profile = sim::simulate(job.gpu, launch, memory, options);
  }

  void issued(const sim::IssueEvent& event) override {
    paths[event.wave].push_back({&job_.program.code[event.instruction], event.exec == ~uint64_t{0}});
  }

  isa::Lanes value_of(isa::Register reg) const {
    const sim::FinalRegisters& registers = profile.registers;
    if (reg < isa::kFirstVgpr) return {registers.scalars.at(reg)};
    const std::vector<isa::Lanes>& file = reg < isa::kFirstAgpr ? registers.vgprs : registers.agprs;
    const size_t number = reg % isa::kFirstVgpr;
    return number < file.size() ? file[number] : isa::Lanes{};
  }

  // How often each operation ran, whatever its registers and encoding.
  std::map<std::tuple<std::string_view, bool, bool, bool>, uint64_t> operations() const {
    std::map<std::tuple<std::string_view, bool, bool, bool>, uint64_t> counts;
    for (size_t index = 0; index < profile.lines.size(); ++index) {
      const isa::Instruction& one = job_.program.code[index];
      const isa::Control control = one.opcode->control;
      if (profile.lines[index].executed == 0 || control == isa::Control::wait || control == isa::Control::nop) continue;
      counts[{one.opcode->name, one.policy.glc, one.policy.slc, one.policy.sc1}] += profile.lines[index].executed;
    }
    return counts;
  }

  sim::Profile profile;
  std::map<uint64_t, std::vector<Step>> paths;
  std::vector<isa::Finding> early_lds_reads;

 private:
  const Job& job_;
};

// The steps whose results reach the lesson's, last first.
std::vector<Step> feeding_steps(const Lesson& lesson, const std::vector<Step>& path) {
  std::bitset<isa::kRegisterCount> needed;
  for (const std::string& name : lesson.results) needed.set(result_register(name).value_or(0));
  std::vector<Step> feeding;
  for (const Step& step : std::views::reverse(path)) {
    bool feeds = false;
    for (const isa::RegisterRange range : step.instruction->writes) {
      for (int reg = range.first; reg < range.end(); ++reg) {
        feeds |= needed[reg];
        if (step.has_all_lanes || !range.is_vector()) needed.reset(reg);
      }
    }
    if (!feeds) continue;
    feeding.push_back(step);
    for (const isa::RegisterRange range : step.instruction->reads) {
      for (int reg = range.first; reg < range.end(); ++reg) needed.set(reg);
    }
  }
  return feeding;
}

bool meets(const Requirement& requirement, const std::vector<Step>& steps) {
  uint64_t count = 0;
  for (const auto& [instruction, has_all_lanes] : steps) {
    if (fnmatch(requirement.pattern.c_str(), std::string(instruction->opcode->name).c_str(), 0) != 0) continue;
    // So that one wide load may stand for several.
    const bool counts_dwords = requirement.feeds_results && instruction->opcode->access == isa::Access::load;
    count += counts_dwords ? instruction->dst[0].range.count : 1;
  }
  return count >= requirement.count;
}

std::string problem_of(const Lesson& lesson, const Job& job, const GradedRun& got) {
  for (const isa::Finding& finding : findings_on_all_paths(job, got.profile.findings, false)) {
    if (finding.severity == isa::Severity::error || isa::is_repairable(finding)) {
      return fmt::format("line {} has a {} {}", job.program.origins[finding.instruction].location.line,
                         rule_of(finding), to_string(finding.severity));
    }
  }
  if (!got.early_lds_reads.empty()) {
    return fmt::format("line {} does not wait for a load into LDS",
                       job.program.origins[got.early_lds_reads.front().instruction].location.line);
  }
  const GradedRun wanted(lesson.job);
  for (const std::string& name : lesson.results) {
    const isa::Register reg = result_register(name).value_or(0);
    if (!std::ranges::equal(got.value_of(reg), wanted.value_of(reg))) return name + " ends with a different value";
  }
  for (const auto& [wave, path] : got.paths) {
    const std::vector<Step> feeding = feeding_steps(lesson, path);
    for (const Requirement& requirement : lesson.requirements) {
      if (!meets(requirement, requirement.feeds_results ? feeding : path)) return requirement.reason;
    }
  }
  if (lesson.keeps_instructions && got.operations() != wanted.operations())
    return "it must run the same instructions as often, with the same cache bits";
  return "";
}

}  // namespace

std::optional<isa::Register> result_register(std::string_view name) {
  const std::optional<uint8_t> number = parse_number<uint8_t>(name.substr(1));
  if (!number) return std::nullopt;
  if (name.front() == 's' && *number < isa::kSgprLimit) return *number;
  if (name.front() == 'v') return isa::kFirstVgpr + *number;
  if (name.front() == 'a') return isa::kFirstAgpr + *number;
  return std::nullopt;
}

Grade grade(const Lesson& lesson, const std::string& attempt) {
  try {
    const Job job = edited_job(lesson.job, attempt);
    const GradedRun got(job);
    return {got.profile.cycles, problem_of(lesson, job, got)};
  } catch (const Error& error) {
    return {.problem = fmt::format("on the lesson's {}: {}", lesson.job.gpu.name, error.message())};
  }
}

}  // namespace gcnsim::tools
