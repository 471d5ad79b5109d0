#include "tools/python/native/task.hpp"

#include <oneapi/tbb/task_arena.h>
#include <unistd.h>

#include <system_error>
#include <thread>

#include "tools/report/exit_status.hpp"
#include "tools/report/json.hpp"

namespace gcnsim::python {
namespace {

Outcome failed(std::string kind, const Error& error, int status = tools::kExitBadInput) {
  return {.json = tools::error_json(error, status), .text = error.what(), .failure = std::move(kind)};
}

Outcome attempt(const Work& work, const Monitor& monitor) {
  static const pid_t first_process = getpid();
  try {
    if (getpid() == first_process) return work(monitor);
    // A forked child has none of its parent's worker threads.
    return tbb::task_arena(1).execute([&] { return work(monitor); });
  } catch (const KernelFault& fault) {
    return failed("fault", fault, tools::kExitKernelFault);
  } catch (const Error& error) {
    return failed("input", error);
  } catch (const std::bad_alloc&) {
    return failed("memory", Error({}, "this machine ran out of memory; try a smaller launch"));
  } catch (const std::exception& error) {
    return failed("internal", Error({}, error.what()));
  }
}

}  // namespace

Task::Signal::~Signal() { close(descriptor); }

Task::Task(Work work) {
  if (descriptor() < 0) throw std::system_error(errno, std::generic_category());
  std::promise<Outcome> promise;
  outcome_ = promise.get_future();
  std::thread([work = std::move(work), promise = std::move(promise), signal = signal_, stop = stop_]() mutable {
    promise.set_value(attempt(work, {.stop = stop.get_token()}));
    work = nullptr;
    eventfd_write(signal->descriptor, 1);
  }).detach();
}

}  // namespace gcnsim::python
