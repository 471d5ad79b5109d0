// Both versions run side by side on symbolic values, from one point where paths meet to the next. At a conditional
// branch both must test the same value, and the walk goes both ways. Loops are handled by induction: assume that
// nothing varies, walk, drop the assumptions that a back edge refutes, and walk again until none is refuted.
// A pipelined loop has no point at which the versions agree, so it is unrolled instead.
//
// Memory is not modelled. An effect of one version is paired with one of the other that has the same opcode and
// operand values, and the two get the same results. That is right if every swap of two effects is harmless, which
// memory_order.cpp decides. A function is proved on its own, so all registers must agree at calls and returns.

#include "scheduler/verify/lockstep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <list>

#include "isa/check/mention.hpp"
#include "isa/operand_flow.hpp"
#include "scheduler/verify/machine.hpp"
#include "scheduler/verify/memory_order.hpp"
#include "scheduler/verify/merge_point.hpp"

namespace gcnsim::scheduler::proof {
namespace {

constexpr int kInput = 0;
constexpr int kOutput = 1;
constexpr int kNeither = 2;
constexpr std::array<const char*, 2> kSideNames{"the first version", "the second version"};
constexpr int kMostLoneMerges = 12;

// An effect that one version has had and the other not yet.
struct Unpaired {
  uint32_t instruction;
  Value action;
  Value result;

  bool operator==(const Unpaired&) const = default;
};

struct Side {
  Registers registers;
  std::list<Unpaired> unpaired;
  uint32_t position = 0;
  bool at_cut = false;
};

struct Path {
  std::array<Side, 2> sides;
  CounterpartFinder finder;
  uint32_t start = 0;  // the number of the node that it began at
  uint32_t epoch = 0;  // counts effects since then, a run of one side's plain loads as one
  int last_loader = kNeither;
  int trips = 1;
  int lone_merges = 0;  // points passed where only one version's paths meet
};

using Positions = std::pair<uint32_t, uint32_t>;

struct Node {
  explicit Node(uint32_t own_number) : number(own_number), merge_point(own_number) {}

  uint32_t number;
  MergePoint merge_point;
  std::vector<std::vector<Value>> arrivals;
  Path path;                       // the first to arrive in this pass, without its registers
  std::array<uint8_t, 2> modes{};  // the VectorModes that may be on in each version
  int pass_reached = 0;
  int pass_left = 0;
};

class Lockstep {
 public:
  Lockstep(const Routes& input, const Routes& output, bool finds_counterparts, bool whole_waves)
      : finds_counterparts_(finds_counterparts),
        routes_{&input, &output},
        slots_(input, output),
        machines_{Machine(input, output.program(), slots_, values_), Machine(output, input.program(), slots_, values_)},
        ranks_(input.flow().blocks().size()),
        leaves_registers_(isa::ends_with_live_registers(input.program(), input.kernel())) {
    for (uint32_t rank = 0; rank < ranks_.size(); ++rank) ranks_[input.flow().reverse_postorder()[rank]] = rank;
    if (whole_waves) values_.note_all_lanes(machines_[kInput].exec(machines_[kInput].entry_state(0)));
  }

  Correspondence run() {
    do {
      ++pass_;
      refuted_assumption_ = false;
      found_ = {};
      addresses_.clear();
      functions_.clear();
      values_.forget_phi_inputs();
      walk_all();
    } while (refuted_assumption_);
    const Value launched = machines_[kInput].exec(machines_[kInput].entry_state(0));
    const std::vector<Origins> origins = values_.trace_origins(routes_[kInput]->kernel().has_metadata, launched);
    for (const auto& [instruction, address] : addresses_) found_.origins[instruction] |= origins[address];
    return std::move(found_);
  }

 private:
  const isa::Instruction& instruction_at(int side, uint32_t index) const {
    return routes_[side]->program().code[index];
  }
  std::string mention(int side, uint32_t index) const {
    if (index >= kSpinning) return fmt::format("the end of {}", kSideNames[side]);
    return fmt::format("{} in {}", isa::mention(routes_[side]->program(), index), kSideNames[side]);
  }

