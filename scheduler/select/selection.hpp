#pragma once

#include <memory>
#include <mutex>
#include <set>

#include "scheduler/select/kernel_schedule.hpp"
#include "scheduler/select/planner.hpp"
#include "scheduler/select/reassembly.hpp"

namespace gcnsim::scheduler {

// One kernel's way from its input to the candidate that is written. The caller reassembles whichever it asks for.
class Selection {
 public:
  // Times the input. The arguments must outlive it.
  Selection(const Source& source, const isa::Kernel& kernel, const sim::Gpu& gpu, const ScheduleOptions& options);

  const KernelContext& context() const { return *contexts_.front(); }

  // Makes the next candidates, and returns them. At the end those are the best few again, if they are to be timed on a
  // larger launch; and then none.
  const std::vector<Entry*>& next_lot();
  const std::vector<Entry*>& lot() const { return lot_; }
  // `rewrite` is the candidate's number in the reassembly. Several may be timed at once.
  void time(Entry& entry, const Reassembly& reassembly, size_t rewrite);
  void drop(const Entry& entry, const Error& error);

  // The fastest that has not been turned down, or null for the input.
  const Entry* leader() const { return ranking_.empty() ? nullptr : ranking_.front(); }
  // Verifies the leader, and times it on the final launch and on other memory. If it fails, the next takes its place.
  bool confirm(const Reassembly& reassembly);

  KernelSchedule conclude(const Source& output, const Reassembly& reassembly);

 private:
  void rank();
  std::string objection(const Rewritten& version);
  void log(const Entry& entry, std::string_view what) const;
  void reject(std::string reason);

  const ScheduleOptions options_;  // with the kernel's own launch
  Evaluator evaluator_;
  // With the user's promise, and then without, since more freedom can lead the search to a worse place.
  std::vector<std::unique_ptr<KernelContext>> contexts_;
  std::vector<std::unique_ptr<Planner>> planners_;
  std::vector<Entry*> entries_;  // in the order of their making
  std::vector<Entry*> lot_;
  std::vector<const Entry*> ranking_;
  std::map<const Entry*, sim::Profile> finals_;
  std::array<sim::Cycle, 2> input_at_other_memory_{};
  bool is_at_finals_ = false;
  size_t faults_ = 0;                  // of the input, that a wait or wait state would repair
  bool repairs_ = false;               // the candidates have fewer
  std::set<const Entry*> contenders_;  // those that may replace the input
  std::mutex mutex_;
  sim::Profile after_;
  KernelSchedule result_;
};

}  // namespace gcnsim::scheduler
