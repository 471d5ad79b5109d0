// Finds where s_setpc_b64 and s_swappc_b64 go, by propagating addresses through the scalar registers and the vector
// lanes that they are spilled to. Each register holds a set of tokens, one for each thing that it may be. A function
// is followed once, in terms of what its registers held on entry, and that summary serves all its callers. A jump is a
// return only if its pair holds what the call put there.
//
// The calling convention is trusted in two places: a callee restores the lanes that its caller spilled to, and one that
// is not known also restores s32 and up. A call through a pointer is such a call only if it links through s[30:31],
// and the program takes the address of no code but functions.

#include "isa/jump_targets.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <deque>
#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "isa/operand_flow.hpp"

namespace gcnsim::isa {
namespace {

constexpr Register kAbiLink = 30;
constexpr Register kFirstAbiSaved = 32;
constexpr Register kAnyLink = kExec;  // the caller is out of sight
constexpr int kDeepestCalls = 200;

struct Token {
  // `entry` is what register `value` held when the function was entered; a `residue` depends on the code's layout.
  enum class Kind : uint8_t { other, low_half, high_half, entry, residue };
  Kind kind = Kind::other;
  uint64_t value = 0;

  auto operator<=>(const Token&) const = default;
};

// Sets of tokens, each stored once.
class TokenSets {
 public:
  using Id = uint32_t;
  static constexpr Id kOther = 0;

  TokenSets() { of({}); }

  const std::vector<Token>& tokens(Id id) const { return sets_[id]; }
  Id of(Token token) { return intern({token}); }

  Id unite(Id one, Id other) {
    if (one == other) return one;
    const auto [known, is_new] = unions_.try_emplace(uint64_t{one} << 32 | other);
    if (!is_new) return known->second;
    std::vector<Token> both;
    std::ranges::set_union(sets_[one], sets_[other], std::back_inserter(both));
    return known->second = intern(both);
  }

 private:
  Id intern(const std::vector<Token>& set) {
    const auto [known, is_new] = ids_.try_emplace(set, sets_.size());
    if (is_new) sets_.push_back(set);
    return known->second;
  }

  std::deque<std::vector<Token>> sets_;
  std::map<std::vector<Token>, Id> ids_;
  std::unordered_map<uint64_t, Id> unions_;
};

struct Holdings {
  std::array<TokenSets::Id, kExec> scalars{};
  std::map<uint32_t, TokenSets::Id> lanes;  // by register * kLanes + lane; any other holds kOther

  TokenSets::Id of(int reg) const { return reg < kExec ? scalars[reg] : TokenSets::kOther; }
  TokenSets::Id of(const Operand& operand, int dword) const {
    return operand.is_register() ? of(operand.range.first + dword) : TokenSets::kOther;
  }
  void set(int reg, TokenSets::Id id) {
    if (reg < kExec) scalars[reg] = id;
  }

  bool join(const Holdings& other, TokenSets& sets) {
    bool changed = false;
    const auto add = [&](TokenSets::Id& own, TokenSets::Id added) {
      const TokenSets::Id both = sets.unite(own, added);
      changed |= both != own;
      own = both;
    };
    for (size_t reg = 0; reg < scalars.size(); ++reg) add(scalars[reg], other.scalars[reg]);
    for (const auto& [lane, id] : other.lanes) add(lanes[lane], id);
    for (auto& [lane, id] : lanes) {
      if (!other.lanes.contains(lane)) add(id, TokenSets::kOther);
    }
    return changed;
  }
};

// One function as it is being followed, and then its summary.
struct Frame {
  Register link = kAnyLink;
  std::map<uint32_t, Holdings> states;  // at its leaders
  std::set<uint32_t> work;
  std::optional<Holdings> on_return;
  std::bitset<kExec> used;  // registers whose values on entry it computes with
  bool done = false;
};

class JumpFinder {
 public:
  JumpFinder(const Program& program, const Kernel& kernel)
      : program_(program), kernel_(kernel), reached_(kernel.end - kernel.begin) {}

  JumpTargets run() {
    enter(kernel_.begin, kernel_.is_snippet() ? std::optional(kAnyLink) : std::nullopt);
    if (kernel_.is_snippet()) enter_functions(kernel_.begin, kernel_.end, kAnyLink);
    if (calls_unknown_) enter_functions(0, program_.code.size(), kAbiLink);
    note_unknown_jumps();
    if (!found_.unknown_jumps.empty()) enter_unreached_code();
    note_broken_sequences();
    return std::move(found_);
  }

