#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "tools/cli/command.hpp"
#include "tools/cli/job.hpp"
#include "tools/cli/output.hpp"
#include "tools/hip/host_program.hpp"
#include "tools/hip/summary.hpp"

namespace gcnsim::tools {
namespace {

struct ExecOptions {
  std::string program;
  std::vector<std::string> arguments;
  hip::Settings settings;
  bool json = false;
  std::string json_file;
  std::string html;
};

// What can be wrong is found before the program starts, which may also change its folder.
hip::Settings checked_settings(const ExecOptions& options) {
  namespace fs = std::filesystem;
  if (options.program.empty()) throw InputError("name the program to run, as in `gcnsim exec -- ./program`");
  hip::Settings settings = options.settings;
  sim::Gpu gpu = settings.gpu.empty() ? sim::gpu_for({}) : sim::load_gpu(settings.gpu);
  for (const std::string& figure : settings.figures) sim::set_figure(gpu, figure);
  if (!settings.gpu.empty()) sim::check_figures(gpu);
  if (settings.gpu.find_first_of("./") != std::string::npos) settings.gpu = fs::absolute(settings.gpu);
  for (const std::string& path : {options.html, options.json_file}) {
    if (!path.empty() && !fs::is_directory(fs::absolute(path).parent_path())) {
      throw InputError({path}, "cannot write it: its folder does not exist");
    }
  }
  if (!settings.capture_folder.empty()) {
    std::error_code problem;
    fs::create_directories(settings.capture_folder, problem);
    if (problem) throw InputError({settings.capture_folder}, "cannot create this folder: " + problem.message());
    settings.capture_folder = fs::canonical(settings.capture_folder);
  }
  return settings;
}

void warn_of_idle_options(const hip::Settings& settings, const hip::Journal& journal) {
  for (const std::string& name : settings.kernels) {
    const auto is_named = [&](const hip::KernelRecord& kernel) {
      return hip::names_kernel(name, kernel.name, kernel.demangled_name);
    };
    if (std::ranges::any_of(journal.kernels, is_named)) continue;
    fmt::print(stderr, "gcnsim: warning: no kernel named '{}' was launched; run without --kernel to list them\n", name);
  }
  const auto is_captured = [](const hip::KernelRecord& kernel) { return !kernel.capture.empty(); };
  if (!settings.capture_folder.empty() && std::ranges::none_of(journal.kernels, is_captured)) {
    fmt::print(stderr, "gcnsim: warning: nothing was captured, as no chosen kernel had a launch number {}\n",
               settings.capture_launch);
  }
}

int execute_program(const ExecOptions& options) {
  const hip::Settings settings = checked_settings(options);
  std::vector<std::string> command = options.arguments;
  command.insert(command.begin(), options.program);
  const auto [status, journal] = hip::run_host_program(command, settings, options.json);
  if (options.json) {
    print(hip::journal_json(journal, status));
  } else {
    fmt::print(stderr, "{}", hip::summary_text(journal, terminal_width()));
  }
  warn_of_idle_options(settings, journal);
  if (!options.json_file.empty()) write_file(options.json_file, hip::journal_json(journal, status));
  if (!options.html.empty()) {
    write_file(options.html, hip::summary_page(journal, fmt::format("{}", fmt::join(command, " "))));
  }
  return status;
}

}  // namespace

Action exec_command(Flags& flags) {
  const auto options = std::make_shared<ExecOptions>();
  hip::Settings& settings = options->settings;
  flags.describe("Run an unmodified HIP program on the simulator",
                 "  gcnsim exec -- ./program --its-own-option\n"
                 "  gcnsim exec --gpu mi50 --kernel saxpy --capture hot -- ./program");
  flags.text("PROGRAM", "", options->program, "After --, the program to run");
  flags.texts("ARGUMENTS", "", options->arguments, "Its own arguments");
  flags.text("--gpu", "NAME", settings.gpu, "A name from `gcnsim gpus`, an LLVM name, or a .yaml file");
  flags.texts("--set", "KEY=VALUE", settings.figures, "Override a figure of the GPU description");
  flags.texts("--kernel", "NAME", settings.kernels, "Time, schedule and capture only these; the rest just compute");
  flags.flag("--functional", settings.functional, "Compute results only, without timing");
  flags.flag("--schedule", settings.schedule, "Reschedule each kernel before its first launch");
  flags.text("--capture", "DIR", settings.capture_folder, "Save a launch of each kernel, ready for `gcnsim run`");
  flags.number("--capture-launch", settings.capture_launch, 1, INT32_MAX, "Which of its launches; the default is 1");
  flags.number("--max-cycles", settings.max_cycles, 1, kMostCycles, "Stop a runaway kernel");
  flags.flag("--json", options->json, "Print one JSON object; the program's output goes to standard error");
  flags.text("--json-file", "FILE", options->json_file, "Write that object to a file, and leave the output alone");
  flags.text("--html", "FILE", options->html, "Write the table of kernels as a web page");
  return [options] { return execute_program(*options); };
}

}  // namespace gcnsim::tools
