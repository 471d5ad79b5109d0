#pragma once

#include <sys/eventfd.h>

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>

#include "gcnsim/options.hpp"
#include "scheduler/verify/results.hpp"

namespace gcnsim::python {

struct Outcome;
using Work = std::function<Outcome(const Monitor&)>;

// What a call gives. `json` and `text` are what the command would print.
struct Outcome {
  std::string json;
  std::string text;
  std::string failure;  // if it is not empty, `json` is an error: "input", "fault", "memory" or "internal"
  std::string assembly;
  std::shared_ptr<const scheduler::Execution> run;  // if it left results
  // Each gives its bytes as `text`.
  Work page;
  Work code_object;
};

// Work on a thread of its own, which never touches Python. So Python waits for it as for any file, and the GIL, Ctrl-C
// and the end of the interpreter need no care here.
class Task {
 public:
  explicit Task(Work work);

  // Readable once the work has ended.
  int descriptor() const { return signal_->descriptor; }
  void cancel() const { stop_.request_stop(); }
  // Call it once.
  Outcome take() { return outcome_.get(); }

 private:
  struct Signal {
    Signal() = default;
    Signal(const Signal&) = delete;
    Signal& operator=(const Signal&) = delete;
    ~Signal();

    const int descriptor = eventfd(0, EFD_CLOEXEC);
  };

  std::shared_ptr<Signal> signal_ = std::make_shared<Signal>();
  std::stop_source stop_;
  std::future<Outcome> outcome_;
};

}  // namespace gcnsim::python