 private:
  // With no link it is a kernel, which has nowhere to return to.
  void enter(uint32_t start, std::optional<Register> link) {
    if (start >= program_.code.size()) return;
    found_.entries.push_back(start);
    if (link) {
      summary_of(start, *link);
    } else {
      follow(own_, start, {});
    }
  }

  void enter_functions(uint32_t begin, uint32_t end, Register link) {
    std::unordered_set<uint32_t> entered(found_.entries.begin(), found_.entries.end());
    for (const Kernel& other : program_.kernels) entered.insert(other.begin);
    for (const Symbol& symbol : program_.symbols) {
      if (symbol.kind != Symbol::Kind::function) continue;
      const uint32_t start = program_.instruction_at(symbol.address);
      if (start >= begin && start < end && entered.insert(start).second) enter(start, link);
    }
  }

  // An unknown jump may lead to any of the kernel's instructions.
  void enter_unreached_code() {
    for (uint32_t index = kernel_.begin; index < kernel_.end; ++index) {
      if (!reached_[index - kernel_.begin] && program_.code[index].opcode->control != Control::nop) {
        found_.entries.push_back(index);
        follow(own_, index, {});
      }
    }
    note_unknown_jumps();
  }

  // Null for a function that is still being followed.
  const Frame* summary_of(uint32_t start, Register link) {
    const auto [place, is_new] = frames_.try_emplace({start, link});
    Frame& frame = place->second;
    if (is_new) {
      frame.link = link;
      Holdings holdings;
      for (Register reg = 0; reg < kExec; ++reg) holdings.scalars[reg] = sets_.of({Token::Kind::entry, reg});
      follow(frame, start, holdings);
      frame.states.clear();
    }
    return frame.done ? &frame : nullptr;
  }

  void follow(Frame& frame, uint32_t start, const Holdings& holdings) {
    ++depth_;
    found_.leaders.insert(start);
    arrive(frame, start, holdings);
    for (uint32_t position = 0; !frame.work.empty();) {
      const auto next = frame.work.lower_bound(position);
      position = frame.work.extract(next == frame.work.end() ? frame.work.begin() : next).value();
      walk(frame, position);
    }
    frame.done = true;
    --depth_;
  }

  void arrive(Frame& frame, uint32_t index, const Holdings& holdings) {
    const auto [state, is_new] = frame.states.try_emplace(index, holdings);
    if (is_new || state->second.join(holdings, sets_)) frame.work.insert(index);
  }

  void jump(Frame& frame, Transfer& transfer, uint32_t target, const Holdings& holdings) {
    transfer.targets.insert(target);
    found_.leaders.insert(target);
    arrive(frame, target, holdings);
  }

  void reach(uint32_t index) {
    if (index - kernel_.begin < reached_.size()) reached_[index - kernel_.begin] = true;
  }

  // Goes straight on from a leader to the next one.
  void walk(Frame& frame, uint32_t index) {
    for (Holdings holdings = frame.states.at(index);;) {
      reach(index);
      const Control control = program_.code[index].opcode->control;
      if (control == Control::read_pc) {
        index = form_address(index, holdings);
      } else if (!transfers_control(control)) {
        step(frame, index, holdings);
      } else if (!transfer_control(frame, index, holdings)) {
        return;
      }
      index = instruction_after(program_, kernel_, index);
      if (index == kNoInstruction) return;
      // A state after every branch keeps a backward jump from walking all that follows its loop again.
      if (transfers_control(control) || frame.states.contains(index)) return arrive(frame, index, holdings);
    }
  }

  // Returns the sequence's last member.
  uint32_t form_address(uint32_t index, Holdings& holdings) {
    if (!found_.sequences.contains(index)) found_.sequences.emplace(index, address_sequence(program_, index));
    const AddressSequence& sequence = found_.sequences.at(index);
    for (size_t i = 1; i + 1 < sequence.members.size(); ++i) {
      if (!transfers_control(program_.code[sequence.members[i]].opcode->control)) continue;
      Transfer& transfer = found_.transfers[sequence.members[i]];
      if (sequence.members[i + 1] == sequence.members[i] + 1) {
        transfer.continues = true;
      } else {
        transfer.targets.insert(sequence.members[i + 1]);
      }
    }
    for (const uint32_t member : sequence.members) reach(member);
    for (const Register reg : sequence.residues) holdings.set(reg, sets_.of({Token::Kind::residue}));
    hold_address(holdings, sequence.pair, sequence.address);
    note_data_in_code(index, sequence.address);
    return sequence.members.back();
  }

  void hold_address(Holdings& holdings, Register pair, uint64_t address) {
    holdings.set(pair, sets_.of({Token::Kind::low_half, address}));
    holdings.set(pair + 1, sets_.of({Token::Kind::high_half, address}));
  }

