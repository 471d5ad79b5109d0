#include "tools/report/run_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "isa/check/mention.hpp"
#include "tools/api/bottleneck.hpp"
#include "tools/api/throughput.hpp"
#include "tools/report/profile_text.hpp"

namespace gcnsim::tools {
namespace {

using Rows = std::vector<std::vector<std::string>>;

constexpr size_t kLongestWholeListing = 80;
constexpr size_t kCostliestLines = 25;
constexpr size_t kMostAccesses = 12;
constexpr size_t kMostFindings = 20;

// The `most` heaviest of `indices`, in their first order.
template <class Weight>
std::vector<uint32_t> heaviest(std::vector<uint32_t> indices, size_t most, const Weight& weight) {
  std::ranges::stable_sort(indices, std::greater(), weight);
  indices.resize(std::min(indices.size(), most));
  std::ranges::sort(indices);
  return indices;
}

class RunText {
 public:
  RunText(const RunView& run, const TextStyle& style, bool whole)
      : run_(run),
        program_(run.program()),
        profile_(run.profile),
        style_(style),
        whole_(whole),
        phases_(run.timed ? find_phases(run.gpu, run.launch, run.profile) : Phases()) {}

  std::string text() {
    summary();
    if (run_.timed) {
      text_ += source_lines_text(run_, style_, whole_) + loops_text(run_, phases_, style_, whole_);
      causes();
      listing();
      accesses();
    }
    findings();
    if (!profile_.assumptions.empty()) heading("Assumed");
    for (const std::string& assumption : profile_.assumptions) text_ += wrapped("  - ", assumption, style_.width);
    return text_;
  }

 private:
  void heading(std::string_view title) { text_ += fmt::format("\n{}\n", style_.bold(title)); }
  void fact(std::string_view label, std::string_view value) {
    text_ += wrapped(fmt::format("{:<14}", label), value, style_.width);
  }
  std::string line_of(uint32_t index) const { return std::to_string(program_.origins[index].location.line); }

  void summary() {
    const isa::Kernel& kernel = *run_.launch.kernel;
    const sim::Gpu& gpu = run_.gpu;
    const std::string& name = kernel.demangled_name.empty() ? kernel.name : kernel.demangled_name;
    const std::string what = name.empty() ? program_.path : fmt::format("{} in {}", one_line(name, 60), program_.path);
    const std::string how = run_.timed
                                ? fmt::format("simulated on {} ({}, {})", gpu.name, gpu.product, gpu.target.processor)
                                : fmt::format("executed as {}, without timing", gpu.target.processor);
    text_ += style_.bold(wrapped("", fmt::format("{}, {}", what, how), style_.width)) + "\n";
    std::string waves = fmt::format("{} in {}", with_commas(profile_.instructions), counted(profile_.waves, "wave"));
    if (!run_.timed) return fact("instructions", waves);

    std::string cycles = fmt::format("{} ({} at {} MHz)", with_commas(profile_.cycles),
                                     duration_text(gpu.seconds(profile_.cycles)), gpu.clock_mhz);
    if (run_.launch.iterations > 1) {
      cycles += fmt::format("; {:.2f} per iteration", 1.0 * profile_.cycles / run_.launch.iterations);
    }
    fact("cycles", profile_.sampling ? "about " + cycles : cycles);
    if (const auto& sampling = profile_.sampling) {
      fact("sampled",
           fmt::format("{} of {} timed; the error is estimated at {:.1f}%", with_commas(sampling->groups_timed),
                       counted(sampling->groups, "workgroup"), 100 * sampling->error));
    }
    fact("instructions", fmt::format("{}, on {}", waves, counted(profile_.units_used, "compute unit")));
    fact("occupancy", occupancy());
    std::vector<std::string> loads;
    for (const UnitLoad& load : unit_loads(gpu, profile_)) {
      if (load.share >= 0.005 || load.key == "valu")
        loads.push_back(fmt::format("{} {}", load.label, percent(load.share, 1)));
    }
    if (!loads.empty()) fact("unit use", fmt::format("{}", fmt::join(loads, ", ")));
    const Throughput throughput = throughput_of(gpu, program_, profile_);
    const double seconds = gpu.seconds(profile_.cycles);
    if (throughput.flops != 0) fact("arithmetic", flops_text(throughput, seconds));
    if (const std::string traffic = traffic_text(throughput, seconds); !traffic.empty()) fact("traffic", traffic);
    fact("bottleneck", find_bottleneck(gpu, run_.launch, profile_, phases_).sentence);
  }

