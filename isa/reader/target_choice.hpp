#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "isa/reader/source.hpp"

namespace gcnsim::isa::reader {

// "gfx90a:xnack-" in a line such as `.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"`, as a view of it.
std::string_view target_id_in(std::string_view line);

struct TargetChoice {
  std::vector<Target> candidates;  // to be tried in order
  bool guessed = false;            // at most a dialect's header names a target
};

// Throws an InputError if the file is for an unsupported target, or for one that `requested` cannot stand in for.
TargetChoice choose_targets(const Source& source, const std::optional<Target>& requested);

// The target on which to read code that was built for `name`. Text may move between targets whose instructions and
// launch mean the same; machine code only within one generation, unless it is generic.
Target reconcile(std::string_view name, const std::optional<Target>& requested, bool is_machine_code,
                 const Location& where);

// The target that an .amdgcn_target or .amd_amdgpu_isa directive names.
std::string stated_target_name(std::string_view directive);

// Whether `name` is a generic target, and `target` one of the processors that it runs on.
bool covers(std::string_view name, const Target& target);

// What a Listing calls `target`, when the input called it `name`: generic code stays generic.
std::string written_target_id(std::string_view name, const Target& target);

// As parse_target, with a location for the error.
Target parse_target_at(std::string_view name, const Location& where);

}  // namespace gcnsim::isa::reader
