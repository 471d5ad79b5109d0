#include "isa/check/check.hpp"

#include <fmt/format.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <array>
#include <set>
#include <tuple>

#include "sim/races/races.hpp"
#include "tools/cli/job.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/progress.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

constexpr size_t kMostNotesShown = 20;
constexpr int kMostObjectsInMemory = 8;

struct CheckRequest {
  std::string path;
  JobOptions job;
  bool no_notes = false;
  bool all_notes = false;
  bool run = false;
};

// What was found in one file, or in one code object of a library.
struct CheckedProgram {
  isa::Program program;
  bool is_binary = false;
  size_t kernels = 0;
  size_t instructions = 0;
  uint64_t waves = 0;
  std::vector<std::pair<size_t, isa::Finding>> findings;       // each with the index of its kernel
  std::set<std::tuple<uint32_t, uint32_t, std::string>> told;  // kernels share the functions that they call

  void add(const isa::Kernel& kernel, std::vector<isa::Finding> found) {
    for (isa::Finding& finding : found) {
      if (!told.emplace(finding.instruction, finding.cause, finding.kind).second) continue;
      findings.emplace_back(&kernel - program.kernels.data(), std::move(finding));
    }
  }

  void check(const isa::Kernel& kernel, const CheckRequest& request) {
    ++kernels;
    instructions += kernel.end - kernel.begin;
    add(kernel,
        isa::check_kernel(program, kernel, {.notes = !request.no_notes, .repeats = request.job.iterations > 1}));
  }
};

// Text is printed as it comes, since a library takes a while.
class CheckReport {
 public:
  explicit CheckReport(const CheckRequest& request) : request_(request) {}

  void add(const CheckedProgram& checked) {
    target_ = isa::to_string(checked.program.target);
    kernels_ += checked.kernels;
    instructions_ += checked.instructions;
    waves_ += checked.waves;
    assume(checked.program.assumptions);
    for (const auto& [kernel, finding] : checked.findings) {
      if (finding.severity != isa::Severity::note || !request_.no_notes)
        add(checked, checked.program.kernels[kernel], finding);
    }
  }

  int finish() const {
    print(request_.job.json ? json_text() : summary());
    return count(isa::Severity::error) == 0 ? kExitOk : kExitFinding;
  }

 private:
  size_t count(isa::Severity severity) const { return counts_[static_cast<size_t>(severity)]; }
  bool hides_notes() const { return !request_.all_notes && count(isa::Severity::note) > kMostNotesShown; }

  void assume(const std::vector<std::string>& assumptions) {
    for (const std::string& assumption : assumptions) {
      if (std::ranges::count(assumptions_, assumption) == 0) assumptions_.push_back(assumption);
    }
  }

  void add(const CheckedProgram& checked, const isa::Kernel& kernel, const isa::Finding& finding) {
    const isa::Program& program = checked.program;
    ++counts_[static_cast<size_t>(finding.severity)];
    const auto offset =
        static_cast<int64_t>(program.code[finding.instruction].address - program.code[kernel.begin].address);
    if (request_.job.json) {
      Json entry = std::move(to_json(program, {&finding, 1}).front());
      entry["kernel"] = kernel.name;
      entry["offset"] = offset;
      findings_.push_back(std::move(entry));
      return;
    }
    if (finding.severity == isa::Severity::note && hides_notes()) return;
    const isa::Origin& origin = program.origins[finding.instruction];
    print(fmt::format("{}: {}: {}\n", to_string(origin.location), to_string(finding.severity), finding.message));
    if (checked.is_binary) print(fmt::format("  at {}{:+#x}\n", kernel.name, offset));
    for (const Location& expansion : origin.expansions)
      print(fmt::format("  expanded from {}\n", to_string(expansion)));
  }

  std::string summary() const {
    std::string text;
    for (const std::string& assumption : assumptions_) text += fmt::format("Assumed: {}\n", assumption);
    text += fmt::format("Checked {} ({}) for {}", counted(kernels_, "kernel"), counted(instructions_, "instruction"),
                        target_);
    if (waves_ != 0) text += fmt::format(", and ran {} for races and stray accesses", counted(waves_, "wave"));
    text += fmt::format(": {}, {}", counted(count(isa::Severity::error), "error"),
                        counted(count(isa::Severity::warning), "warning"));
    if (!request_.no_notes) text += ", " + counted(count(isa::Severity::note), "note");
    if (hides_notes()) text += fmt::format(" ({} shown; --all-notes shows the rest)", kMostNotesShown);
    return text + ".\n";
  }

