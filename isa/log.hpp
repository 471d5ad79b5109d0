#pragma once

#include <spdlog/logger.h>
#include <spdlog/stopwatch.h>

#include <string>
#include <utility>

namespace gcnsim {

// Says what was decided and why, on standard error: decisions as `info`, and their details as `debug`. It is silent
// until set_verbosity(). It is not in spdlog's registry, which belongs to the program round the library.
spdlog::logger& logger();

// 0 is silent, 1 is -v and 2 is -vv.
void set_verbosity(int verbosity);
int verbosity();

// Logs how long its scope took.
class LoggedStep {
 public:
  explicit LoggedStep(std::string name, spdlog::level::level_enum level = spdlog::level::info)
      : name_(std::move(name)), level_(level) {}
  LoggedStep(const LoggedStep&) = delete;
  LoggedStep& operator=(const LoggedStep&) = delete;
  ~LoggedStep();

 private:
  std::string name_;
  spdlog::level::level_enum level_;
  spdlog::stopwatch watch_;
};

}  // namespace gcnsim
