#include "isa/log.hpp"

#include <spdlog/sinks/stdout_sinks.h>

#include <memory>

namespace gcnsim {

spdlog::logger& logger() {
  // Never destroyed: a host program's threads may still launch while it exits.
  static spdlog::logger* const kept = [] {
    auto* made = new spdlog::logger("gcnsim", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made->set_pattern("%n: %l: %v");
    made->set_level(spdlog::level::off);
    return made;
  }();
  return *kept;
}

void set_verbosity(int verbosity) {
  logger().set_level(verbosity <= 0 ? spdlog::level::off : verbosity == 1 ? spdlog::level::info : spdlog::level::debug);
}

int verbosity() {
  return logger().should_log(spdlog::level::debug) ? 2 : logger().should_log(spdlog::level::info) ? 1 : 0;
}

LoggedStep::~LoggedStep() { logger().log(level_, "{} took {:.1f} ms", name_, 1e3 * watch_.elapsed().count()); }

}  // namespace gcnsim
