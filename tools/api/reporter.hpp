#pragma once

#include <functional>
#include <mutex>
#include <optional>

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

// How long the whole run will take, if that is worth saying and a sample would be much shorter.
std::optional<double> minutes_to_expect(const Progress& progress, double seconds_so_far);

}  // namespace gcnsim::tools
