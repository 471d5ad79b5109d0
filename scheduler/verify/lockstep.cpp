// Both versions run side by side on symbolic values, from one point where paths meet to the next. At a conditional
// branch both must test the same value, and the walk goes both ways. Loops are handled by induction: assume that
// nothing varies, walk, drop the assumptions that a back edge refutes, and walk again until none is refuted.
//
// A pipelined loop has no point at which the versions agree. There the input runs ahead, its last trips are recorded,
// and the paths meet at the exit test: see node.hpp. The input may then take a branch before the output does, and the
// output may have a test of its own.
//
// Memory is not modelled. An effect of one version is paired with one of the other that has the same opcode and
// operand values, and the two get the same results. That is right if every swap of two effects is harmless, which
// memory_order.cpp decides. A function is proved on its own, so all registers must agree at calls and returns.

#include "scheduler/verify/lockstep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "isa/check/mention.hpp"
#include "isa/operand_flow.hpp"
#include "scheduler/verify/memory_order.hpp"

namespace gcnsim::scheduler::proof {
namespace {

constexpr std::array<const char*, 2> kSideNames{"the first version", "the second version"};
constexpr int kMostLoneSteps = 96;
// Paths that do not meet again multiply, so a pass has a limit.
constexpr int64_t kSpareForks = 3000;
constexpr int64_t kForksForABlock = 4;

using Positions = std::pair<uint32_t, uint32_t>;
// A node stands for one way through the recorded trips, and one list of what the output lacks.
using NodeKey = std::tuple<Positions, std::vector<uint32_t>, std::vector<bool>>;

std::vector<uint32_t> way_through(const std::vector<Trip>& trips) {
  std::vector<uint32_t> way;
  for (const Trip& trip : trips) {
    way.insert(way.end(), {static_cast<uint32_t>(trip.effects.size()), static_cast<uint32_t>(trip.choices.size())});
    for (const Choice& choice : trip.choices) way.push_back(choice.is_zero ? 1 : 0);
  }
  return way;
}

class Lockstep {
 public:
  Lockstep(const Routes& input, const Routes& output, Values& values, bool finds_counterparts, bool whole_waves)
      : finds_counterparts_(finds_counterparts),
        values_(values),
        walker_({&input, &output}, values, whole_waves, finds_counterparts ? &found_.counterparts : nullptr),
        leaves_registers_(isa::ends_with_live_registers(input.program(), input.kernel())) {}

  Correspondence run() {
    do {
      ++pass_;
      refuted_assumption_ = false;
      forks_left_ = kSpareForks + kForksForABlock * std::ssize(routes(kOutput).flow().blocks());
      found_ = {};
      addresses_.clear();
      functions_.clear();
      values_.forget_merges();
      walk_all();
    } while (refuted_assumption_);
    found_.launched = machine(kInput).exec(machine(kInput).entry_state(0));
    const std::vector<Origins> origins = values_.trace_origins(routes(kInput).kernel().has_metadata, found_.launched);
    for (const auto& [instruction, address] : addresses_) found_.origins[instruction] |= origins[address];
    for (const auto& [key, node] : nodes_) {
      if (node.is_reached(pass_) && node.kept_arrivals() != nullptr)
        found_.loops[node.number()] = *node.kept_arrivals();
    }
    return std::move(found_);
  }

 private:
  const Routes& routes(int side) const { return walker_.routes(side); }
  const Machine& machine(int side) const { return walker_.machine(side); }
  const isa::Instruction& instruction_at(int side, uint32_t index) const { return walker_.instruction_at(side, index); }

  std::string mention(int side, uint32_t index) const {
    if (index >= kSpinning) return fmt::format("the end of {}", kSideNames[side]);
    return fmt::format("{} in {}", isa::mention(routes(side).program(), index), kSideNames[side]);
  }

  void walk_all() {
    const std::array flows{&routes(kInput).flow(), &routes(kOutput).flow()};
    if (flows[0]->entries().size() != flows[1]->entries().size()) throw Refuted("they hold different functions");
    for (size_t i = 0; i < flows[0]->entries().size(); ++i) {
      const auto begin = [&](int side) { return flows[side]->blocks()[flows[side]->entries()[i]].begin; };
      const auto name = [&](int side) {
        return machine(side).places().name(instruction_at(side, begin(side)).address);
      };
      if (i != 0 && name(kInput) != name(kOutput)) throw Refuted("they hold different functions");
      enter_function({begin(kInput), begin(kOutput)}, i == 0);
    }
    for (uint32_t age = 1; !waiting_.empty(); ++age) {
      Node& node = nodes_.at(waiting_.extract(waiting_.begin()).value().second);
      found_.ages.resize(nodes_.size());
      found_.ages[node.number()] = age;
      Path first = node.leave(walker_, values_);
      // A loop may start a function.
      if (!first.lag.header && starts_lag(first)) walker_.begin_trip(first);
      found_.overlaps_trips |= first.lag.header.has_value();
      for (std::vector<Path> paths{std::move(first)}; !paths.empty();) {
        Path path = std::move(paths.back());
        paths.pop_back();
        advance(std::move(path), paths);
      }
    }
  }

