#include "scheduler/verify/kept_apart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "isa/check/mention.hpp"
#include "scheduler/verify/lockstep.hpp"

namespace gcnsim::scheduler::proof {
namespace {

using isa::Direction;
using isa::kOutside;

// In wait states. Instructions that a nop held apart count as reordered if they have drifted further than this.
constexpr int kFarthestDrift = 200;
constexpr int kFarthestWait = 1000;  // from an instruction to the wait that should follow it
// How far back an instruction is looked for that should have stayed behind a wait.
constexpr int kFarthestHoist = 64;

class Separation {
 public:
  Separation(FlowOf input, FlowOf output, const isa::Unexplained& guard, std::span<const isa::Unexplained> all,
             const Counterparts& counterparts)
      : input_(input), output_(output), guard_(guard), all_(all), counterparts_(counterparts) {}

  void prove() const {
    const Group before = group_of(guard_.before);
    const Group after = group_of(guard_.after);
    if (!guard_.fields) {
      for (const auto& [first, twins] : before.twins) require_distances(first, twins, after);
      return;
    }
    Group inside = before;
    inside.twins.erase(kOutside);
    inside.originals.erase(kOutside);
    const isa::Counts limits = isa::counter_limits(input_.program.target.generation);
    for (int counter = 0; counter < isa::kCounterCount; ++counter) {
      if ((*guard_.fields)[counter] == limits[counter]) continue;
      for (const auto& [first, twins] : before.twins) require_wait(counter, first, twins, after, kFarthestWait);
      for (const auto& [second, twins] : after.twins) {
        if (second != kOutside) require_wait(counter, second, twins, inside, kFarthestHoist);
      }
    }
  }

 private:
  using Distances = std::map<uint32_t, int>;

  // The instructions on one side of the guard.
  struct Group {
    Counterparts twins;      // in the output, of each in the input
    Counterparts originals;  // the reverse
  };

  // Waits, nops and plain jumps compute nothing, so they have none and need none.
  Group group_of(const std::vector<uint32_t>& instructions) const {
    Group group;
    for (const uint32_t index : instructions) {
      if (index == kOutside || input_.program.code[index].opcode->control == isa::Control::end) {
        group.twins[kOutside] = {kOutside};
      } else if (const auto found = counterparts_.find(index); found != counterparts_.end()) {
        if (found->second.empty()) refuse(fmt::format("{} beside it has no counterpart", name(index, true)));
        group.twins.insert(*found);
      }
    }
    for (const auto& [index, twins] : group.twins) {
      for (const uint32_t twin : twins) group.originals[twin].insert(index);
    }
    return group;
  }

  // The wait states from an instruction to each key of `wanted` that lies on a path which `is_open` lets through.
  template <typename IsOpen>
  static Distances distances(FlowOf version, uint32_t start, const Counterparts& wanted, IsOpen is_open) {
    Distances found;
    isa::walk_from(version.program, version.flow, start, Direction::forward, [&](uint32_t index, int distance) {
      if (wanted.contains(index)) found.emplace(index, distance);
      return index != kOutside && found.size() < wanted.size() && is_open(index, distance);
    });
    return found;
  }

  void require_distances(uint32_t first, const std::set<uint32_t>& first_twins, const Group& after) const {
    const auto is_near = [](uint32_t /*index*/, int distance) { return distance < kFarthestDrift; };
    const Distances given = distances(input_, first, after.twins, is_near);
    for (const uint32_t twin : first_twins) {
      const Distances kept = distances(output_, twin, after.originals, is_near);
      for (const auto& [second, needed] : given) {
        int least = INT_MAX;
        for (const uint32_t other : after.twins.at(second)) {
          if (kept.contains(other)) least = std::min(least, kept.at(other));
        }
        if (least == INT_MAX && needed < kFarthestDrift / 2 && first_twins.size() == 1) {
          refuse(fmt::format("{} no longer follows {}", name(second, false), name(first, true)));
        }
        if (least >= needed) continue;
        refuse(fmt::format("{} now has {} of its {} wait states after {}", name(second, false), least, needed,
                           name(first, true)));
      }
    }
  }

  void require_wait(int counter, uint32_t first, const std::set<uint32_t>& first_twins, const Group& others,
                    int reach) const {
    const uint8_t count = (*guard_.fields)[counter];
    const auto is_open = [&](uint32_t index, int distance) {
      const isa::Instruction& instruction = output_.program.code[index];
      return distance < reach && (instruction.opcode->control != isa::Control::wait ||
                                  isa::decode_wait(instruction.generation, instruction.immediate)[counter] > count);
    };
    // A wait that the rules explain may move or go, so it does not count in the input.
    const auto lacks_wait = [&](uint32_t index, int /*distance*/) {
      const auto own = std::ranges::lower_bound(all_, index, {}, &isa::Unexplained::begin);
      return own == all_.end() || own->begin != index || !own->fields || (*own->fields)[counter] > count;
    };
    for (const uint32_t twin : first_twins) {
      for (const auto& [reached, distance] : distances(output_, twin, others.originals, is_open)) {
        for (const uint32_t second : others.originals.at(reached)) {
          if (!distances(input_, first, {{second, {}}}, lacks_wait).empty()) continue;
          refuse(fmt::format("no such wait lies between {} and {} any more", name(first, true), name(second, false)));
        }
      }
    }
  }

  std::string name(uint32_t index, bool comes_first) const {
    if (index != kOutside) return isa::mention(input_.program, index);
    return comes_first ? "the start" : "the end";
  }

  [[noreturn]] void refuse(const std::string& change) const {
    throw Refuted(fmt::format("no known rule explains {}, and {}", isa::mention(input_.program, guard_.begin), change));
  }

  FlowOf input_;
  FlowOf output_;
  const isa::Unexplained& guard_;
  std::span<const isa::Unexplained> all_;
  const Counterparts& counterparts_;
};

}  // namespace

void prove_kept_apart(FlowOf input, FlowOf output, std::span<const isa::Unexplained> unexplained,
                      const Counterparts& counterparts) {
  for (const isa::Unexplained& guard : unexplained) Separation(input, output, guard, unexplained, counterparts).prove();
}

}  // namespace gcnsim::scheduler::proof
