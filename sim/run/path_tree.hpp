#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "isa/check/check.hpp"

namespace gcnsim::sim {

// Finds the missing waits and hazards on the paths that waves really take. They depend on the path alone, so waves that
// go the same way share the work: the paths so far form a tree of straight stretches, checked once each.
class PathTree {
 public:
  // Where a wave is.
  struct Position {
    uint32_t node = 0;
    std::optional<isa::PathChecker> own;  // once the tree is full
  };

  PathTree(const isa::Program& program, const isa::Kernel& kernel) : program_(program), kernel_(kernel), nodes_(1) {}

  // The wave goes on through the instructions from `first` to `last`.
  void follow(Position& position, uint32_t first, uint32_t last);
  // Its wave has ended.
  void leave(Position& position);

  const std::vector<isa::Finding>& findings() const { return findings_; }

 private:
  struct Node {
    uint32_t first = 0;
    uint32_t last = 0;
    uint32_t parent = 0;
    uint32_t child = 0;  // 0, the root, stands for none
    uint32_t sibling = 0;
    std::optional<isa::PathChecker> checker;  // as it is after this stretch, in a leaf
  };

  isa::PathChecker take_checker(uint32_t node);
  void check(isa::PathChecker& checker, uint32_t first, uint32_t last);

  const isa::Program& program_;
  const isa::Kernel& kernel_;
  std::vector<Node> nodes_;
  std::vector<isa::Finding> findings_;
};

// Adds the findings that `all` lacks.
void merge_findings(const std::vector<isa::Finding>& more, std::vector<isa::Finding>& all);

}  // namespace gcnsim::sim