  std::string json_text() const {
    Json json = json_report();
    json["target"] = target_;
    json["kernels"] = kernels_;
    json["instructions"] = instructions_;
    json["waves"] = waves_;
    json["errors"] = count(isa::Severity::error);
    json["warnings"] = count(isa::Severity::warning);
    json["notes"] = count(isa::Severity::note);
    json["findings"] = findings_;
    json["assumptions"] = assumptions_;
    return to_text(json);
  }

  const CheckRequest& request_;
  std::string target_;
  size_t kernels_ = 0;
  size_t instructions_ = 0;
  uint64_t waves_ = 0;
  std::array<size_t, 3> counts_{};  // by Severity
  Json findings_ = Json::array();
  std::vector<std::string> assumptions_;
};

CheckedProgram check_every_kernel(std::string_view bytes, bool is_binary, const isa::ReadOptions& options,
                                  const CheckRequest& request) {
  CheckedProgram checked{.program = isa::read_program(bytes, request.path, options), .is_binary = is_binary};
  for (const isa::Kernel& kernel : checked.program.kernels) checked.check(kernel, request);
  return checked;
}

// A library is read a few code objects at a time, so that memory does not grow with its size.
void check_file(const CheckRequest& request, CheckReport& report) {
  const isa::MappedFile file(request.path);
  const isa::ReadOptions options = read_options(request.job);
  std::vector<isa::CodeObject> objects = isa::find_code_objects(file.bytes(), request.path, options);
  const bool is_binary = !objects.empty();
  std::erase_if(objects,
                [&](const isa::CodeObject& object) { return isa::kernel_names(object, request.path).empty(); });
  if (objects.size() <= 1) return report.add(check_every_kernel(file.bytes(), is_binary, options, request));

  using Checked = std::shared_ptr<CheckedProgram>;
  size_t next = 0;
  const auto take = [&](tbb::flow_control& control) {
    if (next == objects.size()) control.stop();
    return next++;
  };
  const auto check = [&](size_t index) {
    return std::make_shared<CheckedProgram>(check_every_kernel(objects[index].bytes, true, options, request));
  };
  tbb::parallel_pipeline(std::min(kMostObjectsInMemory, 2 * tbb::this_task_arena::max_concurrency()),
                         tbb::make_filter<void, size_t>(tbb::filter_mode::serial_in_order, take) &
                             tbb::make_filter<size_t, Checked>(tbb::filter_mode::parallel, check) &
                             tbb::make_filter<Checked, void>(tbb::filter_mode::serial_in_order,
                                                             [&](const Checked& done) { report.add(*done); }));
}

CheckedProgram check_one_kernel(const CheckRequest& request, bool runs) {
  Job job = load_job(request.path, request.job);
  const bool is_binary = !isa::find_code_objects(job.content, request.path, job.read_options).empty();
  CheckedProgram checked{.program = std::move(job.program), .is_binary = is_binary};
  const isa::Kernel& kernel = checked.program.find_kernel(job.request.kernel);
  checked.check(kernel, request);
  if (!runs) return checked;
  isa::Memory memory;
  const sim::Launch launch = sim::prepare_launch(checked.program, job.request, memory);
  ProgressLine progress;
  job.run_options.progress = progress.for_run();
  checked.waves = launch.wave_count();
  checked.add(kernel, sim::find_races(launch, memory, job.run_options));
  std::ranges::copy(launch.assumptions, std::back_inserter(checked.program.assumptions));
  return checked;
}

int check(const CheckRequest& request) {
  CheckReport report(request);
  const bool runs = request.run || request.job.describes_launch();
  if (runs || !request.job.kernel.empty()) {
    report.add(check_one_kernel(request, runs));
  } else {
    check_file(request, report);
  }
  return report.finish();
}

}  // namespace

Action check_command(Flags& flags) {
  const auto request = std::make_shared<CheckRequest>();
  flags.describe("Find missing waits and wait states in every kernel; with a launch, races and stray accesses too",
                 "  gcnsim check kernel.s\n"
                 "  gcnsim check librocrand.so --gpu gfx90a --no-notes\n"
                 "  gcnsim check kernel.s --launch kernel.yaml");
  flags.text("file", "FILE", request->path, "Assembly, a listing, a code object or a library; - is standard input",
             true);
  add_input_flags(flags, request->job);
  add_launch_flags(flags, request->job);
  flags.flag("--races", request->run, "Look for races and stray accesses even with no launch, on an assumed one");
  flags.flag("--no-notes", request->no_notes, "Leave out needless nops and waits that are stronger than needed");
  flags.flag("--all-notes", request->all_notes, "Print every note, not only the first 20");
  return [request] { return check(*request); };
}

}  // namespace gcnsim::tools
