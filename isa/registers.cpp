#include "isa/registers.hpp"

#include <fmt/format.h>

namespace gcnsim::isa {

std::string to_string(RegisterRange range) {
  constexpr Register kFirstTrapTemporary = 108;
  const auto numbered = [&](std::string_view prefix, Register base) {
    const int first = range.first - base;
    return range.count > 1 ? fmt::format("{}[{}:{}]", prefix, first, first + range.count - 1)
                           : fmt::format("{}{}", prefix, first);
  };
  if (range.first >= kFirstAgpr) return numbered("a", kFirstAgpr);
  if (range.first >= kFirstVgpr) return numbered("v", kFirstVgpr);
  if (range.first == kM0) return "m0";
  if (range.first == kScc) return "scc";
  if (range.first == kMode) return "mode";
  for (const auto& [low, name] :
       {std::pair{kVcc, "vcc"}, {kExec, "exec"}, {kFlatScratch, "flat_scratch"}, {kXnackMask, "xnack_mask"}}) {
    if (range.first == low) return range.count > 1 ? name : fmt::format("{}_lo", name);
    if (range.first == low + 1) return fmt::format("{}_hi", name);
  }
  return range.first >= kFirstTrapTemporary ? numbered("ttmp", kFirstTrapTemporary) : numbered("s", 0);
}

}  // namespace gcnsim::isa
