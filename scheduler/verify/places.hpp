#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scheduler/verify/routes.hpp"

namespace gcnsim::scheduler::proof {

// Names for one version's addresses that stay the same when code moves. A name says nothing of what lies there: the
// walk compares code, and image.hpp compares data.
class Places {
 public:
  // `other` is the program that this one is compared with.
  Places(const Routes& routes, const isa::Program& other);

  std::string name(uint64_t address) const;
  std::string name(const isa::Segment& segment) const;
  // Whether the address lies in the program, or in a symbol that is left to the linker.
  bool is_place(uint64_t address) const;

 private:
  const isa::Symbol* undefined_symbol(uint64_t address) const;

  const isa::Program& program_;
  const isa::Program& other_;
  std::vector<uint64_t> labels_;  // the addresses in code that the version forms, in ascending order
  std::vector<const isa::Symbol*> undefined_;
};

}  // namespace gcnsim::scheduler::proof