  bool is_in_code(uint64_t address) const {
    const Segment* segment = segment_at(program_, address);
    return segment != nullptr && segment->executable;
  }

  bool is_function(uint64_t address) {
    const auto [known, is_new] = functions_.try_emplace(address);
    if (is_new) known->second = function_at(program_, address) != nullptr;
    return known->second;
  }

  void note_data_in_code(uint32_t index, uint64_t address) {
    if (is_in_code(address) && program_.instruction_at(address) == kNoInstruction) found_.layout_readers.insert(index);
  }

  // The addresses that a pair may hold, or nothing if it may hold anything else.
  std::optional<std::vector<uint64_t>> addresses_in(const Holdings& holdings, const Operand& pair) const {
    const std::vector<Token>& lows = sets_.tokens(holdings.of(pair, 0));
    const auto are_halves = [](const Token& low, const Token& high) {
      return low.kind == Token::Kind::low_half && high == Token{Token::Kind::high_half, low.value};
    };
    if (!std::ranges::equal(lows, sets_.tokens(holdings.of(pair, 1)), are_halves)) return {};
    std::vector<uint64_t> addresses(lows.size());
    std::ranges::transform(lows, addresses.begin(), &Token::value);
    return addresses;
  }

  // The same as instructions.
  std::optional<std::vector<uint32_t>> targets_in(const Holdings& holdings, const Operand& pair) const {
    std::vector<uint32_t> targets;
    for (const uint64_t address : addresses_in(holdings, pair).value_or(std::vector<uint64_t>{})) {
      targets.push_back(program_.instruction_at(address));
    }
    if (targets.empty() || std::ranges::count(targets, kNoInstruction) != 0) return {};
    return targets;
  }

  bool holds_return_address(const Frame& frame, const Holdings& holdings, const Operand& pair) {
    const std::vector<Token>& low = sets_.tokens(holdings.of(pair, 0));
    return low.size() == 1 && low[0].kind == Token::Kind::entry &&
           (frame.link == kAnyLink || frame.link == low[0].value) &&
           holdings.of(pair, 1) == sets_.of({Token::Kind::entry, low[0].value + 1});
  }

  // Returns whether the next instruction may follow.
  bool transfer_control(Frame& frame, uint32_t index, Holdings& holdings) {
    const Instruction& instruction = program_.code[index];
    const Control control = instruction.opcode->control;
    Transfer& transfer = found_.transfers[index];
    bool continues = control == Control::conditional;
    if (control == Control::call) {
      continues = call(frame, index, transfer, holdings);
    } else if (control == Control::indirect_jump) {
      jump_indirectly(frame, instruction, transfer, holdings);
    } else if (control != Control::end) {
      transfer.unknown |= instruction.opcode->has(kNotExecutable) || instruction.target == kNoInstruction;
      if (reaches_target(instruction) && (instruction.target != kernel_.end || !kernel_.is_snippet())) {
        jump(frame, transfer, instruction.target, holdings);
      } else {
        transfer.finishes = true;
      }
    }
    transfer.continues |= continues;
    return continues;
  }

  // A branch to the end of a section has the first instruction of the next section for its target.
  bool reaches_target(const Instruction& branch) const {
    return branch.target < program_.code.size() &&
           program_.code[branch.target].address ==
               branch.address + 4 + 4 * int64_t{static_cast<int16_t>(branch.words[0])};
  }

  void jump_indirectly(Frame& frame, const Instruction& instruction, Transfer& transfer, const Holdings& holdings) {
    const bool is_plain = !instruction.opcode->has(kNotExecutable);
    if (const auto targets = is_plain ? targets_in(holdings, instruction.src[0]) : std::nullopt) {
      for (const uint32_t target : *targets) jump(frame, transfer, target, holdings);
    } else if (is_plain && holds_return_address(frame, holdings, instruction.src[0])) {
      transfer.returns = true;
      add_path(frame.on_return, holdings);
    } else {
      transfer.unknown = true;
    }
  }

  void add_path(std::optional<Holdings>& paths, const Holdings& path) {
    if (paths) {
      paths->join(path, sets_);
    } else {
      paths = path;
    }
  }

