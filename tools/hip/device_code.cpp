#include "tools/hip/device_code.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <filesystem>
#include <optional>

#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "tools/api/schedule.hpp"
#include "tools/api/session_state.hpp"
#include "tools/hip/compiler_jobs.hpp"
#include "tools/hip/summary.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::hip {
namespace {

constexpr size_t kMostKernelsNamed = 8;

// The usual assumed launch leaves most loops after one trip, where nothing can overlap. This has sizes as large as
// stay quick to run, and small random numbers for indices.
sim::LaunchRequest looping_launch(const isa::Program& program, const isa::Kernel& kernel) {
  constexpr sim::Cycle kLongestWave = 40'000;  // in cycles of issue
  for (const uint64_t size : {4096, 1024, 256, 64, 16, 4}) {
    sim::LaunchRequest request{.kernel = kernel.name, .random_seed = 1, .assumed_integer = size};
    try {
      isa::Memory memory;
      sim::execute(sim::prepare_launch(program, request, memory), memory,
                   {.max_cycles = kLongestWave, .findings = false});
      return request;
    } catch (const Error& error) {
      logger().debug("{} does not run with sizes of {}: {}", kernel.name, size, error.message());
    }
  }
  return {};
}

// The program may launch it quite otherwise, so the schedule must also hold up in a full compute unit.
std::vector<sim::LaunchRequest> assumed_launches(const isa::Program& program, const isa::Kernel& kernel) {
  constexpr uint32_t kManyWaves = 32;
  const sim::LaunchRequest looping = looping_launch(program, kernel);
  const sim::Dimensions block = kernel.required_block.value_or(sim::Dimensions{kernel.max_block_size, 1, 1});
  return {looping,
          {.kernel = kernel.name,
           .block = block,
           .waves = kManyWaves,
           .random_seed = 1,
           .assumed_integer = looping.assumed_integer}};
}

std::optional<sim::LaunchRequest> captured_launch(const isa::Program& program, const isa::Kernel& kernel,
                                                  const BuildSettings& settings) {
  const auto capture = settings.captures.find(kernel.name);
  if (capture == settings.captures.end()) return std::nullopt;
  sim::LaunchRequest request = sim::parse_launch_file(isa::read_file(capture->second), capture->second, program.target);
  request.kernel = kernel.name;
  try {
    isa::Memory memory;
    sim::prepare_launch(program, request, memory);
    return request;
  } catch (const InputError& error) {
    fmt::print(stderr, "gcnsim: warning: {} no longer fits its kernel, and is not used: {}\n", capture->second,
               error.message());
    return std::nullopt;
  }
}

tools::Job device_job(const std::string& path, const std::string& processor, const BuildSettings& settings) {
  const bool is_for_gpu =
      !settings.gpu.empty() && sim::load_gpu(settings.gpu).target.generation == isa::parse_target(processor).generation;
  tools::Job job = tools::load_job(isa::read_file(path), path,
                                   is_for_gpu ? Options{.gpu = settings.gpu, .figures = settings.figures} : Options(),
                                   {.has_flags = true, .lists = true});
  for (const isa::Kernel& kernel : job.program.kernels) {
    const std::optional<sim::LaunchRequest> captured = captured_launch(job.program, kernel, settings);
    job.launches[kernel.name] = captured ? std::vector{*captured} : assumed_launches(job.program, kernel);
  }
  return job;
}

// The proof is of what gcnsim's assembler made of the text, and another assembler makes what ships.
void require_same_code(const isa::Program& proved, const std::string& object_path) {
  const isa::Program built =
      isa::read_program(isa::read_file(object_path), object_path, {.target = proved.target, .line_table = false});
  for (const isa::Kernel& kernel : proved.kernels) {
    const isa::Kernel& twin = built.find_kernel(kernel.name);
    const uint64_t shift = built.code[twin.begin].address - proved.code[kernel.begin].address;
    for (uint32_t index = kernel.begin; index < kernel.end; ++index) {
      const isa::Instruction& instruction = proved.code[index];
      const uint32_t other = built.instruction_at(instruction.address + shift);
      if (proved.origins[index].padding ||
          (other != isa::kNoInstruction && built.code[other].words[0] == instruction.words[0] &&
           (proved.origins[index].symbolic || built.code[other].words == instruction.words)))
        continue;
      throw InputError(fmt::format("the compiler's assembler encodes `{}` in another way", proved.origins[index].text));
    }
  }
}

std::string gains_text(const std::string& subject, const tools::Job& job, const ScheduleResult& result) {
  std::vector<ScheduledKernel> changed;
  std::ranges::copy_if(result.kernels, std::back_inserter(changed), &ScheduledKernel::changed);
  const auto gain = [](const ScheduledKernel& kernel) {
    return 1.0 * kernel.cycles_before / std::max<int64_t>(kernel.cycles_after, 1);
  };
  std::ranges::stable_sort(changed, std::greater(), gain);
  std::string text = fmt::format("gcnsim: {}: {} of {} rescheduled and proved\n", subject, changed.size(),
                                 counted(std::ssize(result.kernels), "kernel"));
  for (const ScheduledKernel& kernel : std::span(changed).first(std::min(changed.size(), kMostKernelsNamed))) {
    text += fmt::format("  {}: {:.2f} times as fast, {} on {}\n",
                        tools::one_line(bare_name(job.program.find_kernel(kernel.name).demangled_name)), gain(kernel),
                        kernel.estimated                                 ? "estimated"
                        : job.launches.at(kernel.name).front().arguments ? "simulated for its capture"
                                                                         : "simulated for an assumed launch",
                        job.gpu.name);
  }
  return text;
}

}  // namespace

std::map<std::string, std::string> find_captures(const std::string& folder) {
  std::map<std::string, std::string> captures;
  std::error_code problem;
  for (std::filesystem::path file : std::filesystem::directory_iterator(folder, problem)) {
    const std::string launch_file = file;
    if (file.extension() != ".yaml" || !exists(file.replace_extension(".s"))) continue;
    captures[isa::read_program(isa::read_file(file), file, {.line_table = false}).kernels.front().name] = launch_file;
  }
  if (captures.empty())
    throw InputError({folder}, "there are no captures here; make them with `gcnsim exec --capture FOLDER`");
  return captures;
}

bool schedule_device_code(const tools::Command& job, const std::string& assembly_path, const BuildSettings& settings,
                          const tools::WorkFolder& work) {
  const std::string processor = value_after(job, "-target-cpu");
  const std::string subject = fmt::format("{} for {}", value_after(job, "-main-file-name"), processor);
  try {
    if (isa::read_file(assembly_path).find(".amdhsa_kernel") == std::string::npos) return false;
    const Session session = tools::session_of(device_job(assembly_path, processor, settings));
    const ScheduleResult result = session.schedule(settings.passes);
    const bool changed = std::ranges::any_of(result.kernels, &ScheduledKernel::changed);
    if (changed) {
      const tools::ProcessOutcome outcome =
          tools::run_process(assembling_job(job, work.write("scheduled.s", result.assembly)));
      if (outcome.status != 0)
        throw InputError("the compiler's assembler refuses the result: " + tools::one_line(outcome.errors, 200));
      require_same_code(result.details->schedule.program, value_after(job, "-o"));
    }
    fmt::print(stderr, "{}", gains_text(subject, tools::job_of(session), result));
    return changed;
  } catch (const Error& error) {
    fmt::print(stderr, "gcnsim: warning: {} is left as it was: {}\n", subject, error.message());
    return false;
  }
}

}  // namespace gcnsim::hip
