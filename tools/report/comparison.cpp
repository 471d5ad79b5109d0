#include "tools/report/comparison.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include "isa/check/mention.hpp"
#include "tools/api/access_advice.hpp"
#include "tools/api/compare.hpp"
#include "tools/api/run.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

constexpr std::array<char, 2> kSideLetters{'A', 'B'};
constexpr size_t kMostAccessesShown = 8;
constexpr size_t kMostDifferencesShown = 8;

struct ComparedRun {
  explicit ComparedRun(const RunResult& result) : gpu(job_of(result.details->session).gpu), run(result.details->run) {}

  const sim::Gpu& gpu;
  const scheduler::Execution& run;
};

struct Comparison : detail::CompareDetails {
  explicit Comparison(const CompareResult& result)
      : CompareDetails(*result.details), sides{ComparedRun(result.a), ComparedRun(result.b)}, speedup(result.speedup) {}

  std::array<ComparedRun, 2> sides;
  double speedup;
};

// Sums over a run's vector memory and LDS instructions.
sim::MemoryProfile memory_totals(const scheduler::Execution& run) {
  sim::MemoryProfile total;
  for (size_t i = 0; i < run.profile.lines.size(); ++i) {
    if (run.launch.program->code[i].opcode->unit == isa::Unit::smem) continue;
    const sim::MemoryProfile& own = run.profile.lines[i].memory;
    total.bank_conflict_cycles += own.bank_conflict_cycles;
    if (own.lines == 0) continue;
    total.bytes_used += own.bytes_used;
    total.bytes_moved += own.bytes_moved;
    total.lines += own.lines;
    total.l1_hits += own.l1_hits;
    total.l2_requests += own.l2_requests;
    total.l2_hits += own.l2_hits;
  }
  return total;
}

double seconds_of(const ComparedRun& side) { return side.gpu.seconds(side.run.profile.cycles); }

bool is_stray_access(const isa::Finding& finding) { return finding.kind == "stray-access"; }

size_t wait_error_count(const ComparedRun& side) {
  return std::ranges::count_if(side.run.profile.findings, [](const isa::Finding& finding) {
    return finding.severity == isa::Severity::error && !is_stray_access(finding);
  });
}

std::string row(std::string_view label, std::string_view one, std::string_view other, std::string_view change = "") {
  const std::string text = fmt::format("  {:<30}{:>14}{:>14}", label, one, other);
  return change.empty() ? text + "\n" : fmt::format("{}{:>14}\n", text, change);
}

std::string count_row(std::string_view label, int64_t one, int64_t other) {
  return row(label, with_commas(one), with_commas(other),
             one == other ? "" : (other > one ? "+" : "-") + with_commas(std::abs(other - one)));
}

std::string totals_table(const Comparison& comparison) {
  const auto& [a, b] = comparison.sides;
  const sim::Profile& one = a.run.profile;
  const sim::Profile& other = b.run.profile;
  std::string text = row("", "A", "B", "B - A") + count_row("cycles", one.cycles, other.cycles);
  text += row("time", duration_text(seconds_of(a)), duration_text(seconds_of(b)));
  text += count_row("instructions", one.instructions, other.instructions) + count_row("waves", one.waves, other.waves);
  text += count_row("waves per SIMD that fit", one.occupancy.waves_per_simd, other.occupancy.waves_per_simd);

  std::vector<sim::Stall> causes;
  for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
    if (one.stalls[cause] != 0 || other.stalls[cause] != 0) causes.push_back(static_cast<sim::Stall>(cause));
  }
  std::ranges::stable_sort(causes, std::greater(),
                           [&](sim::Stall cause) { return std::abs(one.stalls[cause] - other.stalls[cause]); });
  if (!causes.empty()) text += "\nStalls, in wave-cycles\n";
  for (const sim::Stall cause : causes) text += count_row(name(cause), one.stalls[cause], other.stalls[cause]);
  return text;
}

std::string access_table(const scheduler::Execution& run, char letter) {
  std::vector<uint32_t> accesses;
  const auto memory = [&](uint32_t index) -> const sim::MemoryProfile& { return run.profile.lines[index].memory; };
  for (uint32_t i = 0; i < run.profile.lines.size(); ++i) {
    const bool is_vector = run.launch.program->code[i].opcode->unit == isa::Unit::vmem;
    if ((is_vector && memory(i).lines != 0) || memory(i).worst_conflict > 1) accesses.push_back(i);
  }
  if (accesses.empty()) return {};
  std::ranges::stable_sort(accesses, std::greater(), [&](uint32_t index) { return memory(index).unit_cycles; });
  accesses.resize(std::min(accesses.size(), kMostAccessesShown));
  std::ranges::sort(accesses);

  std::string text = fmt::format("\nCostliest accesses of {}\n", letter);
  for (const uint32_t index : accesses) {
    const sim::MemoryProfile& own = memory(index);
    const std::string pattern = lane_pattern(own);
    const std::string cost =
        own.lines == 0 ? fmt::format("up to a {}-way bank conflict", own.worst_conflict)
                       : fmt::format("{:.1f} lines an access, {} of their bytes used, {} L1 hits",
                                     static_cast<double>(own.lines) / static_cast<double>(own.accesses),
                                     percent(own.bytes_used, own.bytes_moved), percent(own.l1_hits, own.lines));
    text += fmt::format("  {}\n      {}: {}\n", isa::mention(*run.launch.program, index), pattern, cost);
  }
  return text;
}

