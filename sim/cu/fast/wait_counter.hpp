#pragma once

#include <array>
#include <cstdint>

#include "sim/cu/fast/stamp.hpp"
#include "sim/prefetch.hpp"

namespace gcnsim::sim {

// One of a wave's s_waitcnt counters: when each of its latest increments comes down again, earliest first.
template <uint32_t kSize>
class WaitCounter {
 public:
  // When the counter is at or below `count`, which is less than kSize.
  Stamp reaches(uint32_t count) const { return done_[(head_ - 1 - count) % kSize]; }

  // For an operation that may overtake others.
  void add(Stamp done) { sink(head_++, done); }

  // For one that returns in order. The stamp still blames whichever was slow.
  Cycle add_in_order(Stamp done) {
    const Stamp last = reaches(0);
    return (done_[head_++ % kSize] = done < last ? last : done).cycle();
  }

  // The latest `unanswered` increments hold stand-ins for their times. These replace the first of them.
  void answer(uint32_t unanswered, Stamp done) { sink(head_ - unanswered, done); }
  Cycle answer_in_order(uint32_t unanswered, Stamp done) {
    return (done_[(head_ - unanswered) % kSize] = later(done, reaches(unanswered))).cycle();
  }

  void prefetch() const { prefetch_bytes(&done_[(head_ - 1) % kSize]); }

  uint8_t value(Cycle now) const {
    uint8_t count = 0;
    while (count < kSize - 1 && reaches(count).cycle() > now) ++count;
    return count;
  }

 private:
  void sink(uint32_t at, Stamp done) {
    for (; head_ - at < kSize && done < done_[(at - 1) % kSize]; --at) done_[at % kSize] = done_[(at - 1) % kSize];
    done_[at % kSize] = done;
  }

  uint32_t head_ = 0;
  std::array<Stamp, kSize> done_;
};

}  // namespace gcnsim::sim
