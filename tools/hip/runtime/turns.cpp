#include "tools/hip/runtime/turns.hpp"

namespace gcnsim::hip {

void Turns::lock() {
  std::unique_lock guard(mutex_);
  const uint64_t ticket = next_ticket_++;
  changed_.wait(guard, [&] { return serving_ == ticket && pauses_ == 0; });
  running_ = true;
}

void Turns::unlock() {
  const std::scoped_lock guard(mutex_);
  running_ = false;
  ++serving_;
  changed_.notify_all();
}

void Turns::allow_pause() {
  std::unique_lock guard(mutex_);
  if (pauses_ == 0) return;
  paused_ = true;
  changed_.notify_all();
  changed_.wait(guard, [&] { return pauses_ == 0; });
  paused_ = false;
}

bool Turns::pause() {
  std::unique_lock guard(mutex_);
  ++pauses_;
  changed_.wait(guard, [&] { return !running_ || paused_; });
  return running_;
}

void Turns::resume() {
  const std::scoped_lock guard(mutex_);
  --pauses_;
  changed_.notify_all();
}

}  // namespace gcnsim::hip