  bool call(Frame& frame, uint32_t index, Transfer& transfer, Holdings& holdings) {
    const Instruction& instruction = program_.code[index];
    const Register link = instruction.dst[0].range.first;
    auto targets = targets_in(holdings, instruction.src[0]);
    if (reaches_target(instruction)) targets = {instruction.target};
    for (const int reg : {+link, link + 1}) holdings.set(reg, sets_.of({Token::Kind::residue}));
    if (!targets || depth_ > kDeepestCalls) {
      if (targets || link != kAbiLink) found_.unknown_jumps.insert(index);
      transfer.unknown = calls_unknown_ = true;
      holdings = after_any_function(holdings);
      return true;
    }
    std::optional<Holdings> after;
    for (const uint32_t target : *targets) {
      transfer.targets.insert(target);
      const Frame* callee = summary_of(target, link);
      for (int reg = 0; callee != nullptr && reg < kExec; ++reg) {
        if (callee->used[reg]) use(frame, index, holdings.of(reg), false);
      }
      if (callee == nullptr) {
        add_path(after, after_any_function(holdings));
      } else if (callee->on_return) {
        add_path(after, after_function(holdings, *callee->on_return));
      }
    }
    if (after) holdings = std::move(*after);
    return after.has_value();
  }

  static Holdings after_any_function(Holdings holdings) {
    for (int reg = 0; reg < kExec; ++reg) {
      if (reg < kFirstAbiSaved || reg >= kSgprLimit) holdings.set(reg, TokenSets::kOther);
    }
    return holdings;
  }

  Holdings after_function(const Holdings& before, const Holdings& summary) {
    Holdings after = before;
    for (int reg = 0; reg < kExec; ++reg) {
      const auto in_caller = [&](const Token& token) {
        return token.kind == Token::Kind::entry ? before.scalars[token.value] : sets_.of(token);
      };
      const std::vector<Token>& tokens = sets_.tokens(summary.scalars[reg]);
      after.scalars[reg] = in_caller(tokens.front());
      for (size_t i = 1; i < tokens.size(); ++i) after.set(reg, sets_.unite(after.scalars[reg], in_caller(tokens[i])));
    }
    return after;
  }

  // A function's address may be stored and compared, but not offset or read through.
  void use(Frame& frame, uint32_t index, TokenSets::Id held, bool as_base) {
    if (held == TokenSets::kOther) return;
    for (const Token& token : sets_.tokens(held)) {
      if (token.kind == Token::Kind::entry) {
        frame.used.set(token.value);
      } else if (token.kind == Token::Kind::residue || (token.kind != Token::Kind::other && is_in_code(token.value) &&
                                                        (as_base || !is_function(token.value)))) {
        found_.layout_readers.insert(index);
      }
    }
  }

  static std::optional<uint32_t> lane_of(const Operand& vector, const Operand& lane) {
    if (lane.kind != Operand::Kind::constant || !vector.range.is_vector()) return {};
    return vector.range.first * kLanes + lane.value % kLanes;
  }

  bool copy(const Instruction& instruction, Holdings& holdings) {
    const Opcode& opcode = *instruction.opcode;
    const RegisterRange to = instruction.dst[0].range;
    const bool selects = opcode.is(Family::select);
    if ((selects || opcode.is(Family::move)) && to.first < kExec) {
      for (int i = 0; i < to.count; ++i) {
        const TokenSets::Id first = holdings.of(instruction.src[0], i);
        holdings.set(to.first + i, selects ? sets_.unite(first, holdings.of(instruction.src[1], i)) : first);
      }
      return true;
    }
    if (!instruction.opcode->has(kLaneSelect)) return false;
    const auto lane = lane_of(to.is_vector() ? instruction.dst[0] : instruction.src[0], instruction.src[1]);
    if (!lane) return false;
    if (to.is_vector()) {
      holdings.lanes.erase(*lane);
      if (const auto held = holdings.of(instruction.src[0], 0); held != TokenSets::kOther) holdings.lanes[*lane] = held;
    } else {
      const auto held = holdings.lanes.find(*lane);
      holdings.set(to.first, held == holdings.lanes.end() ? TokenSets::kOther : held->second);
    }
    return true;
  }

  // What a load from the offset table, or from another table that nothing writes, must give.
  std::optional<uint64_t> loaded_pointer(const Instruction& load, const Holdings& holdings) const {
    if (!load.opcode->is(Mnemonic::s_load_dwordx2) || load.scalar_offset().is_register()) return {};
    const auto bases = addresses_in(holdings, load.scalar_base());
    if (!bases || bases->size() != 1) return {};
    const Segment* table = segment_at(program_, bases->front() + load.immediate);
    if (table == nullptr || (table->writable && table->name != ".got" && !table->name.starts_with(".data.rel.ro"))) {
      return {};
    }
    return stored_pointer(program_, bases->front() + load.immediate);
  }