  void enter_function(Positions starts, bool is_kernel) {
    if (!functions_.insert(starts).second) return;
    Path path;
    for (const int side : {kInput, kOutput}) {
      path.sides[side].registers = machine(side).entry_state(is_kernel ? 0 : starts.first + 1);
      path.sides[side].position = routes(side).enter(side == kInput ? starts.first : starts.second);
    }
    arrive(std::move(path));
  }

  bool starts_lag(const Path& path) const {
    return routes(kInput).is_header(path.sides[kInput].position) &&
           !routes(kOutput).is_header(path.sides[kOutput].position);
  }

  void arrive(Path path) {
    const Positions positions{path.sides[kInput].position, path.sides[kOutput].position};
    if (positions.first >= kSpinning || positions.second >= kSpinning) return finish(path);
    Lag& lag = path.lag;
    // The first time round the output's loop, the record is as long as its prologue, and so as its lag can be.
    if (lag.header && lag.passed_header && lag.window == 0) lag.window = lag.trips.size();
    std::vector<bool> pending = take_window(path, lag.window != 0 ? lag.window : lag.trips.size());
    const NodeKey key{positions, way_through(lag.trips), pending};
    const bool in_loop = lag.header || routes(kInput).is_header(positions.first);
    Node& node = nodes_.try_emplace(key, nodes_.size(), std::move(pending), in_loop).first->second;
    if (node.is_reached(pass_)) {
      require_same_debts(path, node.first());
    } else {
      waiting_.emplace(routes(kInput).rank_of(positions.first), key);
    }
    refuted_assumption_ |= !node.arrive(std::move(path), pass_, walker_, values_);
  }

  void require_same_debts(const Path& path, const Path& other) const {
    if (path.lag.choices != other.lag.choices || path.lag.header != other.lag.header) {
      diverge(path, "they have not taken the same branches at");
    }
    for (const int side : {kInput, kOutput}) {
      if (path.sides[side].unpaired == other.sides[side].unpaired) continue;
      require_paired(path);
      require_paired(other);
    }
  }

  Value pair_up(Path& path, int side, const Effect& effect, uint32_t serial) {
    const isa::Instruction& instruction = instruction_at(side, effect.instruction);
    std::list<Performed>& others = path.sides[1 - side].unpaired;
    const auto of = [&](const Performed& other) -> auto& { return instruction_at(1 - side, other.effect.instruction); };
    const auto is_twin = [&](const Performed& other) { return other.effect.action == effect.action; };
    auto twin = std::ranges::find_if(others, is_twin);
    const bool is_load = is_nonvolatile_load(instruction);
    // Early passes see more values as equal than are. Of look-alikes in a row, the one with the same registers is the
    // twin.
    if (twin != others.end() && of(*twin).words != instruction.words && !path.lag.header && !path.lag.drains) {
      const auto is_other_kind = [&](const Performed& other) { return is_nonvolatile_load(of(other)) != is_load; };
      const auto end = std::find_if(twin, others.end(), is_other_kind);
      const auto exact = std::find_if(
          twin, end, [&](const Performed& other) { return is_twin(other) && of(other).words == instruction.words; });
      if (exact != end) twin = exact;
    }
    const auto by_side = [&](const Effect& other) {
      return side == kInput ? std::pair{effect, other} : std::pair{other, effect};
    };
    for (auto other = others.begin(); other != twin; ++other) {
      if (is_load && is_nonvolatile_load(of(*other))) continue;
      const auto [overtaken, overtaker] = by_side(other->effect);
      found_.overtakings[{overtaken.instruction, overtaker.instruction}].insert(
          {overtaken, overtaker, {.empty = path.facts.empty}});
    }
    // Equal loads with nothing else between them give equal values, so it does not matter which pairs with which.
    if (!is_load || path.last_loader != side) ++path.epoch;
    path.last_loader = is_load ? side : kNeither;
    if (side == kInput) addresses_.emplace_back(effect.instruction, effect.address);
    if (twin == others.end()) {
      const Value result = values_.make(Form::atom, {kEffectAtom, path.start, effect.action, path.epoch});
      path.sides[side].unpaired.push_back({effect, result, serial});
      return result;
    }
    const auto [in_input, in_output] = by_side(twin->effect);
    found_.twins[in_output.instruction].insert(in_input.instruction);
    if (finds_counterparts_ && instruction.writes.empty()) {
      found_.counterparts[in_input.instruction].insert(in_output.instruction);
    }
    const Value result = twin->result;
    others.erase(twin);
    return result;
  }

