#pragma once

#include <oneapi/tbb/parallel_for.h>

#include <atomic>
#include <exception>
#include <vector>

namespace gcnsim::scheduler {

// Calls job(0) to job(count - 1) on all cores. If some throw, the lowest one's exception is passed on, as on one core,
// and no higher one is started.
template <class Job>
void for_each_index(size_t count, const Job& job) {
  if (count == 1) return job(0);
  std::vector<std::exception_ptr> failures(count);
  std::atomic<size_t> failed = count;
  tbb::parallel_for(size_t{0}, count, [&](size_t index) {
    if (index > failed) return;
    try {
      job(index);
    } catch (...) {
      failures[index] = std::current_exception();
      failed = index;
    }
  });
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace gcnsim::scheduler
