#include "tools/report/held_signals.hpp"

#include <unistd.h>

#include <atomic>

namespace gcnsim::tools {
namespace {

std::recursive_mutex holding_signals;
std::atomic<int> held_signal = 0;

}  // namespace

HeldSignals::HeldSignals() : lock_(holding_signals) {
  struct sigaction hold{};
  hold.sa_handler = [](int number) { held_signal = number; };
  hold.sa_flags = SA_RESTART;
  for (size_t i = 0; i < kSignals.size(); ++i) {
    sigaction(kSignals[i], nullptr, &before_[i]);
    if (before_[i].sa_handler != SIG_IGN) sigaction(kSignals[i], &hold, nullptr);
  }
}

HeldSignals::~HeldSignals() {
  for (size_t i = 0; i < kSignals.size(); ++i) sigaction(kSignals[i], &before_[i], nullptr);
  if (const int number = held_signal.exchange(0); number != 0) kill(getpid(), number);
}

bool HeldSignals::is_ending() const {
  for (size_t i = 0; i < kSignals.size(); ++i) {
    if (kSignals[i] == held_signal) return before_[i].sa_handler == SIG_DFL;
  }
  return false;
}

}  // namespace gcnsim::tools
