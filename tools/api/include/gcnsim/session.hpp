#pragma once

#include <memory>
#include <string>
#include <utility>

#include "gcnsim/error.hpp"
#include "gcnsim/options.hpp"
#include "gcnsim/results.hpp"

namespace gcnsim {

namespace detail {
class SessionState;
}

// A program, a GPU and a launch. It never changes, so copies are cheap and any thread may use it.
// Bad input throws an InputError, a kernel's fault a KernelFault, and a requested stop Cancelled.
class Session {
 public:
  // Reads assembly, a disassembly listing, a code object, or a file that embeds code objects.
  GCNSIM_API static Session open(const std::string& path, const Options& options = {});
  // The same from memory. `name` stands for the file in messages, and its folder is searched for includes.
  GCNSIM_API static Session from_text(std::string text, const Options& options = {},
                                      const std::string& name = "input.s");

  // Simulates the launch, from fresh buffers each time.
  GCNSIM_API RunResult run(const RunOptions& options = {}) const;
  // Finds missing waits and wait states on every path and, with a launch, races and stray accesses.
  GCNSIM_API CheckResult check(const CheckOptions& options = {}) const;
  // Runs this as version a and `other` as version b, and tries to prove that they do the same.
  GCNSIM_API CompareResult compare(const Session& other, const CompareOptions& options = {}) const;
  // Reorders the chosen kernel, or else all of them, and proves the result.
  GCNSIM_API ScheduleResult schedule(const ScheduleOptions& options = {}) const;
  // Runs the product of the axes, on all cores. A point that fails says so, and the others still run.
  GCNSIM_API SweepResult sweep(const SweepOptions& options) const;

  // For gcnsim's own front ends.
  explicit Session(std::shared_ptr<const detail::SessionState> state) : state_(std::move(state)) {}
  const detail::SessionState& state() const { return *state_; }

 private:
  std::shared_ptr<const detail::SessionState> state_;
};

}  // namespace gcnsim