  // Runs both until neither stands at a cut. Returns false if they meet at one instead.
  bool pass_lone_cuts(Path& path) {
    auto& [input, output] = path.sides;
    const Walker::Perform perform = [&](int side, const Effect& effect, uint32_t serial) {
      return pair_up(path, side, effect, serial);
    };
    const auto is_short_of_loop = [&](int side) {
      const uint32_t position = path.sides[side].position;
      return routes(1 - side).is_header(path.sides[1 - side].position) && !routes(side).is_last_cut(position);
    };
    for (;;) {
      walker_.run(path, kInput, perform);
      walker_.run(path, kOutput, perform);
      if (!input.at_cut && !output.at_cut) return true;
      if (input.at_cut && output.at_cut && !path.lag.header) {
        // One version may have code between a join and a loop that the other has moved.
        input.at_cut = !is_short_of_loop(kInput);
        output.at_cut = !is_short_of_loop(kOutput);
        if (!input.at_cut || !output.at_cut) continue;
        if (!starts_lag(path)) return false;
      }
      if (++path.lone_steps > kMostLoneSteps) diverge(path, "their paths do not meet again at");
      if (input.at_cut && input.position == path.lag.header.value_or(input.position) &&
          routes(kInput).is_header(input.position)) {
        walker_.begin_trip(path);
        found_.overlaps_trips = true;
      }
      input.at_cut = output.at_cut = false;
    }
  }

  void advance(Path path, std::vector<Path>& forks) {
    if (!pass_lone_cuts(path)) return arrive(std::move(path));
    auto& [input, output] = path.sides;
    if (input.position >= kSpinning || output.position >= kSpinning) return finish(path);
    const isa::Exit exit = routes(kInput).block_at(input.position).exit;
    if (exit != routes(kOutput).block_at(output.position).exit) diverge(path, "control flow differs at");
    if (exit == isa::Exit::conditional) return fork(std::move(path), forks);
    if (finds_counterparts_) found_.counterparts[input.position].insert(output.position);
    const isa::Instruction& first = instruction_at(kInput, input.position);
    const isa::Instruction& second = instruction_at(kOutput, output.position);
    if (first.opcode != second.opcode || first.dst[0].range != second.dst[0].range ||
        first.src[0].range != second.src[0].range || path.lag.header) {
      diverge(path, "control flow differs at");
    }
    if (exit == isa::Exit::jump) return dispatch(path, forks);
    require_paired(path);
    require_equal_registers(path, false);
    found_.twins[output.position].insert(input.position);
    if (exit == isa::Exit::call || exit == isa::Exit::unknown_call) call(std::move(path), forks);
  }

  void fork(Path path, std::vector<Path>& forks) {
    auto& [input, output] = path.sides;
    for (const int side : {kInput, kOutput}) {
      const uint32_t position = path.sides[side].position;
      if (!routes(side).is_conditional(position)) throw Refuted(mention(side, position) + " has no fixed target");
    }
    if (--forks_left_ < 0) diverge(path, "too many paths part at");
    const bool may_leave = path.lag.header && routes(kInput).may_leave_loop(input.position, *path.lag.header);
    if (walker_.tested(path, kInput) != walker_.tested(path, kOutput)) {
      return fork_alone(std::move(path), may_leave ? kOutput : kInput, forks);
    }
    if (may_leave && path.lag.passed_join) return arrive(std::move(path));
    if (finds_counterparts_) found_.counterparts[input.position].insert(output.position);
    path.lag.drains = false;
    for (const bool is_zero : {false, true}) {
      Path& next = forks.emplace_back(path);
      for (const int side : {kInput, kOutput}) walker_.choose(next, side, is_zero);
    }
  }

  // A branch inside the input's loop, which the output takes later; or the output's test before its loop.
  void fork_alone(Path path, int side, std::vector<Path>& forks) {
    const bool is_guard = !path.lag.passed_header && !path.lag.is_guarded;
    if (!path.lag.header || (side == kOutput && !is_guard)) diverge(path, "different values decide");
    if (++path.lone_steps > kMostLoneSteps) diverge(path, "too many paths part at");
    path.lag.is_guarded |= side == kOutput;
    for (const bool is_zero : {false, true}) {
      Path& next = forks.emplace_back(path);
      const Choice choice = walker_.choose(next, side, is_zero);
      if (side == kInput) next.lag.choices.push_back(choice);
      const std::optional<LaneSet> lanes = values_.lanes_tested_by(choice.tested);
      if (side == kOutput && is_zero && lanes)
        next.facts.empty.emplace(*lanes, machine(side).exec(next.sides[side].registers));
    }
  }

