#pragma once

#include <cstdint>
#include <unordered_map>

#include "isa/control_flow.hpp"
#include "isa/program.hpp"

namespace gcnsim::scheduler {

// Which memory each access of a kernel may reach, judged from its code and metadata alone.
// Instructions are named by their index in Program::code.
class Provenance {
 public:
  // `no_alias` is the user's promise that memory reached through one pointer is not reached through another.
  Provenance(const isa::Program& program, const isa::Kernel& kernel, const isa::ControlFlow& flow, bool no_alias);

  bool may_alias(uint32_t first, uint32_t second) const;
  // A scalar load from the kernel's arguments or its dispatch packet, which nothing writes.
  bool is_constant(uint32_t access) const { return reach(access).constant; }
  // A constant load at a fixed offset, which cannot fault wherever it is executed.
  bool is_speculable(uint32_t access) const { return reach(access).speculable; }
  // It goes through pointers that are `restrict`, or promised to be.
  bool is_restricted(uint32_t access) const { return reach(access).restricted; }
  // A load from memory that nothing may write: it is restricted and the kernel does not write it, or all stores are.
  bool is_invariant(uint32_t access) const { return reach(access).invariant; }
  // A load from global memory that no store can come before, nor an atomic or the like. No barrier orders it.
  bool is_early(uint32_t access) const { return reach(access).early; }
  // Whether another wave may learn something about global memory from it, or pass something on.
  bool publishes(const isa::Instruction& instruction, uint32_t index) const;
  // Whether `no_alias` told anything that the metadata does not.
  bool rests_on_promise() const { return rests_on_promise_; }
  // Whether that promise would keep the two apart.
  bool have_other_pointers(uint32_t first, uint32_t second) const;
  // Whether it would make the load invariant.
  bool is_unwritten(uint32_t load) const { return reach(load).roots != 0 && (reach(load).roots & written_) == 0; }

 private:
  struct Reach {
    uint64_t roots = 0;  // a bit for each pointer that the address may be based on; 0 if that is not known
    bool global = false;
    bool lds = false;
    bool constant = false;
    bool speculable = false;
    bool restricted = false;
    bool invariant = false;
    bool early = false;
  };
  class Tracker;

  Reach reach(uint32_t access) const;
  void find_invariant_loads(const isa::Program& program);
  void find_early_loads(const isa::Program& program, const isa::ControlFlow& flow);

  std::unordered_map<uint32_t, Reach> reaches_;
  uint64_t written_ = UINT64_MAX;  // the roots that something may write
  bool rests_on_promise_ = false;
};

}  // namespace gcnsim::scheduler
