#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "isa/control_flow.hpp"

namespace gcnsim::isa {

// What the branches on SCC along one path say about each other. Generators test one loop counter again and again, and
// wait only for what the earlier outcomes imply.
class BranchFacts {
 public:
  enum class Outcome : uint8_t {
    free,       // as far as can be seen, some input goes this way
    undecided,  // it depends on a register that an earlier branch tested too
    impossible,
  };

  // Follows the edge from one block to the next, after `step` has seen the block's instructions.
  Outcome follow(const Program& program, const Block& from, const Block& to);
  void step(const Instruction& instruction);
  // Keeps what holds on both paths, and returns whether that is less.
  bool join(const BranchFacts& other);
  // Keeps only what can rule an outcome out.
  void drop_suspicions();

 private:
  using Scalars = std::bitset<kScalarCount>;

  struct Test {
    uint32_t branch = 0;
    Scalars sources;                       // what it was computed from, and what has been computed from those
    const Instruction* compare = nullptr;  // of an SGPR with a constant
    std::map<Register, uint32_t> copies;   // the SGPRs that hold the compared value, and by how much they exceed it
    bool holds = false;
  };

  static Test test_of(const Program& program, const Block& block);
  bool can_all_hold(const Test& latest) const;

  std::vector<Test> tests_;
};

// The facts that hold on every path to an instruction. They are worked out when first asked for.
class TakenBranches {
 public:
  TakenBranches(const Program& program, const ControlFlow& flow) : program_(program), flow_(flow) {}
  BranchFacts before(uint32_t instruction);

 private:
  void advance(BranchFacts& facts, const Block& block, uint32_t end) const;

  const Program& program_;
  const ControlFlow& flow_;
  std::vector<std::optional<BranchFacts>> arriving_;  // by block
};

}  // namespace gcnsim::isa
