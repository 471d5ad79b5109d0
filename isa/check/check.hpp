#pragma once

#include <memory>
#include <set>
#include <string_view>
#include <vector>

#include "isa/check/finding.hpp"
#include "isa/program.hpp"

namespace gcnsim::isa {

struct CheckOptions {
  bool notes = true;          // also point out needless nops and waits stronger than needed
  bool repeats = false;       // a snippet runs as a loop body: its end leads to its start
  bool generic_flat = false;  // on gfx7/8, take no flat access for a global one
  // Every rule that the scheduler obeys, as it stands: also those that compilers break, and with no search for a
  // witness.
  bool by_the_book = false;
};

// Findings over all paths of the kernel and the functions that it calls, in address order.
std::vector<Finding> check_kernel(const Program& program, const Kernel& kernel, const CheckOptions& options = {});

// Whether a wait or wait state that the rules can derive would put it right.
bool is_repairable(const Finding& finding);

// Every name that `rule_of` can give for a finding of `check_kernel`.
std::set<std::string_view> rule_names();

// The same rules along the one path that a wave really takes. Errors and warnings only.
class PathChecker {
 public:
  PathChecker(const Program& program, const Kernel& kernel);
  PathChecker(PathChecker&& other) noexcept;
  PathChecker& operator=(PathChecker&& other) noexcept;
  ~PathChecker();

  // Follows one executed instruction, and adds what it meets to `findings` unless that pair is there already.
  void step(uint32_t instruction, std::vector<Finding>& findings);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gcnsim::isa
