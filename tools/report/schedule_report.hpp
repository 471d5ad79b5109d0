#pragma once

#include <string>

#include "scheduler/schedule.hpp"
#include "scheduler/survey.hpp"
#include "sim/gpu.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {

struct ScheduleView {
  const isa::Program& input;
  const sim::Gpu& gpu;
  const scheduler::Schedule& schedule;
  std::string output_path;  // empty if nothing was written
};

// With `all`, every kernel and move is listed in full.
std::string schedule_text(const ScheduleView& result, const TextStyle& style, bool all);
std::string schedule_json(const ScheduleView& result);

std::string survey_text(const scheduler::OrderSurvey& survey, const TextStyle& style);
std::string survey_json(const scheduler::OrderSurvey& survey);

}  // namespace gcnsim::tools