  void walk_all() {
    const std::array flows{&routes_[kInput]->flow(), &routes_[kOutput]->flow()};
    if (flows[0]->entries().size() != flows[1]->entries().size()) throw Refuted("they hold different functions");
    for (size_t i = 0; i < flows[0]->entries().size(); ++i) {
      const auto begin = [&](int side) { return flows[side]->blocks()[flows[side]->entries()[i]].begin; };
      const auto name = [&](int side) {
        return machines_[side].places().name(instruction_at(side, begin(side)).address);
      };
      if (i != 0 && name(kInput) != name(kOutput)) throw Refuted("they hold different functions");
      enter_function({begin(kInput), begin(kOutput)}, i == 0);
    }
    while (!waiting_.empty()) {
      Node& node = nodes_.at(waiting_.extract(waiting_.begin()).value().second);
      for (std::vector<Path> paths{leave(node)}; !paths.empty();) {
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
      path.sides[side].registers = machines_[side].entry_state(is_kernel ? 0 : starts.first + 1);
      path.sides[side].position = routes_[side]->enter(side == kInput ? starts.first : starts.second);
    }
    arrive(std::move(path));
  }

  // Every register of both versions, and then each vector register again as its active lanes show it. Registers that
  // differ only in lanes that are off can so stay equal, for their readers, around a loop.
  std::vector<Value> observe(const Path& path) const {
    std::vector<Value> seen;
    for (const int side : {kInput, kOutput}) {
      const std::vector<Value>& registers = path.sides[side].registers.values;
      const Value exec = machines_[side].exec(path.sides[side].registers);
      seen.insert(seen.end(), registers.begin(), registers.end());
      for (size_t slot = slots_.first_vector(); slot < slots_.size(); ++slot) {
        seen.push_back(values_.read(registers[slot], exec));
      }
    }
    return seen;
  }

  Path leave(Node& node) {
    node.pass_left = pass_;
    Path path{.sides = node.path.sides, .start = node.number};
    auto next = node.merge_point.merge(node.arrivals, values_).begin();
    node.arrivals.clear();
    for (const int side : {kInput, kOutput}) {
      Registers& registers = path.sides[side].registers;
      registers.indexing = node.modes[side];
      registers.values.assign(next, next + slots_.size());
      next += slots_.size();
      const Value exec = machines_[side].exec(registers);
      for (size_t slot = slots_.first_vector(); slot < slots_.size(); ++slot, ++next) {
        Value& whole = registers.values[slot];
        if (values_.read(whole, exec) != *next) whole = values_.write(exec, *next, whole);
      }
      path.sides[side].at_cut = false;
    }
    return path;
  }

  void arrive(Path path) {
    const Positions positions{path.sides[kInput].position, path.sides[kOutput].position};
    if (positions.first >= kSpinning || positions.second >= kSpinning) return finish(path);
    Node& node = nodes_.try_emplace(positions, nodes_.size()).first->second;
    std::vector<Value> seen = observe(path);
    if (std::exchange(node.pass_reached, pass_) != pass_) {
      for (Side& side : path.sides) side.registers.values = {};
      node.path.sides = path.sides;
      waiting_.emplace(ranks_[routes_[kInput]->flow().block_of(positions.first)], positions);
    }
    for (const int side : {kInput, kOutput}) {
      if (path.sides[side].unpaired != node.path.sides[side].unpaired) {
        require_paired(path);
        require_paired(node.path);
      }
      // Taking a mode for on where it is off only proves less.
      const uint8_t modes = node.modes[side] | path.sides[side].registers.indexing;
      refuted_assumption_ |= std::exchange(node.modes[side], modes) != modes && node.pass_left == pass_;
    }
    if (node.pass_left != pass_) return node.arrivals.push_back(std::move(seen));
    refuted_assumption_ |= !node.merge_point.confirm(seen, values_);
  }

  // Runs a side until it stands at a transfer of control or at a cut.
  void run_side(Path& path, int index) {
    Side& side = path.sides[index];
    const Machine::Perform perform = [&](const Effect& effect) { return pair_up(path, index, effect); };
    while (!side.at_cut && side.position < kSpinning) {
      const isa::Control control = instruction_at(index, side.position).opcode->control;
      if (isa::transfers_control(control)) return;
      const uint32_t last = machines_[index].execute(side.registers, side.position, perform);
      if (finds_counterparts_) note_counterpart(path, index);
      move(side, index, routes_[index]->after(last));
    }
  }

  // Of the instruction that a side has just executed. A store has no result to be known by, but it has a twin.
  void note_counterpart(Path& path, int index) {
    const Side& side = path.sides[index];
    const isa::Instruction& instruction = instruction_at(index, side.position);
    if (instruction.writes.empty() && instruction.opcode->access != isa::Access::none) return;
    const Value exec = machines_[index].exec(side.registers);
    std::vector<Value> results;
    for (const isa::RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < range.end(); ++reg) {
        const Value whole = side.registers.values[slots_.of(reg)];
        results.push_back(range.is_vector() ? values_.read(whole, exec) : whole);
      }
    }
    path.finder.note(index == kInput, side.position, instruction.opcode, std::move(results), found_.counterparts);
  }

