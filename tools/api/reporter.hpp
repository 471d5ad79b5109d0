#pragma once

#include <functional>
#include <mutex>

#include "gcnsim/options.hpp"
#include "sim/simulate.hpp"

namespace gcnsim::tools {

// Serves a caller's Monitor from any number of threads.
class Reporter {
 public:
  // Like each call below, it throws Cancelled if a stop has been requested.
  explicit Reporter(const Monitor& monitor) : monitor_(monitor) { poll(); }

  void poll() const;
  void report(const Progress& progress) const;

  // For sim::RunOptions::progress. The second reports nothing.
  std::function<void(const sim::Progress&)> for_run() const;
  std::function<void(const sim::Progress&)> for_quiet_run() const;

 private:
  const Monitor& monitor_;
  mutable std::mutex reporting_;
};

}  // namespace gcnsim::tools
