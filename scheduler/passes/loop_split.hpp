#pragma once

#include <string>
#include <vector>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/analysis/linear_loop.hpp"
#include "scheduler/analysis/values.hpp"

namespace gcnsim::scheduler {

// One trip of a loop, as data flow, with each item given to the front or the back.
class LoopSplit {
 public:
  // With `takes_flags`, whatever writes SCC or VCC and needs no loaded data goes to the front as well.
  LoopSplit(const KernelContext& context, const LinearLoop& loop, bool takes_flags);

  bool is_possible() const { return loads_ > 0; }
  int loads() const { return loads_; }
  bool is_divergent() const { return divergent_; }
  // Why the loop, or the first of its loads that stays behind, cannot run ahead.
  const std::string& obstacle() const { return obstacle_; }

  ValueTable& values() { return values_; }
  const std::vector<ValuedItem>& items() const { return items_; }  // the branch is the last
  bool in_front(int item) const { return front_[item]; }
  // The item that makes the value: for one that is live in, in the trip before. Value::kLiveIn if none does.
  int producer(ValueId id);

 private:
  using Members = std::vector<bool>;

  void follow(const LinearLoop& loop, const Conditions& conditions);
  std::string order_objection(const Item& load, const Item& other) const;
  void close(Members& members, int item);
  std::string objection(const Members& members) const;
  std::optional<int> reader_in(const Members& members, int load);
  void take_loads();
  void take_flag_writers();
  bool take_flag_readers();
  void refuse(std::string reason);

  const KernelContext& context_;
  ValueTable values_;
  std::vector<ValuedItem> items_;
  Members front_;
  int loads_ = 0;
  bool divergent_ = false;
  std::string obstacle_;
};

}  // namespace gcnsim::scheduler
