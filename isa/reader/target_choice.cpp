#include "isa/reader/target_choice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "isa/number_text.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

// One of each instruction set; each has a GPU description.
constexpr auto kGuessingOrder = std::to_array<std::string_view>(
    {"gfx900", "gfx803", "gfx600", "gfx701", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950"});

// Code object v3 wrote features as gfx906+xnack+sram-ecc.
std::string modern_target_id(std::string_view id) {
  const size_t plus = id.find('+');
  if (plus == std::string_view::npos || contains(id, ":")) return std::string(id);
  return fmt::format("{}{}{}", id.substr(0, plus), contains(id, "+sram") ? ":sramecc+" : "",
                     contains(id, "+xnack") ? ":xnack+" : "");
}

std::string v2_processor(std::string_view statement) {
  const std::vector<std::string_view> operands = operands_of(statement);
  if (operands.size() < 3) return "";
  const auto major = parse_number<uint64_t>(operands[0]);
  const auto minor = parse_number<uint64_t>(operands[1]);
  const auto stepping = parse_number<uint64_t>(operands[2]);
  if (!major || !minor || !stepping) return "";
  const std::string name = fmt::format("gfx{}{}{:x}", *major, *minor, *stepping);
  // Steppings that LLVM has since dropped: 8,0,0 and 8,0,4, and 9,0,1 and the like for XNACK.
  return find_target(name) || *major > 9 ? name : *major == 8 ? "gfx803" : fmt::format("gfx{}00", *major);
}

struct StatedTarget {
  std::string name;
  Location location;
  bool certain = false;  // it is under no condition and in no macro
};

// The targets that the file's directives state. There are several if they sit under conditions.
std::vector<StatedTarget> stated_targets(const Source& source) {
  std::vector<StatedTarget> stated;
  int depth = 0;
  for (const SourceLine& line : source.lines) {
    const std::string_view word = first_word(line.text);
    if (!line.has_code || !word.starts_with('.')) continue;
    if (word == ".end" && depth == 0) break;
    if (word.starts_with(".if") || word == ".macro") ++depth;
    if (is_among(word, ".endif .endm .endmacro")) --depth;
    const std::string_view code = without_comment(line.text);
    std::string name;
    if (word == ".amdgcn_target" || word == ".amd_amdgpu_isa") name = stated_target_name(code);
    if (word == ".hsa_code_object_isa") name = v2_processor(code);
    if (name.empty() || contains(name, "\\")) continue;
    stated.push_back(
        {name, {source.path, line.number, static_cast<uint32_t>(word.data() - line.text.data() + 1)}, depth == 0});
  }
  return stated;
}

std::optional<Target> target_in_first_comment(const Source& source, bool is_requested) {
  const auto first =
      std::ranges::find_if(source.lines, [](const SourceLine& line) { return !trim(line.text).empty(); });
  if (first == source.lines.end() || first->has_code) return std::nullopt;
  std::string_view text = trim(first->text);
  text = first_word(text.substr(std::min(text.find_first_not_of(";/#*"), text.size())));
  while (text.ends_with(':') || text.ends_with(',') || text.ends_with('.')) text.remove_suffix(1);
  const std::string name = lowered(text);
  // "gfx9" and "gfx900/906" name no single target.
  if (!is_requested && name.starts_with("gfx1") && name.size() >= 7) parse_target_at(name, source.location(*first));
  return name.starts_with("gfx") ? find_target(name) : std::nullopt;
}

}  // namespace

std::string_view target_id_in(std::string_view line) {
  const size_t open = line.find('"');
  const size_t close = line.rfind('"');
  if (open == close) return line.substr(line.size());
  const std::string_view quoted = line.substr(open + 1, close - open - 1);
  const size_t gfx = quoted.find("gfx");
  return quoted.substr(gfx != std::string_view::npos ? gfx : quoted.rfind('-') + 1);
}

std::string stated_target_name(std::string_view directive) { return modern_target_id(target_id_in(directive)); }

bool covers(std::string_view name, const Target& target) {
  return name.substr(0, name.find(':')) == target.features().generic_target && !name.empty();
}

std::string written_target_id(std::string_view name, const Target& target) {
  if (!covers(name, target)) return to_string(target);
  Target generic = target;
  generic.processor = target.features().generic_target;
  if (!parse_target(name).features().sramecc) generic.sramecc = Feature::any;
  return to_string(generic);
}

Target parse_target_at(std::string_view name, const Location& where) {
  try {
    return parse_target(name);
  } catch (const InputError& error) {
    throw InputError(where, error.message());
  }
}

Target reconcile(std::string_view name, const std::optional<Target>& requested, bool is_machine_code,
                 const Location& where) {
  const Target own = parse_target_at(name, where);
  if (!requested) return own;
  const bool differs = is_machine_code ? own.generation != requested->generation
                                       : own.features().dialect != requested->features().dialect;
  if (differs && !covers(name, *requested)) {
    throw InputError(where, fmt::format("this code is for {0}, and would mean something else on {1}; leave out --gpu, "
                                        "use --gpu {0}, or build the code for {1}",
                                        own.processor, requested->processor));
  }
  Target target = *requested;
  if (target.xnack == Feature::any && target.has_xnack) target.xnack = own.xnack;
  if (target.sramecc == Feature::any && target.features().sramecc) target.sramecc = own.sramecc;
  return target;
}

TargetChoice choose_targets(const Source& source, const std::optional<Target>& requested) {
  const auto stated = stated_targets(source);
  if (const auto certain = std::ranges::find(stated, true, &StatedTarget::certain); certain != stated.end())
    return {{reconcile(certain->name, requested, false, certain->location)}};
  for (const StatedTarget& possible : stated) {
    const std::optional<Target> own = find_target(possible.name);
    if (own && (!requested || own->processor == requested->processor || covers(possible.name, *requested)))
      return {{reconcile(possible.name, requested, false, possible.location)}};
  }
  const std::optional<Target> comment = target_in_first_comment(source, requested.has_value());
  if (comment && (!requested || comment->processor == requested->processor))
    return {{reconcile(to_string(*comment), requested, false, {})}};
  if (requested) return {{*requested}};
  TargetChoice choice{.guessed = true};
  if (source.suggested_target) choice.candidates.push_back(*source.suggested_target);
  for (const std::string_view name : kGuessingOrder) choice.candidates.push_back(*find_target(name));
  return choice;
}

}  // namespace gcnsim::isa::reader