  std::string occupancy() const {
    const isa::RegisterCounts& registers = run_.launch.kernel->registers;
    std::string uses = counted(registers.vgprs, "VGPR");
    if (registers.agprs != 0) uses += ", " + counted(registers.agprs, "AGPR");
    uses += ", " + counted(registers.sgprs + registers.reserved_sgprs, "SGPR");
    if (run_.launch.lds_bytes != 0) uses += fmt::format(", {} bytes of LDS", with_commas(run_.launch.lds_bytes));
    return fmt::format("room for {} per SIMD, limited by {} ({}); {} used",
                       counted(profile_.occupancy.waves_per_simd, "wave"), name(profile_.occupancy.limiter), uses,
                       profile_.peak_waves_per_simd);
  }

  void causes() {
    std::vector<size_t> order(sim::kStallCount);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t cause) { return profile_.stalls[cause]; });
    const sim::Cycle issuing = sim::kTurn * profile_.instructions;
    Rows rows = {{"", with_commas(issuing), percent(issuing, profile_.wave_cycles), "issuing"}};
    for (const size_t index : order) {
      const auto cause = static_cast<sim::Stall>(index);
      if (profile_.stalls[cause] == 0) break;
      rows.push_back({"", with_commas(profile_.stalls[cause]), percent(profile_.stalls[cause], profile_.wave_cycles),
                      std::string(name(cause)), std::string(explanation(cause))});
    }
    heading("Wave-cycles by cause");
    text_ += table(rows, "lrrll", style_.width);
  }

  // The costliest lines of a long listing, with their culprits.
  std::vector<uint32_t> excerpt(const std::vector<uint32_t>& all) const {
    std::vector<uint32_t> shown;
    for (const uint32_t index :
         heaviest(all, kCostliestLines, [&](uint32_t i) { return profile_.lines[i].stalls.total(); })) {
      const sim::LineProfile& line = profile_.lines[index];
      if (line.stalls.total() == 0) continue;
      shown.insert(shown.end(), {index, line.culprits[static_cast<size_t>(main_cause(line.stalls))]});
    }
    std::ranges::sort(shown);
    shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
    return shown;
  }

  std::vector<std::string> listing_row(uint32_t index) const {
    const sim::LineProfile& line = profile_.lines[index];
    std::vector<std::string> row = {
        "", line_of(index), with_commas(line.executed), "", "", "", program_.origins[index].text};
    if (line.stalls.total() == 0) return row;
    const sim::Stall cause = main_cause(line.stalls);
    const uint32_t culprit = line.culprits[static_cast<size_t>(cause)];
    row[3] = with_commas(line.stalls.total());
    row[4] = fmt::format("{}{}", name(cause), line.stalls[cause] == line.stalls.total() ? "" : " +");
    row[5] = line_of(culprit);
    return row;
  }

  void listing() {
    const std::vector<uint32_t> all = run_.listed();
    const std::vector<uint32_t> shown = whole_ || all.size() <= kLongestWholeListing ? all : excerpt(all);
    Rows rows = {{"", "line", "runs", "stall", "cause", "culprit", "instruction"}};
    bool mixed = false;
    for (const uint32_t index : shown) {
      rows.push_back(listing_row(index));
      mixed |= rows.back()[4].ends_with('+');
    }
    heading(shown.size() == all.size()
                ? "Listing"
                : fmt::format("Costliest lines and their culprits (--all lists all {})", with_commas(all.size())));
    text_ += table(rows, "lrrrlrl", style_.width);
    if (mixed) text_ += style_.dim("  + marks a line with lesser causes too; --json has them all.") + "\n";
  }

  std::vector<std::string> access_row(uint32_t index) const {
    const sim::MemoryProfile& memory = profile_.lines[index].memory;
    const auto mean = [&](double total) { return fmt::format("{:.3g}", total / memory.accesses); };
    return {"",
            line_of(index),
            memory.lines == 0 ? "-" : mean(memory.lines),
            percent(memory.bytes_used, memory.bytes_moved),
            percent(memory.l1_hits, memory.lines),
            percent(memory.l2_hits, memory.l2_requests),
            memory.worst_conflict == 0   ? "-"
            : memory.worst_conflict == 1 ? "none"
                                         : fmt::format("{}-way", memory.worst_conflict),
            program_.origins[index].text};
  }