  void step(Frame& frame, uint32_t index, Holdings& holdings) {
    const Instruction& instruction = program_.code[index];
    const Opcode& opcode = *instruction.opcode;
    if (opcode.has(kNotExecutable) && opcode.is(Family::cbranch)) found_.unknown_jumps.insert(index);
    if (const auto address = absolute_address(program_, index); address && is_in_code(*address)) {
      if (!is_function(*address)) found_.layout_readers.insert(index);
    }
    if (!unseen_reads(instruction).empty()) found_.layout_readers.insert(index);
    if (copy(instruction, holdings)) return;
    const bool as_base = opcode.space != Space::none || opcode.is(Family::scalar_add_or_subtract);
    for (const RegisterRange range : instruction.reads) {
      for (int reg = range.first; reg < std::min<int>(range.end(), kExec); ++reg) {
        use(frame, index, holdings.of(reg), as_base);
      }
    }
    const std::optional<uint64_t> pointer = loaded_pointer(instruction, holdings);
    for (const RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < std::min<int>(range.end(), kExec); ++reg) holdings.set(reg, TokenSets::kOther);
      holdings.lanes.erase(holdings.lanes.lower_bound(range.first * kLanes),
                           holdings.lanes.lower_bound(range.end() * kLanes));
    }
    if (pointer) {
      hold_address(holdings, instruction.dst[0].range.first, *pointer);
      note_data_in_code(index, *pointer);
    }
    for (int reg = instruction.dst[0].range.first; opcode.is(Family::indexed_destination) && reg < kExec; ++reg) {
      holdings.set(reg, sets_.unite(holdings.of(reg), TokenSets::kOther));
    }
  }

  // Whether a pointer could lead to code that starts no function. A long branch uses its address at once.
  bool takes_label_addresses() {
    const auto is_label = [&](uint64_t address) { return is_in_code(address) && !is_function(address); };
    for (uint32_t index = 0; index < program_.code.size(); ++index) {
      if (const auto address = absolute_address(program_, index); address && is_label(*address)) return true;
      if (program_.code[index].opcode->control != Control::read_pc) continue;
      const AddressSequence sequence = address_sequence(program_, index);
      const uint32_t next = sequence.members.back() + 1;
      const bool jumps = next < program_.code.size() && program_.code[next].opcode->control == Control::indirect_jump &&
                         program_.code[next].src[0].range.first == sequence.pair;
      if (!jumps && is_label(sequence.address)) return true;
    }
    for (const Segment& segment : program_.segments) {
      for (uint64_t offset = 0; offset + 8 <= segment.bytes.size(); offset += 4) {
        if (is_label(stored_pointer(program_, segment.address + offset).value_or(0))) return true;
      }
    }
    return false;
  }

  void note_unknown_jumps() {
    const bool calls_functions = calls_unknown_ && !takes_label_addresses();
    for (auto& [index, transfer] : found_.transfers) {
      transfer.unknown |= transfer.returns && !transfer.targets.empty();
      const bool is_call = program_.code[index].opcode->control == Control::call;
      if (transfer.unknown && !(is_call && calls_functions)) found_.unknown_jumps.insert(index);
    }
  }

  // A jump into the middle of a sequence would add its distance to something else.
  void note_broken_sequences() {
    for (const auto& [index, sequence] : found_.sequences) {
      for (size_t i = 1; i < sequence.members.size(); ++i) {
        if (found_.leaders.contains(sequence.members[i])) found_.layout_readers.insert(sequence.members[i]);
      }
    }
    for (const auto& [index, transfer] : found_.transfers) {
      found_.leaders.insert(transfer.targets.begin(), transfer.targets.end());
    }
  }

  const Program& program_;
  const Kernel& kernel_;
  std::vector<bool> reached_;  // of the kernel's own instructions
  TokenSets sets_;
  Frame own_;                                              // the kernel's
  std::map<std::pair<uint32_t, Register>, Frame> frames_;  // by start and link
  std::unordered_map<uint64_t, bool> functions_;
  JumpTargets found_;
  int depth_ = 0;
  bool calls_unknown_ = false;
};

}  // namespace

JumpTargets find_jump_targets(const Program& program, const Kernel& kernel) {
  return JumpFinder(program, kernel).run();
}

uint32_t instruction_after(const Program& program, const Kernel& kernel, uint32_t index) {
  const uint32_t next = index + 1;
  if (next >= program.code.size() || (next == kernel.end && kernel.is_snippet())) return kNoInstruction;
  return program.code[next].address == program.code[index].address + program.code[index].size ? next : kNoInstruction;
}

bool transfers_control(Control control) {
  return control == Control::jump || control == Control::conditional || control == Control::call ||
         control == Control::indirect_jump || control == Control::end;
}

}  // namespace gcnsim::isa
