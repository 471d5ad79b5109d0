#include "sim/run/shard.hpp"

#include <algorithm>

namespace gcnsim::sim {
namespace {

bool code_fits(const RunSetting& setting) {
  const std::vector<isa::Instruction>& code = setting.context.launch().program->code;
  const auto& cache = setting.gpu.instruction_cache;
  const uint64_t line_bytes = cache.line_bytes;
  const uint64_t lines = (code[setting.context.reach_end() - 1].address + 7) / line_bytes -
                         code[setting.context.reach_begin()].address / line_bytes + 1 + cache.prefetch_lines;
  return lines <= std::min<uint64_t>(uint64_t{1024} * cache.kib / line_bytes, kTrackedLines);
}

}  // namespace

ShardState::ShardState(const RunSetting& setting, MemoryPort& own_port)
    : timer(setting.gpu, *setting.context.launch().program),
      port(own_port),
      log(setting.gpu, setting.costs),
      paths(*setting.context.launch().program, *setting.context.launch().kernel),
      run_counts(setting.costs.size()),
      taken(setting.costs.size()) {
  log.code_fits = code_fits(setting);
}

Shard::Shard(RunSetting& setting, Exchange& exchange, uint32_t number, Observer* observer)
    : ShardState(setting, exchange.port(number)), setting_(setting), exchange_(exchange), observer_(observer) {
  log.observer = observer == nullptr || setting.is_alone() ? observer : &events_;
}

RunningUnit& Shard::add_unit(uint32_t number) {
  auto* const unit =
      std::pmr::polymorphic_allocator<>(&setting_.storage).new_object<RunningUnit>(setting_, *this, number);
  members_.emplace_back().unit.reset(unit);
  return *unit;
}

void Shard::give(RunningUnit& unit, const Dispatcher::Start& start) {
  std::ranges::find(members_, &unit, [](const Member& member) { return member.unit.get(); })->arrivals.push_back(start);
  next_event_ = std::min(next_event_, start.cycle);
}

void Shard::run_until(Cycle end) {
  exchange_.deliver(port);
  wants_memory_alone = false;
  busy_.clear();
  for (Member& member : members_) {
    if (member.next_event < end || member.expects_answers || !member.arrivals.empty()) busy_.push_back(&member);
  }
  // The observer must have all answers before it hears of anything new.
  if (log.observer == &events_) {
    for (Member* member : busy_) {
      if (std::exchange(member->expects_answers, false)) member->unit->take_answers();
    }
    events_.pass_on(*observer_, log.late_ends);
    log.late_ends.clear();
  }
  constexpr size_t kSteps = RunningUnit::kPrefetchSteps;
  for (size_t i = 0; i < busy_.size() + kSteps; ++i) {
    for (size_t step = 0; step < kSteps; ++step) {
      if (i - step < busy_.size()) busy_[i - step]->unit->prefetch(step, end);
    }
    if (i < kSteps) continue;
    try {
      run_member(*busy_[i - kSteps], end);
    } catch (...) {
      failure = std::current_exception();
      failed_unit = busy_[i - kSteps]->unit->number();
      return;
    }
  }
  next_event_ = kNever;
  for (const Member& member : members_) next_event_ = std::min(next_event_, member.next_event);
}

void Shard::run_member(Member& member, Cycle end) {
  const Work before = work;
  if (member.expects_answers) member.unit->take_answers();
  for (const Dispatcher::Start& start : member.arrivals) member.unit->start_group(start);
  member.arrivals.clear();
  stores.next_unit();
  ComputeUnit& timing = member.unit->timing();
  timing.run_until(end);
  if (!work_by_die.empty()) {
    Work& die = work_by_die[member.unit->number() % work_by_die.size()];
    die.instructions += work.instructions - before.instructions;
    die.waves_done += work.waves_done - before.waves_done;
  }
  member.next_event = std::min(timing.next_event(), timing.waits_since());
  member.expects_answers = member.unit->expects_answers();
}

}  // namespace gcnsim::sim