  // The targets of a jump or call that the same address leads to. That the addresses are the same is for the caller.
  std::vector<Positions> paired_targets(const Path& path) const {
    const auto targets_of = [&](int side) { return routes(side).block_at(path.sides[side].position).targets; };
    if (targets_of(kInput).size() == 1 && targets_of(kOutput).size() == 1) {
      return {{targets_of(kInput).front(), targets_of(kOutput).front()}};
    }
    std::map<std::string, Positions> by_name;
    for (const int side : {kInput, kOutput}) {
      for (const uint32_t target : targets_of(side)) {
        Positions& pair = by_name[machine(side).places().name(instruction_at(side, target).address)];
        (side == kInput ? pair.first : pair.second) = target;
      }
    }
    if (by_name.size() != targets_of(kInput).size() || by_name.size() != targets_of(kOutput).size()) {
      diverge(path, "different places may follow");
    }
    std::vector<Positions> pairs;
    pairs.reserve(by_name.size());
    for (const auto& [name, pair] : by_name) pairs.push_back(pair);
    return pairs;
  }

  // A jump to one of several places.
  void dispatch(const Path& path, std::vector<Path>& forks) {
    const auto address = [&](int side) {
      const Side& own = path.sides[side];
      return machine(side).mask_in(own.registers, instruction_at(side, own.position).src[0].range.first);
    };
    if (address(kInput) != address(kOutput)) diverge(path, "different values decide");
    for (const auto& [in_input, in_output] : paired_targets(path)) {
      Path& next = forks.emplace_back(path);
      walker_.move(next, kInput, routes(kInput).enter(in_input));
      walker_.move(next, kOutput, routes(kOutput).enter(in_output));
    }
  }

  void call(Path path, std::vector<Path>& forks) {
    auto& [input, output] = path.sides;
    for (const Positions& callees : paired_targets(path)) enter_function(callees, false);
    const auto resumes = [&](int side) { return routes(side).block_at(path.sides[side].position).continues; };
    if (resumes(kInput) != resumes(kOutput)) diverge(path, "control flow differs after");
    if (!resumes(kInput)) return;
    for (uint32_t slot = 0; slot < walker_.slots().size(); ++slot) {
      input.registers.values[slot] = values_.make(Form::atom, {kCallAtom, path.start, path.epoch, slot});
    }
    ++path.epoch;
    path.last_loader = kNeither;
    output.registers = input.registers;
    for (const int side : {kInput, kOutput}) walker_.move(path, side, routes(side).after(path.sides[side].position));
    forks.push_back(std::move(path));
  }

  void finish(const Path& path) const {
    if (path.sides[kInput].position != path.sides[kOutput].position) diverge(path, "control flow differs at");
    require_paired(path);
    if (leaves_registers_) require_equal_registers(path, true);
  }

  void require_paired(const Path& path) const {
    for (const int side : {kOutput, kInput}) {
      if (path.sides[side].unpaired.empty()) continue;
      throw Refuted(fmt::format("{} has no counterpart with the same operand values in {}",
                                mention(side, path.sides[side].unpaired.front().effect.instruction),
                                kSideNames[1 - side]));
    }
  }

  void require_equal_registers(const Path& path, bool only_those_of_input) const {
    const auto& [input, output] = path.sides;
    const Slots& slots = walker_.slots();
    for (size_t slot = 0; slot < slots.size(); ++slot) {
      if (input.registers.values[slot] == output.registers.values[slot]) continue;
      if (only_those_of_input && !slots.input_names(slot)) continue;
      throw Refuted(fmt::format("{} may hold a different value at {}", isa::to_string({slots.register_at(slot), 1}),
                                mention(kOutput, output.position)));
    }
  }

  [[noreturn]] void diverge(const Path& path, std::string_view how) const {
    // An effect without a twin on each side is the earlier fault, and says more.
    if (!path.sides[kInput].unpaired.empty() && !path.sides[kOutput].unpaired.empty()) require_paired(path);
    throw Refuted(fmt::format("{} {} and {}", how, mention(kInput, path.sides[kInput].position),
                              mention(kOutput, path.sides[kOutput].position)));
  }

  bool finds_counterparts_;
  Values& values_;
  Correspondence found_;
  Walker walker_;
  bool leaves_registers_;
  std::map<NodeKey, Node> nodes_;
  std::set<std::pair<uint32_t, NodeKey>> waiting_;
  std::set<Positions> functions_;
  std::vector<std::pair<uint32_t, Value>> addresses_;
  int pass_ = 0;
  int64_t forks_left_ = 0;
  bool refuted_assumption_ = false;
};

}  // namespace

Correspondence walk_in_lockstep(const Routes& input, const Routes& output, Values& values, bool finds_counterparts,
                                bool whole_waves) {
  return Lockstep(input, output, values, finds_counterparts, whole_waves).run();
}

}  // namespace gcnsim::scheduler::proof
