#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace gcnsim::hip {

// Lets the program's threads into the runtime one at a time, in the order in which they came. fork() and exit() take
// no turn, since a launch may last for minutes: they wait only until the runtime's state is whole.
class Turns {
 public:
  void lock();
  void unlock();

  // A launch calls this whenever nothing is half changed but the device's memory and caches.
  void allow_pause();

  // Returns when no call is running, or the running one has paused: true in the second case.
  // Nothing goes on until resume().
  bool pause();
  void resume();

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  uint64_t next_ticket_ = 0;
  uint64_t serving_ = 0;
  int pauses_ = 0;
  bool running_ = false;
  bool paused_ = false;
};

}  // namespace gcnsim::hip
