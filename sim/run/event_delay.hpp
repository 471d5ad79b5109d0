#pragma once

#include <deque>
#include <span>
#include <variant>
#include <vector>

#include "sim/cu/fast/wave_driver.hpp"
#include "sim/events.hpp"

namespace gcnsim::sim {

// Keeps events from an observer until the shared caches have said when their accesses end.
class EventDelay final : public Observer {
 public:
  void wave_started(const WaveEvent& event) override { events_.emplace_back(event); }
  void wave_ended(const WaveEvent& event) override { events_.emplace_back(Ended{event}); }
  void stalled(const StallEvent& event) override { events_.emplace_back(event); }
  void issued(const IssueEvent& event) override {
    auto& kept = std::get<IssueEvent>(events_.emplace_back(event));
    if (event.footprint != nullptr) kept.footprint = &footprints_.emplace_back(*event.footprint);
  }

  // See RunLog::late_ends.
  void pass_on(Observer& observer, std::span<const Cycle> late_ends) {
    for (Event& event : events_) {
      if (auto* issue = std::get_if<IssueEvent>(&event)) {
        if (rests_on_answer(issue->done, issue->cycle)) {
          issue->done = late_ends.front();
          late_ends = late_ends.subspan(1);
        }
        observer.issued(*issue);
      } else if (const auto* stall = std::get_if<StallEvent>(&event)) {
        observer.stalled(*stall);
      } else if (const auto* ended = std::get_if<Ended>(&event)) {
        observer.wave_ended(ended->event);
      } else {
        observer.wave_started(std::get<WaveEvent>(event));
      }
    }
    events_.clear();
    footprints_.clear();
  }

 private:
  struct Ended {
    WaveEvent event;
  };
  using Event = std::variant<WaveEvent, Ended, StallEvent, IssueEvent>;

  std::vector<Event> events_;
  std::deque<isa::Footprint> footprints_;
};

}  // namespace gcnsim::sim
