#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <sstream>

#include "isa/log.hpp"
#include "tools/api/process.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/cli/views.hpp"
#include "tools/hardware/trace/thread_trace.hpp"
#include "tools/hip/host_program.hpp"
#include "tools/hip/summary.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {
namespace {

struct ExecOptions {
  std::string program;
  std::vector<std::string> arguments;
  hip::Settings settings;
  PassFlags passes;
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

// Returns it with an absolute path.
std::string checked_replacement(const std::string& replacement) {
  const size_t equals = replacement.find('=');
  if (equals == std::string::npos || equals == 0 || equals + 1 == replacement.size())
    throw InputError(fmt::format("--replace takes KERNEL=FILE, not '{}'", replacement));
  const std::string path = replacement.substr(equals + 1);
  const Session session = open_for_command(path, {});
  if (!is_source_file(path) && session.state().code_objects().empty()) job_of(session);
  return replacement.substr(0, equals + 1) + std::filesystem::absolute(path).string();
}

void check_schedule_options(const ExecOptions& options, hip::Settings& settings) {
  const ScheduleOptions& passes = settings.passes = options.passes.options();
  settings.schedule |= passes.all_passes || passes.rename || passes.pipeline || passes.no_alias || passes.trust_rules ||
                       passes.effort != ScheduleOptions().effort || !passes.range.empty() || !settings.profile.empty();
  if (settings.profile.empty()) return;
  read_thread_trace(settings.profile, note_input);
  settings.profile = std::filesystem::absolute(settings.profile);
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
  check_schedule_options(options, settings);
  for (std::string& replacement : settings.replacements) replacement = checked_replacement(replacement);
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
  std::vector<std::string> names = settings.kernels;
  for (const std::string& replacement : settings.replacements)
    names.push_back(replacement.substr(0, replacement.find('=')));
  for (const std::string& name : names) {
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

// Each is simulated again from its capture, into a folder beside the summary.
void write_kernel_pages(const ExecOptions& options, hip::Journal& journal) {
  const std::filesystem::path folder = std::filesystem::path(options.html).replace_extension(".kernels");
  const bool has_place = options.html != "-" && !names_stream(options.html);
  SessionFlags shared{.settings = options.settings.figures, .max_cycles = options.settings.max_cycles};
  size_t number = 0;
  for (hip::KernelRecord& kernel : journal.kernels) {
    const std::filesystem::path capture = std::exchange(kernel.page, "");
    if (capture.empty() || !has_place) continue;
    shared.gpu = options.settings.gpu;
    shared.launch_file = capture.string() + ".yaml";
    const std::string page = folder / fmt::format("{}-{}.html", ++number, capture.filename().string());
    try {
      Job job = job_of(open_for_command(capture.string() + ".s", shared.options()));
      job.program.path = capture.filename().string() + ".s";
      std::error_code told_by_the_write;
      create_directory(folder, told_by_the_write);
      record_views({.html = page}, [&](const Window& window, const Monitor& monitor) {
        return std::vector{record(session_of(std::move(job)), window, monitor)};
      });
      kernel.page = page;
    } catch (const Error& error) {
      kernel.notes.push_back("It has no page of its own: " + error.message());
    }
  }
}

int execute_program(const ExecOptions& options) {
  hip::Settings settings = checked_settings(options);
  std::optional<WorkFolder> pages;
  if (!options.html.empty()) settings.page_folder = pages.emplace().path();
  std::vector<std::string> command = options.arguments;
  command.insert(command.begin(), options.program);
  auto [status, journal] = hip::run_host_program(command, settings, options.json);
  for (const std::string& module : journal.modules) note_input(module);
  if (status == kExitOk && journal.errors() != 0) status = kExitFinding;
  if (pages) write_kernel_pages(options, journal);
  if (options.json) {
    print(hip::journal_json(journal, status));
  } else {
    fmt::print(stderr, "{}", hip::summary_text(journal, terminal_width()));
  }
  if (settings.check && !options.json) fmt::print(stderr, "{}", hip::findings_text(journal));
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
                 "  gcnsim exec --gpu mi50 --kernel saxpy --capture hot -- ./program\n"
                 "  gcnsim exec --check -- ./program\n"
                 "  gcnsim exec --replace saxpy=fast.s -- ./program");
  flags.text("PROGRAM", "", options->program, "After --, the program to run");
  flags.texts("ARGUMENTS", "", options->arguments, "Its own arguments");
  flags.text("--gpu", "NAME", settings.gpu, "A name from `gcnsim gpus`, an LLVM name, or a .yaml file");
  flags.texts("--set", "KEY=VALUE", settings.figures, "Override a figure of the GPU description");
  flags.texts("--kernel", "NAME", settings.kernels,
              "Time, check, schedule and capture only these; the rest just compute");
  flags.flag("--functional", settings.functional, "Compute results only, without timing");
  flags.flag("--schedule", settings.schedule, "Reschedule each kernel before its first launch");
  add_pass_flags(flags, options->passes);
  flags.text("--profile", "FOLDER", settings.profile, "Schedule its kernel for this rocprofv3 thread trace");
  flags.text("--range", "FIRST[:LAST]", options->passes.passes.range,
             "Schedule only from one label of a capture to another");
  flags.texts("--replace", "KERNEL=FILE", settings.replacements,
              "Run this version of a kernel: assembly, a code object or source");
  flags.flag("--check", settings.check, "Find races and stray accesses in every launch, and fail if there is one");
  flags.text("--capture", "DIR", settings.capture_folder, "Save a launch of each kernel, ready for `gcnsim run`");
  flags.number("--capture-launch", settings.capture_launch, 1, INT32_MAX, "Which of its launches; the default is 1");
  flags.number("--max-cycles", settings.max_cycles, 1, kMostCycles, "Stop a runaway kernel");
  flags.flag("--json", options->json, "Print one JSON object; the program's output goes to standard error");
  flags.text("--json-file", "FILE", options->json_file, "Write that object to a file, and leave the output alone");
  flags.text("--html", "FILE", options->html,
             "Write the table of kernels as a web page, with a page for each beside it");
  return [options] { return execute_program(*options); };
}

}  // namespace gcnsim::tools