  void move(Side& side, int index, uint32_t position) const {
    side.at_cut = routes_[index]->is_cut(side.position, position);
    side.position = position;
  }

  Value pair_up(Path& path, int side, const Effect& effect) {
    const isa::Instruction& instruction = instruction_at(side, effect.instruction);
    std::list<Unpaired>& others = path.sides[1 - side].unpaired;
    const auto is_twin = [&](const Unpaired& other) { return other.action == effect.action; };
    auto twin = std::ranges::find_if(others, is_twin);
    // Early passes see more values as equal than are. Of look-alikes, the one with the same registers is the twin.
    if (twin != others.end() && instruction_at(1 - side, twin->instruction).words != instruction.words) {
      const auto exact = std::find_if(twin, others.end(), [&](const Unpaired& other) {
        return is_twin(other) && instruction_at(1 - side, other.instruction).words == instruction.words;
      });
      if (exact != others.end() && !routes_[side]->is_unrolled(effect.instruction)) twin = exact;
    }
    const auto by_side = [&](uint32_t other) {
      return side == kInput ? std::pair{effect.instruction, other} : std::pair{other, effect.instruction};
    };
    for (auto other = others.begin(); other != twin; ++other) {
      if (is_nonvolatile_load(instruction) && is_nonvolatile_load(instruction_at(1 - side, other->instruction)))
        continue;
      found_.overtakings.insert(by_side(other->instruction));
    }
    // Equal loads with nothing else between them give equal values, so it does not matter which pairs with which.
    const bool is_load = is_nonvolatile_load(instruction);
    if (!is_load || path.last_loader != side) ++path.epoch;
    path.last_loader = is_load ? side : kNeither;
    if (side == kInput) addresses_.emplace_back(effect.instruction, effect.address);
    if (twin == others.end()) {
      const Value result = values_.make(Form::atom, {kEffectAtom, effect.action, path.start, path.epoch});
      path.sides[side].unpaired.push_back({effect.instruction, effect.action, result});
      return result;
    }
    const auto [in_input, in_output] = by_side(twin->instruction);
    found_.twins[in_output].insert(in_input);
    if (finds_counterparts_ && instruction.writes.empty()) found_.counterparts[in_input].insert(in_output);
    const Value result = twin->result;
    others.erase(twin);
    return result;
  }

  void advance(Path path, std::vector<Path>& forks) {
    auto& [input, output] = path.sides;
    for (;; input.at_cut = output.at_cut = false) {
      run_side(path, kInput);
      run_side(path, kOutput);
      if (input.at_cut && output.at_cut) return arrive(std::move(path));
      if (!input.at_cut && !output.at_cut) break;
      if (++path.lone_merges > kMostLoneMerges) diverge(path, "their paths do not meet again at");
    }
    if (input.position >= kSpinning || output.position >= kSpinning) return finish(path);
    const isa::Exit exit = routes_[kInput]->block_at(input.position).exit;
    if (exit != routes_[kOutput]->block_at(output.position).exit) diverge(path, "control flow differs at");
    if (finds_counterparts_) found_.counterparts[input.position].insert(output.position);
    if (exit == isa::Exit::conditional) return fork(std::move(path), forks);

    const isa::Instruction& first = instruction_at(kInput, input.position);
    const isa::Instruction& second = instruction_at(kOutput, output.position);
    if (first.opcode != second.opcode || first.dst[0].range != second.dst[0].range ||
        first.src[0].range != second.src[0].range) {
      diverge(path, "control flow differs at");
    }
    if (exit == isa::Exit::jump) return dispatch(path, forks);

    require_paired(path);
    require_equal_registers(path, false);
    found_.twins[output.position].insert(input.position);
    if (exit == isa::Exit::call || exit == isa::Exit::unknown_call) call(std::move(path), forks);
  }