// Empty if the two use memory alike.
std::string memory_table(const Comparison& comparison) {
  const auto& [a, b] = comparison.sides;
  const sim::MemoryProfile one = memory_totals(a.run);
  const sim::MemoryProfile other = memory_totals(b.run);
  const auto dram_bytes = [](const ComparedRun& side) {
    return side.run.profile.use.dram_read_bytes + side.run.profile.use.dram_write_bytes;
  };
  const auto differ = [](uint64_t x, uint64_t y) { return std::min(x, y) * 50 < std::max(x, y) * 49; };
  const bool patterns_differ = differ(one.bytes_moved, other.bytes_moved) || differ(one.bytes_used, other.bytes_used) ||
                               differ(one.bank_conflict_cycles, other.bank_conflict_cycles);
  if (!patterns_differ && !differ(one.l2_requests, other.l2_requests) && !differ(dram_bytes(a), dram_bytes(b)))
    return {};

  std::string text = "\nVector memory and LDS\n" + count_row("bytes used", one.bytes_used, other.bytes_used);
  text += count_row("bytes moved, in whole lines", one.bytes_moved, other.bytes_moved);
  text += row("used of moved", percent(one.bytes_used, one.bytes_moved), percent(other.bytes_used, other.bytes_moved));
  text += row("L1 hits", percent(one.l1_hits, one.lines), percent(other.l1_hits, other.lines));
  text += count_row("L2 requests", one.l2_requests, other.l2_requests);
  text += row("L2 hits", percent(one.l2_hits, one.l2_requests), percent(other.l2_hits, other.l2_requests));
  text += count_row("DRAM bytes", dram_bytes(a), dram_bytes(b));
  text += count_row("LDS bank conflict cycles", one.bank_conflict_cycles, other.bank_conflict_cycles);
  return patterns_differ ? text + access_table(a.run, 'A') + access_table(b.run, 'B') : text;
}

std::string speed_sentence(const Comparison& comparison) {
  const double ratio = comparison.speedup;
  if (ratio == 1) return "A and B take the same time (simulated).\n";
  const sim::StallCycles& slower = comparison.sides[ratio > 1 ? 0 : 1].run.profile.stalls;
  const sim::StallCycles& faster = comparison.sides[ratio > 1 ? 1 : 0].run.profile.stalls;
  size_t cause = 0;
  for (size_t other = 0; other < sim::kStallCount; ++other) {
    if (slower[other] - faster[other] > slower[cause] - faster[cause]) cause = other;
  }
  const std::string text = fmt::format("B is {:.3f} times {} than A (simulated).", std::max(ratio, 1 / ratio),
                                       ratio > 1 ? "faster" : "slower");
  if (slower[cause] <= faster[cause]) return text + "\n";
  const auto stall = static_cast<sim::Stall>(cause);
  return fmt::format("{} The largest extra stall in {} is {}: {}.\n", text, ratio > 1 ? 'A' : 'B', name(stall),
                     explanation(stall));
}

std::string results_text(const Comparison& comparison) {
  const scheduler::ResultComparison& results = comparison.results;
  std::string text = !results.differences.empty() ? "Results: DIFFERENT\n"
                     : results.compared.empty()   ? "Results: nothing to compare\n"
                     : results.tolerated.empty()
                         ? "Results: the same, bit for bit\n"
                         : fmt::format("Results: the same within a tolerance of {:g}; the largest error is {:.3g}\n",
                                       results.tolerance, results.largest_error);
  for (size_t i = 0; i < std::min(results.differences.size(), kMostDifferencesShown); ++i) {
    text += fmt::format("  {}\n", results.differences[i]);
  }
  if (results.differences.size() > kMostDifferencesShown) {
    text += fmt::format("  and {} more\n", results.differences.size() - kMostDifferencesShown);
  }
  for (const std::string& difference : results.tolerated) text += fmt::format("  Tolerated: {}\n", difference);
  if (!results.compared.empty()) text += fmt::format("  Compared: {}.\n", fmt::join(results.compared, ", "));
  if (!results.skipped.empty()) text += fmt::format("  Not compared: {}.\n", fmt::join(results.skipped, "; "));
  if (comparison.needed_fixed_order) {
    text +=
        "  That is with one fixed wave order and no clock. With timing they differ: through atomics, the clock or a "
        "race.\n";
  }
  if (results.differences.empty() && results.tolerated.empty()) {
    text += comparison.proof.passed()
                ? fmt::format("  {}\n", comparison.proof.summary)
                : fmt::format("  Shown for this launch only. No proof for all inputs, because {}.\n",
                              comparison.proof.failure);
  }
  return text;
}

