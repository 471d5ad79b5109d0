#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include "isa/features.hpp"

namespace gcnsim::isa {

// A target feature as code objects state it: `:xnack+`, `:xnack-`, or not at all.
enum class Feature : uint8_t { any, on, off };

struct Target {
  std::string_view processor = "gfx900";  // LLVM's canonical name; points at static storage
  Generation generation = Generation::gfx900;
  bool has_xnack = true;
  Feature xnack = Feature::any;
  Feature sramecc = Feature::any;

  // Whether a memory clause may be replayed after a page fault.
  bool may_replay() const { return has_xnack && xnack != Feature::off; }
  const Features& features() const { return features_of(generation); }
};

// Every supported processor, oldest first.
std::span<const Target> targets();

// Looks up "gfx803", "fiji" or "gfx90a:sramecc+:xnack-", in any case. Empty if it is not a supported target.
std::optional<Target> find_target(std::string_view name);

// As find_target, but throws an InputError that says why (RDNA, unknown) and lists what is supported.
Target parse_target(std::string_view name);

// What LLVM calls it today. It has dropped gfx940 and gfx941, whose instructions are those of gfx942.
std::string_view llvm_processor(const Target& target);

// "gfx90a:sramecc+:xnack-".
std::string to_string(const Target& target);

}  // namespace gcnsim::isa
