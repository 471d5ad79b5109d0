#pragma once

#include <span>

#include "scheduler/emit/writer.hpp"
#include "scheduler/select/evaluator.hpp"

namespace gcnsim::scheduler {

// A text that was written, and read back.
struct Reassembly {
  // Throws an Error if LLVM does not take it.
  Reassembly(const Source& source, std::span<const Rewrite> rewrites, const isa::ReadOptions& options);

  Rewritten version_of(const isa::Kernel& input) const;
  // The wave-cycles that a run of one of the rewrites spent in each of its parts.
  std::map<uint32_t, double> cycles_by_part(size_t rewrite, const Code& code, const isa::Kernel& kernel,
                                            const sim::Profile& run) const;

  Written written;
  std::string text;
  isa::Listing listing;
  isa::Program program;
  std::vector<uint32_t> origins;  // for each of its instructions, the input's that it is a copy of, or kNoInstruction
};

}  // namespace gcnsim::scheduler
