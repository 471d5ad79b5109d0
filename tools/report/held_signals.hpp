#pragma once

#include <array>
#include <csignal>
#include <mutex>

namespace gcnsim::tools {

// Holds back, in every thread, the signals by which users and limits end a process, and raises the one that came when
// the scope ends. Declared before a temporary file, it lets that file be removed first.
class HeldSignals {
 public:
  static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ};

  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals();

  // Whether one has come that will end the process, so that further work is wasted.
  bool is_ending() const;

 private:
  std::unique_lock<std::recursive_mutex> lock_;
  std::array<struct sigaction, kSignals.size()> before_{};
};

}  // namespace gcnsim::tools
