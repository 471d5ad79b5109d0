#pragma once

#include <memory>

#include "isa/program.hpp"
#include "sim/profile.hpp"

namespace gcnsim::scheduler {

// One kernel as a program of its own, if it needs nothing from the rest; otherwise the whole. A run or a proof costs
// time and memory for every instruction of its program, which would be quadratic in a library of many kernels.
class Excerpt {
 public:
  // The arguments must outlive it.
  Excerpt(const isa::Program& program, const isa::Kernel& kernel);

  const isa::Program& program() const { return own_ ? *own_ : whole_; }
  const isa::Kernel& kernel() const { return own_ ? own_->kernels.front() : kernel_; }
  // From an index into the whole program's code to one into its own.
  uint32_t index_of(uint32_t instruction) const { return instruction - kernel_.begin + kernel().begin; }

 private:
  const isa::Program& whole_;
  const isa::Kernel& kernel_;
  std::unique_ptr<isa::Program> own_;
};

// A run of a kernel's Excerpt, read by the whole program's indices.
class Recording {
 public:
  Recording(const sim::Profile& profile, const isa::Program& program, const isa::Kernel& kernel)
      : profile_(&profile), first_(profile.lines.size() == program.code.size() ? 0 : kernel.begin) {}

  const sim::Profile& profile() const { return *profile_; }
  const sim::LineProfile& line(uint32_t instruction) const { return profile_->lines[instruction - first_]; }

 private:
  const sim::Profile* profile_;
  uint32_t first_;
};

}  // namespace gcnsim::scheduler
