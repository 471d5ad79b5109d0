#include <algorithm>

#include "tools/report/json.hpp"
#include "tools/report/schedule_report.hpp"

namespace gcnsim::tools {
namespace {

Json figures_json(const scheduler::Figures& figures) {
  return {{"cycles", figures.cycles},          {"occupancy", figures.occupancy.waves_per_simd},
          {"stalls", to_json(figures.stalls)}, {"instructions", figures.instructions},
          {"vgprs", figures.registers.vgprs},  {"sgprs", figures.registers.sgprs}};
}

Json scheduled_kernel_json(const isa::Program& input, const scheduler::KernelSchedule& kernel) {
  Json moves = Json::array();
  for (const scheduler::Move& move : kernel.moves) {
    const isa::Origin& origin = input.origins[move.instruction];
    moves.push_back(
        {{"line", origin.location.line}, {"text", origin.text}, {"distance", move.distance}, {"reason", move.reason}});
  }
  Json unexplained = Json::array();
  for (const uint32_t index : kernel.unexplained) {
    unexplained.push_back({{"line", input.origins[index].location.line}, {"text", input.origins[index].text}});
  }
  const auto gain = [&](size_t corner) {
    return kernel.gains_at_other_memory[corner] == 0 ? Json() : Json(kernel.gains_at_other_memory[corner]);
  };
  return {{"kernel", kernel.name},
          {"before", figures_json(kernel.before)},
          {"after", figures_json(kernel.after)},
          {"verified", kernel.verdict.passed()},
          {"proof", kernel.verdict.summary},
          {"bounded", false},  // a released key: no proof has a bound on trips
          {"changed", kernel.changed},
          {"estimated", kernel.estimated},
          {"lower_bound", kernel.lower_bound},
          {"gain_with_faster_memory", gain(0)},
          {"gain_with_slower_memory", gain(1)},
          {"moves", moves},
          {"unexplained", unexplained},
          {"stray_accesses", kernel.stray_accesses},
          {"notes", kernel.notes},
          {"rejections", kernel.rejections},
          {"assumptions", kernel.assumptions}};
}

// Cycles, stalls and instructions add up; occupancy is the lowest and registers the most.
scheduler::Figures total_of(const std::vector<scheduler::KernelSchedule>& kernels,
                            scheduler::Figures scheduler::KernelSchedule::* which) {
  scheduler::Figures total{.occupancy = (kernels.front().*which).occupancy};
  for (const scheduler::KernelSchedule& kernel : kernels) {
    const scheduler::Figures& figures = kernel.*which;
    total.cycles += figures.cycles;
    total.instructions += figures.instructions;
    for (size_t cause = 0; cause < sim::kStallCount; ++cause) total.stalls[cause] += figures.stalls[cause];
    total.occupancy.waves_per_simd = std::min(total.occupancy.waves_per_simd, figures.occupancy.waves_per_simd);
    total.registers.vgprs = std::max(total.registers.vgprs, figures.registers.vgprs);
    total.registers.sgprs = std::max(total.registers.sgprs, figures.registers.sgprs);
  }
  return total;
}

Json extent_json(const scheduler::OrderSurvey::Extent& extent) {
  return {{"first_line", extent.first_line},
          {"last_line", extent.last_line},
          {"instructions", extent.instructions},
          {"runs", extent.runs}};
}

}  // namespace

std::string schedule_json(const ScheduleView& result) {
  const std::vector<scheduler::KernelSchedule>& kernels = result.schedule.kernels;
  Json json = json_report();
  json["gpu"] = result.gpu.name;
  json["before"] = figures_json(total_of(kernels, &scheduler::KernelSchedule::before));
  json["after"] = figures_json(total_of(kernels, &scheduler::KernelSchedule::after));
  json["verified"] = std::ranges::all_of(kernels, [](const auto& kernel) { return kernel.verdict.passed(); });
  json["changed"] = std::ranges::any_of(kernels, &scheduler::KernelSchedule::changed);
  json["assumptions"] = result.input.assumptions;
  json["kernels"] = Json::array();
  for (const scheduler::KernelSchedule& kernel : kernels)
    json["kernels"].push_back(scheduled_kernel_json(result.input, kernel));
  return to_text(json);
}

std::string survey_json(const scheduler::OrderSurvey& survey) {
  Json json = json_report();
  json["region"] = extent_json(survey.region);
  json["input_cycles"] = survey.input_cycles;
  json["searched_cycles"] = survey.searched_cycles;
  json["exhaustive"] = survey.exhaustive;
  json["orders"] = Json::array();
  for (const scheduler::RankedOrder& order : survey.best)
    json["orders"].push_back({{"cycles", order.cycles}, {"text", order.statements}});
  json["random_cycles"] = survey.random_cycles;
  json["regions"] = Json::array();
  for (const scheduler::OrderSurvey::Extent& extent : survey.regions) json["regions"].push_back(extent_json(extent));
  return to_text(json);
}

}  // namespace gcnsim::tools