  // The targets of a jump or call that the same address leads to. That the addresses are the same is for the caller.
  std::vector<Positions> paired_targets(const Path& path) const {
    const auto targets_of = [&](int side) { return routes_[side]->block_at(path.sides[side].position).targets; };
    if (targets_of(kInput).size() == 1 && targets_of(kOutput).size() == 1) {
      return {{targets_of(kInput).front(), targets_of(kOutput).front()}};
    }
    std::map<std::string, Positions> by_name;
    for (const int side : {kInput, kOutput}) {
      for (const uint32_t target : targets_of(side)) {
        Positions& pair = by_name[machines_[side].places().name(instruction_at(side, target).address)];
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
  void dispatch(const Path& path, std::vector<Path>& forks) const {
    const auto address = [&](int side) {
      const Side& own = path.sides[side];
      return machines_[side].mask_in(own.registers, instruction_at(side, own.position).src[0].range.first);
    };
    if (address(kInput) != address(kOutput)) diverge(path, "different values decide");
    for (const auto& [in_input, in_output] : paired_targets(path)) {
      Path& next = forks.emplace_back(path);
      move(next.sides[kInput], kInput, routes_[kInput]->enter(in_input));
      move(next.sides[kOutput], kOutput, routes_[kOutput]->enter(in_output));
    }
  }

  void fork(Path path, std::vector<Path>& forks) {
    std::array<std::pair<Value, bool>, 2> tests;
    for (const int side : {kInput, kOutput}) {
      const Side& own = path.sides[side];
      const isa::Instruction& branch = instruction_at(side, own.position);
      if (branch.target == isa::kNoInstruction) throw Refuted(mention(side, own.position) + " has no fixed target");
      tests[side] = machines_[side].condition(own.registers, branch);
    }
    if (tests[kInput].first != tests[kOutput].first) diverge(path, "different values decide");
    for (const bool is_zero : {false, true}) {
      Path next = path;
      for (const int side : {kInput, kOutput}) {
        Side& own = next.sides[side];
        const Routes& routes = *routes_[side];
        move(own, side, is_zero == tests[side].second ? routes.taken(own.position) : routes.after(own.position));
      }
      const Side& input = next.sides[kInput];
      const bool repeats = routes_[kInput]->is_unrolled(input.position) && !input.at_cut &&
                           input.position <= path.sides[kInput].position;
      if (repeats && ++next.trips > kUnrolledTrips) {
        found_.bounded = true;
        continue;
      }
      forks.push_back(std::move(next));
    }
  }

  void call(Path path, std::vector<Path>& forks) {
    auto& [input, output] = path.sides;
    for (const Positions& callees : paired_targets(path)) enter_function(callees, false);
    const auto resumes = [&](int side) {
      const isa::Block& block = routes_[side]->block_at(path.sides[side].position);
      return block.continues;
    };
    if (resumes(kInput) != resumes(kOutput)) diverge(path, "control flow differs after");
    if (!resumes(kInput)) return;
    for (uint32_t slot = 0; slot < slots_.size(); ++slot) {
      input.registers.values[slot] = values_.make(Form::atom, {kCallAtom, path.start, path.epoch, slot});
    }
    ++path.epoch;
    path.last_loader = kNeither;
    output.registers = input.registers;
    for (const int side : {kInput, kOutput})
      move(path.sides[side], side, routes_[side]->after(path.sides[side].position));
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
                                mention(side, path.sides[side].unpaired.front().instruction), kSideNames[1 - side]));
    }
  }

  void require_equal_registers(const Path& path, bool only_those_of_input) const {
    const auto& [input, output] = path.sides;
    for (size_t slot = 0; slot < slots_.size(); ++slot) {
      if (input.registers.values[slot] == output.registers.values[slot]) continue;
      if (only_those_of_input && !slots_.input_names(slot)) continue;
      throw Refuted(fmt::format("{} may hold a different value at {}", isa::to_string({slots_.register_at(slot), 1}),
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
  std::array<const Routes*, 2> routes_;
  Values values_;
  Slots slots_;
  std::array<Machine, 2> machines_;
  std::vector<uint32_t> ranks_;  // of the input's blocks, in reverse postorder
  bool leaves_registers_;
  std::map<Positions, Node> nodes_;
  std::set<std::pair<uint32_t, Positions>> waiting_;
  std::set<Positions> functions_;
  std::vector<std::pair<uint32_t, Value>> addresses_;
  Correspondence found_;
  int pass_ = 0;
  bool refuted_assumption_ = false;
};

}  // namespace

Correspondence walk_in_lockstep(const Routes& input, const Routes& output, bool finds_counterparts, bool whole_waves) {
  return Lockstep(input, output, finds_counterparts, whole_waves).run();
}

}  // namespace gcnsim::scheduler::proof
