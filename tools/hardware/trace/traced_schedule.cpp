#include "tools/hardware/trace/traced_schedule.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "isa/check/mention.hpp"
#include "tools/hardware/trace/measured.hpp"
#include "tools/hardware/trace/traced_assembly.hpp"

namespace gcnsim::tools {
namespace {

const isa::Kernel& traced_kernel_in(const Job& job, const ThreadTrace& trace) {
  const std::string symbol = kernel_symbol(trace);
  const auto named = std::ranges::find(job.program.kernels, symbol, &isa::Kernel::name);
  return job.request.kernel.empty() && named != job.program.kernels.end() ? *named
                                                                          : job.program.find_kernel(job.request.kernel);
}

// For each traced instruction that ran, the one at the same distance from the start of the job's kernel.
std::vector<uint32_t> match(const ThreadTrace& trace, const TracedKernel& traced, const sim::Profile& measured,
                            const isa::Program& program, const isa::Kernel& kernel) {
  const isa::Program& seen = traced.job.program;
  const uint64_t shift = program.code[kernel.begin].address - seen.code[traced.kernel().begin].address;
  std::vector<uint32_t> matches(seen.code.size(), isa::kNoInstruction);
  for (uint32_t index = 0; index < seen.code.size(); ++index) {
    if (measured.lines[index].executed == 0) continue;
    const uint32_t own = matches[index] = program.instruction_at(seen.code[index].address + shift);
    const auto same_registers = [&] {
      return std::ranges::equal(program.code[own].reads, seen.code[index].reads) &&
             std::ranges::equal(program.code[own].writes, seen.code[index].writes);
    };
    if (own != isa::kNoInstruction && program.code[own].opcode == seen.code[index].opcode && same_registers()) continue;
    throw InputError({trace.path},
                     fmt::format("this is a trace of other code: it has `{}` where {} has {}. `gcnsim trace --export` "
                                 "writes the code that was traced",
                                 seen.origins[index].text, program.path,
                                 own == isa::kNoInstruction ? "no instruction" : isa::mention(program, own)));
  }
  return matches;
}

// Of those that ran to their end, the one of median length.
const WavePath& typical_wave(const ThreadTrace& trace, const TracedPaths& paths) {
  std::vector<const WavePath*> whole;
  for (const WavePath& wave : paths.waves) {
    if (paths.costs[wave.steps.back().instruction].control == isa::Control::end) whole.push_back(&wave);
  }
  if (whole.empty()) {
    throw InputError({trace.path}, "no wave is traced to its end; rocprofv3's --att-buffer-size makes room for more");
  }
  std::ranges::stable_sort(whole, {}, [](const WavePath* wave) { return wave->steps.size(); });
  return *whole[whole.size() / 2];
}

}  // namespace

bool is_trace_of(const std::string& folder, const isa::Kernel& kernel) {
  const std::string symbol = kernel_symbol(read_thread_trace(folder, FrontEnd().on_input));
  return symbol.empty() || symbol == kernel.name;
}

Job with_trace(Job job, const std::string& folder, const FrontEnd& front_end) {
  const ThreadTrace trace = read_thread_trace(folder, front_end.on_input);
  if (trace.waves.empty())
    throw InputError({trace.path}, "statistics hold no path to follow; give the ui_output folder");
  const TracedKernel traced = load_traced_kernel(trace, {.gpu = isa::to_string(job.program.target)}, front_end);
  const TracedPaths paths = find_paths(trace, traced);
  const isa::Kernel& kernel = traced_kernel_in(job, trace);
  const sim::Profile measured = measured_profile(job.gpu, paths);
  const std::vector<uint32_t> matches = match(trace, traced, measured, job.program, kernel);

  scheduler::TracedRun run{.path = folder, .profile = measured, .waves_per_group = paths.waves_per_group};
  run.profile.lines.assign(job.program.code.size(), {});
  for (uint32_t index = 0; index < matches.size(); ++index) {
    if (matches[index] != isa::kNoInstruction) run.profile.lines[matches[index]] = measured.lines[index];
  }
  for (const WavePath& wave : paths.waves) {
    const auto is_beside = [&](const WavePath& other) {
      return other.unit == wave.unit && other.simd == wave.simd && other.begin <= wave.begin && wave.begin < other.end;
    };
    run.profile.peak_waves_per_simd =
        std::max<uint32_t>(run.profile.peak_waves_per_simd, std::ranges::count_if(paths.waves, is_beside));
    for (const TracedStep& step : wave.steps) {
      if (!paths.costs[step.instruction].touches_memory()) continue;
      sim::MemoryProfile& memory = run.profile.lines[matches[step.instruction]].memory;
      ++memory.accesses;
      memory.unit_cycles += step.memory.unit_cycles;
      memory.latency += step.memory.latency;
    }
  }
  for (const TracedStep& step : typical_wave(trace, paths).steps) run.walk.push_back(matches[step.instruction]);
  job.request.kernel = kernel.name;
  job.traced = std::make_shared<scheduler::TracedRun>(std::move(run));
  return job;
}

}  // namespace gcnsim::tools
