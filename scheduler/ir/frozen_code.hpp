#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "isa/reader/reader.hpp"

namespace gcnsim::scheduler {

// Which kernels of a file must stay exactly as they are, because of how control reaches them.
class FrozenCode {
 public:
  FrozenCode(const isa::Program& program, const isa::Listing& listing);

  // Why, as a sentence for the report; empty if the kernel may change.
  const std::string& reason(const isa::Kernel& kernel) const;

 private:
  void follow(const isa::Program& program, const isa::Kernel& root, bool is_kernel);

  std::string whole_file_;
  std::map<uint32_t, const isa::Kernel*> kernels_;  // by their ends
  std::map<uint32_t, std::string> reasons_;         // by the kernels' beginnings
};

}  // namespace gcnsim::scheduler
