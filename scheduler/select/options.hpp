#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "scheduler/select/traced_run.hpp"
#include "sim/simulate.hpp"

namespace gcnsim::scheduler {

constexpr int kDefaultEffort = 3;
constexpr int kMostEffort = 9;

struct ScheduleOptions {
  std::string kernel;  // empty: all of them
  // What to tune for and to verify on. With none, nothing is executed: blocks are weighed by their loop depth, and
  // only the static proof is made.
  std::optional<sim::LaunchRequest> request;
  std::vector<sim::LaunchRequest> other_launches;  // on which the result may not be slower either
  // For some kernels, by name: a request in place of that one, and then its other launches.
  std::map<std::string, std::vector<sim::LaunchRequest>> launches;
  sim::RunOptions run_options;
  std::shared_ptr<const TracedRun> traced;  // of `kernel`: it is tuned for this instead
  int effort = kDefaultEffort;              // 0 is list scheduling alone; each step doubles the search
  bool rename = false;
  bool pipeline = false;
  bool all_passes = false;  // those two, and every other pass that needs no promise
  bool no_alias = false;    // a promise that memory reached through one pointer argument is not reached through another
  bool trust_rules = false;                          // also remove the nops and waits that no known rule explains
  std::string range;                                 // "FIRST:LAST" or "LABEL": nothing outside it moves
  std::function<void(const std::string&)> progress;  // told of each step, on several threads at once
  std::stop_token stop;                              // throws Cancelled; runs stop through run_options.progress
};

}  // namespace gcnsim::scheduler
