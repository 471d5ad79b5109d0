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
  arrivals_.emplace_back(&unit, start);
  next_event_ = std::min(next_event_, start.cycle);
}

void Shard::pass_events_on() {
  if (log.observer != &events_) return;
  events_.pass_on(*observer_, log.late_ends);
  log.late_ends.clear();
}

// Every unit trades in its tickets before any gets a new one.
void Shard::take_in() {
  exchange_.deliver(port);
  for (Member& member : members_) {
    if (member.has_run) member.unit->trade_tickets();
  }
  port.clear();
  for (Member& member : members_) {
    if (member.has_run) member.unit->take_answers();
  }
  pass_events_on();
  for (const auto& [unit, start] : arrivals_) {
    unit->start_group(start);
    std::ranges::find(members_, unit, [](const Member& member) { return member.unit.get(); })->has_run = true;
  }
  arrivals_.clear();
}

void Shard::run_until(Cycle end) {
  take_in();
  wants_memory_alone = false;
  next_event_ = kNever;
  for (Member& member : members_) {
    member.has_run = member.next_event < end || member.has_run;
    if (member.has_run) {
      ComputeUnit& timing = member.unit->timing();
      const bool has_work = timing.next_event() < end;
      stores.next_unit();
      try {
        if (has_work) timing.prefetch(end);
        timing.run_until(end);
      } catch (...) {
        failure = std::current_exception();
        failed_unit = member.unit->number();
        return;
      }
      member.next_event = std::min(timing.next_event(), timing.waits_since());
      member.has_run = has_work || timing.waits_since() != kNever;
    }
    next_event_ = std::min(next_event_, member.next_event);
  }
}

}  // namespace gcnsim::sim
