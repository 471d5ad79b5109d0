// Signals are followed by time alone, not by address: a wave that has read any atomic or flag written after an access,
// whose own wave has since sent one, is taken to be ordered after it. That accepts every correct lock and hand-over,
// and some wrong ones, so such pairs are reported as notes.

#include "sim/races/ordering.hpp"

#include <algorithm>

#include "gcnsim/error.hpp"

namespace gcnsim::sim {

void Ordering::start_wave(uint32_t wave, uint32_t group) {
  waves_.resize(std::max<size_t>(waves_.size(), wave + size_t{1}));
  groups_.resize(std::max<size_t>(groups_.size(), group + size_t{1}));
  waves_[wave].group = group;
}

uint32_t Ordering::record(uint32_t wave, uint32_t instruction) {
  constexpr size_t kMostAccesses = size_t{1} << 27;
  if (accesses_.size() == kMostAccesses) {
    throw KernelFault({},
                      "the launch executes over 134 million memory instructions; look for races with a smaller one");
  }
  accesses_.push_back({wave, waves_[wave].group, instruction, waves_[wave].barriers});
  return accesses_.size() - 1;
}

void Ordering::signal(uint32_t write) {
  for (Signals* signals : {&waves_[accesses_[write].wave].signals, &groups_[accesses_[write].group]}) {
    signals->sent = std::max(signals->sent, write);
  }
}

void Ordering::receive(uint32_t read, uint32_t write) {
  if (accesses_[read].wave == accesses_[write].wave) return;
  signal(write);
  for (Signals* signals : {&waves_[accesses_[read].wave].signals, &groups_[accesses_[read].group]}) {
    signals->received = std::max(signals->received, write);
  }
}

bool Ordering::signalled(uint32_t earlier, uint32_t later) const {
  const AccessRecord& one = accesses_[earlier];
  const AccessRecord& other = accesses_[later];
  // Between workgroups, one wave often signals for all of its own, with barriers on both sides.
  const bool is_local = one.group == other.group;
  const Signals& sender = is_local ? waves_[one.wave].signals : groups_[one.group];
  const Signals& receiver = is_local ? waves_[other.wave].signals : groups_[other.group];
  return sender.sent > earlier && receiver.received > earlier;
}

}  // namespace gcnsim::sim