  void accesses() {
    std::vector<uint32_t> all = run_.listed();
    std::erase_if(all, [&](uint32_t index) { return profile_.lines[index].memory.lanes == 0; });
    if (all.empty()) return;
    const std::vector<uint32_t> shown = heaviest(all, whole_ ? all.size() : kMostAccesses,
                                                 [&](uint32_t i) { return profile_.lines[i].memory.unit_cycles; });
    Rows rows = {{"", "line", "lines", "bytes used", "L1 hits", "L2 hits", "conflict", "instruction"}};
    std::string problems;
    for (const uint32_t index : shown) {
      rows.push_back(access_row(index));
      const std::string problem = access_problem(run_.gpu, program_.code[index], profile_.lines[index].memory);
      if (!problem.empty())
        problems +=
            wrapped(fmt::format("  {}: ", isa::line_and_source(program_.origins[index])), problem, style_.width);
    }
    heading(shown.size() == all.size() ? "Memory accesses"
                                       : fmt::format("Costliest memory accesses (--all lists all {})", all.size()));
    text_ += table(rows, "lrrrrrrl", style_.width) + problems;
  }

  void findings() {
    if (profile_.findings.empty()) return;
    text_ += fmt::format("\n{}\n", style_.alarm("Findings: on hardware this code may compute something else"));
    const size_t shown = whole_ ? profile_.findings.size() : std::min(profile_.findings.size(), kMostFindings);
    for (const isa::Finding& finding : std::span(profile_.findings).first(shown)) {
      text_ += wrapped("  ",
                       fmt::format("{}: {}: {} [{}]", to_string(program_.origins[finding.instruction].location),
                                   to_string(finding.severity), finding.message, finding.kind),
                       style_.width);
      if (const auto source = isa::source_of(program_.origins[finding.instruction]))
        text_ += fmt::format("    from {}\n", to_string(*source));
    }
    if (shown < profile_.findings.size()) text_ += fmt::format("  --all lists all {}.\n", profile_.findings.size());
  }

  const RunView& run_;
  const isa::Program& program_;
  const sim::Profile& profile_;
  const TextStyle& style_;
  bool whole_;
  Phases phases_;
  std::string text_;
};

std::string lanes_text(const isa::Lanes& lanes) {
  if (std::ranges::count(lanes, lanes[0]) == isa::kLanes) return fmt::format("{:#x} in every lane", lanes[0]);
  return fmt::format("{:08x}", fmt::join(lanes, " "));
}

}  // namespace

std::vector<uint32_t> RunView::listed() const {
  std::vector<uint32_t> indices;
  for (uint32_t i = 0; i < profile.lines.size(); ++i) {
    if ((i >= launch.kernel->begin && i < launch.kernel->end) || profile.lines[i].executed != 0) indices.push_back(i);
  }
  return indices;
}

std::string run_text(const RunView& run, const TextStyle& style, bool whole_listing) {
  return RunText(run, style, whole_listing).text();
}

std::string registers_text(const RunView& run, const TextStyle& style) {
  constexpr int kEightLanes = 8 + 8 * 9;
  const sim::FinalRegisters& registers = run.profile.registers;
  std::string scalars =
      fmt::format("exec={:#x} vcc={:#x} scc={} m0={:#x}", registers.pair(isa::kExec), registers.pair(isa::kVcc),
                  registers.scalars[isa::kScc], registers.scalars[isa::kM0]);
  for (isa::Register reg = 0; reg < isa::kSgprLimit; ++reg) {
    if (registers.scalars[reg] != 0) scalars += fmt::format(" s{}={:#x}", reg, registers.scalars[reg]);
  }
  std::string text = fmt::format("\n{}\n{}", style.bold("Final registers of wave 0 (those not listed are 0)"),
                                 wrapped("  ", scalars, style.width));
  for (const auto& [prefix, file] : {std::pair{'v', &registers.vgprs}, {'a', &registers.agprs}}) {
    for (size_t reg = 0; reg < file->size(); ++reg) {
      if ((*file)[reg] == isa::Lanes{}) continue;
      text +=
          wrapped(fmt::format("  {}{:<5}", prefix, reg), lanes_text((*file)[reg]), std::min(style.width, kEightLanes));
    }
  }
  return text;
}

}  // namespace gcnsim::tools
