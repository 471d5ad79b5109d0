// A branch that only skips code when no lane is on is not taken for a fork: the code is walked as if it always ran.
// Whatever it does that does not vanish with the lanes is then made to depend on them, so a version with the branch and
// one without agree just if that is dead.

#include "scheduler/verify/walker.hpp"

#include <algorithm>
#include <iterator>

#include "scheduler/verify/refuted.hpp"

namespace gcnsim::scheduler::proof {
namespace {

bool does_nothing_without_lanes(const isa::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  const bool is_by_lanes = opcode.unit == isa::Unit::vmem || (opcode.unit == isa::Unit::lds && !instruction.gds &&
                                                              instruction.vector_address().is_register());
  return is_by_lanes && opcode.access != isa::Access::cache && opcode.access != isa::Access::none;
}

}  // namespace

Walker::Walker(std::array<const Routes*, 2> routes, Values& values, bool whole_waves, Counterparts* counterparts)
    : routes_(routes),
      values_(values),
      slots_(*routes[kInput], *routes[kOutput]),
      machines_{Machine(*routes[kInput], routes[kOutput]->program(), slots_, values, whole_waves),
                Machine(*routes[kOutput], routes[kInput]->program(), slots_, values, whole_waves)},
      counterparts_(counterparts) {}

void Walker::run(Path& path, int side, const Perform& perform) {
  Side& own = path.sides[side];
  while (!own.at_cut && own.position < kSpinning) {
    if (!isa::transfers_control(instruction_at(side, own.position).opcode->control)) {
      execute(path, side, perform);
    } else if (const Routes::Skip* skip = routes(side).skip_at(own.position)) {
      own.skips.push_back({skip->join, machine(side).exec(own.registers), own.registers.values});
      move(path, side, skip->body);
    } else if (side == kInput || !follow_input(path)) {
      return;
    }
  }
}

void Walker::execute(Path& path, int side, const Perform& perform) {
  Side& own = path.sides[side];
  Trip* const trip = side == kInput && path.lag.header ? &path.lag.trips.back() : nullptr;
  const uint32_t last = machines_[side].execute(own.registers, own.position, [&](const Effect& plain) {
    Performed performed{.effect = under_skips(own, side, plain), .serial = ++path.serials};
    performed.result = perform(side, performed.effect, performed.serial);
    if (trip != nullptr) trip->effects.push_back(performed);
    return performed.result;
  });
  if (trip != nullptr) {
    for (const isa::RegisterRange range : instruction_at(side, own.position).writes) {
      for (int reg = range.first; reg < range.end(); ++reg)
        trip->written.push_back(own.registers.values[slots_.of(reg)]);
      if (range.overlaps({isa::kExec, 2})) trip->masks.push_back(machine(side).exec(own.registers));
    }
  }
  if (counterparts_ != nullptr) note_counterpart(path, side);
  move(path, side, routes(side).after(last));
}

Effect Walker::under_skips(const Side& own, int side, Effect effect) const {
  const bool needs_lanes = does_nothing_without_lanes(instruction_at(side, effect.instruction));
  for (const OpenSkip& skip : own.skips) {
    if (needs_lanes && values_.lies_within(effect.lanes, skip.mask)) continue;
    effect.action = values_.make(Form::condition, {effect.action, skip.mask});
  }
  return effect;
}

void Walker::close_skip(Side& side) const {
  const OpenSkip skip = std::move(side.skips.back());
  side.skips.pop_back();
  const std::vector<Value> after = side.registers.values;
  // Without lanes, it is what it was before.
  const auto follows_lanes = [&](size_t slot) {
    if (slot >= slots_.first_vector()) {
      return values_.outside(after[slot], skip.mask) == values_.outside(skip.before[slot], skip.mask);
    }
    const int pair = slots_.register_at(slot) & ~1;
    if (!slots_.has(pair) || !slots_.has(pair + 1)) return false;
    const auto lanes_in = [&](const std::vector<Value>& registers) {
      return values_.lanes_of(values_.make(Form::mask, {registers[slots_.of(pair)], registers[slots_.of(pair + 1)]}));
    };
    LaneSets& sets = values_.sets();
    return sets.lies_within(sets.difference(lanes_in(after), lanes_in(skip.before)), values_.lanes_of(skip.mask));
  };
  for (size_t slot = 0; slot < after.size(); ++slot) {
    if (after[slot] == skip.before[slot] || follows_lanes(slot)) continue;
    side.registers.values[slot] = values_.make(Form::choice, {after[slot], skip.before[slot], skip.mask});
  }
}

void Walker::move(Path& path, int side, uint32_t position) {
  Side& own = path.sides[side];
  Lag& lag = path.lag;
  own.position = position;
  while (!own.skips.empty() && own.skips.back().join == position) {
    close_skip(own);
    if (side == kOutput || !lag.header) continue;
    std::copy_n(own.registers.values.begin(), slots_.first_vector(), std::back_inserter(lag.trips.back().written));
  }
  own.at_cut = own.skips.empty() && routes(side).is_cut(position);
  if (side == kInput && lag.header && !routes(side).is_in_loop(position, *lag.header)) {
    lag = {.choices = std::move(lag.choices), .passed_join = lag.passed_join, .drains = true};
  }
  if (side == kOutput && own.at_cut) {
    lag.passed_join = true;
    lag.passed_header |= lag.header && routes(side).is_header(position);
  }
  // An epilogue has joins of its own, where the output is still behind.
  if (lag.drains && own.at_cut)
    own.at_cut = routes(side).is_last_cut(position) && (side == kInput || lag.choices.empty());
}

Value Walker::tested(const Path& path, int side) const {
  const Side& own = path.sides[side];
  return machine(side).condition(own.registers, instruction_at(side, own.position)).first;
}

Choice Walker::choose(Path& path, int side, bool is_zero) {
  const Side& own = path.sides[side];
  const auto [value, taken_if_zero] = machine(side).condition(own.registers, instruction_at(side, own.position));
  const Choice choice{value, is_zero, ++path.serials};
  if (side == kInput && path.lag.header) path.lag.trips.back().choices.push_back(choice);
  move(path, side, is_zero == taken_if_zero ? routes(side).taken(own.position) : routes(side).after(own.position));
  return choice;
}

// Whether the output stands at a branch that the input has already decided. If so, it goes the same way.
bool Walker::follow_input(Path& path) {
  std::list<Choice>& choices = path.lag.choices;
  const uint32_t position = path.sides[kOutput].position;
  if (choices.empty() || !routes(kOutput).is_conditional(position)) return false;
  const auto made = std::ranges::find(choices, tested(path, kOutput), &Choice::tested);
  if (made == choices.end()) return false;
  const bool is_zero = made->is_zero;
  choices.erase(made);
  choose(path, kOutput, is_zero);
  return true;
}

void Walker::begin_trip(Path& path) const {
  const Side& input = path.sides[kInput];
  path.lag.header = input.position;
  path.lag.drains = false;
  path.lag.trips.push_back({.start = input.registers, .masks = {machine(kInput).exec(input.registers)}});
}

void Walker::replay(Path& path, const std::vector<bool>& pending) {
  const std::vector<Trip> recorded = std::exchange(path.lag.trips, {});
  std::vector<Performed> effects;
  std::vector<Choice> choices;
  for (const Trip& trip : recorded) {
    effects.insert(effects.end(), trip.effects.begin(), trip.effects.end());
    choices.insert(choices.end(), trip.choices.begin(), trip.choices.end());
  }
  Side& input = path.sides[kInput];
  input.registers = recorded.front().start;
  input.position = *path.lag.header;
  input.at_cut = true;
  const auto require = [](bool is_as_recorded) {
    if (!is_as_recorded) throw Refuted("a loop's trips do not all make the same accesses");
  };
  size_t performed = 0;
  const Perform perform = [&](int /*side*/, const Effect& effect, uint32_t serial) {
    require(performed < effects.size() && effects[performed].effect.instruction == effect.instruction);
    if (pending[performed]) input.unpaired.push_back({effect, effects[performed].result, serial});
    return effects[performed++].result;
  };
  for (size_t chosen = 0; input.at_cut || chosen < choices.size();) {
    if (!input.at_cut) {
      const Choice choice = choose(path, kInput, choices[chosen].is_zero);
      if (pending[effects.size() + chosen++]) path.lag.choices.push_back(choice);
    }
    if (std::exchange(input.at_cut, false) && input.position == path.lag.header) begin_trip(path);
    run(path, kInput, perform);
  }
  require(performed == effects.size());
}

// Of the instruction that a side has just executed. A store has no result to be known by, but it has a twin.
void Walker::note_counterpart(Path& path, int side) {
  const Side& own = path.sides[side];
  const isa::Instruction& instruction = instruction_at(side, own.position);
  if (instruction.writes.empty() && instruction.opcode->access != isa::Access::none) return;
  const Value exec = machine(side).exec(own.registers);
  std::vector<Value> results;
  for (const isa::RegisterRange range : instruction.writes) {
    for (int reg = range.first; reg < range.end(); ++reg) {
      const Value whole = own.registers.values[slots_.of(reg)];
      results.push_back(range.is_vector() ? values_.read(whole, exec) : whole);
    }
  }
  path.finder.note(side == kInput, own.position, instruction.opcode, std::move(results), *counterparts_);
}

}  // namespace gcnsim::scheduler::proof