std::vector<std::string> assumptions_of(const ComparedRun& side) {
  std::vector<std::string> all;
  for (const auto* list :
       {&side.run.launch.program->assumptions, &side.run.launch.assumptions, &side.run.profile.assumptions}) {
    for (const std::string& assumption : *list) {
      if (std::ranges::count(all, assumption) == 0) all.push_back(assumption);
    }
  }
  return all;
}

// Writes come before reads.
std::string stray_accesses_text(const ComparedRun& side, char letter) {
  std::vector<isa::Finding> strays;
  std::ranges::copy_if(side.run.profile.findings, std::back_inserter(strays), is_stray_access);
  if (strays.empty()) return {};
  std::ranges::stable_sort(strays, {}, &isa::Finding::severity);
  std::string text = fmt::format("{} reaches outside its LDS in {}:\n", letter, counted(strays.size(), "instruction"));
  for (const isa::Finding& stray : std::span(strays).first(std::min(strays.size(), kMostAccessesShown))) {
    text += fmt::format("  {}: {}: {} [{}]\n", to_string(side.run.launch.program->origins[stray.instruction].location),
                        to_string(stray.severity), stray.message, stray.kind);
  }
  return text;
}

std::string caveats_text(const Comparison& comparison) {
  const std::array assumptions{assumptions_of(comparison.sides[0]), assumptions_of(comparison.sides[1])};
  std::string text;
  for (const size_t i : {0, 1}) {
    if (const size_t errors = wait_error_count(comparison.sides[i]); errors != 0) {
      text += fmt::format(
          "{} has {} in its waits or wait states, so hardware may compute something else: see `gcnsim check`.\n",
          kSideLetters[i], counted(errors, "error"));
    }
    text += stray_accesses_text(comparison.sides[i], kSideLetters[i]);
    for (const std::string& assumption : assumptions[i]) {
      const bool is_shared = std::ranges::count(assumptions[1 - i], assumption) != 0;
      if (!is_shared) text += fmt::format("Assumed for {}: {}\n", kSideLetters[i], assumption);
      if (is_shared && i == 0) text += fmt::format("Assumed: {}\n", assumption);
    }
  }
  return text;
}

Json side_json(const ComparedRun& side) {
  const sim::Profile& profile = side.run.profile;
  const sim::MemoryProfile memory = memory_totals(side.run);
  return {{"file", side.run.launch.program->path},
          {"gpu", side.gpu.name},
          {"kernel", side.run.launch.kernel->name},
          {"waves", profile.waves},
          {"instructions", profile.instructions},
          {"cycles", profile.cycles},
          {"seconds", seconds_of(side)},
          {"occupancy", profile.occupancy.waves_per_simd},
          {"stalls", to_json(profile.stalls)},
          {"memory",
           {{"bytes_used", memory.bytes_used},
            {"bytes_moved", memory.bytes_moved},
            {"lines", memory.lines},
            {"l1_hits", memory.l1_hits},
            {"l2_requests", memory.l2_requests},
            {"l2_hits", memory.l2_hits},
            {"dram_read_bytes", profile.use.dram_read_bytes},
            {"dram_write_bytes", profile.use.dram_write_bytes},
            {"bank_conflict_cycles", memory.bank_conflict_cycles}}},
          {"findings", to_json(*side.run.launch.program, profile.findings)},
          {"assumptions", assumptions_of(side)}};
}

}  // namespace

std::string comparison_text(const CompareResult& result) {
  const Comparison comparison(result);
  std::string text;
  for (const size_t i : {0, 1}) {
    const sim::Launch& launch = comparison.sides[i].run.launch;
    text += fmt::format("{}: {}{} on {}\n", kSideLetters[i], launch.program->path,
                        launch.kernel->name.empty() ? "" : ", " + launch.kernel->name, comparison.sides[i].gpu.name);
  }
  return fmt::format("{}\n{}{}\n{}{}{}", text, totals_table(comparison), memory_table(comparison),
                     speed_sentence(comparison), results_text(comparison), caveats_text(comparison));
}

std::string comparison_json(const CompareResult& result) {
  const Comparison comparison(result);

  Json json = json_report();
  json["a"] = side_json(comparison.sides[0]);
  json["b"] = side_json(comparison.sides[1]);
  json["speedup"] = comparison.speedup;
  json["same_results"] = result.same_results;
  json["compared"] = comparison.results.compared;
  json["not_compared"] = comparison.results.skipped;
  json["differences"] = comparison.results.differences;
  json["tolerance"] = comparison.results.tolerance;
  json["tolerated"] = comparison.results.tolerated;
  // JSON has no infinity, which is the error of a NaN against a number.
  json["largest_error"] = std::min(result.largest_error, std::numeric_limits<double>::max());
  json["depends_on_timing"] = comparison.needed_fixed_order;
  json["proved"] = result.proved;
  json["proof"] = result.proof;
  return to_text(json);
}

}  // namespace gcnsim::tools
