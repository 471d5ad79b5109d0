#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <sstream>

#include "isa/log.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/hip/host_program.hpp"
#include "tools/hip/summary.hpp"
#include "tools/report/output.hpp"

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

// The program, and whatever file its arguments name, alone or after "--option=".
std::vector<std::string> files_of_command(const ExecOptions& options) {
  namespace fs = std::filesystem;
  std::vector<std::string> files{options.program};
  if (const char* search_path = std::getenv("PATH"); search_path != nullptr) {
    std::istringstream folders(options.program.find('/') == std::string::npos ? search_path : "");
    for (std::string folder; std::getline(folders, folder, ':');) files.push_back(fs::path(folder) / options.program);
  }
  for (const std::string& argument : options.arguments) {
    files.push_back(argument);
    if (const size_t equals = argument.find('='); equals != std::string::npos)
      files.push_back(argument.substr(equals + 1));
  }
  std::error_code absent;
  std::erase_if(files, [&](const std::string& file) { return !fs::is_regular_file(file, absent); });
  return files;
}

// What can be wrong is found before the program starts, which may also change its folder.
hip::Settings checked_settings(const ExecOptions& options) {
  namespace fs = std::filesystem;
  if (options.program.empty()) throw InputError("name the program to run, as in `gcnsim exec -- ./program`");
  hip::Settings settings = options.settings;
  settings.verbosity = verbosity();
  sim::Gpu gpu = settings.gpu.empty() ? sim::gpu_for({}) : sim::load_gpu(settings.gpu);
  for (const std::string& figure : settings.figures) sim::set_figure(gpu, figure);
  if (!settings.gpu.empty()) sim::check_figures(gpu);
  if (sim::names_a_file(settings.gpu)) settings.gpu = fs::absolute(settings.gpu);
  const std::vector<std::string> inputs = files_of_command(options);
  for (const std::string& input : inputs) note_input(input);
  note_gpu_input(options.settings.gpu);
  for (const std::string& path : {options.html, options.json_file}) check_output_path(path);
  if (!settings.capture_folder.empty()) {
    for (const std::string& input : inputs) settings.inputs.push_back(fs::absolute(input));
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
  for (const std::string& module : journal.modules) note_input(module);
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
