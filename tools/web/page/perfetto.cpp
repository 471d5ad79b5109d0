#include "tools/web/page/perfetto.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/report/json.hpp"

namespace gcnsim::tools {
namespace {

class TraceWriter {
 public:
  void add(const Recording& recording) {
    program_ = recording.launch.program;
    const Trace& trace = recording.trace;
    for (int simd = 0; simd < sim::kSimds; ++simd) {
      process_ = first_process_ + simd;
      name_track("process_name",
                 fmt::format("{}: CU {}, SIMD {} (cycles {} to {} of {}; 1 us is 1 cycle)", recording.title, trace.unit,
                             simd, trace.begin, trace.end, recording.profile.cycles));
    }
    for (const auto& [number, wave] : trace.waves) add_wave(number, wave);
    first_process_ += sim::kSimds;
  }

  std::string finish() const { return fmt::format("{{\"traceEvents\":[\n{}]}}\n", events_); }

 private:
  void add_wave(uint64_t number, const RecordedWave& wave) {
    process_ = first_process_ + wave.simd;
    ++thread_;
    name_track("thread_name", fmt::format("wave {} (workgroup {})", number, wave.group));
    for (const RecordedIssue& issue : wave.issues) {
      const isa::Opcode& opcode = *program_->code[issue.instruction].opcode;
      Json details = describe(issue.instruction);
      details["exec"] = fmt::format("{:#018x}", issue.exec);
      if (issue.cycle >= wave.begin) add_slice(opcode.name, "issue", issue.cycle, issue.cycle + sim::kTurn, details);
      if (opcode.space != isa::Space::none) add_flight(issue, details);
    }
    for (const sim::StallEvent& stall : wave.stalls) {
      Json details = describe(stall.instruction);
      details["culprit"] = describe(stall.culprit);
      add_slice(name(stall.cause), "stall", stall.begin, stall.end, details);
    }
  }

  Json describe(uint32_t instruction) const {
    const isa::Origin& origin = program_->origins[instruction];
    return {{"line", origin.location.line}, {"text", origin.text}};
  }

  void name_track(std::string_view kind, const std::string& label) {
    emit({{"ph", "M"}, {"name", kind}, {"args", {{"name", label}}}});
  }

  void add_slice(std::string_view label, std::string_view category, sim::Cycle begin, sim::Cycle end,
                 const Json& details) {
    emit({{"ph", "X"}, {"name", label}, {"cat", category}, {"ts", begin}, {"dur", end - begin}, {"args", details}});
  }

  // Accesses overlap without nesting, which only asynchronous slices may do.
  void add_flight(const RecordedIssue& issue, const Json& details) {
    Json event = {{"ph", "b"},          {"name", program_->code[issue.instruction].opcode->name},
                  {"cat", "in flight"}, {"id", ++flights_},
                  {"ts", issue.cycle},  {"args", details}};
    emit(event);
    event.erase("args");
    event["ph"] = "e";
    event["ts"] = issue.done;
    emit(std::move(event));
  }

  void emit(Json event) {
    event["pid"] = process_;
    event["tid"] = thread_;
    if (!events_.empty()) events_ += ',';
    events_ += to_text(event);
  }

  const isa::Program* program_ = nullptr;
  std::string events_;
  uint32_t first_process_ = 1;
  uint32_t process_ = 0;
  uint64_t thread_ = 100;  // above the processes' numbers, which Perfetto gives to their main threads
  uint64_t flights_ = 0;
};

}  // namespace

std::string perfetto_trace(std::span<const Recording> recordings) {
  TraceWriter writer;
  for (const Recording& recording : recordings) writer.add(recording);
  return writer.finish();
}

}  // namespace gcnsim::tools
