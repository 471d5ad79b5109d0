#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "isa/reader/reader.hpp"
#include "sim/gpu.hpp"

namespace gcnsim::scheduler {

// Lets a person move one instruction at a time, by the scheduler's rules. Instructions are named by their index in
// Program::code. Moving `from` to `to` puts it just above `to` if that is earlier, and just below it if later.
class Editor {
 public:
  // The arguments must outlive it. `repeats`: a snippet runs as a loop body.
  Editor(const isa::Program& program, const isa::Listing& listing, const isa::Kernel& kernel, const sim::Gpu& gpu,
         bool no_alias = false, bool repeats = false);
  ~Editor();

  // How far an instruction can go, and the objection to one step further each way.
  struct Freedom {
    uint32_t first = 0;
    uint32_t last = 0;
    std::string above;
    std::string below;
  };

  // One for each of Program::code. A write of SCC or VCC may have legal places further off, past a whole range.
  std::vector<Freedom> freedoms() const;
  // Empty if the move is legal; otherwise a sentence that names the dependence that it breaks.
  std::string objection(uint32_t from, uint32_t to) const;
  // Every `to` that is legal, in order, without the waits and nops between them.
  std::vector<uint32_t> places(uint32_t from) const;

  struct Moved {
    std::string text;
    uint32_t line = 0;  // of the instruction
  };

  // The whole file after a move, with its waits and nops derived afresh. With `from` equal to `to`, only that. Throws
  // an InputError if the move is illegal, or would come to nothing.
  Moved move(uint32_t from, uint32_t to) const;
  std::string moved_text(uint32_t from, uint32_t to) const { return move(from, to).text; }

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gcnsim::scheduler
