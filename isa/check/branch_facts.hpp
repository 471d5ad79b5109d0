#pragma once

#include <bitset>
#include <cstdint>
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

 private:
  using Scalars = std::bitset<kScalarCount>;

  struct Test {
    uint32_t branch = 0;
    Scalars sources;                       // what it was computed from, and what has been computed from those
    const Instruction* compare = nullptr;  // of an SGPR with a constant, while that SGPR is unchanged
    bool holds = false;
  };

  static Test test_of(const Program& program, const Block& block);
  bool can_all_hold(const Test& latest) const;

  std::vector<Test> tests_;
};

}  // namespace gcnsim::isa
